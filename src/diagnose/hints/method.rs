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
        _ => " First make the code correct. Then add a memo.",
    };
    let how = format!("{end} Fill in the blanks.{then}");
    let (question, idea) = match topic {
        Topic::Start => (position.into(), step.into()),
        Topic::Method if evidence.judgement.verdict() != Verdict::Wrong => {
            (position.into(), step.into())
        }
        Topic::Method => (
            format!(
                "On $input, your code gives $got, but the correct answer is $expected. Play the \
                 game on that input yourself. Where can a player do better than your code \
                 expects?\n\n{position}"
            ),
            format!("{step}{}", worked(evidence).unwrap_or_default()),
        ),
        Topic::Scores => (
            "`$own` keeps the points scored so far in $scores. Suppose that two games reach the \
             same position with different scores. Is the best move different? Can you score more \
             in the rest of one game than in the rest of the other?"
                .into(),
            format!(
                "The earlier points do not change the best move. So remove $scores, and let `$f` \
                 return the value of the rest of the game. Then `$f` does not need an argument \
                 for whose turn it is.\n\n{step}"
            ),
        ),
        Topic::Unclear => (
            "What should each value of $subject mean? Say it in one sentence. Which $stones is the \
             value about, and whose points does it count? Now take the smallest position on \
             $input. What value does your sentence give it? What value does --trace show?"
                .into(),
            format!(
                "Every value must have the same meaning. First check the base case, then each \
                 move, and then the value that you use for the answer. If you cannot find one \
                 meaning for all of them, use this one.\n\n{step}"
            ),
        ),
        Topic::Power => {
            let question = "Your answers are correct. On a long input, which work does $line \
                            repeat many times? How much of that work did the previous step \
                            already do?";
            return Some(Draft::new([
                question,
                faster[0],
                "The faster code looks like this:",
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
            "On a long input, which work does $line repeat many times? How much of that work did \
             an earlier step already do?",
            "If you need a result more than once, store it. Also look for hidden loops, such as \
             summing many numbers or copying part of the input.",
            "Compute each result once, store it, and reuse it:",
            "kept[___] = ___",
        ],
        Verdict::Wrong if !evidence.answers.is_stub => [
            "On $input, your code gives $got, but the correct answer is $expected. Solve that \
             input on paper. What is the first value that your code computes differently?",
            "Say in one sentence what each value of $subject should mean. Every value must have \
             that meaning. First check the base case, then each move, and then the value that you \
             use for the answer. --trace shows your values.",
            "Write down these three things, and compare each with your code:",
            STEPS,
        ],
        _ => [
            "A few moves have been made. What must you know to play the rest of the game \
             perfectly? Which numbers are enough to describe that position?",
            "Give each position one value. The value must not depend on the earlier moves. A move \
             scores some points, and leads to a smaller position. Try every move, and keep the \
             best one for the player who makes it.",
            "The game stops when no move is left. Write down these three things, and then turn \
             them into code:",
            STEPS,
        ],
    })
}

const STEPS: &str = "\
# The value of the smallest position: ___
# The value of one move, using the value of the next position: ___
# The position whose value is the answer: ___";
