//! Hints on a cell or a call whose right value is known, in the formulation that the learner chose.

use super::Draft;
use super::voice::Voice;
use crate::cases::joined;
use crate::diagnose::evidence::Evidence;
use crate::diagnose::evidence::trace::analysis::{Analysis, GradedRun};
use crate::diagnose::evidence::trace::meaning::{Grade, Meaning};
use crate::diagnose::evidence::trace::observed::{Observed, listed};
use crate::diagnose::evidence::trace::right_text;
use crate::diagnose::evidence::trace::subject::Subject;
use crate::diagnose::examples::in_words;
use crate::diagnose::rank::Ranked;
use crate::game::AnyGame;
use crate::game::judge::Judge;
use crate::game::lesson::Formulation;
use crate::game::positions::{Extent, Subgame, Transition};
use crate::model::rules::Contest;

const MOST_MOVES: usize = 4;

/// None if no value is known to be wrong.
pub fn draft(evidence: &Evidence, ranked: &Ranked, voice: &mut Voice) -> Option<Draft> {
    let (game, analysis) = (evidence.task.game?, evidence.trace.analysis?);
    let (run, index) = smallest_fault(analysis, ranked)?;
    let (step, grade, meaning) = (&run.work.steps[index], run.grades[index]?, analysis.meaning?);
    let (positions, is_call) =
        (run.positions.as_ref()?, matches!(analysis.subject, Subject::Calls(_)));
    voice.set("input", in_words(run.input()));
    voice.set("cell", &step.label);
    voice.set("value", &step.value);
    voice.set("right", right_text(step, grade.right));
    voice.set("meaning", analysis.words()?);
    let blanks = if is_call { "(___)".into() } else { "[___]".repeat(step.keys.len().min(3)) };
    voice.set("next", format!("{}{blanks}", step.site.name));

    let mover = if grade.sign > 0 { "your" } else { "your opponent's" };
    let (verb, has) = if is_call { ("return", "returns") } else { ("hold", "holds") };
    let question = format!(
        "In the game on $input, {}, and it is {mover} move. In your code, `$cell` {has} $value. \
         What should it {verb}?",
        situation(game, run, grade.position)
    );
    let sentence =
        match meaning.is_a_total() || meaning.is_outcome() || game.contest == Contest::Solo {
            true => "Each value of $subject means $meaning.",
            false => {
                "Each value of $subject means $meaning. A margin is one player's score minus the \
             other's."
            }
        };
    if positions.is_base_case(grade.position) && step.reads.is_empty() {
        let idea = format!(
            "{sentence} This position is small enough to solve on paper: `$cell` should be \
             $right. All the larger positions are computed from small ones like this."
        );
        let how = "Your base case must give these values here. It must follow the same rule on \
                   every other input:";
        return Some(Draft { question, idea, how: how.into(), shape: examples(analysis, run) });
    }
    let moves = positions.moves(grade.position);
    let worth = |one: &Transition| {
        right_text(
            step,
            meaning.written(positions, grade.position, grade.sign * positions.worth(one)),
        )
    };
    let worths = match moves.len() {
        1 => " Only one move is possible here, so `$cell` should be $right.".into(),
        2..=6 => format!(
            " Here the moves have the values {}. So `$cell` should be $right.",
            listed(moves.iter().map(worth))
        ),
        _ => " Here `$cell` should be $right.".into(),
    };
    let worked = |one: &Transition| {
        let rest = match (game.exercise.approach.situation, one.next.size()) {
            (Some(_), _) => String::new(),
            (_, 0) => " leaves nothing".into(),
            _ => format!(" leaves {}", stones(game, run, one.next)),
        };
        let gain =
            if meaning.is_outcome() { String::new() } else { format!(" scores {}", one.gain) };
        let and = if rest.is_empty() || gain.is_empty() { "" } else { " and" };
        format!("\n# The move that{gain}{and}{rest} should give {}.", worth(one))
    };
    let worked: String = moves.iter().take(MOST_MOVES).map(worked).collect();
    let is_no_move = step.value == Observed::Number(0) && moves.iter().all(|it| worth(it) != "0");
    let zero = match is_no_move && grade.right < 0 {
        true => {
            " No move gives 0. Use the first real move as the starting value of your maximum. \
             Skip any move that is not possible."
        }
        false => "",
    };
    let [idea, option, choice] = one_move(game, analysis, meaning, grade);
    Some(Draft {
        question,
        idea: format!("{sentence} {idea}{worths}{zero}"),
        how: "The code below shows one step. `$next` is the position after a move. For each move \
              of `$cell`, print the points and the result that your code computes. The comments at \
              the end show the correct values:"
            .into(),
        shape: format!(
            "{option}\n# The value of the position, from all its moves:\nbest = {choice}{worked}"
        ),
    })
}

/// The first wrong step, on an input where that is on the report's first line if there is one.
fn smallest_fault<'a, 'b>(
    analysis: &'b Analysis<'a>,
    ranked: &Ranked,
) -> Option<(&'b GradedRun<'a>, usize)> {
    let line = ranked.findings.first().map(|it| it.line);
    // The report shows its table for this input.
    let shown =
        analysis.graded.iter().find(|run| Some(run.input()) == ranked.traced_input.as_ref());
    let shown = shown.and_then(|run| Some((run, analysis.first_wrong(run)?)));
    let own = analysis.faults().filter(|(run, _)| run.recording().is_wrong());
    let own = own.filter(|(run, _)| shown.is_none_or(|(shown, _)| shown.input() == run.input()));
    let mut on_it = own.filter(|&(run, step)| Some(run.work.steps[step].site.line) == line);
    on_it.next().or(shown).or_else(|| analysis.first_fault())
}

