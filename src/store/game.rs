//! One run of a level with its plan, and the reducer for both.

use std::rc::Rc;
use std::sync::Arc;

use uuid::Uuid;

use super::history::History;
use super::{Cue, Detour, Dispatch, Effect, Intent, Lesson, Pace, Reply, Secret, Wishing};
use crate::game_core::plan::{Ahead, Ending, Forecast, JobKey, Plan};
use crate::game_core::{Happening, Level, Position, Run, Standing, Tick, WorkstationId};
use crate::save::{Gesture, LevelResult, SavedRun};

/// How much the present hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStage {
    Outlook,
    NextMove,
    Offer,
}

/// What became of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    Applied,
    Rejected,
    Duplicate,
}

/// Its large parts are shared, so a copy is cheap.
#[derive(Clone, Debug)]
pub struct Game {
    pub lesson: Option<Lesson>,
    pub has_plan: bool,
    /// Under a wish, it is the par to beat. A secret one is not here.
    pub par: Option<Tick>,
    pub wishing: Option<Rc<Wishing>>,
    pub(super) secret: Option<Secret>,

    pub run: Rc<Run>,
    /// One for each of the run's events.
    pub receipts: Rc<Vec<Receipt>>,
    /// In a saved run, the events that were played for the player to watch.
    pub(super) watched: Rc<[Uuid]>,
    pub plan: Plan,
    /// Replaced whenever the plan or the position changes, and only then.
    pub forecast: Rc<Forecast>,
    pub(super) history: Rc<History>,

    /// The moment under the playhead, when that is later than now.
    pub(super) ahead: Option<Rc<Ahead>>,
    /// How the plan is being played, while it is.
    pub pace: Option<Pace>,
    /// Where taps and keys send cards, if it is idle.
    pub(super) target: WorkstationId,
    /// The player chose it, and has changed nothing since.
    pub(super) has_aimed: bool,
    pub selected: Option<JobKey>,
    pub has_moved_a_job: bool,

    pub hint: Option<HintStage>,
    /// The presses of Hint since this game was opened.
    pub hints: u32,
    /// What the player has achieved since then.
    pub result: Rc<LevelResult>,

    /// What the last tick made happen, for as long as it is the last.
    pub(super) last_tick: Vec<Happening>,
    /// It stands until there is another.
    pub reply: Option<Reply>,
    pub detour: Option<Detour>,
    /// Makes a reply differ from the one that it repeats.
    pub reply_serial: u32,
    pub(super) turn: Turn,
}

/// What the dispatch in hand has done so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Turn {
    /// The ID for its next event.
    pub next_id: Uuid,
    pub happened: Vec<Happening>,
    pub cue: Option<Cue>,
    pub effects: Vec<Effect>,
}

impl Game {
    pub fn new(level: Arc<Level>, lesson: Option<Lesson>, saved: Option<SavedRun>) -> Self {
        let run = Run::new(level);
        let mut game = Self {
            lesson,
            has_plan: lesson != Some(Lesson::Table),
            par: None,
            wishing: None,
            secret: None,
            forecast: Plan::default().forecast(run.position()).into(),
            run: run.into(),
            receipts: Rc::default(),
            watched: Rc::default(),
            plan: Plan::default(),
            history: Rc::default(),
            ahead: None,
            pace: None,
            target: WorkstationId::at(0),
            has_aimed: false,
            selected: None,
            has_moved_a_job: false,
            hint: None,
            hints: 0,
            result: Rc::default(),
            last_tick: Vec::new(),
            reply: None,
            detour: None,
            reply_serial: 0,
            turn: Turn::default(),
        };
        saved.into_iter().for_each(|saved| game.restore(saved));
        game.renew_forecast();
        game
    }

    /// The position now. [`Game::shown`] is the one at the playhead.
    pub fn position(&self) -> &Position {
        self.run.position()
    }

    pub fn level(&self) -> &Level {
        self.position().level()
    }

    pub fn is_own_win(&self) -> bool {
        self.position().standing() == Standing::Won && !self.was_watched()
    }

    pub fn forecasts_success(&self) -> bool {
        matches!(self.forecast.ending, Ending::Wins(tick) if self.is_success(tick))
    }

    pub fn reduce(&mut self, Dispatch { id, intent }: Dispatch) -> Vec<Effect> {
        self.turn.next_id = id;
        let hinted = self.hint.map(|_| (self.position().cleared(), self.plan.clone()));
        let is_led_back = self.hint.is_some() && matches!(intent, Intent::GoBack { .. });
        let is_replay = matches!(intent, Intent::Open(_));
        self.follow(intent);
        // A hint stays while the player builds the stack that it shows. One that points at the
        // cards is of now, and goes when the table shows another moment.
        if hinted.is_some_and(|(at, plan)| at != self.position().cleared() || plan != self.plan)
            || (self.plan.is_empty() && self.is_looking_ahead())
        {
            self.hint = None;
        }
        // The job at fault is back in the plan, and the coach has more to say of it.
        if is_led_back && !self.plan.is_empty() {
            self.hint = Some(HintStage::Outlook);
        }
        self.note_ending(is_replay);
        let Turn { happened, cue, mut effects, .. } = std::mem::take(&mut self.turn);
        let cues = happened.iter().filter_map(|it| Cue::of(it, self.position()));
        effects.extend(cues.chain(cue).max().map(Effect::Sound));
        effects
    }

