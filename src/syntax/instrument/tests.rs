use super::{Action, instrument, method};
use crate::lang::*;

fn instrumented(language: &Language, text: &str) -> super::Instrumented {
    instrument(&language.parse(text), std::slice::from_ref(&(0..text.len()))).unwrap()
}

fn may_search(language: &Language, text: &str) -> bool {
    method(&language.parse(text), std::slice::from_ref(&(0..text.len()))).may_search
}

#[test]
fn a_write_reports_its_table_its_key_and_then_its_value() {
    let text = instrumented(&JAVASCRIPT, "dp[i] = a[0];").text;
    assert_eq!(
        text,
        "ptw_see(2, (ptw_table(0, (dp))[ptw_see(1, (i))] = \
         ptw_see(22, (ptw_table(20, (a))[ptw_see(21, (0))]))));"
    );
}

#[test]
fn sites_keep_the_users_lines_and_know_where_names_come_from() {
    let text = "def f(i, memo):\n    key = i + 1\n    best = 0\n    best = max(best, f(key, memo))\n    memo[key] = best\n";
    let sites = instrumented(&PYTHON, text).sites;
    let write = sites.iter().find(|site| site.action == Action::Write { more: 0 }).unwrap();
    assert_eq!((write.line, write.origins.key, write.origins.zero), (5, Some(2), Some(3)));
    // The memo is no parameter of the call, so there is `i` and the closing mark.
    assert_eq!((sites[0].action, sites[0].parts.len()), (Action::Enter, 2));
}

#[test]
fn a_counter_or_a_sum_that_starts_at_0_is_no_best_value() {
    for body in [
        "for (let k = 0; k < 3; k++) dp[i] = Math.max(dp[i], a[i] - dp[i + k + 1]);",
        "for (let k = 0; k < 3; k++) dp[i] = Math.max(dp[i], k - dp[i + 1]);",
        "let sum = 0; for (const x of a) { sum += x; dp[i] = Math.max(sum, sum - dp[x]); }",
        "let k = 0; while (k < 3) { dp[i] = Math.max(dp[i], k - dp[i + 1]); k = k + 1; }",
    ] {
        let sites = instrumented(&JAVASCRIPT, &format!("function f(a, i) {{ {body} }}")).sites;
        let write = sites.iter().find(|site| matches!(site.action, Action::Write { .. }));
        assert_eq!(write.unwrap().origins.zero, None, "{body}");
    }
}

#[test]
fn a_loop_that_only_fills_a_table_is_left_alone() {
    let fill = "for (let i = 0; i < 5001; i++) for (let j = 0; j < 5001; j++) dp[i][j] = -1;";
    assert_eq!(instrumented(&JAVASCRIPT, fill).text, fill);
    assert_eq!(instrumented(&JAVASCRIPT, "for (;;) dp[i][i] = 0;").sites.len(), 1);
}

#[test]
fn every_way_to_carry_a_continuation_counts_as_a_search() {
    for body in [
        "for s in a: best = max(best, s - best)",
        "for s in a: best = max(best, s + best)",
        "for s in a:\n  t = s - best\n  if t > best: best = t",
        "for s in a: x, y, z = max(s - x, s - y, s - z), x, y",
        "for i in range(n): dp[i] = any(not dp[i - k * k] for k in range(i))",
        "for i in range(n):\n  if dp[i]: continue\n  for k in ks: dp[i + k] = True",
        "for i in range(n):\n  if all(i - k not in lost for k in ks): lost.add(i)",
        "dp = [max(a[i] - dp[i + 1], a[i] - dp[i]) for i in range(n)]",
        "return reduce(lambda best, s: max(best, s - best), a)",
        "later = f(a[1:])\n return max(later, a[0] - later)",
        "while stack:\n  i, s = stack.pop()\n  stack.append((i + 1, s + a[i]))",
        "for mask in range(1 << n): best = max(best, play(mask))",
    ] {
        assert!(may_search(&PYTHON, &format!("def f(a, n):\n {body}\n")), "{body}");
    }
}

#[test]
fn adding_up_and_keeping_the_largest_do_not() {
    for body in [
        "while a: scores[turn] += a.pop(0) if a[0] > a[-1] else a.pop(); turn = 1 - turn",
        "while i < j:\n  if total - a[i] > total - a[j]: total -= a[i]; i += 1\n  else: total -= a[j]; j -= 1",
        "for x in range(3):\n  taken += a[i + x]\n  if taken > best: best = taken",
        "for i in range(n): sums[i + 1] = sums[i] + a[i]",
        "def step(at):\n  if a[at] > 0: return [a[at], i + 1]\n  return [0, i]\n while i < n:\n  b = step(i)\n  i = b[1] + 1",
        "while n: n -= isqrt(n) * isqrt(n); turn = not turn",
        "return a[0] - f(a[1:]) if a[0] > a[-1] else a[-1] - f(a[:-1])",
    ] {
        assert!(!may_search(&PYTHON, &format!("def f(a, n):\n {body}\n")), "{body}");
    }
}

#[test]
#[cfg(feature = "cli")]
fn a_search_is_told_from_its_absence_in_every_language() {
    let loops = [
        (
            &CPP,
            "int f(vector<int>& a) { int best = 0; for (int s : a) best = max(best, $); return best; }",
        ),
        (
            &C,
            "int f(int *a, int n) { int best = 0; while (n--) { int s = a[n]; best = fmax(best, $); } return best; }",
        ),
        (
            &JAVA,
            "class A { int f(int[] a) { int best = 0; for (int s : a) best = Math.max(best, $); return best; } }",
        ),
        (
            &TYPESCRIPT,
            "function f(a: number[]) { let best = 0; for (const s of a) best = Math.max(best, $); return best; }",
        ),
        (
            &GO,
            "package a\nfunc f(a []int) int { best := 0; for _, s := range a { best = max(best, $) }; return best }\n",
        ),
        (
            &RUST,
            "fn f(a: Vec<i32>) -> i32 { let mut best = 0; for s in a.iter() { best = best.max($); } best }",
        ),
    ];
    for (language, text) in loops {
        let searches =
            ["s - best", "s"].map(|rival| may_search(language, &text.replace('$', rival)));
        assert_eq!(searches, [true, false], "{}", language.name);
    }
}
