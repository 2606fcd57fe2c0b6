//! A game as one judge sets it, or a variation of the user's own.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::oracle::Oracle;
use super::rows::edited;
use super::shape::{Random, Shape};
use super::text::{input_text, joined};
use crate::game::info::{Limits, Returns, Takes};
use crate::game::judge::Judge;
use crate::game::mistakes::{Form, Mistake, MistakeKind};
use crate::game::positions::UsualTable;
use crate::game::{AnyGame, QUIETLY};
use crate::model::ending::Ending;
use crate::model::input::Input;

/// What a solution must answer, and on which inputs.
#[derive(Clone, Debug)]
pub struct Task {
    /// The game. A variation has none.
    pub game: Option<&'static AnyGame>,
    /// What gives the right answers to a variation.
    pub oracle: Option<Arc<dyn Oracle>>,
    /// The judge.
    pub judge: Judge,
    /// What the judge promises about its tests.
    pub limits: Limits,
    /// Whether a value of another type may stand for the answer, as 1 does for true.
    pub is_lenient: bool,
}

impl Task {
    /// The task, for a judge that [sets](Judge::sets) the game.
    pub fn new(game: &'static AnyGame, judge: Judge) -> Self {
        let (limits, is_lenient) = (judge.limits(&game.info), judge.calls_a_function());
        Self { game: Some(game), oracle: None, judge, limits, is_lenient }
    }

    /// A function of one row, which is called as LeetCode would call it. It has no answers until it
    /// is given an [`oracle`](Self::oracle).
    pub fn variation(limits: Limits) -> Self {
        Self { game: None, oracle: None, judge: Judge::Leetcode, limits, is_lenient: false }
    }

    /// The same, with values as near to these as the limits allow.
    pub fn narrowed(&self, values: RangeInclusive<i64>) -> Self {
        let (mut task, (low, high)) = (self.clone(), self.limits.values.clone().into_inner());
        let least = (*values.start()).clamp(low, high);
        task.limits.values = least..=(*values.end()).clamp(least, high);
        task
    }

    /// Which kind of value the judge wants.
    pub fn returns(&self) -> Returns {
        match (self.game, &self.oracle) {
            (Some(game), _) if self.judge == Judge::Leetcode => game.info.signature.returns,
            (_, Some(oracle)) => oracle.returns(),
            _ => Returns::Number,
        }
    }

    /// What a program under test reads. USACO spreads a row over lines, as its own sample shows.
    pub fn test_text(&self, input: &Input) -> String {
        const IN_A_LINE: usize = 4;
        if self.judge != Judge::Usaco {
            return input_text(self.judge, input);
        }
        let lines = input.row().chunks(IN_A_LINE).map(|line| joined(line, " ") + "\n");
        format!("{}\n{}", input.size(), lines.collect::<String>())
    }

    /// What the judge expects for an input, unless the game or the oracle refuses it.
    pub fn expected(&self, input: &Input) -> Option<String> {
        match &self.oracle {
            Some(oracle) => oracle.answer(input),
            None => Some(self.judge.output(&self.ending(input)?)),
        }
    }

    /// How the game ends under perfect play.
    pub fn ending(&self, input: &Input) -> Option<Ending> {
        self.game?.solve(input, QUIETLY).ok()
    }

    /// Whether it ends with equal scores.
    pub fn is_tie(&self, input: &Input) -> bool {
        self.ending(input).is_some_and(|it| it.margin == Some(0))
    }

    /// The table that people solve the game with, if they use one.
    pub fn table(&self) -> Option<UsualTable> {
        self.game?.table
    }

    /// Whether it is a game whose usual solution has no table.
    pub fn needs_no_table(&self) -> bool {
        self.game.is_some_and(|game| game.table.is_none())
    }

    /// The wrong solutions that people write for the game.
    pub fn mistakes(&self) -> &'static [Mistake] {
        self.game.map_or(&[], AnyGame::mistakes)
    }

    /// Whether a wrong solver's answer would be rejected.
    pub fn defeats(&self, form: &Form, input: &Input) -> bool {
        form.solve(input)
            .is_some_and(|wrong| Some(self.judge.output(&wrong)) != self.expected(input))
    }

    /// The game's mistake of this kind.
    pub fn mistake(&self, kind: MistakeKind) -> Option<&'static Mistake> {
        self.game?.mistake(kind)
    }

    /// Which kind of input the game takes.
    pub fn takes(&self) -> Takes {
        self.game.map_or(Takes::Row, |game| game.info.signature.takes)
    }

    /// More calls deep than any right solution goes, yet few enough that endless recursion ends soon.
    pub fn depth(&self) -> u64 {
        10_000 + 8 * self.limits.size.end()
    }

    /// The size nearest to `wanted` that the judge could use.
    pub fn size_near(&self, wanted: u64) -> u64 {
        let size = wanted.clamp(*self.limits.size.start(), *self.limits.size.end());
        if self.limits.has_only_even_lengths() { size - size % 2 } else { size }
    }

    /// An input of a shape. Its values are within the limits, whatever its size.
    pub fn deal(&self, shape: Shape, size: u64, random: &mut Random) -> Input {
        self.try_deal(shape, size, random).expect("a judge's input fits in memory")
    }

    /// The same, for a size that may not fit in memory.
    pub fn try_deal(
        &self,
        shape: Shape,
        size: u64,
        random: &mut Random,
    ) -> Result<Input, crate::Error> {
        let mut row = || {
            let mut row = Vec::new();
            crate::model::memory::reserve(&mut row, size as usize)?;
            row.extend(shape.values(&self.limits, size, random));
            Ok::<_, crate::Error>(row)
        };
        Ok(match self.takes() {
            Takes::Row => Input::Row(row()?),
            Takes::Pair => Input::Pair(row()?, row()?),
            Takes::Number => Input::Number(size as i64),
        })
    }

    /// Two inputs that differ from `input` in one place, from each other by 1, and have different
    /// answers. Where the answer is only who wins, these show the slightest error in a margin.
    pub fn borderline(&self, input: &Input, random: &mut Random) -> Option<[Input; 2]> {
        // The search asks for many answers, which only a short input gets cheaply from a brute force.
        if self.oracle.is_some() && input.size() > 7 {
            return None;
        }
        let place = random.below(input.row().len() as u64) as usize;
        let with = |value| edited(input, |rows| rows[0][place] = value);
        let (mut low, mut high) = self.limits.values.clone().into_inner();
        let at_low = self.expected(&with(low));
        if self.takes() == Takes::Number || at_low == self.expected(&with(high)) {
            return None;
        }
        while high - low > 1 {
            let middle = low.midpoint(high);
            *if self.expected(&with(middle)) == at_low { &mut low } else { &mut high } = middle;
        }
        Some([low, high].map(with)).filter(|pair| pair.iter().all(|one| self.limits.allow(one)))
    }
}
