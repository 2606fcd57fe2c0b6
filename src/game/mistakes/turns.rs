//! A memo that forgets whose turn it is.

use rustc_hash::FxHashMap;

use super::Form;
use crate::Score;
use crate::game::lesson::{Passage, prose};
use crate::game::table::LARGEST;
use crate::game::table::Tabled;
use crate::model::input::Input;
use crate::model::progress::QUIETLY;
use crate::model::words::{counted, signed};

const LARGEST_MEMO: u64 = LARGEST / 10;

/// A form of `memo-key`, in a game where every point goes to someone and either player can meet
/// the same position. It has a table for neither player.
pub fn no_turn_in_the_key<G: Tabled>() -> Form {
    let mut form = Form::reasoning(
        "no-turn",
        "computes the first player's score with a memo whose key does not say whose turn it is",
        |input| {
            let game = open::<G>(input)?;
            let score = ScoreSearch::new(&game, false).score(&game.start(), true);
            Some(G::conclude(2 * score - input.total(), input.total()))
        },
        first_wrong_value::<G>,
    );
    form.largest = LARGEST_MEMO;
    form
}

fn open<G: Tabled>(input: &Input) -> Option<G> {
    (input.size() <= LARGEST_MEMO).then_some(())?;
    G::new(input.clone(), QUIETLY).ok()
}

/// A search for the first player's score.
struct ScoreSearch<'a, G: Tabled> {
    game: &'a G,
    has_turn_in_key: bool,
    memo: FxHashMap<(G::State, bool), Score>,
    /// What the memo gave, in order, for a position and whether it was the first player's turn.
    hits: Vec<(G::State, bool, Score)>,
}

impl<'a, G: Tabled> ScoreSearch<'a, G> {
    fn new(game: &'a G, has_turn_in_key: bool) -> Self {
        Self { game, has_turn_in_key, memo: FxHashMap::default(), hits: Vec::new() }
    }

    fn score(&mut self, at: &G::State, is_first: bool) -> Score {
        let (game, key) = (self.game, (at.clone(), is_first && self.has_turn_in_key));
        if let Some(&known) = self.memo.get(&key) {
            self.hits.push((key.0, is_first, known));
            return known;
        }
        let scores = game.moves(at).map(|chosen| {
            let mut next = at.clone();
            let gain = game.play(&mut next, chosen);
            self.score(&next, !is_first) + if is_first { gain } else { 0 }
        });
        let best = if is_first { scores.max() } else { scores.min() }.unwrap_or(0);
        self.memo.insert(key, best);
        best
    }
}

fn first_wrong_value<G: Tabled>(input: &Input) -> Option<Vec<Passage>> {
    let game = open::<G>(input)?;
    let (mut wrong, mut right) = (ScoreSearch::new(&game, false), ScoreSearch::new(&game, true));
    wrong.score(&game.start(), true);
    let mut hits = wrong.hits.iter();
    let Some((at, is_first, got)) = hits.find(|(at, turn, got)| right.score(at, *turn) != *got)
    else {
        return Some(vec![prose("On this input, the memo never gives a wrong value.")]);
    };
    let players @ [first, _] = G::INFO.players;
    let [earlier, later] = [*is_first, !is_first].map(|turn| players[usize::from(turn)]);
    let label = game.label(game.key(at)?);
    Some(vec![prose(format!(
        "The search reaches the position {}, with {} left, on {earlier}'s turn. In the rest of \
         the game, {first} scores {got}, and the memo stores that. Later the search reaches the \
         same position on {later}'s turn. Now {first} scores {} in the rest of the game, but the \
         memo still gives {got}.",
        label.name,
        counted(label.stones.len() as u64, "number"),
        signed(right.score(at, *is_first)),
        got = signed(*got),
    ))])
}