/// A position in words.
fn situation(game: &AnyGame, run: &GradedRun, at: Subgame) -> String {
    match game.exercise.approach.situation {
        _ if at.size() == 0 => "no $stone is left".into(),
        Some(own) => own(at.from),
        None if at == Subgame::of(0, run.input().size() as i64) => {
            "no $stone has been taken yet".into()
        }
        None => format!("only {} is left", stones(game, run, at)),
    }
}

fn stones(game: &AnyGame, run: &GradedRun, at: Subgame) -> String {
    let row = || joined(&run.input().row()[at.from as usize..at.to as usize], ",");
    match game.table.map(|it| it.extent) {
        Some(Extent::Pile) => format!("a pile of {}", at.size()),
        Some(Extent::SuffixWithM) => format!("[{}] with M = {}", row(), at.m),
        _ => format!("[{}]", row()),
    }
}

/// The right values of a few base cases.
fn examples(analysis: &Analysis, run: &GradedRun) -> String {
    let steps = run.work.steps.iter().zip(&run.grades).zip(analysis.wrong(run));
    let mut lines: Vec<String> = Vec::new();
    for ((step, grade), _) in
        steps.filter(|((step, _), is_wrong)| *is_wrong && step.reads.is_empty())
    {
        let line =
            grade.map(|it| format!("# {} should be {}", step.label, right_text(step, it.right)));
        lines.extend(line.filter(|it| !lines.contains(it)));
    }
    lines.truncate(3);
    lines.join("\n")
}

/// The idea of one move, the code for its worth, and how the best is chosen.
fn one_move(
    game: &AnyGame,
    analysis: &Analysis,
    meaning: Meaning,
    grade: Grade,
) -> [&'static str; 3] {
    match (meaning.is_the_movers(), meaning.is_a_total()) {
        _ if game.contest == Contest::Solo => [
            "Alice scores the part that stays. Then she continues with that part herself. So add \
             the value of that part to the points that she scores now.",
            "# For each move, where gain is its points:\noption = gain + $next",
            "max(___)",
        ],
        _ if meaning.is_outcome() => [
            "The player to move wins if at least one move leaves a position where the other \
             player loses.",
            "# For each move, ask who wins the position after it:\nlater = $next",
            "___",
        ],
        (true, false) => [
            "After your move, it is the opponent's turn. So the value of the next position is \
             their margin, and you must subtract it. Even the best move can have a negative value.",
            "# For each move, where gain is its points:\noption = gain - $next",
            "max(___)",
        ],
        (true, true) if analysis.formulation() == Some(Formulation::TwoMoves) => [
            "After your move, the opponent replies, and then it is your move again. You choose \
             your own move, but the opponent chooses the reply. They choose the reply that gives \
             you the lowest score.",
            "# For each move, where gain is its points, and for its two replies:\noption = gain + \
             min($next, $next)",
            "max(___)",
        ],
        (true, true) => [
            "After your move, it is the opponent's turn. So the value of the next position is \
             their score. Every $stone goes to one of the players, so you get all the $stones that \
             the opponent does not get.",
            "# For each move, where rest is the sum of the $stones left before the move:\noption = \
             rest - $next",
            "max(___)",
        ],
        _ if grade.sign > 0 => [
            "Here it is the turn of the player whose points you count. For each move, add its \
             points to the value of the next position. Then keep the largest option.",
            "# For each move, where gain is its points:\noption = gain + $next",
            "max(___)",
        ],
        (_, true) => [
            "Here it is the other player's turn, so do not add the points of this move. That \
             player wants your value to be small, so keep the smallest option.",
            "# For each move of the other player:\noption = $next",
            "min(___)",
        ],
        (_, false) => [
            "Here it is the other player's turn, so subtract the points of this move. That player \
             wants your value to be small, so keep the smallest option.",
            "# For each move of the other player, where gain is its points:\noption = $next - gain",
            "min(___)",
        ],
    }
}

/// For a fault in the last step, from the value of the whole game to the answer.
pub fn on_the_answer(evidence: &Evidence) -> Option<Draft> {
    let (game, input) = (evidence.task.game?, &evidence.judgement.attempt()?.input);
    let (ending, [first, second]) = (evidence.task.ending(input)?, game.info.players);
    let result = match (ending.scores, ending.margin) {
        (Some([own, other]), _) => format!("{first} scores {own}, and {second} scores {other}"),
        (_, Some(margin)) => format!("{first}'s margin is {margin}"),
        _ => "the correct answer is $expected".into(),
    };
    let task = match evidence.task.judge {
        Judge::Leetcode => game.exercise.question,
        Judge::Cses | Judge::Gfg => "The answer is Player 1's score.",
        Judge::Atcoder => "The answer is Player 1's score minus Player 2's.",
        Judge::Usaco => "The answer is both scores, Player 1's first.",
    };
    let relation = match ending.scores {
        Some(_) => {
            " The two scores add up to the total of the input, and they differ by the margin. So \
             twice a player's score equals the total plus that player's margin. If you divide the \
             total by 2, remember that half of an odd total is not a whole number."
        }
        None => "",
    };
    Some(Draft {
        question: format!(
            "With perfect play on $input, {result}. Your code gives $got. Which of your values is \
             for the whole game? What does $line do with that value?"
        ),
        idea: format!("Read the question again: \"{task}\"{relation}"),
        how: "Take the value of the starting position, and turn it into the answer:".into(),
        shape: "whole = ___\nanswer = ___".into(),
    })
}
