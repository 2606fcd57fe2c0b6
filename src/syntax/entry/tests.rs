use super::*;
use crate::games::find;
use crate::lang::*;

/// Each solution as `Class.function:line`, or the error.
fn found(language: &Language, code: &str, game: Option<&str>, judge: Option<Judge>) -> String {
    match entry_points(&language.parse(code), game.and_then(find), judge) {
        Ok(entries) => {
            let shown = entries.iter().map(|it| format!("{}:{}", it.path().join("."), it.line));
            shown.collect::<Vec<_>>().join(" ")
        }
        Err(error) => format!("{error:?}").split(' ').next().unwrap().to_owned(),
    }
}

fn assert_found(cases: &[(&Language, &str, &str)]) {
    for &(language, code, expected) in cases {
        assert_eq!(found(language, code, None, None), expected, "{code}");
    }
}

fn only(language: &Language, code: &str, game: Option<&str>, judge: Option<Judge>) -> EntryPoint {
    entry_points(&language.parse(code), game.and_then(find), judge).unwrap().remove(0)
}

#[test]
#[rustfmt::skip]
fn what_only_shares_the_name_is_no_solution() {
    assert_found(&[
        (&PYTHON, "def stone_game(a): return 1\nclass Solution:\n def stoneGame(s, a): return stone_game(a) > 0", "Solution.stoneGame:3"),
        (&PYTHON, "def stoneGame(a): return 1\ndef f(a): return stoneGame(a)\nclass Solution:\n def stoneGame(s, a): return f(a)", "Solution.stoneGame:4"),
        (&PYTHON, "class G(Protocol):\n def stoneGame(s, a): ...\nclass Solution:\n def stoneGame(s, a): return 1", "Solution.stoneGame:4"),
        (&PYTHON, "class B:\n def stoneGame(s, a): return 0\nclass Solution(B):\n def stoneGame(s, a): return 1", "Solution.stoneGame:4"),
        (&PYTHON, "class B:\n def stoneGame(s, a): return s.f(a)\nclass Solution(B):\n def f(s, a): return 1", "Solution.stoneGame:2"),
        (&PYTHON, "class Solution:\n def stoneGameII(s, a): return s.stoneGame(a)\n def stoneGame(s, a): return 1", "Solution.stoneGameII:2"),
        (&JAVASCRIPT, "class G { stoneGame(a) { return 1 } }\nvar stoneGame = a => new G().stoneGame(a) > 0", "stoneGame:2"),
        (&JAVA, "interface G { boolean stoneGame(int[] a); }\nclass Solution implements G { public boolean stoneGame(int[] a) { return true; } }", "Solution.stoneGame:2"),
        (&JAVA, "class E { int stoneGame(int[] a) { return 1; } }\nclass Solution { E e = new E(); boolean stoneGame(int[] a) { return e.stoneGame(a) > 0; } }", "Solution.stoneGame:2"),
        (&JAVA, "class Solution { long stoneGame(long[] a) { return 1; }\nboolean stoneGame(int[] a) { return stoneGame(wide(a)) > 0; } }", "Solution.stoneGame:2"),
        (&CPP, "struct B { virtual bool stoneGame(vector<int>& a) { return false; } };\nstruct Solution : B { bool stoneGame(vector<int>& a) override { return true; } };", "Solution.stoneGame:2"),
        (&CPP, "namespace d { int stoneGame(vector<int>& a) { return 1; } }\nstruct Solution { bool stoneGame(vector<int>& a) { return d::stoneGame(a); } };", "Solution.stoneGame:2"),
        (&RUST, "impl G { fn stone_game(&self, a: &[i32]) -> i32 { 1 } }\nimpl Solution { fn stone_game(a: Vec<i32>) -> bool { G.stone_game(&a) > 0 } }", "Solution.stone_game:2"),
        (&GO, "func (g G) stoneGame(a []int) int { return 1 }\nfunc stoneGame(a []int) bool { return true }", "stoneGame:2"),
    ]);
}

