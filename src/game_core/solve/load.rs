//! Whether the workstations, and the cards that recipes borrow, have time for a demand.

use super::bound::Bound;
use super::demand::Demand;
use super::problem::Time;
use super::set::Set;
use crate::game_core::level::limits::{RECIPES, WORKSTATIONS};

/// Checks whatever the demand's newest runs use.
pub(super) fn fits(bound: &mut Bound, demand: &mut Demand) -> bool {
    let Bound { problem, supply, stage, .. } = *bound;
    let unchecked = std::mem::take(&mut demand.unchecked);
    let mut tools =
        unchecked.fold(Set::default(), |all, it| all | problem.rules[it].releases.kinds);
    let tools_fit = tools.all(|tool| {
        // The supply leaves out the copies that the board's own jobs have yet to release.
        let running = supply.running.iter().filter(|&&job| problem.completes(job) > stage.time);
        let held: i32 = running.map(|job| problem.rules[job.recipe].releases.count(tool)).sum();
        has_time(bound, demand, Some(tool), supply.by(stage.time).cards[tool] + held)
    });
    let is_roomy = unchecked.is_empty() || supply.by(stage.time).is_roomy;
    tools_fit && (is_roomy || has_time(bound, demand, None, problem.workstations))
}

/// Whether so many copies of a tool, or of a workstation, suffice in every span of time: for the
/// runs that must lie within the span, and for the jobs that are known to overlap it.
fn has_time(bound: &mut Bound, demand: &Demand, tool: Option<usize>, copies: i32) -> bool {
    let Bound { problem, supply, stage, .. } = *bound;
    let share = |recipe: usize| tool.map_or(1, |tool| problem.rules[recipe].releases.count(tool));
    let users = tool.map_or(Set::ALL, |tool| problem.roles[tool].borrowers) & demand.recipes;
    // These are listed once, since the loops below are where a job shop spends its time.
    let (mut in_order, mut count) = ([0_u8; RECIPES], 0);
    for &recipe in supply.latest_first.iter().filter(|&&recipe| users.contains(recipe)) {
        (in_order[count], count) = (recipe as u8, count + 1);
    }
    let (mut jobs, mut sharing) = ([(0, 0, 0); 2 * WORKSTATIONS], 0);
    for &job in stage.tasks.iter().chain(&supply.running).filter(|it| share(it.recipe) > 0) {
        jobs[sharing] = (job.starts, problem.completes(job), share(job.recipe));
        sharing += 1;
    }
    bound.steps += 2 + supply.latest_first.len() as u64 / 4;
    let mut ends = users;
    while let Some(last) = ends.next() {
        let (end, mut load) = (demand.runs[last].due(), 0);
        for recipe in in_order[..count].iter().map(|&recipe| usize::from(recipe)) {
            let runs = demand.runs[recipe];
            if runs.due() > end {
                continue;
            }
            if runs.due() == end {
                ends.remove(recipe);
            }
            let begin = supply.heads[recipe];
            let overlap = |&(starts, completes, share): &(Time, Time, i32)| {
                (completes.min(end) - starts.max(begin)).max(0) * share
            };
            let known: i32 = jobs[..sharing].iter().map(overlap).sum();
            load += runs.count() * problem.rules[recipe].ticks * share(recipe);
            bound.steps += 1 + sharing as u64 / 2;
            if load + known > copies * (end - begin) {
                return false;
            }
        }
    }
    true
}
