# expect: passed
# The limit is enough for the solution's own calls, which are all that the judge counts.
sys.setrecursionlimit(60000)


class Solution:
    def stoneGameIII(self, row: list[int], unused: Optional[TreeNode] = None) -> str:
        @cache
        def margin(i):
            best = -inf if i < len(row) else 0
            for j in range(i + 1, min(i + 3, len(row)) + 1):
                best = max(best, sum(row[i:j]) - margin(j))
            return best

        return ["Tie", "Alice", "Bob"][(margin(0) > 0) - (margin(0) < 0)]
