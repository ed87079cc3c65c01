//! The reducer for a level being played.

use std::collections::VecDeque;
use std::sync::Arc;

use uuid::Uuid;

use crate::game_core::{
    Action, CardId, Event, Happening, Level, Location, Outcome, Position, RecipeId, Run, Tick,
    WorkstationId, words,
};
use crate::save::SavedRun;

/// What the player wants. The reducer resolves it against the latest position.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Exactly these actions, as far as the first that is not applied.
    Play(Vec<Action>),
    /// A card to the target workstation, or back to the table.
    Send(CardId),
    /// A recipe's stack at the target workstation.
    LayOut(RecipeId),
    /// Start the target workstation, or failing that another whose stack is ready.
    Start,
    /// Make this workstation, or the next idle one, the target.
    Aim(WorkstationId),
    /// Reset, and then play these actions one `Step` at a time.
    Watch {
        script: Vec<Action>,
        wins: bool,
    },
    Step,
    StopWatching,
    Hint,
    CloseHint,
    /// The player has looked at a par schedule.
    SeePar,
    /// Forget this run, and carry on from a saved one or from the opening.
    Replace(Option<SavedRun>),
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        Self::Play(vec![action])
    }
}

/// An intent with the ID for its event, made where the player acted.
#[derive(Clone, Debug)]
pub struct Dispatch {
    pub id: Uuid,
    pub intent: Intent,
}

/// How much the present hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStage {
    Outlook,
    NextMove,
    Offer,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub run: Run,
    /// The outcome of each of the run's events.
    pub outcomes: Vec<&'static str>,
    /// Counts dispatches, so that comparing two states is cheap.
    pub revision: u32,
    /// What the latest dispatch made happen, and the reply to it.
    pub happened: Vec<Happening>,
    pub reply: Option<String>,
    /// What the last tick made happen, for as long as it is the last.
    pub last_tick: Vec<Happening>,
    /// Where taps and keys send cards.
    pub target: WorkstationId,
    /// What is left of a schedule being watched.
    pub script: VecDeque<Action>,
    /// The last tick was part of a watched schedule.
    pub watched: bool,
    pub hint: Option<HintStage>,
    pub hints_asked: u32,
    pub helped: bool,
    /// The earliest win that the player has made since this game was opened.
    pub best: Option<Tick>,
}

impl Game {
    pub fn new(level: Arc<Level>, saved: Option<SavedRun>) -> Self {
        let mut game = Self {
            run: Run::new(level),
            outcomes: Vec::new(),
            revision: 0,
            happened: Vec::new(),
            reply: None,
            last_tick: Vec::new(),
            target: WorkstationId::at(0),
            script: VecDeque::new(),
            watched: saved.as_ref().is_some_and(|saved| !saved.watched.is_empty()),
            hint: None,
            hints_asked: 0,
            helped: false,
            best: None,
        };
        for event in saved.into_iter().flat_map(|saved| saved.events) {
            game.apply(event);
        }
        game
    }

    pub fn position(&self) -> &Position {
        self.run.position()
    }

    pub fn level(&self) -> &Level {
        self.position().level()
    }

    pub fn saved(&self) -> SavedRun {
        SavedRun {
            level: self.level().fingerprint(),
            watched: self
                .run
                .events()
                .last()
                .filter(|_| self.watched)
                .map(Event::id)
                .into_iter()
                .collect(),
            events: self.run.events().to_vec(),
            ..SavedRun::default()
        }
    }

    pub fn reduce(&mut self, Dispatch { id, intent }: Dispatch) {
        self.revision += 1;
        self.happened.clear();
        self.reply = None;
        match intent {
            Intent::Play(actions) => self.play(id, actions),
            Intent::Send(card) => self.play(id, vec![self.send(card)]),
            Intent::LayOut(recipe) => match self.lay_out(recipe) {
                Ok(actions) => self.play(id, actions),
                Err(reason) => self.reply = Some(reason),
            },
            Intent::Start => self.play(id, vec![Action::start(self.likeliest_start())]),
            Intent::Aim(workstation) => self.aim(workstation),
            Intent::Watch { script, wins } => {
                self.play(id, vec![Action::Reset]);
                self.reply = Some("Reset, to play the schedule step by step.".to_owned());
                (self.script, self.hint) = (script.into(), None);
                self.helped |= wins;
            }
            Intent::Step => self.step(id),
            Intent::StopWatching => {
                self.script.clear();
                self.reply = Some("Stopped. The table is yours.".to_owned());
            }
            Intent::Hint => self.ask_hint(),
            Intent::CloseHint => self.hint = None,
            Intent::SeePar => self.helped = true,
            Intent::Replace(saved) => {
                *self = Self {
                    revision: self.revision,
                    ..Self::new(self.position().shared_level(), saved)
                };
            }
        }
    }

