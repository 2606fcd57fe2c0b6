//! The rules. Each is one file: what it looks for, its message, and an example that is its test.

// A rule names its own return type, so that it can use `?`.
#![allow(refining_impl_trait)]

#[cfg(test)]
mod example;
mod rule;

pub use rule::{AnyRule, Certainty, Diagnostic};

mod aliased_rows;
mod answer_never_written;
mod blank_taken_for_result;
mod busy_line;
mod carries_scores;
mod cell_never_reached;
mod compile_error;
mod constant_answer;
pub(super) mod crash;
mod deep_recursion;
mod endless_loop;
mod endless_recursion;
mod exponential_growth;
mod first_wrong_value;
mod index_out_of_range;
mod kept_variable;
mod known_wrong_solver;
mod language_error;
mod leftover_state;
mod lost_ties;
mod missed_move;
mod missing_return;
mod missing_self;
mod more_than_all;
mod no_choice;
mod no_game;
mod no_search;
mod one_line_of_play;
mod opponent_helps;
mod order_matters;
mod other_game;
mod other_quantity;
mod overflow;
mod passes_by_luck;
mod random_moves;
mod read_before_write;
mod remainder_case;
mod repeated_work;
mod returns_nothing;
mod shared_memo_key;
mod small_fix;
mod starts_at_zero;
mod stray_read;
mod unfinished;
mod unset_variable;
mod wrong_choice;
mod wrong_end;
mod wrong_kind;
mod wrong_last_step;
mod wrong_move_value;
mod wrong_shortcut;
mod wrong_start;

/// Lists the rules, and tests each on its example.
macro_rules! rules {
    ($($file:ident::$rule:ident,)*) => {
        /// Every rule. Where two are equally certain, the earlier is shown first.
        pub const RULES: &[AnyRule] = &[$(AnyRule::of::<$file::$rule>()),*];

        #[cfg(test)]
        mod tests {
            $(mod $file {
                use super::super::{example, $file::$rule};

                #[test]
                fn fires_on_its_example() {
                    example::is_documented::<$rule>();
                    example::fires::<$rule>();
                }

                #[test]
                fn is_quiet_on_its_near_miss() {
                    example::stays_quiet::<$rule>();
                }
            })*
        }
    };
}

rules! {
    // The verdict, and the answers on short inputs.
    compile_error::CompileError,
    unfinished::Unfinished,
    constant_answer::ConstantAnswer,
    known_wrong_solver::KnownWrongSolver,
    other_game::OtherGame,
    lost_ties::LostTies,
    overflow::Overflow,
    exponential_growth::ExponentialGrowth,
    other_quantity::OtherQuantity,
    returns_nothing::ReturnsNothing,
    more_than_all::MoreThanAll,
    order_matters::OrderMatters,
    random_moves::RandomMoves,
    // Crashes, and variables with no value or an old one.
    missing_self::MissingSelf,
    language_error::LanguageError,
    deep_recursion::DeepRecursion,
    crash::Crash,
    unset_variable::UnsetVariable,
    leftover_state::LeftoverState,
    kept_variable::KeptVariable,
    // The trace. Only the first of these to fire is shown, so causes come before their effects.
    wrong_kind::WrongKind,
    wrong_end::WrongEnd,
    no_game::NoGame,
    missing_return::MissingReturn,
    endless_recursion::EndlessRecursion,
    aliased_rows::AliasedRows,
    index_out_of_range::IndexOutOfRange,
    carries_scores::CarriesScores,
    shared_memo_key::SharedMemoKey,
    read_before_write::ReadBeforeWrite,
    blank_taken_for_result::BlankTakenForResult,
    cell_never_reached::CellNeverReached,
    answer_never_written::AnswerNeverWritten,
    starts_at_zero::StartsAtZero,
    stray_read::StrayRead,
    wrong_move_value::WrongMoveValue,
    missed_move::MissedMove,
    wrong_choice::WrongChoice,
    first_wrong_value::FirstWrongValue,
    wrong_shortcut::WrongShortcut,
    wrong_start::WrongStart,
    wrong_last_step::WrongLastStep,
    opponent_helps::OpponentHelps,
    no_choice::NoChoice,
    remainder_case::RemainderCase,
    no_search::NoSearch,
    one_line_of_play::OneLineOfPlay,
    repeated_work::RepeatedWork,
    endless_loop::EndlessLoop,
    busy_line::BusyLine,
    passes_by_luck::PassesByLuck,
    // The mutants.
    small_fix::SmallFix,
}
