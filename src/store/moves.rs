//! Moves on the table, and the events that they make.

use uuid::Uuid;

use super::{Game, Reply};
use crate::game_core::plan::Plan;
use crate::game_core::{
    Action, CardId, Event, Happening, Location, Outcome, RecipeId, Tick, WorkstationId,
};

impl Game {
    /// Plays actions that the plan did not make, and keeps it in step with them.
    pub(super) fn play(&mut self, actions: Vec<Action>) {
        for action in actions {
            let mut plan = self.plan.clone();
            match action {
                Action::Reset => plan = Plan::default(),
                Action::Rewind { tick } if self.has_plan() && !self.was_watched() => {
                    plan.rewind(&self.run, Tick::try_from(tick).unwrap_or(Tick::MAX));
                }
                _ => {}
            }
            if !self.apply(action) {
                return;
            }
            if let Some(&Happening::Started(job)) = self.happened.last() {
                plan.note_start(job);
            }
            self.plan = plan;
        }
    }

    pub(super) fn send(&mut self, card: CardId) {
        let action = match self.position().find_card(card).map(|card| card.location()) {
            Some(Location::Table) => Action::place(&[card], self.target),
            _ => Action::take(&[card]),
        };
        self.play(vec![action]);
    }

    pub(super) fn lay_out(&mut self, recipe: RecipeId) {
        let position = self.position();
        if let Some(rejection) = position.obstacle_at(self.target) {
            return self.answer(Reply::Rejected(rejection));
        }
        let cards = position.cards_for(recipe, self.target);
        match cards.map(|cards| position.lay_out(&cards, self.target)) {
            None => self.answer(Reply::LacksCards(recipe)),
            Some(actions) if actions.is_empty() => self.answer(Reply::LaidOutAlready(recipe)),
            Some(actions) => self.play(actions),
        }
    }

    pub(super) fn start(&mut self) {
        let position = self.position();
        let is_ready = |&id: &WorkstationId| position.ready_at(id).is_some();
        let ready = position.workstations().map(|(id, _)| id).find(is_ready);
        let elsewhere = ready.filter(|_| position.workstation(self.target).stack().is_empty());
        self.play(vec![Action::start(elsewhere.unwrap_or(self.target))]);
    }

    pub(super) fn aim(&mut self, workstation: WorkstationId) {
        let idle = self.position().idle_from(workstation);
        self.target = idle.unwrap_or(self.target);
        self.answer(Reply::Aimed(idle));
    }

    /// Makes the dispatch's next event, answers with its outcome, and says whether it was applied.
    pub(super) fn apply(&mut self, action: Action) -> bool {
        let id = self.next_id;
        // One gesture can take several events. The first has its ID, and the rest count on.
        self.next_id = Uuid::from_u128(id.as_u128().wrapping_add(1 << 96));
        let reply = match self.record(Event::new(id, action)) {
            Outcome::Applied(happened) => {
                self.happened.extend(happened);
                self.selected = None;
                Reply::Happened(self.happened.clone())
            }
            Outcome::Rejected(rejection) => Reply::Rejected(rejection),
            Outcome::Duplicate => Reply::Duplicate,
        };
        self.answer(reply);
        matches!(self.reply, Some(Reply::Happened(_)))
    }

    pub(super) fn record(&mut self, event: Event) -> Outcome {
        let outcome = self.run.apply(event);
        self.outcomes.push(outcome.name());
        match outcome.happenings().first() {
            Some(&Happening::Placed(_, workstation)) => self.target = workstation,
            Some(Happening::Ticked(_)) => self.last_tick = outcome.happenings().to_vec(),
            Some(Happening::Reset | Happening::Rewound(_)) => self.target = WorkstationId::at(0),
            _ => {}
        }
        if self.last_tick.first() != Some(&Happening::Ticked(self.position().tick()))
            || matches!(outcome.happenings(), [Happening::Undone("reset" | "rewind")])
        {
            self.last_tick.clear();
        }
        self.target = self.position().idle_from(self.target).unwrap_or(self.target);
        outcome
    }
}
