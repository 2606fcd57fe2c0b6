// expect: passed
// says: a number instead of a boolean
import assert from "node:assert";
import { describe, show as print } from "../testing.js";

export const stoneGameIX = stones => {
    const c = [0, 0, 0];
    stones.forEach((stone) => c[stone % 3]++);
    console.log(c);
    return c[0] % 2 ? Math.abs(c[1] - c[2]) > 2 : c[1] && c[2];
};

assert(stoneGameIX([2, 1]));
describe("examples", () => print(stoneGameIX([2])));
export default stoneGameIX;
