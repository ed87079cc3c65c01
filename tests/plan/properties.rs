//! What holds for any level, any plan and any point of a run.

use beacon_table::game_core::plan::{Bar, Ending, Fate, Nudge, Plan, Spot};
use beacon_table::game_core::{Action, KindId, Level, RecipeId, Standing, Tick, WorkstationId};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::any_level::{level_file, seeded};
use crate::desk::Desk;

type Queues = Vec<Vec<(usize, Tick)>>;

/// Recipe 0 of a generated level never completes, so it is left to moves by hand and to edits.
fn queues() -> impl Strategy<Value = Queues> {
    let job = (1..6_usize, prop_oneof![3 => Just(0), 1 => 0..8_u16]);
    prop::collection::vec(prop::collection::vec(job, 0..6), 3)
}

/// A run some ticks along, with stray stacks and starts by hand, and a new plan.
fn desks() -> impl Strategy<Value = Desk> {
    let strays = prop::collection::vec((1..14_i64, 1..4_i64, prop::bool::weighted(0.2)), 0..4);
    let turns = prop::collection::vec((queues(), 0..3_u16, strays), 0..3);
    (level_file(), turns, queues()).prop_map(|(file, turns, last)| {
        let mut desk = Desk::new(Level::read(file.as_bytes()).unwrap());
        for (queues, ticks, strays) in turns {
            desk.plan = Plan::from_queues(desk.level(), &queues);
            desk.advance(ticks);
            for (card, workstation, starts) in strays {
                desk.send(Action::Place { cards: vec![card], workstation });
                if starts {
                    desk.send(Action::Start { workstation });
                }
            }
        }
        desk.plan = Plan::from_queues(desk.level(), &last);
        desk
    })
}

/// The jobs of the run, and those of the plan that start.
fn schedule(desk: &Desk) -> Vec<(WorkstationId, Tick, RecipeId)> {
    let played = desk.position().jobs().map(|job| (job.workstation(), job.started(), job.recipe()));
    let planned = desk.forecast().jobs.into_iter().filter(|job| job.fate == Fate::Starts);
    let mut jobs: Vec<_> =
        played.chain(planned.map(|job| (job.spot.workstation, job.start, job.recipe))).collect();
    jobs.sort();
    jobs
}

