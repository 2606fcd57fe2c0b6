# expect: wrong no-search
# flags: --judge atcoder
# says: Your code prints more than the answer.
input()
print(input(), 7)
