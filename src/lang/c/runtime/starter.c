#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    long long nums[n];
    for (int i = 0; i < n; i++) {
        if (scanf("%lld", &nums[i]) != 1) return 1;
    }
    // Your code goes here, in place of these two lines.
    fputs("not implemented\n", stderr);
    abort();
}
