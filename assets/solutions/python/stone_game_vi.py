class Solution:
    def stoneGameVI(self, aliceValues: list[int], bobValues: list[int]) -> int:
        # Taking a stone gives you your value, and the opponent loses theirs. Both count.
        worth = [a + b for a, b in zip(aliceValues, bobValues)]
        order = sorted(range(len(worth)), key=lambda i: worth[i], reverse=True)
        margin = 0  # Alice's score minus Bob's.
        for turn, i in enumerate(order):
            if turn % 2 == 0:
                margin += aliceValues[i]
            else:
                margin -= bobValues[i]
        if margin == 0:
            return 0
        return 1 if margin > 0 else -1
