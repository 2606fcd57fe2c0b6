//! The names by which sites ask for a solution, and what each site promises.

use crate::cases::Task;
use crate::game::AnyGame;
use crate::game::info::Limits;
use crate::game::judge::Judge;
use crate::games::CATALOGUE;

/// What a function's name says that it answers.
#[derive(Clone, Copy)]
pub enum Purpose {
    Leetcode(&'static AnyGame),
    /// Player 1's score in Predict the Winner.
    Score(&'static JudgeSite),
}

pub struct JudgeSite {
    /// As [`plain`] spells them.
    names: &'static [&'static str],
    /// Whether other problems use the name too.
    pub is_shared: bool,
    longest: u64,
    highest: i64,
    lengths: Lengths,
}

enum Lengths {
    Any,
    Even,
    /// GeeksforGeeks promised an even length for as long as it passed the length.
    EvenWhenPassed,
}

const fn site(
    names: &'static [&'static str],
    longest: u64,
    highest: i64,
    lengths: Lengths,
) -> JudgeSite {
    JudgeSite { names, is_shared: false, longest, highest, lengths }
}

/// GeeksforGeeks' "Optimal Strategy for a Game", whose limits hold for any other name too.
pub static GFG: JudgeSite = site(&["maximumamount"], 1_000, 1_000_000, Lengths::EvenWhenPassed);

static SITES: [&JudgeSite; 6] = [
    &GFG,
    &JudgeSite { is_shared: true, ..site(&["countmaximum"], 1_000, 1_000_000, Lengths::Even) },
    // Coding Ninjas uses this name too, with the lower values.
    &site(&["optimalstrategyofgame"], 1_000, 100_000, Lengths::Even),
    // Pots of Gold.
    &JudgeSite { is_shared: true, ..site(&["maxcoins"], 500, 1_000, Lengths::Any) },
    // InterviewBit.
    &site(&["maxcoin"], 500, 100_000, Lengths::Even),
    // Elements of Programming Interviews promises only the even length.
    &site(&["maximumrevenue", "pickupcoins"], 500, 1_000, Lengths::Even),
];

/// Spelled without case or underscores, every name that a site has used for a game is the same.
pub fn plain(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

impl Purpose {
    pub fn named(name: &str) -> Option<Self> {
        let name = plain(name);
        let mut games = CATALOGUE.iter();
        let game = games.find(|game| plain(game.info.signature.rust_name) == name);
        let site = || SITES.into_iter().find(|site| site.names.contains(&&*name));
        game.map(Self::Leetcode).or_else(|| site().map(Self::Score))
    }

    pub fn game(self) -> &'static AnyGame {
        match self {
            Self::Leetcode(game) => game,
            Self::Score(_) => &CATALOGUE[0],
        }
    }

    pub fn is_score(self) -> bool {
        matches!(self, Self::Score(_))
    }

    /// What a function is held to, given whether it takes the row's length.
    pub fn task(self, takes_length: bool) -> Task {
        let Self::Score(site) = self else { return Task::new(self.game(), Judge::Leetcode) };
        let (shortest, even_length) = match site.lengths {
            Lengths::Any => (1, false),
            Lengths::Even => (2, true),
            Lengths::EvenWhenPassed => (2, takes_length),
        };
        let limits =
            Limits { even_length, ..Limits::new(shortest..=site.longest, 1..=site.highest) };
        Task { limits, ..Task::new(self.game(), Judge::Gfg) }
    }
}
