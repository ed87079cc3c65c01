//! Undo, redo and rewind, without a copy of the cards for each event.
//!
//! Between two ticks only the workstations change. So any position is known from the
//! workstations as they stood at each tick before it, and as they stand now.

use std::sync::Arc;

use crate::game_core::{Position, Tick, Workstation};

/// The last tick of a line of play. Lines that branch share their earlier ticks.
#[derive(Debug)]
struct PlayedTick {
    earlier: Option<Arc<PlayedTick>>,
    workstations: Vec<Workstation>,
}

/// Enough to rebuild one position, and the index of the event that led to it.
#[derive(Clone, Debug)]
struct Step {
    cause: usize,
    line: Option<Arc<PlayedTick>>,
    workstations: Vec<Workstation>,
}

#[derive(Clone, Debug)]
pub(super) struct History {
    /// Steps are shared, so that a copy of a long run is cheap.
    present: Arc<Step>,
    past: Vec<Arc<Step>>,
    undone: Vec<Arc<Step>>,
    opening: Arc<Position>,
    /// The position after each tick of the present line. Later ticks stay after an undo or
    /// rewind, since they often come back.
    resolved: Vec<(Arc<PlayedTick>, Arc<Position>)>,
}

impl History {
    pub fn new(opening: &Position) -> Self {
        Self {
            present: Arc::new(Step {
                cause: 0,
                line: None,
                workstations: opening.workstations.clone(),
            }),
            past: Vec::new(),
            undone: Vec::new(),
            opening: Arc::new(opening.clone()),
            resolved: Vec::new(),
        }
    }

    pub fn undo_depth(&self) -> usize {
        self.past.len()
    }

    pub fn redo_depth(&self) -> usize {
        self.undone.len()
    }

    /// The applied events that are not undone, in order.
    pub fn causes(&self) -> impl Iterator<Item = usize> {
        self.past.iter().chain([&self.present]).skip(1).map(|step| step.cause)
    }

    /// The position at the moment that a tick of the present line was resolved.
    pub fn after(&self, tick: Tick) -> &Position {
        match usize::from(tick).checked_sub(1) {
            Some(index) => &self.resolved[index].1,
            None => &self.opening,
        }
    }

    /// The workstations as they stood when a tick of the present line began.
    pub fn before(&self, tick: Tick) -> &[Workstation] {
        &self.resolved[usize::from(tick) - 1].0.workstations
    }

    /// Records an event that stayed within the present line: anything but a tick.
    pub fn record(&mut self, cause: usize, position: &Position) {
        let index = usize::from(position.tick).checked_sub(1);
        let line = index.map(|index| self.resolved[index].0.clone());
        let step = Arc::new(Step { cause, line, workstations: position.workstations.clone() });
        self.past.push(std::mem::replace(&mut self.present, step));
        self.undone.clear();
    }

    /// Records the tick that led from the present step to `position`.
    pub fn record_tick(&mut self, cause: usize, position: &Position) {
        let Step { line: earlier, workstations, .. } = Step::clone(&self.present);
        self.resolved.truncate(usize::from(position.tick) - 1);
        self.resolved
            .push((Arc::new(PlayedTick { earlier, workstations }), Arc::new(position.clone())));
        self.record(cause, position);
    }

    /// Steps back, and gives the event that was taken back with the position before it.
    pub fn undo(&mut self) -> Option<(usize, Position)> {
        let undone = std::mem::replace(&mut self.present, self.past.pop()?);
        let cause = undone.cause;
        self.undone.push(undone);
        Some((cause, self.rebuild()))
    }

    /// Steps forward, and gives the event that was applied again with the position after it.
    pub fn redo(&mut self) -> Option<(usize, Position)> {
        self.past.push(std::mem::replace(&mut self.present, self.undone.pop()?));
        Some((self.present.cause, self.rebuild()))
    }

    fn rebuild(&mut self) -> Position {
        let line: Vec<_> =
            std::iter::successors(self.present.line.as_ref(), |tick| tick.earlier.as_ref())
                .cloned()
                .collect();
        for (index, tick) in line.iter().rev().enumerate() {
            if !self.resolved.get(index).is_some_and(|(known, _)| Arc::ptr_eq(known, tick)) {
                let mut position = self.after(index as Tick).clone();
                position.arrange(&tick.workstations);
                position.resolve_tick();
                self.resolved.truncate(index);
                self.resolved.push((tick.clone(), Arc::new(position)));
            }
        }
        let mut position = self.after(line.len() as Tick).clone();
        position.arrange(&self.present.workstations);
        position
    }
}
