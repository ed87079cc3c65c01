//! A run in the fewest actions, and a run from bare actions.

use std::sync::Arc;

use uuid::Uuid;

use super::Run;
use crate::game_core::{Action, Event, Happening, Level, Outcome, Position, Workstation};

impl Run {
    /// The starts and ticks that lead to the present position, and then the stacks that are laid
    /// out there. Each start comes straight after the one placing of its stack.
    pub(crate) fn straight(&self) -> Vec<Action> {
        let now = &self.position;
        let ticks = self.positions_before_ticks().map(|it| [starts_in(&it), vec![Action::Tick]]);
        let mut actions: Vec<_> = ticks.flatten().flatten().chain(starts_in(now)).collect();
        for (id, at) in now.workstations().filter(|_| now.is_playing()) {
            if at.job().is_none() && !at.stack().is_empty() {
                actions.push(Action::place(at.stack(), id));
            }
        }
        actions
    }

    /// The run that some actions make from a level's opening, whatever becomes of each.
    pub(crate) fn replay(level: impl Into<Arc<Level>>, actions: Vec<Action>) -> Self {
        let mut run = Self::new(level);
        numbered(actions).for_each(|event| drop(run.apply(event)));
        run
    }

    /// The same, unless an action is refused.
    pub(crate) fn rehearse(
        level: Arc<Level>,
        actions: impl IntoIterator<Item = Action>,
    ) -> Option<Self> {
        let mut run = Self::new(level);
        numbered(actions).all(|it| matches!(run.apply(it), Outcome::Applied(_))).then_some(run)
    }

    /// Each win that some actions come to on their way, as [`Self::straight`] gives it.
    pub(crate) fn wins_among(level: &Level, actions: Vec<Action>) -> Vec<Vec<Action>> {
        let mut run = Self::new(level.clone());
        let win =
            |event| run.apply(event).happenings().contains(&Happening::Won).then(|| run.straight());
        numbered(actions).filter_map(win).collect()
    }
}

/// Events for actions that have no IDs of their own.
fn numbered(actions: impl IntoIterator<Item = Action>) -> impl Iterator<Item = Event> {
    actions.into_iter().zip(1..).map(|(action, id)| Event::new(Uuid::from_u128(id), action))
}

/// In the order in which they were made, since that decides the numbers of the cards to come.
fn starts_in(position: &Position) -> Vec<Action> {
    let start = |order: usize| {
        let is_it = |at: &Workstation| {
            at.job().is_some_and(|job| {
                job.started() == position.tick() && usize::from(job.order) == order
            })
        };
        let (id, at) = position.workstations().find(|(_, at)| is_it(at))?;
        Some([Action::place(at.stack(), id), Action::start(id)])
    };
    (0..position.level().workstations()).filter_map(start).flatten().collect()
}
