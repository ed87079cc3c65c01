//! Plays a campaign level: by a recorded plan, or in every possible way.

use serde_json::Value;
use uuid::Uuid;

use crate::campaign::Entry;
use crate::game_core::solve::{Budget, Verdict, solve};
use crate::game_core::{
    Action, CardId, Event, Level, Location, Position, Recipe, Run, Standing, Tick,
};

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

/// The end of every run that wins by a tick, whichever copies and needless jobs it takes.
pub fn wins_by(level: &Level, tick: Tick) -> Vec<Position> {
    fn gather(run: &mut Run, wins: &mut Vec<Position>) {
        if run.position().standing() == Standing::Won {
            wins.push(run.position().clone());
        } else if can_still_win(run.position()) {
            walk(run, 0, &mut |next| gather(next, wins));
        }
    }
    let mut wins = Vec::new();
    gather(&mut Run::new(level.with_deadline(tick)), &mut wins);
    wins
}

pub fn par_runs(entry: &Entry) -> Vec<Position> {
    wins_by(&entry.level(), entry.par)
}

pub fn can_still_win(position: &Position) -> bool {
    position.is_playing()
        && match solve(position, Budget::BROWSER) {
            Verdict::Solved(_) => true,
            Verdict::Impossible => false,
            Verdict::Unknown => panic!("{} is too large", position.level().title()),
        }
}

/// Tries each set of starts from the recipe `first` on, and visits the run after the next tick.
pub fn walk(run: &mut Run, first: usize, visit: &mut dyn FnMut(&mut Run)) {
    let now = run.position().clone();
    if let Some((idle, _)) = now.workstations().find(|(_, it)| it.job().is_none()) {
        for (index, (_, recipe)) in now.level().recipes().enumerate().skip(first) {
            for stack in stacks(&now, recipe) {
                apply(run, [Action::place(&stack, idle), Action::start(idle)]);
                walk(run, index, visit);
                apply(run, [Action::Undo, Action::Undo]);
            }
        }
    }
    apply(run, [Action::Tick]);
    visit(run);
    apply(run, [Action::Undo]);
}

pub fn apply(run: &mut Run, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        assert_eq!(run.apply(Event::new(Uuid::new_v4(), action)).name(), "applied");
    }
}

/// Each choice of cards for a recipe. Copies with the same life count as one.
pub fn stacks(position: &Position, recipe: &Recipe) -> Vec<Vec<CardId>> {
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
