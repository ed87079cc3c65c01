//! The player's game, and what may lie on the table in its stead: a schedule that is being
//! watched, or what a drag would do. Neither ever changes it.

use std::collections::VecDeque;
use std::rc::Rc;

use uuid::Uuid;

use super::{Cue, Dispatch, Effect, Game, Held, Intent, Reply};
use crate::game_core::Action;

#[derive(Clone, Debug)]
pub struct Desk {
    pub own: Rc<Game>,
    pub held: Option<Held>,
    /// The game as it would be if what is held were let go.
    trial: Option<Rc<Game>>,
    show: Option<Show>,
}

#[derive(Clone, Debug)]
struct Show {
    game: Rc<Game>,
    script: VecDeque<Action>,
}

impl Desk {
    pub fn new(own: Game) -> Self {
        Self { own: own.into(), held: None, trial: None, show: None }
    }

    /// The game that is on the table.
    pub fn table(&self) -> &Rc<Game> {
        self.trial.as_ref().unwrap_or_else(|| self.settled())
    }

    /// The same, but for a drag.
    pub fn settled(&self) -> &Rc<Game> {
        self.show.as_ref().map_or(&self.own, |show| &show.game)
    }

    pub fn is_trying(&self) -> bool {
        self.trial.is_some()
    }

    pub fn is_watching(&self) -> bool {
        self.show.is_some()
    }

    pub fn has_more_to_watch(&self) -> bool {
        self.show.as_ref().is_some_and(|show| !show.script.is_empty())
    }

    pub fn reduce(&mut self, Dispatch { id, intent }: Dispatch) -> Vec<Effect> {
        match intent {
            // These are no moves, so they leave a show or a drag alone.
            Intent::LearnPar(_)
            | Intent::SeePar
            | Intent::HearTries(_)
            | Intent::PointOut(_)
            | Intent::Pause => self.pass_on(id, intent),
            Intent::Watch { script, wins } => self.watch(id, script, wins),
            Intent::Step if self.is_watching() => self.show_step(id),
            Intent::Step => self.pass_on(id, intent),
            Intent::Try(intent) => self.try_out(id, intent),
            Intent::LetGo(intent) => {
                let intent = self.held.take().and(intent);
                self.trial = None;
                intent.map(|intent| self.pass_on(id, *intent)).unwrap_or_default()
            }
            Intent::Replace(_) => [self.cancel_drag(), self.pass_on(id, intent)].concat(),
            Intent::Open(_) => {
                self.show = None;
                [self.cancel_drag(), self.pass_on(id, intent)].concat()
            }
            // It was meant for the table that was being watched, so it only ends the show.
            _ if self.show.take().is_some() => {
                Rc::make_mut(&mut self.own).answer(Reply::StoppedWatching);
                vec![Effect::DragCancelled, Effect::Replied]
            }
            Intent::Grab(held) => {
                self.held = Some(held);
                self.pass_on(id, Intent::Pause)
            }
            _ => [self.cancel_drag(), self.pass_on(id, intent)].concat(),
        }
    }

    fn pass_on(&mut self, id: Uuid, intent: Intent) -> Vec<Effect> {
        Rc::make_mut(&mut self.own).reduce(Dispatch { id, intent })
    }

    fn cancel_drag(&mut self) -> Vec<Effect> {
        self.trial = None;
        self.held.take().map(|_| Effect::DragCancelled).into_iter().collect()
    }

    fn try_out(&mut self, id: Uuid, intent: Option<Box<Intent>>) -> Vec<Effect> {
        let tick = self.table().shown().tick();
        self.trial = self.held.and(intent).map(|intent| {
            let mut trial = Game::clone(&self.own);
            trial.reduce(Dispatch { id, intent: *intent });
            trial.into()
        });
        let has_crossed = self.held == Some(Held::Playhead) && self.table().shown().tick() != tick;
        has_crossed.then_some(Effect::Sound(Cue::Click)).into_iter().collect()
    }

    fn watch(&mut self, id: Uuid, script: Vec<Action>, wins: bool) -> Vec<Effect> {
        let mut game = Game::new(self.own.position().shared_level(), None, None);
        (game.has_plan, game.par) = (false, self.own.par);
        game.lesson = self.own.lesson.filter(|_| !self.own.has_plan);
        game.answer(Reply::Watching);
        self.show = Some(Show { game: game.into(), script: script.into() });
        let mut effects = [self.cancel_drag(), self.pass_on(id, Intent::CloseHint)].concat();
        if wins {
            effects.extend(self.pass_on(id, Intent::SeePar));
        }
        effects.push(Effect::Replied);
        effects
    }

    /// A show is heard, but nothing of it is kept.
    fn show_step(&mut self, id: Uuid) -> Vec<Effect> {
        let Some(Show { game, script }) = &mut self.show else { return Vec::new() };
        let intent = Intent::Play(script.pop_front().into_iter().collect());
        let mut effects = Rc::make_mut(game).reduce(Dispatch { id, intent });
        effects.retain(|it| matches!(it, Effect::Sound(_) | Effect::Replied | Effect::Ended));
        effects
    }
}
