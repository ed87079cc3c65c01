//! Whether the workstations, and the cards that recipes borrow, have time for a demand.

use super::bound::Bound;
use super::demand::Demand;
use super::problem::Task;
use super::set::Set;

/// Checks whatever the demand's newest runs use.
pub(super) fn fits(bound: &mut Bound, demand: &mut Demand) -> bool {
    let Bound { problem, supply, stage, .. } = *bound;
    let unchecked = std::mem::take(&mut demand.unchecked);
    let mut tools =
        unchecked.fold(Set::default(), |all, it| all | problem.rules[it].releases.kinds);
    let tools_fit = tools.all(|tool| {
        // The supply leaves out the copies that the position's own jobs have yet to release.
        let running = problem.running.iter().filter(|&&job| problem.completes(job) > stage.time);
        let held: i32 = running.map(|job| problem.rules[job.recipe].releases.count(tool)).sum();
        has_time(bound, demand, Some(tool), supply.by(stage.time).cards[tool] + held)
    });
    tools_fit && (unchecked.is_empty() || has_time(bound, demand, None, problem.workstations))
}

/// Whether so many copies of a tool, or of a workstation, suffice in every span of time: for the
/// runs that must lie within the span, and for the jobs that are known to overlap it.
fn has_time(bound: &mut Bound, demand: &Demand, tool: Option<usize>, copies: i32) -> bool {
    let Bound { problem, supply, stage, .. } = *bound;
    let share = |recipe: usize| tool.map_or(1, |tool| problem.rules[recipe].releases.count(tool));
    let users = tool.map_or(Set::ALL, |tool| problem.roles[tool].borrowers) & demand.recipes;
    let mut ends = users;
    while let Some(last) = ends.next() {
        let end = demand.runs[last].due();
        let mut load = 0;
        bound.steps += 1 + supply.latest_first.len() as u64 / 4;
        for &recipe in &supply.latest_first {
            let runs = demand.runs[recipe];
            if !users.contains(recipe) || runs.due() > end {
                continue;
            }
            if runs.due() == end {
                ends.remove(recipe);
            }
            let begin = supply.heads[recipe];
            let overlap = |&job: &Task| {
                (problem.completes(job).min(end) - job.starts.max(begin)).max(0) * share(job.recipe)
            };
            let known: i32 = stage.tasks.iter().chain(&problem.running).map(overlap).sum();
            load += runs.count() * problem.rules[recipe].ticks * share(recipe);
            bound.steps += 1 + (stage.tasks.len() + problem.running.len()) as u64 / 2;
            if load + known > copies * (end - begin) {
                return false;
            }
        }
    }
    true
}
