//! What the tests of the daily and the nightly share.

use std::process::{Command, Output};

use beacon_table::game_core::daily::Date;
use beacon_table::game_core::{KindId, Level};

pub fn date(text: &str) -> Date {
    text.parse().unwrap()
}

pub fn days(from: Date, apart: i32) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(from), move |date| date.plus_days(apart))
}

pub fn names(level: &Level, kinds: &[KindId]) -> Vec<String> {
    kinds.iter().map(|&kind| level.kind(kind).name().to_owned()).collect()
}

/// All that a player sees of a level, whatever the layout of its file.
fn content(level: &Level) -> String {
    let list = |kinds| names(level, kinds).join(",");
    let (table, goal) = (list(level.table()), list(level.goal()));
    let (title, brief) = (level.title(), level.brief().unwrap());
    let (deadline, workstations) = (level.deadline(), level.workstations());
    let mut text = format!("{title}|{brief}|{table}|{goal}|{deadline}|{workstations}");
    for (_, recipe) in level.recipes() {
        let lists = [recipe.releases(), recipe.consumes(), recipe.creates()].map(list).join("/");
        text += &format!("|{}/{lists}/{}", recipe.name(), recipe.ticks());
    }
    for (_, kind) in level.kinds() {
        text += &format!("|{}", kind.lasts().unwrap_or(0));
        text.extend(kind.becomes().map(|next| format!(">{}", level.kind(next).name())));
    }
    text
}

/// FNV-1a.
pub fn hash(levels: impl Iterator<Item = Level>) -> u64 {
    let text: String = levels.map(|level| content(&level) + "\n").collect();
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

pub fn beacon(words: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_beacon")).args(words).output().unwrap()
}

pub fn assert_refuses_bad_dates(command: &str) {
    for (text, cause) in [
        ("6 March", "YYYY-MM-DD"),
        ("2024-12-31", "2025-01-01 to 2099-12-31"),
        ("2100-01-01", "2025-01-01 to 2099-12-31"),
        ("2027-13-01", "no month 13"),
        ("2027-02-29", "28 days"),
        ("2027-02-00", "no day 0"),
    ] {
        let output = beacon(&[command, text]);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{text}");
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{text}");
    }
}
