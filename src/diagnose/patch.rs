//! A fix as a diff that `patch` can apply.

use similar::TextDiff;

/// The diff that makes the changes from `checked` to `fixed` in the file as it was `saved`.
///
/// The text that was checked has the lines of the saved one, but plain line endings, and nothing of
/// a note's prose. So only the lines that the fix changed are taken from it.
pub fn unified_diff(name: &str, saved: &str, checked: &str, fixed: &str) -> String {
    // A lone CR ends a line for us and not for `patch`, so the lines would not correspond.
    let saved = if saved.replace("\r\n", "").contains('\r') { checked } else { saved };
    let mut lines: Vec<String> = saved.split_inclusive('\n').map(String::from).collect();
    let (before, after): (Vec<_>, Vec<_>) = (checked.lines().collect(), fixed.lines().collect());
    let newline = if saved.contains("\r\n") { "\r\n" } else { "\n" };
    let changes = similar::capture_diff_slices(similar::Algorithm::Myers, &before, &after);
    for change in changes.iter().rev().filter(|change| change.tag() != similar::DiffTag::Equal) {
        let old = change.old_range();
        let new = after[change.new_range()].iter().map(|line| format!("{line}{newline}"));
        lines.splice(old.start.min(lines.len())..old.end.min(lines.len()), new);
    }
    let mut fixed = lines.concat();
    if !saved.ends_with('\n') {
        fixed.truncate(fixed.trim_end_matches(['\r', '\n']).len());
    }
    TextDiff::from_lines(saved, &fixed)
        .unified_diff()
        .context_radius(2)
        .header(name, name)
        .to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_line_endings_and_the_prose_of_the_saved_file() {
        let diff =
            unified_diff("a.md", "Notes\r\nx = 0\r\ny = 1", "\nx = 0\ny = 1\n", "\nx = 2\ny = 1\n");
        let hunk =
            "@@ -1,3 +1,3 @@\n Notes\r\n-x = 0\r\n+x = 2\r\n y = 1\n\\ No newline at end of file\n";
        assert_eq!(diff, format!("--- a.md\n+++ a.md\n{hunk}"));
    }
}
