//! The game that a rule plays, beside a perfect one.

use super::{Columns, Exhibit};
use crate::game::mistakes::MistakeKind;
use crate::game::position::Position;
use crate::model::rules::{Contest, Move};
use crate::model::words::signed;
use crate::teach::explanation::Explanation;
use crate::teach::narration::{NarratedMove, corrected, retell, tally};
use crate::{Error, Player, Score};

pub fn exhibit(
    explanation: &Explanation,
    moves: &[Move],
    kind: MistakeKind,
    exhibits: &mut Vec<Exhibit>,
) -> Result<(), Error> {
    let (game, start) = (explanation.game, explanation.start.as_ref());
    let outlooks = outlooks(start, moves)?;
    let parting = outlooks.windows(2).position(|pair| pair[0] != pair[1]);
    let wrong = retell(start, moves.iter().copied());
    let right = corrected(start, &moves[..parting.unwrap_or(moves.len())], usize::MAX)?;

    let rows = (0..wrong.len().max(right.len())).map(|index| {
        let told = |line: &[NarratedMove]| {
            line.get(index).map_or_else(String::new, |s| s.sentence(&game.info))
        };
        let mark = if Some(index) == parting { " ✗" } else { "" };
        vec![format!("{}.{mark}", index + 1), told(&wrong), told(&right)]
    });
    let mut columns = Columns::new(&["", "Wrong method", "Perfect play"], rows);
    if game.contest != Contest::WinOrLose {
        let score =
            |line: &[NarratedMove]| tally(game.contest, line.last().map_or([0, 0], |s| s.scores));
        columns.rows.push(vec!["Score".into(), score(&wrong), score(&right)]);
    }
    if kind == MistakeKind::WeakOpponent {
        let first = game.info.players[0];
        exhibits
            .push(Exhibit::prose(format!("{first} plays the best moves against that opponent.")));
    } else if game.contest != Contest::Solo {
        exhibits.push(Exhibit::prose("Both players choose their moves in that way."));
    }
    exhibits.push(Exhibit::Columns(Columns { marked: parting, ..columns }));

    let Some(parting) = parting else {
        exhibits
            .push(Exhibit::prose("The two games are the same: every move is a best move here."));
        return Ok(());
    };
    let player = |index: usize| game.info.players[wrong[index].played.player.index()];
    let (mover, lost) = (player(parting), (outlooks[parting] - outlooks[parting + 1]).abs());
    let gain = match game.contest {
        Contest::Points => format!("makes {mover}'s margin higher by {lost}"),
        Contest::Solo => format!("makes {mover}'s score higher by {lost}"),
        Contest::WinOrLose => format!("wins for {mover}, and the other move loses"),
    };
    exhibits.push(Exhibit::prose(format!(
        "The games first differ at move {}, where {}. The best move {}. If all later moves are \
         perfect, the best move {gain}.",
        parting + 1,
        wrong[parting].sentence(&game.info),
        right[parting].words,
    )));
    if let Some(fatal) = fatal_move(explanation, &outlooks) {
        let result = if explanation.ending.winner.is_some() { "a win" } else { "a tie" };
        let (number, mover) = (fatal + 1, player(fatal));
        let what = if fatal == parting {
            String::new()
        } else {
            format!(": {}", wrong[fatal].sentence(&game.info))
        };
        exhibits.push(Exhibit::prose(format!(
            "Move {number} changes the result{what}. Before this move, {mover} can still \
             guarantee {result}. After this move, {mover} cannot."
        )));
    }
    if kind == MistakeKind::NoSearch {
        exhibits.extend(comparison(explanation, &moves[..parting], moves[parting])?);
    }
    Ok(())
}

/// Player 1's outlook before the first move, and after each.
fn outlooks(start: &dyn Position, moves: &[Move]) -> Result<Vec<Score>, Error> {
    let mut at = start.fork();
    let after = moves.iter().map(|&chosen| {
        at.play(chosen);
        at.outlook()
    });
    std::iter::once(start.outlook()).chain(after).collect()
}

/// The comparison that a search makes after `moves`, and that a rule leaves out. Like every other
/// figure beside it, a move's result is that of the whole game, from the first player's side.
fn comparison(
    Explanation { game, start, .. }: &Explanation,
    moves: &[Move],
    ruled: Move,
) -> Result<[Exhibit; 2], Error> {
    let mut at = start.fork();
    moves.iter().for_each(|&chosen| _ = at.play(chosen));
    let (players @ [first, second], has_points) =
        (game.info.players, game.contest != Contest::WinOrLose);
    let row = |(who, chosen): (&str, Move)| {
        let mut after = at.fork();
        let (gain, outlook) = (after.play(chosen).gain, after.outlook()?);
        let [now, result] = if has_points {
            [gain, outlook].map(signed)
        } else {
            [String::new(), players[usize::from(outlook < 0)].into()]
        };
        Ok(vec![who.into(), at.describe(chosen), now, result])
    };
    let both =
        std::iter::once(("The rule", ruled)).chain(at.best_move()?.map(|best| ("A search", best)));
    let rows = both.map(row).collect::<Result<Vec<_>, Error>>()?;
    let [now, result] = match game.contest {
        Contest::Points => ["Scores now".into(), format!("{first}'s final margin")],
        Contest::Solo => ["Scores now".into(), format!("{first}'s final score")],
        Contest::WinOrLose => [String::new(), "Winner".into()],
    };
    let mut story = format!(
        "This rule is only one example. A search does not need a rule. It follows each move to \
         the end of the game, and then chooses the best one. Here are the two choices for move \
         {}, each with perfect play after it.",
        moves.len() + 1
    );
    if has_points && at.mover() == Player::Second {
        story += &format!(" {second} makes this move, and wants {first}'s margin to be low.");
    }
    Ok([Exhibit::prose(story), Exhibit::Columns(Columns::new(&["", "Move", &now, &result], rows))])
}

/// The move after which the rightful winner could no longer force a win.
fn fatal_move(explanation: &Explanation, outlooks: &[Score]) -> Option<usize> {
    let is_right =
        |&value: &Score| explanation.game.conclude(value, 0).winner == explanation.ending.winner;
    outlooks.iter().rposition(is_right).filter(|last| last + 1 < outlooks.len())
}
