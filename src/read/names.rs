//! The names in a paste: of games, their functions and their arguments.

use std::sync::LazyLock;

use super::fault::{Fault, OptionHint, Setting, quoted};
use super::lines::place_after;
use crate::game::info::{Info, Takes};
use crate::games::{CATALOGUE, spellings};

/// What comes before a problem's number, as in `LC 1406`. Alone it may be one of the input's.
const BEFORE_NUMBER: [&str; 5] = ["leetcode", "lc", "problem", "question", "力扣"];
const CHINESE: [(&str, &str); 2] = [("stonegame", "石子游戏"), ("predictthewinner", "预测赢家")];
/// After this, a game's page lists other games.
const LINKS: [&str; 2] = ["Similar Questions", "相似题目"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum MentionKind {
    Title,
    Call,
    Argument,
}

struct Mention<'a> {
    kind: MentionKind,
    offset: usize,
    text: &'a str,
    /// Several games may share an argument's name.
    games: Vec<&'static Info>,
}

/// Every title, slug and function, without case or punctuation. The longest come first.
static NAMES: LazyLock<Vec<(String, &Info)>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for game in CATALOGUE.iter().map(|game| &game.info) {
        all.extend(BEFORE_NUMBER.map(|word| (format!("{word}{}", game.number), game)));
        for name in spellings(game) {
            // A numeral alone is too short to be sure of.
            if name.len() > "viii".len() {
                let chinese = CHINESE.iter().fold(name.clone(), |name, (a, b)| name.replace(a, b));
                all.extend([(name, game), (chinese, game)]);
            }
        }
    }
    all.sort_by_key(|(name, game)| (std::cmp::Reverse(name.len()), game.number));
    all.dedup_by(|a, b| a.0 == b.0);
    all
});

/// The fault of reading this `head` of the input for `game`, if it belongs to another.
pub fn other_game(head: &[u8], game: &Info) -> Option<Fault> {
    if !head.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()) {
        return None;
    }
    let text = String::from_utf8_lossy(head);
    let text = LINKS.iter().fold(&*text, |text, link| text.split(link).next().unwrap_or(text));
    let mentions = mentions(text);
    let is_own = |mention: &Mention<'_>| mention.games.iter().any(|it| it.number == game.number);
    let other = |kind| mentions.iter().find(|it| it.kind == kind && !is_own(it));
    let first_name = mentions.iter().find(|it| it.kind != MentionKind::Argument);

    // Once this game is named, the text may compare it with another, or borrow an argument's name.
    // Only both together show a second game.
    let found = match first_name {
        Some(first) if !is_own(first) => first,
        Some(_) => other(MentionKind::Call)
            .or(other(MentionKind::Argument).and(other(MentionKind::Title)))?,
        None => other(MentionKind::Argument)?,
    };

    let place = place_after(&text[..found.offset]);
    let titles = found.games.iter().map(|game| game.title).collect::<Vec<_>>().join(" or ");
    let cause = format!("{} is from {titles}, not {}", quoted(found.text), game.title);
    let hint = |it: &Info| OptionHint {
        setting: Setting::Game(it.slug),
        effect: format!("for {}", it.title),
    };
    let hints = found.games.iter().map(|it| hint(it)).chain([hint(game)]).collect();
    Some(Fault { hints, ..Fault::new(place, cause, "change the game, or give only the numbers") })
}

/// Whether a line has a game's name.
pub fn is_in(line: &str) -> bool {
    mentions(line).iter().any(|mention| mention.kind != MentionKind::Argument)
}

/// Whether a line is a problem's number and title, as in `877. Stone Game`.
pub fn is_numbered_title(line: &str) -> bool {
    line.split_once('.').is_some_and(|(number, title)| {
        let named = name_at(title.trim_start());
        named.is_some_and(|(_, game)| number.trim().parse() == Ok(game.number))
    })
}