    fn follow(&mut self, intent: Intent) {
        // Whatever the player does pauses the plan.
        let pace = self.pace.take();
        match intent {
            Intent::Play(actions) => self.play_gesture(actions),
            Intent::Put(card, to) => self.by_hand(Gesture::Move, |game| game.put(card, to)),
            Intent::Send(card) => self.by_hand(Gesture::Move, |game| game.send(card)),
            Intent::LayOut(recipe) => self.by_hand(Gesture::Move, |game| game.lay_out(recipe)),
            Intent::Start(at) => self.by_hand(Gesture::Start, |game| game.start(at)),
            Intent::Tick => self.by_hand(Gesture::Tick, Self::tick),
            Intent::Aim(workstation) => self.aim(workstation),
            Intent::Undo => self.undo(),
            Intent::Redo => self.redo(),
            Intent::Edit(edit) => self.edit(edit),
            Intent::Seek(seek) => self.seek(seek),
            Intent::Select(job) => self.select(job),
            Intent::PointOut(job) => self.point_out(job),
            Intent::PlayPlan | Intent::Pause if pace.is_some() => self.answer(Reply::Paused),
            Intent::PlayPlan => self.play_plan(),
            Intent::Step => pace.into_iter().for_each(|pace| self.play_on(pace)),
            Intent::Hint => self.ask_hint(),
            Intent::CloseHint => self.hint = None,
            Intent::GoBack { way_back, fault } => self.go_back(way_back, fault),
            Intent::LearnPar(_) if self.is_par_secret() => self.pace = pace,
            Intent::LearnPar(par) => {
                (self.par, self.pace) = (Some(par), pace);
                self.turn.effects.extend(self.result.best().map(|_| Effect::ParKnown(par)));
            }
            Intent::SeePar => {
                Rc::make_mut(&mut self.result).note_help();
                self.cause(Effect::ParSeen);
            }
            Intent::GiveUp => self.give_up(),
            Intent::HearTries(heard) => {
                self.change_tries(|tries| *tries = heard);
                self.pace = pace;
            }
            Intent::Open(attempt) => self.open(&attempt),
            Intent::DismissPointers => self.end_pointers(),
            Intent::Replace(saved) => self.replace(saved, Effect::Opened),
            Intent::Restart => {
                let table = SavedRun { table: self.attempt(), history: None };
                self.replace(Some(table), Effect::Changed);
            }
            // The desk's own.
            Intent::Pause
            | Intent::Watch { .. }
            | Intent::StopWatching
            | Intent::Grab(_)
            | Intent::Try(_)
            | Intent::LetGo(_) => {}
        }
    }

    pub(super) fn cause(&mut self, effect: Effect) {
        if !self.turn.effects.contains(&effect) {
            self.turn.effects.push(effect);
        }
    }

    pub(super) fn answer(&mut self, reply: Reply) {
        self.reply_serial += u32::from(!self.turn.effects.contains(&Effect::Replied));
        (self.reply, self.detour) = (Some(reply), None);
        self.cause(Effect::Replied);
    }

    /// After any change to the position or the plan. The playhead goes back to now.
    pub(super) fn renew_forecast(&mut self) {
        (self.forecast, self.ahead) = (self.plan.forecast(self.position()).into(), None);
        self.has_aimed = false;
        self.selected = self.selected.filter(|&job| self.bar_of(job).is_some());
    }

    fn end_pointers(&mut self) {
        self.lesson = self.lesson.filter(|&lesson| lesson != Lesson::Pointers);
        self.cause(Effect::PointersDone);
    }

    /// A replay is of a win that has had its try.
    fn note_ending(&mut self, is_replay: bool) {
        match self.turn.happened.last() {
            Some(Happening::Won) if self.is_own_win() => {
                if !is_replay {
                    self.spend_try();
                }
                let line = self.winning_line();
                Rc::make_mut(&mut self.result).win(line);
                self.cause(Effect::Won);
                self.turn.effects.extend(self.par.map(Effect::ParKnown));
            }
            Some(Happening::Missed) if !self.was_watched() => self.cause(Effect::Missed),
            Some(Happening::Won | Happening::Missed) => {}
            _ => return,
        }
        self.cause(Effect::Ended);
    }

    fn replace(&mut self, saved: Option<SavedRun>, effect: Effect) {
        let fresh = Self::new(self.position().shared_level(), self.lesson, saved);
        let (par, secret, hints) = (self.par, self.secret.take(), self.hints);
        *self = Self { par, secret, hints, ..fresh }.under(self.wishing.clone());
        self.cause(effect);
    }

    fn ask_hint(&mut self) {
        if let Err(rejection) = self.position().require_playing() {
            return self.answer(Reply::Rejected(rejection));
        }
        if self.is_par_secret() {
            return self.answer(Reply::NoHints);
        }
        self.hints += 1;
        Rc::make_mut(&mut self.result).note_hint();
        self.cause(Effect::HintSeen);
        if self.plan.is_empty() {
            self.ahead = None;
        }
        self.selected = self.selected.filter(|_| self.hint >= Some(HintStage::NextMove));
        self.hint = Some(match self.hint {
            None => HintStage::Outlook,
            Some(HintStage::Outlook) => HintStage::NextMove,
            Some(_) => HintStage::Offer,
        });
    }
}
