//! Finds every way to win a small level at par.

use uuid::Uuid;

use crate::game_core::solve::{Budget, Verdict, solve};
use crate::game_core::{
    Action, CardId, Event, Level, Location, Position, Recipe, Run, Standing, Tick,
};

/// The winning position of each, whichever copies it takes and whatever needless jobs it starts.
pub fn par_runs(level: Level, par: Tick) -> Vec<Position> {
    let mut wins = Vec::new();
    walk(&mut Run::new(level), par, 0, &mut wins);
    wins
}

/// Tries each set of starts from the recipe `first` on, and follows those that keep par in reach.
fn walk(run: &mut Run, par: Tick, first: usize, wins: &mut Vec<Position>) {
    let now = run.position().clone();
    if let Some((idle, _)) = now.workstations().find(|(_, it)| it.job().is_none()) {
        for (index, (_, recipe)) in now.level().recipes().enumerate().skip(first) {
            for stack in stacks(&now, recipe) {
                apply(run, [Action::place(&stack, idle), Action::start(idle)]);
                walk(run, par, index, wins);
                apply(run, [Action::Undo, Action::Undo]);
            }
        }
    }
    apply(run, [Action::Tick]);
    if run.position().standing() == Standing::Won {
        wins.push(run.position().clone());
    } else {
        match solve(run.position(), Budget::BROWSER) {
            Verdict::Solved(best) if best.par() == par => walk(run, par, 0, wins),
            Verdict::Unknown => panic!("{} is too large", now.level().title()),
            _ => {}
        }
    }
    apply(run, [Action::Undo]);
}

fn apply(run: &mut Run, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        run.apply(Event::new(Uuid::new_v4(), action));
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
