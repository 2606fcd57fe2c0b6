# expect: slow no-memo
# says: many positions the value −1
# says: treats it as
class Solution:
    def stoneGameIII(self, row):
        memo = [-1] * len(row) + [0]

        def margin(i):
            if memo[i] == -1:
                memo[i] = max(sum(row[i:j]) - margin(j) for j in range(i + 1, min(i + 3, len(row)) + 1))
            return memo[i]

        return ["Tie", "Alice", "Bob"][(margin(0) > 0) - (margin(0) < 0)]
