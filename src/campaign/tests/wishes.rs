//! What every level's wishes claim.

use std::collections::BTreeSet;

use super::runs::{apply, par_runs, stacks};
use crate::campaign::wishes::{self, Wishes};
use crate::campaign::{Entry, entries};
use crate::game_core::judge::Wish;
use crate::game_core::plan::{Ending, Plan};
use crate::game_core::solve::{Budget, Verdict, solve};
use crate::game_core::{Action, Position, RecipeId, Run, Standing, Tick};

fn listed() -> impl Iterator<Item = (&'static Entry, &'static Wishes)> {
    entries().filter_map(|entry| Some((entry, wishes::of(entry)?)))
}

#[test]
fn most_levels_offer_three_wishes_with_the_right_one_in_any_place() {
    assert_eq!(listed().count(), wishes::all().count(), "an id is unknown or listed twice");
    assert!(listed().count() >= 36);
    for place in 0..3 {
        assert!(wishes::all().filter(|it| it.right == place).count() * 4 > listed().count());
    }
    for (entry, Wishes { choices: [a, b, c], .. }) in listed() {
        assert!(a != b && b != c && a != c, "{}", entry.id);
    }
}

#[test]
fn a_wish_for_a_card_knows_whether_the_table_has_one() {
    for (entry, wishes) in listed() {
        let level = entry.level();
        let has = |card| level.names(level.table()).contains(&card);
        for wish in wishes.choices {
            match wish {
                Wish::Another(card) => assert!(has(card), "{}", entry.id),
                Wish::Ready(card) => assert!(!has(card), "{}", entry.id),
                _ => {}
            }
        }
    }
}

#[test]
fn exactly_one_wish_lets_par_be_beaten() {
    for (entry, wishes) in listed() {
        for choice in 0..3 {
            let sooner = wishes.level(entry, choice).with_deadline(entry.par - 1);
            let helps = match solve(&Position::opening(sooner), Budget::BROWSER) {
                Verdict::Solved(_) => true,
                Verdict::Impossible => false,
                Verdict::Unknown => panic!("{} is too large", entry.id),
            };
            assert_eq!(helps, choice == wishes.right, "{}: {choice}", entry.id);
        }
    }
}

#[test]
fn no_par_plan_beats_par_as_it_stands() {
    for (entry, wishes) in listed() {
        assert!(!old_plan_suffices(entry, wishes.choices[wishes.right]), "{}", entry.id);
    }
}

#[test]
fn a_wish_that_only_some_par_plans_profit_from_is_found_out() {
    let two_torches = crate::campaign::find("two-torches").unwrap();
    assert!(old_plan_suffices(two_torches, Wish::Shorter("Torch")));
}

fn old_plan_suffices(entry: &Entry, wish: Wish) -> bool {
    let opening = Position::opening(wish.grant(&entry.level()).unwrap().check().unwrap());
    let plans = par_plans(entry);
    assert!(!plans.is_empty(), "{}", entry.id);
    let mut endings = plans.iter().map(|plan| plan.forecast(&opening).ending);
    endings.any(|ending| matches!(ending, Ending::Wins(tick) if tick < entry.par))
}

/// Every plan that a player could bring: each par run, on any workstations, rewound.
fn par_plans(entry: &Entry) -> Vec<Plan> {
    let starts = |end: &Position| {
        let mut starts: Vec<_> = end.jobs().map(|job| (job.started(), job.recipe())).collect();
        starts.sort_unstable();
        starts
    };
    let mut plans = Vec::new();
    for starts in par_runs(entry).iter().map(starts).collect::<BTreeSet<_>>() {
        play_every_way(Run::new(entry.level()), &starts, entry.par, &mut plans);
    }
    plans
}

fn play_every_way(mut run: Run, starts: &[(Tick, RecipeId)], par: Tick, plans: &mut Vec<Plan>) {
    let until = starts.first().map_or(par, |(tick, _)| *tick);
    while run.position().is_playing() && run.position().tick() < until {
        apply(&mut run, [Action::Tick]);
    }
    let now = run.position();
    if let [(_, recipe), rest @ ..] = starts {
        for (idle, _) in now.workstations().filter(|(_, it)| it.job().is_none()) {
            for stack in stacks(now, now.level().recipe(*recipe)) {
                let mut next = run.clone();
                apply(&mut next, [Action::place(&stack, idle), Action::start(idle)]);
                play_every_way(next, rest, par, plans);
            }
        }
    } else if now.standing() == Standing::Won {
        let mut plan = Plan::default();
        plan.rewind(&run, 0);
        plans.push(plan);
    }
}
