//! `--hint`. What holds of the hints on every fixture is tested with the fixtures.

use snapbox::str;

use super::*;

fn hints(name: &str, code: &str) -> String {
    let folder = folder_of(&[(name, code)]);
    let report = report(check(&folder, &[name, "--json", "--hint", "3"]));
    let hints = report["hints"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    hints.collect::<Vec<_>>().join("\n---\n")
}

const BASE_CASE: &str = "\
def predictTheWinner(coins):
    @cache
    def diff(lo, hi):
        if lo == hi:
            return 0
        return max(coins[lo] - diff(lo + 1, hi), coins[hi] - diff(lo, hi - 1))
    return diff(0, len(coins) - 1) >= 0
";

#[test]
fn they_go_from_a_question_on_the_learners_own_call_to_its_line_with_a_blank() {
    need!("python3");
    snapbox::assert_data_eq!(
        hints("mine.py", BASE_CASE),
        str![[r#"
In the game on [4,5,3], only [3] is left, and it is your move. In your code, `diff(2, 2)` returns 0. What should it return?
---
Each value of `diff` means the margin of the player to move. A margin is one player's score minus the other's. This position is small enough to solve on paper: `diff(2, 2)` should be 3. All the larger positions are computed from small ones like this.

On line 5, the value of the smallest position is not what the rest of your code expects.
---
This is line 5. Each blank is a part that must change:

return ___[___]
"#]]
    );
}

#[test]
fn the_way_out_of_carried_scores_is_in_the_learners_names_and_language() {
    need!("javac");
    snapbox::assert_data_eq!(
        hints("mine.java", &solution("wrong/scores_memo.java")),
        str![[r#"
`finish` keeps the points scored so far in `ahead`. Suppose that two games reach the same position with different scores. Is the best move different? Can you score more in the rest of one game than in the rest of the other?
---
The earlier points do not change the best move. So remove `ahead`, and let `finish` return the value of the rest of the game. Then `finish` does not need an argument for whose turn it is.

The remaining stones always go from an index `from` to the end. Let `finish(from)` be the margin of the player to move: their score from these stones, minus the other player's. A move takes one, two or three stones, and scores their sum. Then it is the opponent's turn, so subtract the value of the next position. Keep the best move, even if its value is negative.
---
The game stops when no stone is left, and nobody can score any more. The value at index 0 is Alice's score minus Bob's. Its sign gives the answer. Fill in the blanks. First make the code correct. Then add a memo.

// In finish(from):
if (from == n) return ___;
// For each k from 1 to 3, as long as k stones are left:
option = taken - finish(___);
// taken is the sum of those k stones. Return the largest option.
"#]]
    );
}

#[test]
fn a_memo_is_keyed_on_the_position_and_not_on_a_sum_that_follows_from_it() {
    need!("node");
    let code = "\
function stoneGameVII(a) {
  const f = (l, r, sum) => l === r ? 0
    : Math.max(sum - a[l] - f(l + 1, r, sum - a[l]), sum - a[r] - f(l, r - 1, sum - a[r]));
  return f(0, a.length - 1, a.reduce((x, y) => x + y));
}";
    assert!(hints("mine.js", code).ends_with("\nmemo[l][r] = ___;"));
}

#[test]
fn the_last_line_offers_the_next_hint_before_the_fix() {
    need!("python3");
    let folder = folder_of(&[("mine.py", BASE_CASE)]);
    for (flags, last) in [
        (&[][..], "If you are stuck, --hint 1 gives a first hint. --fix shows the change."),
        (
            &["--hint", "2"],
            "If you are stuck, --hint 3 gives the last hint. --fix shows the change.",
        ),
        (&["--hint", "3"], "If you are still stuck, --fix shows the change."),
    ] {
        let ran = check(&folder, &["mine.py"]).args(flags).output().unwrap();
        let text = String::from_utf8(ran.stdout).unwrap();
        assert_eq!(text.lines().last(), Some(last));
        assert_eq!(text.matches("\nHint ").count().to_string(), *flags.last().unwrap_or(&"0"));
    }
    assert!(refusal(check(&folder, &["mine.py", "--hint", "4"])).contains("1..=3"));
}

#[test]
fn the_starter_of_every_game_has_a_way_in() {
    need!("python3");
    for game in predict_the_winner::unstable::CATALOGUE {
        let folder = folder_of(&[]);
        let start = support::ptw(["start", "mine.py", "--game", game.info.slug]);
        start.current_dir(&folder).assert().success();
        let hints = hints("mine.py", &fs::read_to_string(folder.path().join("mine.py")).unwrap());
        let [position, step, end] = hints.split("\n---\n").collect::<Vec<_>>()[..] else {
            panic!("{hints}")
        };
        assert!(
            position.ends_with('?')
                && step.contains("take") | step.contains("move") | step.contains("cut")
        );
        assert!(
            end.starts_with("The game stops") && end.contains("___") && !hints.contains('$'),
            "{hints}"
        );
    }
}
