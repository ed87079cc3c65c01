//! The state of a level being played, and its reducer.

use std::collections::VecDeque;
use std::sync::Arc;

use uuid::Uuid;

use super::history::History;
use super::{Dispatch, Handle, Intent, Reply};
use crate::game_core::plan::{Forecast, Plan};
use crate::game_core::{Action, Happening, Level, Position, Run, Tick, WorkstationId};
use crate::save::SavedRun;

/// What a campaign level teaches with a line of guidance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The cards, Start and Tick. It has no plan.
    Table,
    Plan,
    DraggingJobs,
}

/// How much the present hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStage {
    Outlook,
    NextMove,
    Offer,
}

/// What the next `Step` does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Autoplay {
    Plan,
    /// What is left of a schedule being watched.
    Watching(VecDeque<Action>),
}

#[derive(Clone, Debug)]
pub struct Game {
    pub lesson: Option<Lesson>,
    pub run: Run,
    /// The outcome of each of the run's events.
    pub outcomes: Vec<&'static str>,
    /// The events that were played for the player to watch.
    pub(super) watched: Vec<Uuid>,
    pub plan: Plan,
    /// Kept in step with the plan and the run.
    pub forecast: Forecast,
    pub(super) history: History,
    pub autoplay: Option<Autoplay>,
    /// Where taps and keys send cards.
    pub target: WorkstationId,
    pub selected: Option<Handle>,
    pub hint: Option<HintStage>,
    pub helped: bool,
    /// The earliest win that the player has made since this game was opened.
    pub best: Option<Tick>,
    /// What the latest dispatch made happen.
    pub happened: Vec<Happening>,
    /// What the last tick made happen, for as long as it is the last.
    pub last_tick: Vec<Happening>,
    /// It stands until there is another.
    pub reply: Option<Reply>,
    pub has_just_replied: bool,
    pub counts: Counts,
    /// The ID for the latest dispatch's next event.
    pub(super) next_id: Uuid,
}

/// Cheap ways to tell that something has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub dispatches: u32,
    pub replies: u32,
    /// Of the run or the plan.
    pub changes: u32,
    pub hints: u32,
    /// How often a saved run has taken this one's place.
    pub resumptions: u32,
    /// How often a fresh one has.
    pub restarts: u32,
}

impl Game {
    pub fn new(level: Arc<Level>, lesson: Option<Lesson>, saved: Option<SavedRun>) -> Self {
        let SavedRun { events, watched, plan: saved_plan, .. } = saved.unwrap_or_default();
        let (plan, run) = (Plan::from_queues(&level, &saved_plan.queues), Run::new(level));
        let mut game = Self {
            lesson,
            forecast: Plan::default().forecast(run.position()),
            run,
            outcomes: Vec::new(),
            watched,
            plan,
            history: History::default(),
            autoplay: None,
            target: WorkstationId::at(0),
            selected: None,
            hint: None,
            helped: false,
            best: None,
            happened: Vec::new(),
            last_tick: Vec::new(),
            reply: None,
            has_just_replied: false,
            counts: Counts::default(),
            next_id: Uuid::nil(),
        };
        for event in events {
            game.record(event);
        }
        game.history = History::restored(&saved_plan, &game.run);
        game.forecast = game.plan.forecast(game.position());
        game
    }

    pub fn position(&self) -> &Position {
        self.run.position()
    }

    pub fn level(&self) -> &Level {
        self.position().level()
    }

    pub fn has_plan(&self) -> bool {
        self.lesson != Some(Lesson::Table)
    }

    pub fn saved(&self) -> SavedRun {
        SavedRun {
            level: self.level().fingerprint(),
            events: self.run.events().to_vec(),
            watched: self.watched.clone(),
            plan: self.history.saved(&self.plan),
        }
    }

    /// The game as it would be after an intent.
    pub fn after(&self, dispatch: Dispatch) -> Self {
        let mut game = self.clone();
        game.reduce(dispatch);
        game
    }

