//! Proofs that a stage cannot be reached in time.

use super::problem::{Problem, Time};
use super::set::Set;
use super::stage::Stage;
use super::supply::Supply;
use crate::game_core::level::limits::{KINDS, RECIPES};

/// Whether the stage might be reached.
pub(super) fn admits(problem: &Problem, supply: &Supply, stage: &Stage, steps: &mut u64) -> bool {
    let (mut wanted, mut due, mut runs) = ([0; KINDS], [0 as Time; KINDS], [0; RECIPES]);
    let mut changed = Set::default();
    let mut work = 0;
    for need in &stage.needs {
        let kind = usize::from(need.kind);
        wanted[kind] += 1;
        due[kind] = stage.time;
        changed.insert(kind);
    }
    for task in &stage.tasks {
        work += stage.time - task.starts;
        for (kind, count) in problem.rules[task.recipe].stack() {
            wanted[kind] += count;
            due[kind] = due[kind].max(task.starts);
            changed.insert(kind);
        }
    }
    while let Some(kind) = changed.next() {
        *steps += 4;
        let ceiling = supply.by(due[kind]);
        let spare = ceiling.cards[kind] - wanted[kind];
        if spare < 0 {
            return false;
        }
        for recipe in problem.roles[kind].makers & ceiling.possible {
            *steps += 1;
            let rule = &problem.rules[recipe];
            let more = ceiling.runs[recipe] - spare / rule.creates.count(kind) - runs[recipe];
            if more > 0 {
                runs[recipe] += more;
                work += more * rule.ticks;
                if work > problem.workstations * stage.time {
                    return false;
                }
                for (input, count) in rule.consumes.iter() {
                    wanted[input] += more * count;
                    due[input] = due[input].max(due[kind] - rule.ticks);
                    changed.insert(input);
                }
            }
        }
    }
    true
}
