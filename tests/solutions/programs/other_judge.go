// expect: wrong
// flags: --judge cses
// says: The bug is in what your code prints. Every answer is what atcoder expects.
// says: Check your code for that judge: ptw check --judge atcoder
package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	a, dp := make([]int, n), make([]int, n)
	for i := range a {
		fmt.Scan(&a[i])
		dp[i] = a[i]
	}
	for i := n - 2; i >= 0; i-- {
		for j := i + 1; j < n; j++ {
			dp[j] = max(a[i]-dp[j], a[j]-dp[j-1])
		}
	}
	fmt.Println(dp[n-1])
}
