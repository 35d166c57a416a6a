//! The command line: a file for each subcommand, flags in and an exit code out.

mod check;
mod flags;
mod game;
mod generate;
mod input;
mod output;
mod render;
mod simulate;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use hyloe::Error;
pub(crate) use output::remark;

const EXAMPLES: &str = "\
Examples:
  hyloe generate --seed 2019 > book.html      a book of 50,000 words
  hyloe game --players 4 --minutes 30         a game for four, now
  hyloe game Absdorf --seed 2019              a village's game from that book
  hyloe check my-game.json                    is it any good?";

/// Invents card games, plays them to the end, and writes a rulebook of the survivors.
#[derive(Parser)]
#[command(name = "hyloe", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a book
    Generate(generate::Generate),
    /// Print one game
    Game(game::Print),
    /// Print a saved book again, without simulating
    Render(render::Render),
    /// Playtest a game; the exit status is 1 if it is rejected
    Check(check::Check),
    /// Have computer players play a game
    Simulate(simulate::Simulate),
}

impl Cli {
    pub(crate) fn run(self) -> Result<ExitCode, Error> {
        match self.command {
            Command::Generate(command) => command.run()?,
            Command::Game(command) => command.run()?,
            Command::Render(command) => command.run()?,
            Command::Check(command) => return command.run(),
            Command::Simulate(command) => command.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
