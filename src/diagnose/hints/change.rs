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
        draft.question = format!("Look at $line, and think about the input $input. {question}");
        draft.idea = idea.into();
    } else if change.kind != EditKind::Memo {
        draft.idea += &format!("\n\n{idea}");
    }
    if let Some(code) = &change.blanked {
        draft.how = match change.kind {
            EditKind::Insertion => "Add a statement like this before $line, and fill in the blank:",
            _ if code.contains('\n') => {
                "Change these lines, starting at $line. Each blank is a new part:"
            }
            _ => "This is $line. Each blank is a part that must change:",
        }
        .into();
    } else if change.kind == EditKind::Turn {
        draft.how = "Write $line in two ways, one for each player's turn:".into();
        draft.shape = "# On the turn of the player whose value this is: ___\n# On the other player's turn: ___".into();
    } else if matches!(change.kind, EditKind::Removal | EditKind::Print) {
        (draft.how, draft.shape) =
            ("Remove the statement on $line, and check again.".into(), String::new());
    }
    draft
}

/// A question and an idea.
fn words(kind: EditKind) -> [&'static str; 2] {
    match kind {
        EditKind::Comparison => [
            "When the two sides of the comparison in `$code` are equal, what should happen? What \
             should happen when the left side is larger?",
            "The comparison on $line must change. Try three cases: the left side is smaller, \
             equal or larger. If the comparison ends a loop, check whether the last value is used.",
        ],
        EditKind::Recurrence => [
            "In `$code`, whose points does each term count?",
            "On $line, check the sign of each term. The value belongs to one player. Add that \
             player's points, and subtract the other player's points.",
        ],
        EditKind::Operator => [
            "In `$code`, what should the result mean? Say it in words.",
            "On $line, you must change one operator, or switch between a maximum and a minimum.",
        ],
        EditKind::Offset => [
            "Which indices does `$code` use? Which ones do you need? Remember that indices start \
             at 0.",
            "On $line, an index or the end of a range is a little too high or too low. Check \
             whether each end of the range should be included.",
        ],
        EditKind::ZeroStart => [
            "What is the starting value in `$code`? Can every move give less than that?",
            "On $line, the best value starts at a number that can be better than every move. It \
             must start at a value that any move will replace.",
        ],
        EditKind::BaseCase => [
            "Which position does `$code` handle? What is the value of that position?",
            "On $line, the value of the smallest position is not what the rest of your code \
             expects.",
        ],
        EditKind::Value => [
            "What does each number and variable in `$code` mean?",
            "On $line, one value is not the one that the rest of your code needs. You may need a \
             different variable or a different number. Or the value may be 1 too high or too low.",
        ],
        EditKind::Turn => [
            "Should `$code` be the same on both players' turns? What does each of them want?",
            "The code on $line must depend on whose turn it is. One player wants your value to be \
             large, and the other wants it to be small. A search for a maximum starts very low. A \
             search for a minimum starts very high.",
        ],
        EditKind::Name => [
            "Where is each name in `$code` defined?",
            "On $line, a name is spelled differently from its definition.",
        ],
        EditKind::Direction => [
            "In which order does `$code` go through its values? Which of them are needed first?",
            "The loop on $line must run in a different order. A loop that counts down needs a new \
             start, a new end, and a step of -1.",
        ],
        EditKind::Removal => [
            "What does `$code` change? Should that happen there?",
            "Your code works better without the statement on $line.",
        ],
        EditKind::Bypass => [
            "When is `$code` true? Does your code do the correct thing in all of those cases?",
            "Your code works better if the condition on $line always has the same result. So the \
             code that depends on this condition does not do what you expect.",
        ],
        EditKind::Print => [
            "Does the problem ask for what `$code` prints?",
            "The output of $line becomes part of your answer.",
        ],
        EditKind::Insertion => [
            "When your code reaches $line, has it handled every case? Has it set every value?",
            "One statement is missing before $line.",
        ],
        EditKind::Width => [
            "How large can the numbers on $line become?",
            "The types on $line are too small for the largest sums.",
        ],
        EditKind::Answer => [
            "Is `$code` a margin or a score? Which one do you need here?",
            "The value on $line has a meaning in this game, but you need a different value here. \
             A margin is one player's score minus the other's.",
        ],
        EditKind::Table => [
            "Which cells does the rest of your code use? Does `$code` create all of them?",
            "The table that $line creates is not the table that your code needs. Check its size. \
             Also check that each row of the table is a separate list.",
        ],
        EditKind::Memo => [
            "Is any position computed more than once?",
            "All the calls of the function on $line must share one memo.",
        ],
    }
}
