//! Moves on the table, and the events that they make.

use std::rc::Rc;

use uuid::Uuid;

use super::{Effect, Game, Receipt, Reply};
use crate::game_core::{
    Action, CardId, Event, Happening, Location, Outcome, RecipeId, Tick, WorkstationId,
};
use crate::save::Gesture;

impl Game {
    pub(super) fn play_gesture(&mut self, actions: Vec<Action>) {
        let gesture = match actions.last() {
            Some(Action::Start { .. }) => Gesture::Start,
            Some(Action::Tick) => Gesture::Tick,
            Some(Action::Rewind { .. }) => Gesture::Rewind,
            Some(Action::Reset) => Gesture::Reset,
            _ => Gesture::Move,
        };
        self.gesture(gesture, |game| game.play(actions));
    }

    /// Plays actions that the plan did not make, and keeps it in step with them.
    pub(super) fn play(&mut self, actions: Vec<Action>) {
        for action in actions {
            let mut plan = self.plan.clone();
            match action {
                Action::Reset => plan = self.first_plan(),
                Action::Rewind { tick } if self.has_plan && !self.was_watched() => {
                    plan.rewind(&self.run, Tick::try_from(tick).unwrap_or(Tick::MAX));
                }
                _ => {}
            }
            if !self.apply(action) {
                return;
            }
            if let Some(&Happening::Started(job)) = self.turn.happened.last() {
                plan.note_start(job);
            }
            self.plan = plan;
        }
    }

    pub(super) fn put(&mut self, card: CardId, to: Option<WorkstationId>) {
        self.play(vec![to.map_or_else(|| Action::take(&[card]), |to| Action::place(&[card], to))]);
    }

    pub(super) fn send(&mut self, card: CardId) {
        let location = self.position().find_card(card).map(|card| card.location());
        self.put(card, (location == Some(Location::Table)).then_some(self.target()));
    }

    /// A recipe that the plan has due goes to its own workstation.
    pub(super) fn lay_out(&mut self, recipe: RecipeId) {
        let position = self.position();
        let due =
            self.plan.due(position).into_iter().find(|due| due.recipe == recipe && !self.has_aimed);
        let at = due.map_or_else(|| self.target(), |due| due.spot.workstation);
        if let Some(rejection) = position.obstacle_at(at) {
            return self.answer(Reply::CannotLayOut(recipe, Some(rejection)));
        }
        let cards = position.cards_for(recipe, at);
        match cards.map(|cards| position.lay_out(&cards, at)) {
            None => self.answer(Reply::CannotLayOut(recipe, None)),
            Some(actions) if actions.is_empty() => self.answer(Reply::LaidOutAlready(recipe)),
            Some(actions) => self.play(actions),
        }
    }

    /// At an empty workstation, it starts the job that the plan has due there.
    pub(super) fn start(&mut self, at: Option<WorkstationId>) {
        let position = self.position();
        let is_empty = |at| position.workstation(at).stack().is_empty();
        let at = at.unwrap_or_else(|| {
            let mut all = position.workstations().map(|(id, _)| id);
            let ready = all.find(|&id| position.ready_at(id).is_some());
            let due = || self.plan.due(position).first().map(|due| due.spot.workstation);
            ready.or_else(due).filter(|_| is_empty(self.target())).unwrap_or(self.target())
        });
        let due = self.plan.due(position).into_iter().find(|due| due.spot.workstation == at);
        let laying = due.filter(|_| is_empty(at)).map(|due| position.lay_out(&due.cards, at));
        self.play([laying.unwrap_or_default(), vec![Action::start(at)]].concat());
    }

    pub(super) fn aim(&mut self, workstation: WorkstationId) {
        let idle = self.shown().idle_from(workstation);
        (self.target, self.has_aimed) = (idle.unwrap_or(self.target), true);
        self.answer(Reply::Aimed(idle));
    }

    /// Makes the dispatch's next event, answers with its outcome, and says whether it was applied.
    pub(super) fn apply(&mut self, action: Action) -> bool {
        let id = self.turn.next_id;
        // One gesture can take several events. The first has its ID, and the rest count on.
        self.turn.next_id = Uuid::from_u128(id.as_u128().wrapping_add(1 << 96));
        let is_undoing = matches!(action, Action::Undo | Action::Redo);
        let reply = match self.record(Event::new(id, action)) {
            Outcome::Applied(happened) => {
                self.turn.happened.extend(happened);
                self.selected = self.selected.filter(|_| is_undoing);
                Reply::Happened(self.turn.happened.clone())
            }
            Outcome::Rejected(rejection) => Reply::Rejected(rejection),
            Outcome::Duplicate => Reply::Duplicate,
        };
        self.cause(Effect::Changed);
        self.answer(reply);
        self.receipts.last() == Some(&Receipt::Applied)
    }

    pub(super) fn record(&mut self, event: Event) -> Outcome {
        let outcome = Rc::make_mut(&mut self.run).apply(event);
        Rc::make_mut(&mut self.receipts).push(match outcome {
            Outcome::Applied(_) => Receipt::Applied,
            Outcome::Rejected(_) => Receipt::Rejected,
            Outcome::Duplicate => Receipt::Duplicate,
        });
        match outcome.happenings().first() {
            Some(&Happening::Placed(_, workstation)) => self.target = workstation,
            Some(Happening::Ticked(_)) => self.last_tick = outcome.happenings().to_vec(),
            Some(Happening::Reset | Happening::Rewound(_)) => self.target = WorkstationId::at(0),
            _ => {}
        }
        if self.last_tick.first() != Some(&Happening::Ticked(self.position().tick())) {
            self.last_tick.clear();
        }
        self.target = self.position().idle_from(self.target).unwrap_or(self.target);
        outcome
    }
}
