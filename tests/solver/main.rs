//! The solver, through its public interface and through `beacon solve`.

#![cfg(not(target_arch = "wasm32"))]

mod command;
mod examples;
mod exhaustive;
mod properties;
mod random;
#[path = "../support/random_files.rs"]
mod random_files;
mod turning;

use beacon_table::game_core::solve::{Schedule, Verdict};
use beacon_table::game_core::{Action, Event, Outcome, Position, RecipeId, Run, Standing, Tick};
use uuid::Uuid;

use exhaustive::State;

fn play(run: &mut Run, action: Action) -> Outcome {
    run.apply(Event::new(Uuid::from_u128(run.events().len() as u128), action))
}

/// Checks that a verdict is known and that any schedule keeps its promises. Gives its par.
fn assert_sound(run: &Run, verdict: &Verdict) -> Option<Tick> {
    let file = run.position().level().to_json();
    let Verdict::Solved(schedule) = verdict else {
        assert_eq!(*verdict, Verdict::Impossible, "{file}");
        return None;
    };
    let mut end = run.clone();
    for action in schedule.actions(run.position()) {
        assert!(matches!(play(&mut end, action), Outcome::Applied(_)), "{file}");
    }
    let end = end.position();
    assert_eq!((end.standing(), end.tick()), (Standing::Won, schedule.par()), "{file}");
    assert_eq!(end.jobs().count(), run.position().jobs().count() + schedule.starts().len());
    assert_polished(run.position(), schedule);
    Some(schedule.par())
}

fn assert_polished(from: &Position, schedule: &Schedule) {
    let level = from.level();
    let wins = |starts: &[(Tick, RecipeId)]| {
        let end = (from.tick()..schedule.par()).try_fold(State::of(from), |state, tick| {
            let mut now = starts.iter().filter(|start| start.0 == tick);
            Some(
                now.try_fold(state, |state, start| {
                    state.starts(level, start.1).into_iter().next()
                })?
                .tick(level),
            )
        });
        end.is_some_and(|end| end.wins(level))
    };
    let starts: Vec<_> = schedule.starts().iter().map(|it| (it.tick(), it.recipe())).collect();
    assert!(starts.is_sorted_by_key(|start| start.0));
    if !wins(&starts) {
        assert!(level.to_json().contains("\"format\": 2"), "only format 2 can need a fresher copy");
        return;
    }
    for (index, &(tick, recipe)) in starts.iter().enumerate() {
        let mut others = starts.clone();
        others.remove(index);
        assert!(!wins(&others), "start {index} is needless: {}", level.to_json());
        for earlier in from.tick()..tick {
            let moved = [&others[..], &[(earlier, recipe)]].concat();
            assert!(!wins(&moved), "start {index} is late: {}", level.to_json());
        }
    }
}
