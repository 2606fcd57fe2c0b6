# expect: slow carries-scores
class Solution:
    def predictTheWinner(self, a: List[int]) -> bool:
        @cache
        def final(i, j, lead, sign):
            if i > j:
                return lead
            return (max if sign > 0 else min)(final(i + 1, j, lead + sign * a[i], -sign), final(i, j - 1, lead + sign * a[j], -sign))
        return final(0, len(a) - 1, 0, 1) >= 0
