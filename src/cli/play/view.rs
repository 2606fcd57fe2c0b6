//! The commentary on a game in play.

use crate::Player;
use crate::game::AnyGame;
use crate::game::position::{Board, Strip};
use crate::model::rules::{Contest, Move};
use crate::model::words::{counted, excerpt, grouped, signed};
use crate::teach::play::{Hint, Hints, Mistyped, Review, ReviewRow, Session, spelling};
use textwrap::core::display_width;

use crate::cli::explain::sheet::{PLAIN, Row, Sheet, WIDTH};
use crate::cli::output::{BAD, GOOD, STRONG};

const MOST_STONES: usize = 24;

pub fn opening(sheet: &mut Sheet, game: &AnyGame, user: Player) {
    let info = &game.info;
    let name = info.players[user.index()];
    sheet.say(STRONG, info.title);
    sheet.say(PLAIN, info.rule);
    sheet.say(
        PLAIN,
        &match game.contest {
            Contest::Solo => {
                format!("You are {name}, and you play alone. Try to get the best score.")
            }
            _ => format!("You are {name}, and your opponent plays perfectly."),
        },
    );
    help(sheet, game);
}

pub fn help(sheet: &mut Sheet, game: &AnyGame) {
    sheet.say(PLAIN, &format!("Type a move ({}), hint, undo or quit.", game.info.how_to_move));
}

pub fn mistyped(sheet: &mut Sheet, game: &AnyGame, line: &str, why: &Mistyped) {
    match why {
        Mistyped::NoSuchMove => {
            sheet.say(BAD, &format!("\"{}\" is not a move here.", excerpt(line.trim(), 20)));
            help(sheet, game);
        }
        Mistyped::Ambiguous(one, other) => {
            sheet.say(BAD, &format!("That could be \"{one}\" or \"{other}\". Type one of those."));
        }
    }
}

/// The stones, as many as fit, and the scores.
pub fn position(sheet: &mut Sheet, session: &Session) {
    let at = session.at.as_ref();
    let numbered = matches!(at.moves().next(), Some(Move::Stone(_)));
    let mut most = MOST_STONES;
    let (board, lines) = loop {
        let board = at.board(most);
        let lines = board_lines(&board, numbered);
        if most == 2 || lines.iter().all(|line| display_width(line) + 4 <= WIDTH) {
            break (board, lines);
        }
        most -= 2;
    };
    sheet.gap();
    lines.iter().for_each(|line| sheet.verbatim(4, STRONG, line));
    let status: Vec<_> = session.standing().into_iter().chain(board.note).collect();
    if !status.is_empty() {
        sheet.hanging(4, 0, PLAIN, &status.join("; "));
    }
    sheet.gap();
}

/// The strips in aligned columns, under their indices where moves are made by index.
fn board_lines(board: &Board, numbered: bool) -> Vec<String> {
    let texts = |strip: &Strip, label: &str, text: fn(&(usize, i128)) -> String| {
        let gap = (strip.hidden > 0).then(|| format!("… {} more …", grouped(strip.hidden as u64)));
        let stones = strip.first.iter().map(text).chain(gap).chain(strip.last.iter().map(text));
        std::iter::once(label.to_owned()).chain(stones).collect::<Vec<_>>()
    };
    let indices = board.strips.first().filter(|_| numbered);
    let indices = indices.map(|strip| texts(strip, "index", |stone| stone.0.to_string()));
    let values =
        board.strips.iter().map(|strip| texts(strip, strip.label, |stone| signed(stone.1)));
    let rows: Vec<_> = indices.into_iter().chain(values).collect();
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|text| display_width(text)).max()
    };
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, text)| match width(column) {
            Some(0) | None => String::new(),
            Some(width) => format!("{text:>width$}  "),
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// The last move, and what it gave up.
pub fn last_turn(sheet: &mut Sheet, session: &Session) {
    let Some(turn) = session.turns.last() else { return };
    sheet.say(PLAIN, &turn.sentence(session));
    if let Some(blunder) = &turn.blunder {
        sheet.say(BAD, &blunder.sentence(session.game.contest));
    }
}

pub fn hints(sheet: &mut Sheet, hints: Hints) {
    let row = |Hint { chosen, words, worth, best }| {
        let (mark, style) = if best { ("← best", GOOD) } else { ("", PLAIN) };
        Row::new([spelling(chosen), words, format!("→ {worth}"), mark.into()], style)
    };
    sheet.say(PLAIN, &format!("{}:", hints.means));
    sheet.columns(4, &hints.moves.into_iter().map(row).collect::<Vec<_>>());
    if hints.others > 0 {
        let others = counted(hints.others as u64, "other move");
        sheet.say(
            PLAIN,
            &format!("None of the {others} is better. Type \"hint MOVE\" to see a move's value."),
        );
    }
}

pub fn review(sheet: &mut Sheet, session: &Session, review: &Review) {
    sheet.gap();
    sheet.say(STRONG, &review.result);
    if !session.user_has_moved() {
        return sheet.say(PLAIN, &review.verdict);
    }
    sheet.heading("Review");
    if !review.rows.is_empty() {
        let mut rows = vec![Row::new(["", "Your game", "A perfect game"], STRONG)];
        rows.extend(review.rows.iter().map(|ReviewRow { number, yours, perfect, blundered }| {
            let (mark, style) = if *blundered { (" ✗", BAD) } else { ("", PLAIN) };
            Row::new([&format!("{number}.{mark}"), yours, perfect], style)
        }));
        rows.extend(review.goes_on.then(|| Row::new(["…"], PLAIN)));
        sheet.columns(2, &rows);
    }
    sheet.gap();
    review.blunders.iter().for_each(|blunder| sheet.say(PLAIN, blunder));
    sheet.say(if review.perfect { GOOD } else { STRONG }, &review.verdict);
}
