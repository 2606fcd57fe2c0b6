//! How the code in a hint is spelled. Hints are written as Python, one statement to a line.

/// What differs between languages in a few lines of code.
pub struct Sketch {
    /// A statement `$then` that runs only if `$test` holds.
    pub guard: &'static str,
    /// What ends a statement.
    pub end: &'static str,
    /// What goes before `max` and `min`.
    pub math: &'static str,
    /// `not`, `and` and `or`.
    pub logic: [&'static str; 3],
    /// A memo for the function `$own`. Its arguments are `$key` as one value, and `$indices` as subscripts.
    pub memo: &'static str,
}

impl Sketch {
    pub(super) const BRACES: Self = Self {
        guard: "if ($test) $then",
        end: ";",
        math: "",
        logic: ["!", "&&", "||"],
        memo: "\
# Keep two tables where $own can see them: known holds true or false,
# and memo holds results. Make them anew in $entry, with room for the
# largest value that each index can have.
# In $own, after the base case:
if known$indices: return ___
# After you compute the result, before you return it:
known$indices = true
memo$indices = ___",
    };

    /// Python `code` in this language, where a comment starts with `comment`.
    pub fn respelled(&self, code: &str, comment: &str) -> String {
        let [not, and, or] = self.logic;
        let line = |line: &str| {
            if let Some(words) = line.strip_prefix('#') {
                return format!("{comment}{words}");
            }
            let mut line = line.replace("not ", not) + self.end;
            for (python, own) in [(" and ", format!(" {and} ")), (" or ", format!(" {or} "))] {
                line = line.replace(python, &own);
            }
            for call in ["max(", "min("] {
                line = line.replace(call, &format!("{}{call}", self.math));
            }
            match line.strip_prefix("if ").and_then(|rest| rest.split_once(": ")) {
                Some((test, then)) => self.guard.replace("$test", test).replace("$then", then),
                None => line,
            }
        };
        code.lines().map(line).collect::<Vec<_>>().join("\n")
    }
}
