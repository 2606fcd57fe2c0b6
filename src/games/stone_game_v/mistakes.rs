//! The mistakes that people make in Stone Game V.

use std::cmp::Reverse;

use super::rules::StoneGameV as Game;
use crate::game::mistakes::general;
use crate::game::mistakes::intervals;
use crate::game::mistakes::recipe::Order;
use crate::game::mistakes::recipe::TermEdit;
use crate::game::mistakes::tables;
use crate::game::mistakes::{Form, Mistake, MistakeKind, Recipe};
use crate::game::table::{Key, Term};
use crate::model::integer::total;

/// No score is negative, so a best value may safely start at 0.
pub fn all() -> Vec<Mistake> {
    vec![
        general::greedy::<Game>(),
        balanced_cut(),
        general::no_memo(),
        general::carries_scores(),
        general::constant::<Game>(),
        tie(),
        recurrence(),
        tables::loop_order::<Game>(&[
            intervals::TOP_DOWN,
            intervals::FROM_THE_RIGHT,
            intervals::LONGEST_FIRST,
        ]),
        tables::base_case::<Game>(&[intervals::SCORES_THE_LAST, intervals::STOPS_AT_TWO]),
        tables::memo_key::<Game>(&intervals::KEYS),
        general::no_search(),
    ]
}

/// A bug that leaves so few cuts that most of the table is never needed.
const fn pruning(name: &'static str, does: &'static str, edit: TermEdit) -> Recipe {
    Recipe { order: Order::Needed, ..Recipe::editing(name, does, edit) }
}

fn balanced_cut() -> Mistake {
    Mistake {
        kind: MistakeKind::BalancedCut,
        summary: "Only the cuts that look most balanced are tried.",
        advice: "The cut that scores most now may leave a part that has only bad cuts. The best \
                 cut can have two very different sums.",
        forms: Form::filling::<Game>(&[
            pruning(
                "most-even",
                "tries only the cuts whose two sums differ least",
                |_, key, terms| {
                    near_the_balance(key, terms, 1);
                    most_even(key, terms, 1)
                },
            ),
            pruning(
                "either-side",
                "tries only the nearest cut on each side of the point where the two sums balance",
                |_, key, terms| near_the_balance(key, terms, 1),
            ),
            pruning("two-most-even", "tries only the two most balanced cuts", |_, key, terms| {
                most_even(key, terms, 2)
            }),
            pruning(
                "three-most-even",
                "tries only the three most balanced cuts",
                |_, key, terms| most_even(key, terms, 3),
            ),
            pruning("four-most-even", "tries only the four most balanced cuts", |_, key, terms| {
                most_even(key, terms, 4)
            }),
            pruning("five-most-even", "tries only the five most balanced cuts", |_, key, terms| {
                most_even(key, terms, 5)
            }),
            pruning(
                "two-each-side",
                "tries only two cuts on each side of the point where the two sums balance",
                |_, key, terms| near_the_balance(key, terms, 2),
            ),
            pruning(
                "three-each-side",
                "tries only three cuts on each side of the point where the two sums balance",
                |_, key, terms| near_the_balance(key, terms, 3),
            ),
            pruning(
                "one-around",
                "tries only the most balanced cut and its two neighbours",
                |_, key, terms| around_the_most_even(key, terms, 1),
            ),
            pruning(
                "two-around",
                "tries only the cuts within two places of the most balanced cut",
                |_, key, terms| around_the_most_even(key, terms, 2),
            ),
            pruning(
                "middle",
                "always cuts in the middle, by the number of stones",
                |_, key @ (i, j), terms| terms.retain(|term| cut(key, term) == i.midpoint(j)),
            ),
        ]),
    }
}

fn keeps_left((i, _): Key, term: &Term) -> bool {
    term.reads.is_some_and(|(start, _)| start == i)
}

/// The last stone before a term's cut.
fn cut(key: Key, term: &Term) -> usize {
    term.reads.map_or(0, |(start, end)| if keeps_left(key, term) { end } else { start - 1 })
}

