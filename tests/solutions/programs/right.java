// expect: passed
// flags: --judge cses
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long[] x = new long[n], dp = new long[n];
        long total = 0;
        for (int i = 0; i < n; i++) total += x[i] = in.nextLong();
        for (int i = n - 1; i >= 0; i--) {
            dp[i] = x[i];
            for (int j = i + 1; j < n; j++) dp[j] = Math.max(x[i] - dp[j], x[j] - dp[j - 1]);
        }
        System.out.println((total + dp[n - 1]) / 2);
    }
}
