//! The way into each layer, for the command, the bindings, the fuzzer and the tests. It may change
//! in any release.

pub use crate::model::cpu::limit_vectors;
pub use crate::model::ending::Ending;
pub use crate::model::input::Input;
pub use crate::model::rules::{Contest, Move, Rules};
pub use crate::model::stream::Stream;
pub use crate::solvers::ends::perfect_ends;
pub use crate::solvers::stone_game_ix::{Counter, Tally};
pub use crate::solvers::stone_game_vii::Negated;

#[cfg(feature = "engine")]
pub use crate::{
    cases::{Shape, Stage, Task, defeating, smallest_defeating},
    cases::{write_count, write_input, write_row},
    game::info::{Info, Takes},
    game::judge::Judge,
    game::position::{Position, Strip},
    game::{AnyGame, Moves, QUIETLY},
    games::{CATALOGUE, find, names},
    lang::Language,
    read::{ByteSource, Inputs, Keep, Layout, OptionHint, ReadOptions, Setting},
    read::{assert_paths_agree, second_game},
    teach::{explanation::Explanation, graph::Graph, play, recursion::calls},
    view::{Commands, PageView, Record, respond},
};

#[cfg(feature = "diagnose")]
pub use crate::{
    diagnose::evidence::trace::TraceStep,
    diagnose::{
        CheckOptions, Event, Submission, check, hosted::check_hosted, rejected, unified_diff,
    },
    syntax::{Length, NoEntry, has_entry_point},
};

#[cfg(feature = "cli")]
pub use crate::cli::main;
