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
    /// The first line that is blamed has this `code`, and what is said of it has these `words`.
    #[track_caller]
    fn blames(&self, code: &str, words: &str) -> &Self {
        let Self { report, .. } = self;
        let line = report["where"][0]["line"].as_u64().unwrap_or_else(|| panic!("{report}"));
        assert!(self.code.lines().nth(line as usize - 1).unwrap().contains(code), "{report}");
        assert!(report["where"][0]["finding"].as_str().unwrap().contains(words), "{report}");
        self
    }

    #[track_caller]
    fn names(&self, mistake: &str) {
        assert_eq!(self.report["mistakes"][0], mistake, "{}", self.report);
    }
}

fn an_edit_fixes_a_bug(dialect: &Dialect) {
    let found = dialect.with_bug("table", ["dp[0][n - 1] >= 0", "dp[0][n - 1] > 0"]);
    found.blames("> 0", "makes every test pass").names("tie");
    let patch = found.report["patch"].as_str().unwrap();
    assert!(patch.lines().any(|line| line.starts_with('+') && line.contains(">= 0")), "{patch}");
}

fn a_trace_sees_an_early_read(dialect: &Dialect) {
    let found = dialect.with_bug("table", dialect.backwards);
    found.blames("dp[i][j] = ", "has written it").names("loop-order");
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
    an_edit_fixes_a_bug,
    a_trace_sees_an_early_read,
    a_trace_sees_one_key_for_two_calls,
    a_trace_sees_repeated_work,
    a_private_rule_is_no_search
);