/// Keeps the `count` cuts on each side that are nearest to where the lighter part changes sides.
fn near_the_balance(key: Key, terms: &mut Vec<Term>, count: usize) {
    let (left, right): (Vec<Term>, Vec<Term>) =
        terms.iter().partition(|term| keeps_left(key, term));
    let near = left[left.len().saturating_sub(count)..].iter().chain(right.iter().take(count));
    *terms = near.copied().collect();
}

/// Keeps the `count` cuts that keep most, and any that keep as much as one of them.
fn most_even(key: Key, terms: &mut Vec<Term>, count: usize) {
    let mut cuts: Vec<_> = terms.iter().map(|term| (Reverse(term.gain), cut(key, term))).collect();
    cuts.sort_unstable();
    cuts.dedup();
    if let Some(&(Reverse(least), _)) = cuts.get(count - 1) {
        terms.retain(|term| term.gain >= least);
    }
}

fn around_the_most_even(key: Key, terms: &mut Vec<Term>, reach: usize) {
    let centre = terms.iter().min_by_key(|term| -term.gain).map_or(0, |term| cut(key, term));
    terms.retain(|term| cut(key, term).abs_diff(centre) <= reach);
}

fn tie() -> Mistake {
    Mistake {
        kind: MistakeKind::Tie,
        summary: "When the two parts have equal sums, the code does not try both parts.",
        advice: "Equal parts score the same now, but one may give better cuts later. Read the \
                 rules again: who chooses between the two parts?",
        forms: Form::filling::<Game>(&[
            Recipe::editing(
                "left",
                "always keeps the left part when the two sums are equal",
                |_, key, terms| if_equal(key, terms, |term| keeps_left(key, term)),
            ),
            Recipe::editing(
                "right",
                "always keeps the right part when the two sums are equal",
                |_, key, terms| if_equal(key, terms, |term| !keeps_left(key, term)),
            ),
            Recipe::editing("neither", "never cuts into two equal parts", |_, key, terms| {
                if_equal(key, terms, |_| false)
            }),
        ]),
    }
}

/// Of the two terms of a cut into equal parts, keeps those that `keeps` does.
fn if_equal(key: Key, terms: &mut Vec<Term>, keeps: impl Fn(&Term) -> bool) {
    let cuts = terms.chunk_by(|one, other| cut(key, one) == cut(key, other));
    *terms = cuts
        .flat_map(|cut| cut.iter().filter(|term| cut.len() == 1 || keeps(term)))
        .copied()
        .collect();
}

fn recurrence() -> Mistake {
    Mistake {
        summary: "The recurrence uses the wrong cuts, or computes the value of a cut wrongly.",
        advice: "Only Alice scores, and only Alice chooses. Which part stays after each cut? What \
                 does she score for it? Do you try every cut?",
        ..tables::recurrence::<Game>(&[
            Recipe::editing(
                "heavier",
                "keeps the part with the larger sum after each cut",
                |row, key @ (i, j), terms| {
                    let sum = total(&row[i..=j]);
                    for term in terms {
                        let last = cut(key, term);
                        let other = if keeps_left(key, term) { (last + 1, j) } else { (i, last) };
                        (term.gain, term.reads) = (sum - term.gain, Some(other));
                    }
                },
            ),
            Recipe::editing(
                "subtracts",
                "subtracts the rest of the game, as if Bob played it",
                |_, _, terms| terms.iter_mut().for_each(|term| term.subtracts = true),
            ),
            Recipe::editing(
                "misses-last",
                "never tries the cut before the last stone",
                |_, key @ (_, j), terms| terms.retain(|term| cut(key, term) + 1 < j),
            ),
            Recipe {
                why: "Alice chooses every cut, and wants the highest score.",
                ..tables::WORST.called("worst", "picks the worst cut for Alice")
            },
        ])
    }
}