fn lacking(desk: &Desk) -> Vec<KindId> {
    let mut goal = desk.level().goal().to_vec();
    for (_, card) in desk.position().cards().filter(|(_, card)| card.location().is_free()) {
        goal.iter().position(|&kind| kind == card.kind()).map(|index| goal.remove(index));
    }
    goal
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn playing_makes_only_applied_events_and_ends_as_forecast(mut desk in desks()) {
        let (ending, jobs, trace) = (desk.forecast().ending, schedule(&desk), desk.plan.trace(&desk.run));
        while desk.forecast().can_play() {
            let (due, mut started) = (desk.plan.due(desk.position()), Vec::new());
            for action in desk.plan.advance(desk.run.position()) {
                desk.apply([action.clone()]);
                if let Action::Start { workstation } = action {
                    let (id, at) = desk.position().workstations().nth(workstation as usize - 1).unwrap();
                    started.push((id, at.job().unwrap().recipe(), sorted(at.stack())));
                }
            }
            let ghosts = due.iter().map(|due| (due.spot.workstation, due.recipe, sorted(&due.cards)));
            prop_assert_eq!(ghosts.collect::<Vec<_>>(), started);
            prop_assert_eq!(&desk.plan.trace(&desk.run), &trace);
        }
        prop_assert_eq!(desk.position().jobs().count(), jobs.len());
        let is_won = desk.position().standing() == Standing::Won;
        desk.advance(Tick::MAX);
        prop_assert_eq!(schedule(&desk), jobs);
        let end = if is_won { Ending::Wins(desk.position().tick()) } else { Ending::Lacks(lacking(&desk)) };
        prop_assert_eq!(end, ending);
    }

    #[test]
    fn a_rewind_to_any_tick_keeps_the_schedule(mut desk in desks(), ticks in 0..10_u16) {
        desk.advance(ticks);
        let (jobs, ending) = (schedule(&desk), desk.forecast().ending);
        for tick in 0..=desk.position().tick() {
            let mut rewound = desk.clone();
            rewound.rewind(tick);
            rewound.play();
            prop_assert_eq!(rewound.position().jobs().count(), jobs.len());
            prop_assert_eq!((&schedule(&rewound), &rewound.forecast().ending), (&jobs, &ending));
        }
    }

    #[test]
    fn a_rewind_sets_no_needless_hold(mut desk in desks(), ticks in 0..10_u16) {
        desk.advance(ticks);
        desk.plan = Plan::default();
        desk.rewind(0);
        for job in desk.forecast().jobs.iter().filter(|job| job.hold > 0) {
            let mut queues = desk.plan.to_queues();
            queues[job.spot.workstation.number() as usize - 1][job.spot.index].1 = 0;
            let freed = Plan::from_queues(desk.level(), &queues).with_copies(&desk.plan.to_copies());
            let freed = freed.forecast(desk.position());
            prop_assert!(freed.job(job.spot).unwrap().start < job.start);
        }
    }

    #[test]
    fn bars_never_overlap_and_links_join_bars(desk in desks()) {
        let forecast = desk.forecast();
        for (id, at) in desk.position().workstations() {
            let mut free = at.job().map_or(desk.position().tick(), |job| job.completes());
            for job in forecast.jobs.iter().filter(|job| job.spot.workstation == id) {
                prop_assert!(job.start >= free.max(job.hold));
                free = job.start + desk.level().recipe(job.recipe).ticks();
            }
        }
        let jobs = schedule(&desk);
        let recipe = |bar: Bar| {
            let job = jobs.iter().find(|job| (job.0, job.1) == (bar.workstation, bar.start));
            desk.level().recipe(job.unwrap().2)
        };
        for link in desk.plan.trace(&desk.run).links {
            let (from, to) = (recipe(link.from), recipe(link.to));
            prop_assert!(link.from.start + from.ticks() <= link.to.start);
            let in_turn = |kind| {
                std::iter::successors(Some(kind), |&it| desk.level().kind(it).becomes())
                    .take(desk.level().kinds().len())
            };
            let given = [from.creates(), from.releases()].concat();
            prop_assert!(given.into_iter().flat_map(in_turn).any(|kind| kind == link.card));
            prop_assert!(to.stack().contains(&link.card));
        }
    }

    #[test]
    fn a_bar_dropped_where_it_is_drawn_changes_nothing(mut desk in desks()) {
        let forecast = desk.forecast();
        for job in &forecast.jobs {
            prop_assert_eq!(desk.shift(job.spot, job.spot.workstation, job.start), job.spot);
            prop_assert_eq!(&desk.forecast(), &forecast);
        }
    }

    #[test]
    fn any_edit_keeps_the_jobs_and_can_be_stored(
        mut desk in desks(),
        edits in prop::collection::vec((
            0..6, (0..6_usize, prop_oneof![9 => 0..3_usize, 1 => any::<usize>()]), 0..6_usize,
            prop_oneof![4 => 0..12_u16, 1 => any::<Tick>(), 1 => Just(Tick::MAX)], any::<Index>(),
            select(&[Nudge::Earlier, Nudge::Later, Nudge::Up, Nudge::Down][..]),
        ), 1..12),
    ) {
        let widest = widest_level();
        for (edit, (from, index), to, tick, recipe, nudge) in edits {
            let (spot, to) = (Spot { workstation: widest.lane(from), index }, widest.lane(to));
            let recipes: Vec<_> = desk.level().recipes().map(|(id, _)| id).collect();
            let (recipe, before) = (*recipe.get(&recipes), desk.forecast());
            let there = before.job(spot).map(|job| job.recipe);
            // Where the edit says that a recipe now is, and how many jobs it adds.
            let (placed, added) = match edit {
                0 => (Some((desk.add(recipe), recipe)), 1),
                1 => (Some((desk.plan.put(desk.run.position(), recipe, to, tick), recipe)), 1),
                2 => (Some(desk.shift(spot, to, tick)).zip(there), 0),
                3 => (None, -isize::from(desk.plan.remove(spot).is_some())),
                4 => {
                    let moved = desk.nudge(spot, nudge);
                    // Passing a twin changes only the spot.
                    let is_unchanged = desk.forecast() == before && moved.is_none_or(|to| to == spot);
                    prop_assert_eq!(moved.is_none(), is_unchanged);
                    (moved.zip(there), 0)
                }
                _ => {
                    let undone = desk.position().jobs().filter(|job| job.started() >= tick).count();
                    desk.plan.rewind(&desk.run, tick);
                    desk.send(Action::Rewind { tick: tick.into() });
                    (None, undone as isize)
                }
            };
            let after = desk.forecast();
            prop_assert_eq!(after.jobs.len() as isize, before.jobs.len() as isize + added);
            if let Some((spot, recipe)) = placed {
                prop_assert_eq!(after.job(spot).map(|job| job.recipe), Some(recipe));
            }
            let stored = Plan::from_queues(desk.level(), &desk.plan.to_queues());
            prop_assert_eq!(&stored.with_copies(&desk.plan.to_copies()), &desk.plan);
        }
    }
}

fn sorted<T: Clone + Ord>(items: &[T]) -> Vec<T> {
    let mut items = items.to_vec();
    items.sort();
    items
}

/// A source of IDs for workstations that other levels lack.
fn widest_level() -> Desk {
    Desk::from_json(&serde_json::json!({
        "format": 1, "title": "Wide", "table": ["Seed"], "goal": ["Flower"], "deadline": 1, "workstations": 6,
        "recipes": [{"name": "Grow", "consumes": ["Seed"], "creates": ["Flower"], "ticks": 1}],
    }))
}
