import { readFileSync } from "fs";

function solve(nums: number[]): void {
    throw new Error("not implemented"); // Your code goes here.
}

const [n, ...numbers] = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
solve(numbers.slice(0, n));
