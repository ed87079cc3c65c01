//! `beacon solve`.

use std::time::Instant;

use beacon_table::game_core::solve::{Budget, Schedule, Verdict, solve};
use beacon_table::game_core::{Action, Card, Event, Level, Location, Position, Run, run_file};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{chart, terminal};

pub fn report(level: Level, after: Vec<Event>, json: bool) -> String {
    let mut run = Run::new(level);
    for event in after {
        run.apply(event);
    }
    let began = Instant::now();
    let verdict = solve(run.position(), Budget::default());
    let seconds = began.elapsed().as_secs_f64();
    if json { for_scripts(run, &verdict, seconds) } else { for_people(run, &verdict) }
}

fn for_scripts(mut run: Run, verdict: &Verdict, seconds: f64) -> String {
    match verdict {
        Verdict::Solved(schedule) => {
            let file = run_file::write(play(&mut run, schedule));
            let file: Value = serde_json::from_str(&file).expect("a run file is JSON");
            json!({"verdict": "solved", "par": schedule.par(), "run": file, "seconds": seconds})
        }
        Verdict::Impossible => json!({"verdict": "impossible", "seconds": seconds}),
        _ => json!({"verdict": "unknown", "seconds": seconds}),
    }
    .to_string()
}

fn for_people(mut run: Run, verdict: &Verdict) -> String {
    let level = run.position().level();
    let (title, deadline) = (terminal::plain(level.title()), level.deadline());
    let from = if run.events().is_empty() { "" } else { " after this run" };
    match verdict {
        Verdict::Solved(schedule) => {
            let copies = fresher_copies(run.clone(), schedule);
            play(&mut run, schedule);
            let (par, chart) = (schedule.par(), chart::draw(run.position()));
            format!(
                "{title}: par{from} is tick {par}, and the deadline is tick {deadline}.\n\n{chart}{copies}"
            )
        }
        Verdict::Impossible => format!("{title} cannot be won by tick {deadline}{from}."),
        _ => format!("{title}: unknown. The search ran out of its budget before it had a proof."),
    }
}

/// A chart alone would not do where a start must pass over the oldest copy of a card.
fn fresher_copies(mut run: Run, schedule: &Schedule) -> String {
    let mut notes = String::new();
    for action in schedule.actions(run.position()) {
        if let Action::Start { workstation } = action {
            notes.extend(passed_over(run.position(), workstation));
        }
        run.apply(Event::new(Uuid::new_v4(), action));
    }
    notes
}

/// A line for each card of a stack that has an older copy free elsewhere.
fn passed_over(position: &Position, workstation: i64) -> impl Iterator<Item = String> {
    let is_here = move |card: &&Card| matches!(card.location(), Location::Workstation(at) if at.number() == workstation);
    position.cards().map(|(_, card)| card).filter(is_here).filter_map(move |card| {
        let (life, tick) = (card.life()?, position.tick());
        let is_older = |other: &Card| {
            let is_elsewhere = other.location().is_free() && other.location() != card.location();
            is_elsewhere && other.kind() == card.kind() && other.life() < card.life()
        };
        position.cards().any(|(_, other)| is_older(other)).then(|| {
            let name = terminal::plain(position.level().kind(card.kind()).name());
            format!(
                "After tick {tick}, workstation {workstation} takes the {name} with {life} life, not the oldest.\n"
            )
        })
    })
}

/// Plays a schedule to its win, and gives the events that this added to the run.
fn play<'a>(run: &'a mut Run, schedule: &Schedule) -> &'a [Event] {
    let before = run.events().len();
    for action in schedule.actions(run.position()) {
        run.apply(Event::new(Uuid::new_v4(), action));
    }
    &run.events()[before..]
}
