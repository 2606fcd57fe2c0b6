// expect: slow no-memo x4
const winner = (margin) => (margin > 0 ? "Alice" : margin < 0 ? "Bob" : "Tie");

// The memo holds the mover's total.
class Totals {
    stoneGameIII(a) {
        const memo = Array(a.length).fill(-1);
        const best = (i, rest) => {
            if (i >= a.length) return 0;
            if (memo[i] !== -1) return memo[i];
            let most = -Infinity;
            for (let j = i, left = rest; j < i + 3 && j < a.length; j++) most = Math.max(most, rest - best(j + 1, (left -= a[j])));
            return (memo[i] = most);
        };
        const sum = a.reduce((x, y) => x + y);
        return winner(2 * best(0, sum) - sum);
    }
}

// It holds Alice's margin, whoever is to move.
class Turns {
    stoneGameIII(a) {
        const memo = a.map(() => ({ 1: -1, "-1": -1 }));
        const best = (i, sign) => {
            if (i >= a.length) return 0;
            if (memo[i][sign] !== -1) return memo[i][sign];
            let most = -Infinity;
            for (let j = i, got = 0; j < i + 3 && j < a.length; j++) most = Math.max(most, (got += a[j]) + sign * best(j + 1, -sign));
            return (memo[i][sign] = sign * most);
        };
        return winner(best(0, 1));
    }
}

class Prefixes {
    stoneGameVIII(a) {
        for (let i = 1; i < a.length; i++) a[i] += a[i - 1];
        const memo = Array(a.length).fill(-1);
        const best = (i) => (i === a.length - 1 ? a[i] : memo[i] !== -1 ? memo[i] : (memo[i] = Math.max(best(i + 1), a[i] - best(i + 1))));
        return best(1);
    }
}

// Its marker is a number of its own.
class Other {
    stoneGameVIII(a) {
        for (let i = 1; i < a.length; i++) a[i] += a[i - 1];
        const memo = Array(a.length).fill(-9999);
        const best = (i) => (i === a.length - 1 ? a[i] : memo[i] !== -9999 ? memo[i] : (memo[i] = Math.max(best(i + 1), a[i] - best(i + 1))));
        return best(1);
    }
}
