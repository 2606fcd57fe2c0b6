//! Hints on a line that a small change is known to fix.

use super::voice::Voice;
use super::{Draft, Topic};
use crate::diagnose::evidence::Evidence;
use crate::diagnose::evidence::mutants::NeededChange;
use crate::diagnose::rank::Ranked;
use crate::syntax::edits::EditKind;

/// The change on the report's first line, if it is a good way to fix the fault.
pub fn leading<'a>(evidence: &Evidence<'a>, ranked: &Ranked) -> Option<&'a NeededChange> {
    let finding = ranked.findings.first()?;
    let is_on_it = |it: &&NeededChange| it.places.first().is_some_and(|it| it.0 == finding.line);
    let change = evidence.repair?.changes.iter().find(is_on_it)?;
    let is_explained = finding.diagnostics.iter().any(|it| it.topic.is_some());
    // Values that count for one player throughout need no change of sign. One that passes has made
    // them the mover's, and that is another formulation than the learner's.
    let meaning =
        evidence.trace.analysis.filter(|it| it.first_fault().is_some()).and_then(|it| it.meaning);
    let reformulates =
        change.kind == EditKind::Recurrence && meaning.is_some_and(|it| !it.is_the_movers());
    (!reformulates && (change.switches_off.is_none() || !is_explained)).then_some(change)
}

/// The same hints, with all that the `change` tells about the fault.
pub fn narrowed(mut draft: Draft, change: &NeededChange, topic: Topic, voice: &mut Voice) -> Draft {
    voice.set("code", &change.places[0].1);
    let [question, idea] = words(change.kind);
    if topic == Topic::Change {
        draft.question = format!("Look at $line, with the input $input in mind. {question}");
        draft.idea = idea.into();
    } else if change.kind != EditKind::Memo {
        draft.idea += &format!("\n\n{idea}");
    }
    if let Some(code) = &change.blanked {
        draft.how = match change.kind {
            EditKind::Insertion => {
                "Add a statement of this shape before $line, and fill in the blank:"
            }
            _ if code.contains('\n') => {
                "These are the lines to change, from $line on, with a blank for each new part:"
            }
            _ => "This is $line, with a blank for each part that must change:",
        }
        .into();
    } else if change.kind == EditKind::Turn {
        draft.how = "Write $line in two ways, and let the turn choose between them:".into();
        draft.shape = "# On the turn of the player whose value this is: ___\n# On the other player's turn: ___".into();
    } else if matches!(change.kind, EditKind::Removal | EditKind::Print) {
        (draft.how, draft.shape) =
            ("Leave out the statement on $line, and check again.".into(), String::new());
    }
    draft
}

/// A question and an idea.
fn words(kind: EditKind) -> [&'static str; 2] {
    match kind {
        EditKind::Comparison => [
            "When the two sides of the comparison in `$code` are equal, what should happen? And \
             when the left side is larger?",
            "The comparison on $line must change. Try it with the left side smaller, equal and \
             larger. If it ends a loop, check whether the last value is used.",
        ],
        EditKind::Recurrence => [
            "In `$code`, whose points does each term count?",
            "On $line, check the sign of each term. Points of the player whose value this is are \
             added, and the other player's are subtracted.",
        ],
        EditKind::Operator => [
            "In `$code`, what should the result stand for? Say it in words.",
            "On $line, one operator must change, or one choice of the larger or the smaller.",
        ],
        EditKind::Offset => [
            "Which stone or cell does `$code` come to, and which do you mean? Count from 0.",
            "On $line, an index or a bound is a little too high or too low. Check whether each \
             end of the range is meant to be included.",
        ],
        EditKind::ZeroStart => [
            "What does `$code` start from, and can every move be worth less than that?",
            "On $line, a best value starts at a number that can beat every move. It must start at \
             a value that any move replaces.",
        ],
        EditKind::BaseCase => [
            "Which position is `$code` for, and what is that position worth?",
            "On $line, the value of the smallest position is not what the rest of your code \
             expects.",
        ],
        EditKind::Value => [
            "What does each number and variable in `$code` stand for?",
            "On $line, one value is not the one that the rest of your code needs. It may have to \
             be another variable, another number, or 1 more or less.",
        ],
        EditKind::Turn => [
            "Should `$code` be the same on both players' turns? What does each of them want?",
            "The code on $line must depend on whose turn it is. One player wants your value to be \
             large, and the other wants it to be small. A search for the largest starts very low, \
             and a search for the smallest starts very high.",
        ],
        EditKind::Name => [
            "Where is each name in `$code` defined?",
            "On $line, a name is not spelled as it is where it is defined.",
        ],
        EditKind::Direction => [
            "In which order does `$code` go through its values, and which of them are needed \
             first?",
            "The loop on $line must go in another order. A loop that counts down needs a new \
             start, a new end, and a step of -1.",
        ],
        EditKind::Removal => [
            "What does `$code` change, and should that happen there?",
            "Your code does better without the statement on $line.",
        ],
        EditKind::Bypass => [
            "When is `$code` true, and is it right to act on that every time?",
            "Your code does better if the test on $line always goes one way. So the code behind \
             that test does not do what you expect.",
        ],
        EditKind::Print => [
            "Does the problem ask for what `$code` prints?",
            "What $line prints becomes a part of your answer.",
        ],
        EditKind::Insertion => [
            "When your code comes to $line, has every case been handled, and every value been \
             set?",
            "One statement is missing before $line.",
        ],
        EditKind::Width => [
            "How large can the numbers on $line become?",
            "The types on $line are too narrow for the largest sums.",
        ],
        EditKind::Answer => [
            "Is `$code` a margin or a score, and which of them is needed here?",
            "The value on $line is a number of this game, but not the one that is needed. A \
             margin is one player's score minus the other's.",
        ],
        EditKind::Table => [
            "Which cells does the rest of your code use, and does `$code` make all of them?",
            "The table that $line makes is not the table that your code needs. Check its size, \
             and that each row is a row of its own.",
        ],
        EditKind::Memo => [
            "Is any position worked out more than once?",
            "All the calls of the function on $line must share one memo.",
        ],
    }
}