/// Whether a function's arguments are a list. Those of `range(1, 5)` or `vector<int>(3, 7)` are not.
pub fn makes_list(function: &str) -> bool {
    // A game whose input is one number has no other brackets around it.
    let named = name_at(function.rsplit(['.', ':']).next().unwrap_or(function));
    matches!(function, "array" | "np.array" | "c" | "vec!")
        || [".of", "asList", "istOf", "rrayOf"].iter().any(|end| function.ends_with(end))
        || named.is_some_and(|(_, game)| game.signature.takes == Takes::Number)
}

fn mentions(text: &str) -> Vec<Mention<'_>> {
    let has_row = std::cell::LazyCell::new(|| has_row(text));
    let (mut found, mut previous) = (Vec::new(), ' ');
    for (offset, letter) in text.char_indices() {
        let before = std::mem::replace(&mut previous, letter);
        let starts_word = !before.is_ascii_alphabetic()
            || !letter.is_ascii()
            || before.is_lowercase() && letter.is_uppercase();
        if !letter.is_alphabetic() || !starts_word {
            continue;
        }
        let rest = &text[offset..];
        if let Some((len, game)) = name_at(rest) {
            // In a sentence, the Chinese pages call any of the nine a stone game.
            if before.is_alphabetic() && rest[..len] == *CHINESE[0].1 {
                continue;
            }
            let kind =
                if rest[len..].starts_with('(') { MentionKind::Call } else { MentionKind::Title };
            found.push(Mention { kind, offset, text: &rest[..len], games: vec![game] });
        } else if before != '_' {
            // The first game's `nums` is what anyone calls a row. Beside a row, `n` is its length.
            let (lens, games): (Vec<_>, _) = (CATALOGUE[1..].iter().map(|game| &game.info))
                .filter_map(|game| Some((argument_at(rest, game)?, game)))
                .filter(|(_, game)| game.signature.takes != Takes::Number || !*has_row)
                .unzip();
            let mention =
                |&len| Mention { kind: MentionKind::Argument, offset, text: &rest[..len], games };
            found.extend(lens.first().map(mention));
        }
    }
    found
}

/// The length of the name that `text` begins with, and its game.
fn name_at(text: &str) -> Option<(usize, &'static Info)> {
    let first = text.bytes().next()?.to_ascii_lowercase();
    let mut likely = NAMES.iter().filter(|(name, _)| name.as_bytes()[0] == first);
    likely.find_map(|(name, game)| Some((spelled_len(text, name)?, *game)))
}

/// The same for one of this game's arguments. A plain word such as `stones` must label a value.
fn argument_at(text: &str, game: &Info) -> Option<usize> {
    game.signature.arguments.iter().find_map(|name| {
        let (word, after) = text.split_at(spelled_len(text, name)?);
        let is_label = after.trim_start_matches([' ', '\u{a0}', '"', '\'', '`', '*']);
        let is_label = is_label.starts_with(['=', ':', '：', '[', '{'])
            && word.starts_with(char::is_lowercase);
        (is_label || word == *name && word.contains(char::is_uppercase)).then_some(word.len())
    })
}

/// How much of `text` spells `name`, in any case and with anything that may join its words.
fn spelled_len(text: &str, name: &str) -> Option<usize> {
    let mut rest = text;
    for letter in name.chars() {
        rest = (rest.trim_start_matches([' ', '\u{a0}', '-', '_', '#']))
            .strip_prefix(|found: char| found.eq_ignore_ascii_case(&letter))?;
    }
    let is_digit = |letter: char| letter.is_ascii_digit();
    let goes_on = rest.starts_with(|next: char| next.is_ascii_lowercase())
        || name.ends_with(is_digit) && rest.starts_with(is_digit);
    (!goes_on).then_some(text.len() - rest.len())
}

/// Whether a number follows a bracket, or another number.
fn has_row(text: &str) -> bool {
    let is_gap = |letter: char| letter.is_whitespace() || ",;，、\"'+-−".contains(letter);
    text.match_indices(|letter: char| letter.is_numeric() || "[{".contains(letter)).any(
        |(at, found)| {
            let rest = &text[at + found.len()..];
            let next = rest.trim_start_matches(is_gap);
            next.starts_with(char::is_numeric) && (next.len() < rest.len() || "[{".contains(found))
        },
    )
}
