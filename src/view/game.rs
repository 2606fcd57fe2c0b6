//! A game apart from any input, and an input apart from any lesson.

use std::ops::Range;

use serde::Serialize;

use crate::game::AnyGame;
use crate::game::board::Strip;
use crate::game::lesson::Formulation;
use crate::game::mistakes::Mistake;
use crate::model::input::Input;
use crate::model::rules::{Contest, Move};
use crate::model::words::signed;
use crate::teach::narration::{arguments, no_blunder, worth_means};
use crate::{End, Player, Score};

const MOST_STONES_IN_TITLE: usize = 10;

/// A game's names and rules, and what there is to learn about it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    /// LeetCode's problem number.
    number: u16,
    slug: &'static str,
    title: &'static str,
    rule: &'static str,
    technique: &'static str,
    /// The names of the function's arguments.
    arguments: &'static [&'static str],
    /// Games of one shape take the same inputs.
    shape: String,
    /// An input, as one types it.
    example: &'static str,
    contest: ContestView,
    players: [&'static str; 2],
    /// Which player wins on equal scores, counting from 0.
    tie_winner: Option<usize>,
    /// What the worth of a move means.
    hint_means: &'static str,
    /// What to say after faultless play: to a user who did not lose, and to one who did.
    no_blunder: [&'static str; 2],
    /// Each way to write the table, with what a cell then holds.
    formulations: Vec<(Formulation, &'static str)>,
    mistakes: Vec<MistakeEntry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum ContestView {
    Points,
    WinOrLose,
    Solo,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MistakeEntry {
    name: &'static str,
    title: String,
    summary: &'static str,
    /// The name that asks for each form, and what that form does.
    forms: Vec<(String, &'static str)>,
}

impl GameView {
    pub fn of(game: &'static AnyGame) -> Self {
        let (info, contest) = (&game.info, game.contest);
        Self {
            number: info.number,
            slug: info.slug,
            title: info.title,
            rule: info.rule,
            technique: info.technique,
            arguments: info.signature.arguments,
            shape: format!("{:?}", info.signature.takes),
            example: info.example,
            contest: match contest {
                Contest::Points => ContestView::Points,
                Contest::WinOrLose => ContestView::WinOrLose,
                Contest::Solo => ContestView::Solo,
            },
            players: info.players,
            tie_winner: game.conclude(0, 0).winner.map(Player::index),
            hint_means: worth_means(contest),
            no_blunder: [false, true].map(|lost| no_blunder(contest, lost)),
            formulations: game.formulations.iter().map(|&each| (each, each.meaning())).collect(),
            mistakes: game.mistakes().iter().map(MistakeEntry::of).collect(),
        }
    }
}

impl MistakeEntry {
    fn of(mistake: &'static Mistake) -> Self {
        let forms = mistake.forms.iter();
        let forms = forms.map(|form| (format!("{}:{}", mistake.kind, form.name), form.does));
        let Mistake { kind, summary, .. } = mistake;
        Self { name: kind.name(), title: kind.title(), summary, forms: forms.collect() }
    }
}

/// A row of stones, without its middle if it is long.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RowView {
    /// What each of a stone's values is, if it has more than one.
    labels: Vec<&'static str>,
    first: Vec<StoneView>,
    /// How many stones lie between `first` and `last`.
    hidden: usize,
    last: Vec<StoneView>,
}

/// A stone's index in the input, and its values.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StoneView(usize, Vec<String>);

impl RowView {
    /// The strips of a board, which all show the same stones.
    pub fn of(strips: &[Strip]) -> Self {
        let stones = |part: fn(&Strip) -> &[(usize, Score)]| {
            let indices = strips.first().map_or(&[][..], part).iter().enumerate();
            let faces = |at: usize| strips.iter().map(|strip| signed(part(strip)[at].1)).collect();
            indices.map(|(at, &(index, _))| StoneView(index, faces(at))).collect()
        };
        Self {
            labels: strips.iter().map(|strip| strip.label).collect(),
            first: stones(|strip| &strip.first),
            hidden: strips.first().map_or(0, |strip| strip.hidden),
            last: stones(|strip| &strip.last),
        }
    }

    /// The indices from the first stone to the last.
    pub fn span(&self) -> Range<usize> {
        let ends = self.first.first().zip(self.last.last().or(self.first.last()));
        ends.map_or(0..0, |(first, last)| first.0..last.0 + 1)
    }

    /// Whether a stone is on show after the gap.
    pub fn ends_with(&self, index: usize) -> bool {
        self.last.iter().any(|stone| stone.0 == index)
    }
}

/// The index of the one stone that a move takes from `stones`, if it takes just one.
pub fn stone_taken(chosen: Move, stones: &Range<usize>) -> Option<usize> {
    match chosen {
        Move::End(End::Left) => stones.clone().next(),
        Move::End(End::Right) => stones.clone().next_back(),
        Move::Stone(index) => Some(index),
        Move::Count(_) | Move::Cut { .. } => None,
    }
}

/// An input as a heading: `nums = [1, 5, 2]`.
pub fn heading(game: &AnyGame, input: &Input) -> String {
    arguments(&game.info, input, MOST_STONES_IN_TITLE)
}

/// An input as text that the reader takes.
pub fn typed(input: &Input) -> String {
    match input {
        Input::Row(row) => format!("{row:?}"),
        Input::Pair(first, second) => format!("{first:?}, {second:?}"),
        Input::Number(number) => number.to_string(),
    }
}
