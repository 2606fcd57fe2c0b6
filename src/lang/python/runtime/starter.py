import sys


def solve(nums: list[int]) -> None:
    raise NotImplementedError  # Your code goes here.


n, *numbers = map(int, sys.stdin.read().split())
solve(numbers[:n])
