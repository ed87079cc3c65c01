//! A moment in a plan that is being made backwards: what the past still owes the future.

use super::problem::{FOREVER, Problem, Rule, Task, Time};
use super::set::Set;

/// A card that must be free at the stage's time, for a later start or for the goal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Need {
    pub kind: u8,
    /// How many ticks later it is used; 0 for a card that cannot wilt.
    pub wait: u8,
}

#[derive(Default)]
pub(super) struct Stage {
    pub time: Time,
    /// In order, so the last need of a kind is the one that only the freshest card can meet.
    pub needs: Vec<Need>,
    /// The planned jobs that start before this time and complete on or after it, in order.
    pub tasks: Vec<Task>,
}

impl Stage {
    /// Becomes the moment of a win.
    pub fn win_at(&mut self, problem: &Problem, time: Time) {
        self.want_goal(problem, time);
        problem.arriving(time).for_each(|rule| self.receive(rule));
    }

    /// The same, with nothing received from the position's own jobs.
    pub fn want_goal(&mut self, problem: &Problem, time: Time) {
        self.time = time;
        self.needs.clear();
        self.tasks.clear();
        problem.goal.iter().for_each(|cards| self.require(cards));
    }

    /// Copies another stage without allocating.
    pub fn copy(&mut self, other: &Self) {
        self.time = other.time;
        self.needs.clone_from(&other.needs);
        self.tasks.clone_from(&other.tasks);
    }

    /// Plans for a recipe to complete at this time.
    pub fn complete(&mut self, problem: &Problem, recipe: usize) -> Task {
        let rule = &problem.rules[recipe];
        let task = Task { recipe, starts: self.time - rule.ticks };
        let place = self
            .tasks
            .partition_point(|other| (other.starts, other.recipe) < (task.starts, recipe));
        self.tasks.insert(place, task);
        self.receive(rule);
        task
    }

    /// Goes back one tick, and gives the recipes that are worth completing there.
    /// `None` means that the plan has failed.
    pub fn step_back(&mut self, problem: &Problem) -> Option<Set> {
        let idle = problem.vacant(self.time) - self.tasks.len() as i32;
        // A tick in which nothing runs could be cut out, for an earlier win.
        if idle < 0 || idle == problem.workstations {
            return None;
        }
        self.time -= 1;
        for need in &mut self.needs {
            let lasts = problem.roles[usize::from(need.kind)].lasts;
            need.wait += u8::from(lasts != FOREVER);
            if Time::from(need.wait) >= lasts {
                return None;
            }
        }
        // A job that could as well run a tick later has been tried there. It could not if no
        // workstation is idle then, its ingredients might wilt, or what it yields is used now.
        let mut worthwhile = if idle == 0 { Set::ALL } else { problem.urgent };
        while let Some(task) = self.tasks.pop_if(|task| task.starts == self.time) {
            for (kind, count) in problem.rules[task.recipe].stack() {
                self.require((kind, count));
                worthwhile |= problem.roles[kind].makers | problem.roles[kind].borrowers;
            }
        }
        problem.arriving(self.time).for_each(|rule| self.receive(rule));
        Some(worthwhile)
    }

    /// The recipes that create a needed card. A job that creates none could be left out.
    pub fn useful(&self, problem: &Problem) -> Set {
        let makers = |need: &Need| problem.roles[usize::from(need.kind)].makers;
        self.needs.iter().map(makers).fold(Set::default(), |all, makers| all | makers)
    }

    /// Whether the position's free cards meet every need, the freshest going to the longest wait.
    pub fn is_met(&self, problem: &Problem) -> bool {
        self.needs.chunk_by(|a, b| a.kind == b.kind).all(|needs| {
            let stock = &problem.roles[usize::from(needs[0].kind)].stock;
            let mut pairs = needs.iter().rev().zip(stock.iter().rev());
            needs.len() <= stock.len() && pairs.all(|(need, &life)| Time::from(need.wait) < life)
        })
    }

    fn require(&mut self, (kind, count): (usize, i32)) {
        let need = Need { kind: kind as u8, wait: 0 };
        let place = self.needs.partition_point(|&other| other < need);
        (0..count).for_each(|_| self.needs.insert(place, need));
    }

    /// Meets needs with what a recipe yields. The longest waits go first, since any older card
    /// that could meet them could meet the shorter ones too.
    fn receive(&mut self, rule: &Rule) {
        for (kind, count) in rule.yields() {
            let end = self.needs.partition_point(|need| usize::from(need.kind) <= kind);
            for last in (0..end).rev().take(count as usize) {
                if usize::from(self.needs[last].kind) == kind {
                    self.needs.remove(last);
                }
            }
        }
    }
}
