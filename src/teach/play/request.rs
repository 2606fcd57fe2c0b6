//! What a typed line asks for.

use crate::End;
use crate::game::position::Position;
use crate::model::rules::Move;

/// What the user wants.
#[derive(Debug, PartialEq, Eq)]
pub enum PlayRequest {
    /// A legal move.
    Play(Move),
    /// The value of one move, or of each.
    Hint(Option<Move>),
    /// Their last move back.
    Undo,
    /// How to type a move.
    Help,
    /// To stop.
    Quit,
}

/// Why a line is not a request.
#[derive(Debug, PartialEq, Eq)]
pub enum Mistyped {
    /// It is no command, and no legal move.
    NoSuchMove,
    /// It could be either of these.
    Ambiguous(Move, Move),
}

pub(super) fn parse(line: &str, at: &dyn Position) -> Result<PlayRequest, Mistyped> {
    let line = line.to_lowercase();
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [] | ["help" | "?"] => Ok(PlayRequest::Help),
        ["hint" | "h"] => Ok(PlayRequest::Hint(None)),
        ["hint" | "h", ref words @ ..] => Ok(PlayRequest::Hint(Some(legal_move(words, at)?))),
        ["undo" | "u"] => Ok(PlayRequest::Undo),
        ["quit" | "q" | "exit"] => Ok(PlayRequest::Quit),
        ref words => legal_move(words, at).map(PlayRequest::Play),
    }
}

fn legal_move(words: &[&str], at: &dyn Position) -> Result<Move, Mistyped> {
    let number = words.first().and_then(|word| word.parse::<u64>().ok());
    let end = match words[usize::from(number.is_some())..] {
        [] => None,
        ["l" | "left"] => Some(End::Left),
        ["r" | "right"] => Some(End::Right),
        _ => return Err(Mistyped::NoSuchMove),
    };
    let mut meant = at.moves().filter(|&chosen| match chosen {
        Move::End(which) => (number, end) == (None, Some(which)),
        Move::Count(count) => (number, end) == (Some(count), None),
        Move::Stone(index) => (number, end) == (Some(index as u64), None),
        // Usually only one part can be kept, and then there is no need to name it.
        Move::Cut { after, keep } => number == Some(after as u64) && end.is_none_or(|e| e == keep),
    });
    match (meant.next(), meant.next()) {
        (Some(one), Some(other)) => Err(Mistyped::Ambiguous(one, other)),
        (one, _) => one.ok_or(Mistyped::NoSuchMove),
    }
}

/// The shortest way to type a move.
pub fn spelling(chosen: Move) -> String {
    match chosen {
        Move::End(End::Left) => "l".into(),
        Move::End(End::Right) => "r".into(),
        other => other.to_string(),
    }
}