    fn play(&mut self, id: Uuid, actions: Vec<Action>) {
        self.script.clear();
        self.apply_all(id, actions);
        if self.ticked() {
            self.watched = false;
        }
        if self.happened.contains(&Happening::Won) {
            self.best = self.best.into_iter().chain([self.position().tick()]).min();
        }
    }

    fn step(&mut self, id: Uuid) {
        if let Some(action) = self.script.pop_front() {
            self.apply_all(id, vec![action]);
            self.watched |= self.ticked();
        }
    }

    fn ticked(&self) -> bool {
        matches!(self.happened.first(), Some(Happening::Ticked(_)))
    }

    fn apply_all(&mut self, id: Uuid, actions: Vec<Action>) {
        let before = self.position().cleared();
        let mut told = Vec::new();
        for (action, count) in actions.into_iter().zip(0..) {
            // One gesture can take several events. The first has its ID, and the rest count on.
            let outcome = self
                .apply(Event::new(Uuid::from_u128(id.as_u128().wrapping_add(count << 96)), action));
            told.push(outcome.describe(self.position()));
            let Outcome::Applied(happened) = outcome else { break };
            self.happened.extend(happened);
        }
        self.reply = Some(told.join(" "));
        // A hint stays while the player builds the stack that it shows.
        if self.position().cleared() != before {
            self.hint = None;
        }
    }

    fn apply(&mut self, event: Event) -> Outcome {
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

    fn send(&self, card: CardId) -> Action {
        match self.position().find_card(card).map(|card| card.location()) {
            Some(Location::Table) => Action::place(&[card], self.target),
            _ => Action::take(&[card]),
        }
    }

    fn lay_out(&self, id: RecipeId) -> Result<Vec<Action>, String> {
        let (position, recipe) = (self.position(), self.level().recipe(id));
        if let Some(rejection) = position.obstacle_at(self.target) {
            return Err(rejection.to_string());
        }
        let Some(cards) = position.cards_for(id, self.target) else {
            let lacking = self.level().names(&position.lacking(&recipe.stack()));
            let is = words::is_or_are(lacking.len());
            return Err(format!(
                "{} needs {}, which {is} not free on the table.",
                recipe.name(),
                words::cards(&lacking)
            ));
        };
        let actions = position.lay_out(&cards, self.target);
        if actions.is_empty() {
            Err(format!("{} is laid out already, and ready to start.", recipe.name()))
        } else {
            Ok(actions)
        }
    }

    fn likeliest_start(&self) -> WorkstationId {
        let position = self.position();
        let ready =
            position.workstations().map(|(id, _)| id).find(|&id| position.ready_at(id).is_some());
        ready
            .filter(|_| position.workstation(self.target).stack().is_empty())
            .unwrap_or(self.target)
    }

    fn aim(&mut self, workstation: WorkstationId) {
        let idle = self.position().idle_from(workstation);
        self.target = idle.unwrap_or(self.target);
        self.reply = Some(match idle {
            Some(idle) => format!("Cards now go to {}.", self.position().workstation_phrase(idle)),
            None => "Every workstation is running.".to_owned(),
        });
    }

    fn ask_hint(&mut self) {
        self.script.clear();
        self.hints_asked += 1;
        self.helped |= self.position().is_playing();
        self.hint = Some(match self.hint {
            None => HintStage::Outlook,
            Some(HintStage::Outlook) => HintStage::NextMove,
            Some(_) => HintStage::Offer,
        });
    }
}
