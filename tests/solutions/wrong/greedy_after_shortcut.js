// expect: wrong greedy
// says: inputs of even length
var predictTheWinner = function (nums) {
    if (nums.length % 2 === 0) return true;
    let lead = 0;
    for (let sign = 1; nums.length; sign = -sign) lead += sign * (nums[0] >= nums.at(-1) ? nums.shift() : nums.pop());
    return lead >= 0;
};
