//! Reads the arguments and prints one command's answer.

mod chart;
mod check;
mod input;
mod replay;
mod solve;
mod terminal;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use beacon_table::game_core::{daily, link, nightly};
use clap::{Args, Parser, Subcommand};

use input::Refusal;

const REFUSED: u8 = 2;

/// Checks, replays, solves and shares Beacon Table levels.
#[derive(Parser)]
#[command(name = "beacon", version)]
#[command(
    after_help = "Exit status: 0 when it answered, whatever the answer; 2 for a refused input."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON, for scripts
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Say whether a level is valid, or what is wrong with it
    Check(Source),
    /// Play a run file on a level and show what happens
    Replay {
        #[command(flatten)]
        source: Source,
        /// A run file, or - for standard input
        run: input::Word,
    },
    /// Find the earliest win and its schedule, or prove that there is none
    Solve {
        #[command(flatten)]
        source: Source,
        /// Solve from where this run file ends
        #[arg(long, value_name = "RUN")]
        after: Option<input::Word>,
    },
    /// Print a day's level file
    Daily {
        /// A date from 2025-01-01 to 2099-12-31
        #[arg(value_name = "YYYY-MM-DD")]
        date: input::Word,
    },
    /// Print a night's level file
    Nightly {
        /// A date from 2025-01-01 to 2099-12-31
        #[arg(value_name = "YYYY-MM-DD")]
        date: input::Word,
    },
    /// Print a level's share link, to append to the game's address
    Link(Source),
}

#[derive(Args)]
struct Source {
    /// A level file, - for standard input, or a share link
    level: input::Word,
}

pub fn run() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    match answer(command, json) {
        Ok(answer) => match writeln!(std::io::stdout(), "{}", answer.trim_end()) {
            // A reader such as `head` may stop listening early.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => fail(&error, ExitCode::FAILURE),
            _ => ExitCode::SUCCESS,
        },
        Err(refusal) => fail(&refusal, ExitCode::from(REFUSED)),
    }
}

fn answer(command: Command, json: bool) -> Result<String, Refusal> {
    Ok(match command {
        Command::Check(source) => check::report(&input::level(&source.level)?, json),
        Command::Replay { source, run } => {
            let (level, events) = input::level_and_run(&source.level, &run)?;
            replay::report(level, events, json)
        }
        Command::Solve { source, after } => {
            let (level, events) = match after {
                Some(run) => input::level_and_run(&source.level, &run)?,
                None => (input::level(&source.level)?, Vec::new()),
            };
            solve::report(level, events, json)
        }
        Command::Daily { date } => daily::level(input::date(&date, "#/daily/")?).to_json(),
        Command::Nightly { date } => nightly::level(input::date(&date, "#/nightly/")?).to_json(),
        Command::Link(source) => link::write(&input::level(&source.level)?),
    })
}

fn fail(cause: &dyn std::error::Error, status: ExitCode) -> ExitCode {
    // With standard error closed too, the status is all that is left to say it with.
    let _ = writeln!(std::io::stderr(), "beacon: {}", terminal::lines(&cause.to_string()));
    status
}
