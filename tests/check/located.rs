//! Each instrument, in each of its languages. A fault is put into one of the lessons' own solutions.

use super::*;

struct Dialect {
    tool: &'static str,
    /// The folder in `assets/solutions`, and the extension there.
    models: [&'static str; 2],
    extension: &'static str,
    /// Makes the table's loop over lengths run from the longest down.
    backwards: [&'static str; 2],
    greedy: &'static str,
}

/// A report, with the code that it is about.
struct Found {
    code: String,
    report: Value,
}

impl Dialect {
    fn model(&self, stage: &str) -> String {
        let [folder, extension] = self.models;
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/solutions").join(folder);
        fs::read_to_string(folder.join(format!("{stage}.{extension}"))).unwrap()
    }

    fn checked(&self, code: String) -> Found {
        let name = format!("mine.{}", self.extension);
        let folder = folder_of(&[(&name, &code)]);
        let report = report(check(&folder, &[&name, "--json", "--fix"]));
        Found { code, report }
    }

    fn with_bug(&self, stage: &str, [meant, written]: [&str; 2]) -> Found {
        assert!(self.model(stage).contains(meant), "{meant}");
        self.checked(self.model(stage).replace(meant, written))
    }
}

impl Found {
    /// The code on one of the lines that are blamed.
    #[track_caller]
    fn blamed(&self, place: usize) -> &str {
        let line = self.report["where"][place]["line"].as_u64();
        let line = line.unwrap_or_else(|| panic!("{}", self.report));
        self.code.lines().nth(line as usize - 1).unwrap()
    }

    /// The first line that is blamed has this `code`, and what is said of it has these `words`.
    #[track_caller]
    fn blames(&self, code: &str, words: &str) -> &Self {
        let Self { report, .. } = self;
        assert!(self.blamed(0).contains(code), "{report}");
        assert!(report["where"][0]["finding"].as_str().unwrap().contains(words), "{report}");
        self
    }

    #[track_caller]
    fn names(&self, mistake: &str) {
        assert_eq!(self.report["mistakes"][0], mistake, "{}", self.report);
    }
}

fn a_trace_sees_an_early_read(dialect: &Dialect) {
    let found = dialect.with_bug("table", dialect.backwards);
    found.blames("length", "A change to the loop").names("loop-order");
    let seen = found.report["observations"][0].as_str().unwrap();
    assert!(seen.contains("too early"), "{seen}");
}

fn each_of_two_faults_gets_its_line(dialect: &Dialect) {
    let code = dialect.model("table").replace(">= 0", "> 0").replace("dp[i][j - 1]", "dp[i][j]");
    let found = dialect.checked(code);
    found.blames("dp[i][j]", "Bug 1 of 2");
    assert!(found.blamed(1).contains("> 0"), "{}", found.report);
    let patch = found.report["patch"].as_str().unwrap();
    let added = |code| patch.lines().any(|line| line.starts_with('+') && line.contains(code));
    assert!(added(">= 0") && added("dp[i][j - 1]"), "{patch}");
}

fn a_trace_sees_one_key_for_two_calls(dialect: &Dialect) {
    let found = match dialect.extension {
        "py" => dialect.checked(PYTHON_MEMO.into()),
        _ => dialect.with_bug("memo", ["memo[i][j]", "memo[0][j - i]"]),
    };
    found.blames("j - i", "the same key").names("memo-key");
}

fn a_trace_sees_repeated_work(dialect: &Dialect) {
    let found = dialect.checked(dialect.model("recursion"));
    found.blames("margin", "with the same result each time").names("no-memo");
}

fn a_private_rule_is_no_search(dialect: &Dialect) {
    dialect.checked(dialect.greedy.into()).blames("2 * a[i]", "chooses a move").names("no-search");
}

#[test]
fn a_fix_is_given_though_the_code_is_then_still_slow() {
    need!("python3");
    let found = PYTHON.with_bug("recursion", [">= 0", "> 0"]);
    found.blames("> 0", "is then still too slow").names("tie");
    assert!(found.report["patch"].as_str().unwrap().contains(">= 0"), "{}", found.report);
}

#[test]
fn switching_a_wrong_memo_off_is_not_offered_as_a_fix() {
    need!("node");
    let found = JAVASCRIPT.with_bug("memo", ["memo[i][j]", "memo[0][j - i]"]);
    assert_eq!(found.report["verdict"], "wrong");
    assert!(found.report.get("patch").is_none(), "{}", found.report);
}

#[test]
fn where_true_always_passes_no_change_that_gives_true_is_a_fix() {
    need!("python3");
    let code = "def stoneGame(piles):
    if sum(piles[:2]) > sum(piles[2:]):
        return True
    return False";
    let report = PYTHON.checked(code.into()).report;
    assert_eq!(report["verdict"], "wrong");
    assert!(report.get("patch").is_none() && report["where"][0].is_null(), "{report}");
}

#[test]
fn a_stated_meaning_sets_the_right_values_beside_any_others() {
    need!("python3");
    let code = "def predictTheWinner(a):
    @cache
    def f(i, j):
        return 7 if i == j else 3 * a[i] + f(i + 1, j) % 5 + f(i, j - 1) % 3
    return f(0, len(a) - 1) % 2 == 0";
    let folder = folder_of(&[("mine.py", code)]);
    let text = |flags: &[&str]| {
        let ran = check(&folder, &[&["mine.py", "--trace"], flags].concat()).output().unwrap();
        String::from_utf8(ran.stdout).unwrap()
    };
    assert!(!text(&[]).contains("Correct"));
    let told = text(&["--as", "margin"]);
    assert!(told.contains("Correct") && told.contains("margin"), "{told}");
}

const PYTHON_MEMO: &str = "def predictTheWinner(a):
    memo = {}
    def margin(i, j):
        if i == j:
            return a[i]
        if j - i not in memo:
            memo[j - i] = max(a[i] - margin(i + 1, j), a[j] - margin(i, j - 1))
        return memo[j - i]
    return margin(0, len(a) - 1) >= 0
";

/// Takes the left end unless the right is over twice as large, in a language with braces.
macro_rules! greedy {
    ($opening:literal, $int:literal, $length:literal, $closing:literal) => {
        concat!(
            $opening,
            "\n",
            $int,
            " i = 0, j = ",
            $length,
            " - 1, lead = 0, sign = 1;
            for (; i <= j; sign = -sign) {
                if (2 * a[i] >= a[j]) lead += sign * a[i++];
                else lead += sign * a[j--];
            }
            return lead >= 0;\n",
            $closing
        )
    };
}

const BACKWARDS: [&str; 2] =
    ["length = 2; length <= n; length++", "length = n; length >= 2; length--"];
const PYTHON: Dialect = Dialect {
    tool: "python3",
    models: ["python", "py"],
    extension: "py",
    backwards: ["range(2, n + 1)", "range(n, 1, -1)"],
    greedy: "def predictTheWinner(a):
    i, j, lead, sign = 0, len(a) - 1, 0, 1
    while i <= j:
        if 2 * a[i] >= a[j]:
            lead, i = lead + sign * a[i], i + 1
        else:
            lead, j = lead + sign * a[j], j - 1
        sign = -sign
    return lead >= 0",
};
const CPP: Dialect = Dialect {
    tool: "g++",
    models: ["cpp", "cpp"],
    extension: "cpp",
    backwards: BACKWARDS,
    greedy: greedy!("bool predictTheWinner(vector<int>& a) {", "int", "a.size()", "}"),
};
const JAVA: Dialect = Dialect {
    tool: "javac",
    models: ["java", "java"],
    extension: "java",
    backwards: BACKWARDS,
    greedy: greedy!(
        "class Solution { boolean predictTheWinner(int[] a) {",
        "int",
        "a.length",
        "} }"
    ),
};
const JAVASCRIPT: Dialect = Dialect {
    tool: "node",
    models: ["javascript", "js"],
    extension: "js",
    backwards: BACKWARDS,
    greedy: greedy!("function predictTheWinner(a) {", "let", "a.length", "}"),
};
const TYPESCRIPT: Dialect = Dialect {
    tool: "tsc",
    extension: "ts",
    greedy: greedy!("function predictTheWinner(a: number[]): boolean {", "let", "a.length", "}"),
    ..JAVASCRIPT
};

macro_rules! in_each_language {
    ($($instrument:ident),*) => {$(
        mod $instrument {
            in_each_language!($instrument:
                python PYTHON, cpp CPP, java JAVA, javascript JAVASCRIPT, typescript TYPESCRIPT);
        }
    )*};
    ($instrument:ident: $($language:ident $dialect:ident),*) => {
        use crate::check::{Command, support};
        $(#[test]
        fn $language() {
            need!(super::$dialect.tool);
            super::$instrument(&super::$dialect);
        })*
    };
}

in_each_language!(
    each_of_two_faults_gets_its_line,
    a_trace_sees_an_early_read,
    a_trace_sees_one_key_for_two_calls,
    a_trace_sees_repeated_work,
    a_private_rule_is_no_search
);
