//! Plays a campaign level: by a recorded plan, or in every possible way.

use std::collections::HashSet;

use serde_json::Value;
use uuid::Uuid;

use crate::campaign::Entry;
use crate::game_core::solve::{Budget, Verdict, solve};
use crate::game_core::{Action, CardId, Event, Location, Position, Recipe, Run, Standing, Tick};

/// The end of a recorded plan, which takes the oldest copies and must win when it says.
pub fn replay(entry: &Entry, plan: &str) -> Position {
    let plans: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/plans.json")).unwrap();
    let plan = &plans[entry.id][plan];
    let starts: Vec<(Tick, String)> = serde_json::from_value(plan["starts"].clone()).unwrap();
    let mut run = Run::new(entry.level());
    while run.position().is_playing() {
        let tick = run.position().tick();
        for (_, name) in starts.iter().filter(|(start, _)| *start == tick) {
            let now = run.position();
            let (recipe, _) = now.level().recipes().find(|(_, it)| it.name() == name).unwrap();
            let (idle, _) = now.workstations().find(|(_, it)| it.job().is_none()).unwrap();
            let stack = now.cards_for(recipe, idle).unwrap();
            apply(&mut run, [Action::place(&stack, idle), Action::start(idle)]);
        }
        apply(&mut run, [Action::Tick]);
    }
    let end = run.position().clone();
    assert_eq!(end.standing(), Standing::Won, "{}", entry.id);
    assert_eq!(plan["wins"], end.tick(), "{}", entry.id);
    assert_eq!(end.jobs().count(), starts.len(), "{}", entry.id);
    end
}

/// The end of every run that wins at par, whichever copies and needless jobs it takes.
pub fn par_runs(entry: &Entry) -> Vec<Position> {
    let mut wins = Vec::new();
    walk(&mut Run::new(entry.level()), 0, &mut |now| {
        if now.standing() == Standing::Won {
            wins.push(now.clone());
            return false;
        }
        match solve(now, Budget::BROWSER) {
            Verdict::Solved(best) => best.par() == entry.par,
            Verdict::Unknown => panic!("{} is too large", entry.id),
            _ => false,
        }
    });
    wins
}

/// The most piles that any play leaves on the table. Copies with the same life share a pile.
pub fn most_piles(entry: &Entry) -> usize {
    let piles = |now: &Position| {
        let free = now.cards().filter(|(_, card)| card.location().is_free());
        free.map(|(_, card)| (card.kind(), card.life())).collect::<HashSet<_>>().len()
    };
    let mut run = Run::new(entry.level());
    let (mut most, mut seen) = (piles(run.position()), HashSet::new());
    walk(&mut run, 0, &mut |now| {
        most = most.max(piles(now));
        let in_play = now.cards().filter_map(|(_, card)| {
            let job = match card.location() {
                Location::Consumed | Location::Wilted => return None,
                Location::Reserved(at) => now.workstation(at).job(),
                _ => None,
            };
            Some((card.kind(), card.life(), job.map(|it| (it.recipe(), it.started()))))
        });
        let mut in_play: Vec<_> = in_play.collect();
        in_play.sort_unstable();
        now.is_playing() && seen.insert((now.tick(), in_play))
    });
    most
}

/// Tries each set of starts from the recipe `first` on, ticks, and goes on if `follow` says so.
fn walk(run: &mut Run, first: usize, follow: &mut impl FnMut(&Position) -> bool) {
    let now = run.position().clone();
    if let Some((idle, _)) = now.workstations().find(|(_, it)| it.job().is_none()) {
        for (index, (_, recipe)) in now.level().recipes().enumerate().skip(first) {
            for stack in stacks(&now, recipe) {
                apply(run, [Action::place(&stack, idle), Action::start(idle)]);
                walk(run, index, follow);
                apply(run, [Action::Undo, Action::Undo]);
            }
        }
    }
    apply(run, [Action::Tick]);
    if follow(run.position()) {
        walk(run, 0, follow);
    }
    apply(run, [Action::Undo]);
}

fn apply(run: &mut Run, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        assert_eq!(run.apply(Event::new(Uuid::new_v4(), action)).name(), "applied");
    }
}

/// Each choice of cards for a recipe. Copies with the same life count as one.
fn stacks(position: &Position, recipe: &Recipe) -> Vec<Vec<CardId>> {
    recipe.stack().into_iter().fold(vec![Vec::new()], |stacks, kind| {
        let mut longer = Vec::new();
        for stack in stacks {
            let mut lives = Vec::new();
            for (id, card) in position.cards() {
                let fits = card.kind() == kind && card.location() == Location::Table;
                if fits && !stack.contains(&id) && !lives.contains(&card.life()) {
                    lives.push(card.life());
                    longer.push([&stack[..], &[id]].concat());
                }
            }
        }
        longer
    })
}
