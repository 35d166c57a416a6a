//! The command line: a file for each subcommand, flags in and an exit code out.

mod check;
mod compare;
mod draft;
mod encoding;
mod flags;
mod form;
mod game;
mod generate;
mod input;
mod list;
mod output;
mod play;
mod render;
mod serve;
mod simulate;
mod sink;
mod sources;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use hyloe::{Error, Game};
pub(crate) use output::remark;
use sink::Sink;

const EXAMPLES: &str = "\
Examples:
  hyloe generate --seed 2019 > book.html      a book of 50,000 words
  hyloe game --players 4 --minutes 30         a game for four, now
  hyloe game Absdorf --seed 2019              a village's game under that seed
  hyloe game \"oh hell\" --card                 a known game, on a card for the table
  hyloe play Absdorf --seed 2019              play a game against the computer
  hyloe serve                                 the same, on a page for a phone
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
    /// List the games of a saved book
    List(list::List),
    /// Print a saved book again, or a booklet of some of its games, without simulating
    Render(render::Render),
    /// Playtest a game; the exit status is 1 if it is rejected
    Check(check::Check),
    /// Play two games on the same cards, and say what differs
    Compare(compare::Compare),
    /// Have computer players play a game
    Simulate(simulate::Simulate),
    /// Play a match in the terminal, against computer players
    Play(play::Play),
    /// Serve a page on which to find, read and play games
    Serve(serve::Serve),
    /// Print a JSON Schema of rule files, for editors
    #[command(after_help = "Example:\n  hyloe schema > rules.schema.json")]
    Schema,
    /// Print a script that completes commands in a shell
    #[command(after_help = "Example:\n  source <(hyloe completions bash)")]
    Completions { shell: Shell },
}

impl Cli {
    pub(crate) fn run(self) -> Result<ExitCode, Error> {
        match self.command {
            Command::Generate(command) => command.run()?,
            Command::Game(command) => command.run()?,
            Command::List(command) => command.run()?,
            Command::Render(command) => command.run()?,
            Command::Check(command) => return command.run(),
            Command::Compare(command) => command.run()?,
            Command::Simulate(command) => command.run()?,
            Command::Play(command) => command.run()?,
            Command::Serve(command) => command.run()?,
            Command::Schema => Sink::stdout().finish(Game::schema())?,
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "hyloe", &mut script);
                Sink::stdout().finish(script)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
