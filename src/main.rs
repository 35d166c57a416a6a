//! The `hyloe` command.

mod cli;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    cli::Cli::parse().run().unwrap_or_else(|error| {
        cli::remark(&format!("error: {error}"));
        ExitCode::from(if error.is_input() { 2 } else { 1 })
    })
}