#[test]
#[rustfmt::skip]
fn every_way_to_write_a_solution_is_found() {
    assert_found(&[
        (&PYTHON, "    def stoneGame(self, a):\n        return True\n", "stoneGame:1"),
        (&PYTHON, "class Solution:\n stoneGame = lambda s, a: True", "Solution.stoneGame:2"),
        (&PYTHON, "class A:\n def stoneGame(s, a): return 1\nclass B:\n def stoneGame(s, a): return 1", "A.stoneGame:2 B.stoneGame:4"),
        (&PYTHON, "'def stoneGame(a): pass'\n# def stoneGame(a): pass", "NoSolution"),
        (&JAVASCRIPT, "stoneGame(a) {\n return true;\n}", "Solution.stoneGame:1"),
        (&JAVASCRIPT, "export const stoneGame = _.memoize(a => true);", "stoneGame:1"),
        (&TYPESCRIPT, "function stoneGame<T extends number>(a: T[]): boolean { return true }", "stoneGame:1"),
        (&JAVA, "public boolean stoneGame(int[] a) { return true; }", "stoneGame:1"),
        (&CPP, "class Solution { public: bool stoneGame(vector<int>& a) { rep(i, n) rep(j, n) if (x) y = 1; else { F(k) z++; }\nreturn R\"(})\"; } };", "Solution.stoneGame:1"),
        (&CPP, "namespace a { class S { bool stoneGame(vector<int>&); };\nbool S::stoneGame(vector<int>& a) { return 1; } }", "a.S.stoneGame:2"),
        (&C, "#if 0\nbool stoneGameIX(int *a, int n) { return 0; }\n#else\nchar *stoneGameIII(int *a, int n) { return 0; }\n#endif", "stoneGameIII:4"),
        (&RUST, "/* /* */ fn stone_game_ii(a: Vec<i32>) {} */\nfn stone_game(a: Vec<i32>) { r\"\\\"; }", "stone_game:2"),
        (&GO, "func stoneGameVI(a, b []int) int { return 0 }\nfunc stoneGame(a []int, i int) bool { return true }", "stoneGameVI:1"),
    ]);
}

#[test]
fn a_game_that_is_asked_for_overrules_the_name() {
    let code = "def stoneGameVII(a): return 1";
    let entry = only(&PYTHON, code, Some("877"), None);
    assert_eq!((entry.task().game.unwrap().info.number, entry.task().is_lenient), (877, false));
    assert_eq!(found(&PYTHON, code, Some("1686"), None), "Arguments");
    assert_eq!(found(&PYTHON, code, None, Some(Judge::Gfg)), "OtherJudge");
    assert_eq!(
        found(&PYTHON, "def f(a): return 1\ndef g(a): return 1", Some("877"), None),
        "Several"
    );
    assert_eq!(
        found(&PYTHON, "def f(a): return 1\ndef g(a): return f(a)", Some("877"), None),
        "g:2"
    );
}

#[test]
fn each_site_has_its_own_signature_and_limits() {
    for (header, kind, longest, highest, is_even) in [
        ("maximumAmount(arr)", "rows", 1_000, 1_000_000, false),
        ("maximumAmount(n, arr)", "length,row", 1_000, 1_000_000, true),
        ("optimalStrategyOfGame(coins, n)", "row,length", 1_000, 100_000, true),
        ("maxCoins(A, n)", "row,length", 500, 1_000, false),
        ("maxcoin(A)", "rows", 500, 100_000, true),
        ("maximum_revenue(coins)", "rows", 500, 1_000, true),
        ("mine(coins)", "rows", 1_000, 1_000_000, false),
    ] {
        let entry = only(&PYTHON, &format!("def {header}: return 1"), None, Some(Judge::Gfg));
        let Task { limits, judge, .. } = entry.task();
        assert_eq!((judge, entry.argument_kind()), (Judge::Gfg, kind), "{header}");
        let promised = (*limits.size.end(), *limits.values.end(), limits.even_length);
        assert_eq!(promised, (longest, highest, is_even), "{header}");
    }
    assert_found(&[
        (&PYTHON, "def maximumAmount(arr): return 1", "maximumAmount:1"),
        (&PYTHON, "def maximumAmount(coins: List[List[int]]): return 1", "NoSolution"),
        (&PYTHON, "def maxCoins(nums): return 1", "SharedName"),
        (
            &JAVA,
            "class solve { static long countMaximum(int n, int a[]) { return 1; } }",
            "solve.countMaximum:1",
        ),
    ]);
}

#[test]
fn a_solution_is_isolated_with_its_own_helper_even_after_rewriting() {
    let code = "def f(): return 1\ndef stoneGame(a): return f()\n\
        def f(): return 2\ndef stoneGame(a): return f()\ndef g(): pass\n";
    let entry = only(&PYTHON, code, None, None);
    let rewritten = PYTHON.parse(code.replace("return", "h(); return"));
    let isolated = entry.isolated(&rewritten);
    let used: Vec<usize> =
        entry.used(&rewritten).iter().map(|it| rewritten.line_of(it.start)).collect();
    assert_eq!(used, [1, 2]);
    assert_eq!([3, 4].map(|line| isolated.line(line).unwrap().trim()), ["", ""]);
}
