//! Hints that lead to the game's own method. Each game words it, in its [`Approach`].
//!
//! [`Approach`]: crate::game::approach::Approach

use super::{Draft, Topic};
use crate::diagnose::evidence::Evidence;
use crate::diagnose::trial::is_short;
use crate::diagnose::verdict::Verdict;
use crate::game::approach::Approach;
use crate::game::lesson::Passage;
use crate::model::rules::Contest;

/// None for a variation, whose method is not known.
pub fn draft(topic: Topic, evidence: &Evidence) -> Option<Draft> {
    let Approach { names, position, step, end, shape, faster, .. } =
        evidence.task.game?.exercise.approach;
    let then = match names {
        [] => "",
        _ => " Get it right first, and add a memo after that.",
    };
    let how = format!("{end} Fill in the blanks.{then}");
    let (question, idea) = match topic {
        Topic::Start => (position.into(), step.into()),
        Topic::Method if evidence.judgement.verdict() != Verdict::Wrong => {
            (position.into(), step.into())
        }
        Topic::Method => (
            format!(
                "On $input, your code gives $got, and the right answer is $expected. Play that \
                 input by hand. Where can a player do better than your code \
                 expects?\n\n{position}"
            ),
            format!("{step}{}", worked(evidence).unwrap_or_default()),
        ),
        Topic::Scores => (
            "`$own` keeps the points scored so far in $scores. Suppose that two games come to the \
             same position with different scores. Is the best move any different? Can either game \
             gain more from there on than the other?"
                .into(),
            format!(
                "The past does not matter. So remove $scores, and let `$f` return a number for the rest of \
                 the game. It then needs no argument for whose turn it is.\n\n{step}"
            ),
        ),
        Topic::Unclear => (
            "What is each value of $subject meant to hold? Say it in one sentence: for which \
             stones, and whose points. Now take the smallest position on $input. What should it \
             hold by that sentence, and what does --trace show?"
                .into(),
            format!(
                "Every value must fit the same sentence: the base case, each move, and the place \
                 that the answer is taken from. Check those three in that order. If you cannot \
                 find such a sentence, this one works.\n\n{step}"
            ),
        ),
        Topic::Power => {
            let question = "The answers are right. On a long input, which work does $line do again and \
                 again? How much of it had the step before already done?";
            return Some(Draft::new([
                question,
                faster[0],
                "The faster code has this shape:",
                faster[1],
            ]));
        }
        _ => return None,
    };
    Some(Draft { question, idea, how, shape: shape.into() })
}

/// Where a game is settled by counting, its lesson's count on the failing input.
fn worked(evidence: &Evidence) -> Option<String> {
    let game =
        evidence.task.game.filter(|it| it.table.is_none() && it.contest == Contest::WinOrLose)?;
    let input = Some(&evidence.judgement.attempt()?.input).filter(|it| is_short(it))?;
    let reading = game.lesson(input, None).ok()?.reading.into_iter();
    let sentences: Vec<_> = reading.map(|(Passage::Prose(it) | Passage::Formula(it))| it).collect();
    Some(format!("\n\nHere is that count on $input. {}", sentences.join(" ")))
}

/// For when nothing is known of the method.
pub fn by_hand(evidence: &Evidence) -> Draft {
    Draft::new(match evidence.judgement.verdict() {
        Verdict::Slow => [
            "On a long input, which work does $line do again and again? How much of it had an \
             earlier step already done?",
            "Keep a result that is needed more than once. A sum over many numbers, or a copy of a \
             part of the row, is a hidden loop.",
            "Work it out once, and look it up after that:",
            "kept[___] = ___",
        ],
        Verdict::Wrong if !evidence.answers.is_stub => [
            "On $input, your code gives $got, and the right answer is $expected. Work that input \
             out by hand. What is the first value that your code gets differently?",
            "Say in one sentence what each value of $subject is meant to hold. The base case, \
             each move, and the place that the answer is taken from must all fit that sentence. \
             Check them in that order. --trace shows your values.",
            "Write these three down, and compare each with your code:",
            STEPS,
        ],
        _ => [
            "A few moves have been made. What must you know to play the rest of the game \
             perfectly? Which numbers are enough to describe that position?",
            "Give each position one value, which does not depend on how it was reached. A move \
             scores something, and leads to a smaller position. Try every move, and keep the one \
             that is best for the player who makes it.",
            "The game stops where no move is left. Write these three down, and then turn them into code:",
            STEPS,
        ],
    })
}

const STEPS: &str = "\
# The smallest position is worth: ___
# One move is worth, from the position that it leaves: ___
# The answer is the value of the position: ___";
