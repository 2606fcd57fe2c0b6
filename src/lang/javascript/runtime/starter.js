/** @param {number[]} nums */
function solve(nums) {
    throw new Error("not implemented"); // Your code goes here.
}

const [n, ...numbers] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
solve(numbers.slice(0, n));
