//! The command line: the game, the scorer and the solver in a terminal.
//!
//! Imports run one way:
//! `failure ← console, input ← args, panel ← advice, batch, checkpoint ← transcript ← diagnosis ← the commands`.

mod advice;
mod args;
mod batch;
mod checkpoint;
mod console;
mod diagnosis;
mod explain;
mod failure;
mod hint;
mod input;
mod panel;
mod play;
mod puzzle;
mod review;
mod score;
mod simulate;
mod solve;
mod transcript;
mod verify;

use args::{Cli, Command};
use clap::Parser;
use failure::Failure;
use std::process::ExitCode;

fn main() -> ExitCode {
    let done = match Cli::parse().command {
        Command::Play(args) => play::run(&args),
        Command::Score(args) => score::run(&args),
        Command::Hint(args) => hint::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Puzzle(args) => puzzle::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Simulate(args) => simulate::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Verify(args) => verify::run(&args),
    };
    let Some((status, message)) = done.err().and_then(Failure::verdict) else {
        return ExitCode::SUCCESS;
    };
    console::notice(format_args!("error: {message}"));
    ExitCode::from(status)
}