    pub fn reduce(&mut self, Dispatch { id, intent }: Dispatch) {
        let (events, plan, table) =
            (self.outcomes.len(), self.plan.clone(), self.position().cleared());
        self.counts.dispatches += 1;
        self.next_id = id;
        self.happened.clear();
        self.has_just_replied = false;
        self.follow(intent);
        self.counts.replies += u32::from(self.has_just_replied);
        if (self.outcomes.len(), &self.plan) != (events, &plan) {
            self.counts.changes += 1;
            self.forecast = self.plan.forecast(self.position());
        }
        // A hint stays while the player builds the stack that it shows.
        if self.position().cleared() != table {
            self.hint = None;
        }
        if self.happened.contains(&Happening::Won) && self.is_own_win() {
            self.best = self.best.into_iter().chain([self.position().tick()]).min();
        }
        if self.autoplay == Some(Autoplay::Plan) && !self.forecast.can_play() {
            self.autoplay = None;
        }
    }

    fn follow(&mut self, intent: Intent) {
        // Whatever the player does pauses the plan, or a schedule being watched.
        let autoplay = self.autoplay.take();
        match intent {
            Intent::Play(actions) => self.gesture(|game| game.play(actions)),
            Intent::Send(card) => self.gesture(|game| game.send(card)),
            Intent::LayOut(recipe) => self.gesture(|game| game.lay_out(recipe)),
            Intent::Start => self.gesture(Self::start),
            Intent::Aim(workstation) => self.aim(workstation),
            Intent::Tick => self.gesture(Self::tick),
            Intent::Undo => self.undo(),
            Intent::Redo => self.redo(),
            Intent::Edit(edit) => self.gesture(|game| game.edit(edit)),
            Intent::Select(handle) => self.select(handle),
            Intent::PointOut(handle) => (self.selected, self.autoplay) = (handle, autoplay),
            Intent::PlayPlan if autoplay == Some(Autoplay::Plan) => self.answer(Reply::Paused),
            Intent::PlayPlan => self.gesture(Self::play_plan),
            Intent::GoBack { way_back, fault } => {
                self.gesture(|game| game.go_back(way_back, fault))
            }
            Intent::Watch { script, wins } => self.gesture(|game| game.watch(script, wins)),
            Intent::Step => self.prolong_gesture(|game| game.step(autoplay)),
            Intent::Pause if autoplay.is_some() => self.answer(Reply::Paused),
            Intent::Pause => {}
            Intent::Hint => self.ask_hint(),
            Intent::CloseHint => self.hint = None,
            Intent::SeePar => (self.helped, self.autoplay) = (true, autoplay),
            Intent::Replace(saved) => {
                self.counts.resumptions += 1;
                self.replace(saved);
            }
            Intent::Restart => {
                self.counts.restarts += 1;
                self.replace(None);
            }
        }
    }

    fn replace(&mut self, saved: Option<SavedRun>) {
        let fresh = Self::new(self.position().shared_level(), self.lesson, saved);
        *self = Self { counts: self.counts, ..fresh };
    }

    pub(super) fn answer(&mut self, reply: Reply) {
        (self.reply, self.has_just_replied) = (Some(reply), true);
    }

    fn step(&mut self, autoplay: Option<Autoplay>) {
        match autoplay {
            Some(Autoplay::Plan) => self.play_plan(),
            Some(Autoplay::Watching(script)) => self.show(script),
            None => {}
        }
    }

    fn watch(&mut self, script: Vec<Action>, wins: bool) {
        self.play(vec![Action::Reset]);
        self.answer(Reply::Watching);
        (self.autoplay, self.hint) = (Some(Autoplay::Watching(script.into())), None);
        self.helped |= wins;
    }

    fn show(&mut self, mut script: VecDeque<Action>) {
        if let Some(action) = script.pop_front() {
            self.watched.push(self.next_id);
            self.play(vec![action]);
        }
        self.autoplay = (!script.is_empty()).then_some(Autoplay::Watching(script));
    }

    fn ask_hint(&mut self) {
        if let Err(rejection) = self.position().require_playing() {
            return self.answer(Reply::Rejected(rejection));
        }
        self.counts.hints += 1;
        (self.helped, self.selected) = (true, None);
        self.hint = Some(match self.hint {
            None => HintStage::Outlook,
            Some(HintStage::Outlook) => HintStage::NextMove,
            Some(_) => HintStage::Offer,
        });
    }
}
