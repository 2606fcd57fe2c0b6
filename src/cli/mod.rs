//! The `ptw` command.

#[cfg(target_os = "linux")]
mod allocator;
mod check;
mod choices;
mod command_line;
mod explain;
mod games;
mod generate;
mod interrupt;
mod json;
mod manual;
mod output;
mod play;
mod progress;
mod solve;
mod source;
mod start;
mod status;
mod system;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use status::Status;

/// Solve, explain, play and check Predict the Winner and the nine Stone Games
#[derive(Parser)]
#[command(name = "ptw", version, max_term_width = 100, after_help = EXAMPLES)]
enum Command {
    Solve(solve::SolveArgs),
    Explain(explain::ExplainArgs),
    Play(play::PlayArgs),
    Start(start::StartArgs),
    Check(check::CheckArgs),
    Generate(generate::GenerateArgs),
    Games(games::GamesArgs),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

const EXAMPLES: &str = "\
Examples:
  ptw solve 1 5 2          See who wins, and by how much
  ptw explain 1 5 2        See how the answer is computed, step by step
  ptw play                 Try to beat a perfect opponent
  ptw start solution.py    Create a starter file for your own solution
  ptw check solution.py    Test your solution and look for bugs
  ptw check --help         See the options and examples of one command

Exit status:
  0  The command succeeded. It does not matter which player wins.
  1  A solution did not pass `ptw check`.
  2  The command could not do its job, for example because of bad input.";

/// Runs the `ptw` command on the arguments of this process.
pub fn main() -> ExitCode {
    let result = match Command::parse_from(source::shield_negatives(std::env::args_os())) {
        Command::Solve(args) => solve::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Play(args) => play::run(args),
        Command::Start(args) => start::run(args),
        Command::Check(args) => check::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Games(args) => games::run(args),
        Command::Completions(args) => manual::completions(args, Command::command()),
        Command::Man(args) => manual::man(args, Command::command()),
    };
    let status = match result {
        Ok(status) => status,
        Err(error) if output::is_closed_pipe(&error) => Status::Done,
        Err(error) => {
            output::error(format_args!("{error:#}"));
            Status::NotDone
        }
    };
    ExitCode::from(status as u8)
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
