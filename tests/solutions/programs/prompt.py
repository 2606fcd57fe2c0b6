# expect: wrong
# flags: --judge atcoder
# says: will not accept the extra output
n = int(input("How many? "))
a = list(map(int, input().split()))
dp = a[:]
for i in range(n - 2, -1, -1):
    for j in range(i + 1, n):
        dp[j] = max(a[i] - dp[j], a[j] - dp[j - 1])
print(dp[-1])
