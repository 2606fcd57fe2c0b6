# expect: passed
# flags: --game 877
# says: We assumed that `alice_wins`
def alice_wins(piles):
    return is_even(piles)

def is_even(piles):
    return len(piles) % 2 == 0
