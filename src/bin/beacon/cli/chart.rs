//! A line of play as a chart, with a column for each tick and a lane for each workstation.

use std::collections::{BTreeMap, BTreeSet};

use beacon_table::game_core::{Job, Position};

use super::terminal;

const CELL: usize = 3;

/// Bars carry a letter and the key gives the names, which may be of any length and script.
pub fn draw(end: &Position) -> String {
    let ticks: String = (1..=end.tick()).map(|tick| format!("{tick:^CELL$}")).collect();
    let mut lines = vec![format!("Tick           {ticks}")];
    for (id, _) in end.workstations() {
        let cell = |tick| {
            let runs = |job: &Job| job.started() < tick && tick <= job.completes();
            let job = end.jobs().filter(|job| job.workstation() == id).find(runs);
            job.map_or_else(|| " . ".to_owned(), |job| bar(job, tick))
        };
        let lane: String = (1..=end.tick()).map(cell).collect();
        lines.push(format!("Workstation {}  {lane}", id.number()));
    }
    lines.push(String::new());
    for (id, recipe) in end.level().recipes() {
        if let Some(job) = end.jobs().find(|job| job.recipe() == id) {
            lines.push(format!("{}  {}", letter(job), terminal::plain(recipe.name())));
        }
    }
    lines.extend(turnings(end));
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

/// A line for each kind that turns, however many copies do.
fn turnings(end: &Position) -> impl Iterator<Item = String> {
    let mut ticks = BTreeMap::<_, BTreeSet<_>>::new();
    for turning in end.turnings() {
        ticks.entry((turning.from, turning.to)).or_default().insert(turning.tick);
    }
    let name = |kind| terminal::plain(end.level().kind(kind).name());
    ticks.into_iter().map(move |((from, to), ticks)| {
        let unit = if ticks.len() == 1 { "tick" } else { "ticks" };
        let ticks: Vec<_> = ticks.iter().map(ToString::to_string).collect();
        format!("{} turns into {} on {unit} {}.", name(from), name(to), ticks.join(", "))
    })
}

/// One tick of a job's bar, such as `[A=====]`.
fn bar(job: Job, tick: u16) -> String {
    let left = if tick == job.started() + 1 { format!("[{}", letter(job)) } else { "==".into() };
    left + if tick == job.completes() { "]" } else { "=" }
}

fn letter(job: Job) -> char {
    ('A'..='Z').chain('a'..='z').nth(job.recipe().number() as usize - 1).unwrap_or('?')
}
