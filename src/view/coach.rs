//! What the solver knows about the level, the present position and the plan.

use crate::game_core::plan::{Bar, Counsel, JobKey, Step};
use crate::game_core::solve::{Schedule, Verdict};
use crate::game_core::{Action, CardId, RecipeId, Tick, WorkstationId};
use crate::store::{Edit, Game, HintStage, Intent};
use crate::text::{coach as text, levels, sentences, tr};

/// An answer is `None` while the solver works on it, or when nobody has asked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coach {
    /// From the opening. Nobody asks while it is secret, or under a wish, which it would give away.
    pub par: Option<Verdict>,
    /// From the present position, with no thought of the plan.
    pub outlook: Option<Verdict>,
    /// On the plan, if there is one.
    pub counsel: Option<Counsel>,
    /// The move to show, once a hint has gone that far.
    pub next: Option<NextMove>,
}

impl Coach {
    pub fn new(
        game: &Game,
        par: Option<Verdict>,
        outlook: Option<Verdict>,
        counsel: Option<Counsel>,
    ) -> Self {
        let next = match (&counsel, &outlook) {
            _ if game.hint < Some(HintStage::NextMove) => None,
            (Some(Counsel::Sound { step, .. } | Counsel::Flawed { step, .. }), _) => {
                NextMove::of_step(*step, game)
            }
            (_, Some(Verdict::Solved(schedule))) if game.plan.is_empty() => {
                NextMove::first_of(schedule, game)
            }
            _ => None,
        };
        let coach = Self { par, outlook, counsel, next: None };
        Self { next: next.filter(|_| !coach.is_too_late(game)), ..coach }
    }

    /// Under a wish, no win that is left beats par.
    pub fn is_too_late(&self, game: &Game) -> bool {
        let best = match (&self.counsel, &self.outlook) {
            (Some(Counsel::Sound { best, .. } | Counsel::Flawed { best, .. }), _) => Some(*best),
            (_, Some(Verdict::Solved(schedule))) => Some(schedule.par()),
            _ => None,
        };
        game.wishing.is_some() && best.map_or(self.is_lost(), |best| !game.is_success(best))
    }

    pub fn par_schedule(&self) -> Option<&Schedule> {
        match &self.par {
            Some(Verdict::Solved(schedule)) => Some(schedule),
            _ => None,
        }
    }

    pub fn par_tick(&self) -> Option<Tick> {
        self.par_schedule().map(Schedule::par)
    }

    /// The job that a hint has gone far enough to select: the one to change, or else the one at fault.
    pub fn job_in_question(&self, game: &Game) -> Option<JobKey> {
        match (self.next.as_ref()?, &self.counsel) {
            (
                &NextMove::Edit(
                    Edit::Shift(job, _) | Edit::Remove(job) | Edit::Choose { job, .. },
                    _,
                ),
                _,
            ) => Some(job),
            (_, Some(Counsel::Flawed { flaw, .. })) => game.plan.key_at(flaw.spot()),
            _ => None,
        }
    }

    /// The level could be won, and now cannot.
    pub fn is_lost(&self) -> bool {
        let is_hopeless = |verdict: &Option<Verdict>| *verdict == Some(Verdict::Impossible);
        (is_hopeless(&self.outlook) || self.counsel == Some(Counsel::Lost))
            && !is_hopeless(&self.par)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextMove {
    Start {
        recipe: RecipeId,
        workstation: WorkstationId,
        cards: Vec<CardId>,
    },
    Wait,
    /// With the job that it brings or moves, and where to.
    Edit(Edit, Option<(RecipeId, Bar)>),
    PlayPlan,
}

impl NextMove {
    fn first_of(schedule: &Schedule, game: &Game) -> Option<Self> {
        let position = game.position();
        let Some(start) = schedule.starts().first().filter(|it| it.tick() == position.tick())
        else {
            return Some(Self::Wait);
        };
        let recipe = start.recipe();
        let is_laid_out = |&id: &WorkstationId| position.ready_at(id) == Some(recipe);
        let laid_out = position.workstations().map(|(id, _)| id).find(is_laid_out);
        let workstation = laid_out.unwrap_or(game.target());
        Some(Self::Start { recipe, workstation, cards: start.cards(position, workstation)? })
    }

    fn of_step(step: Step, game: &Game) -> Option<Self> {
        let key = |spot| game.plan.key_at(spot);
        Some(match step {
            Step::Play => Self::PlayPlan,
            Step::Add { recipe, bar, by_press } => {
                let edit = if by_press { Edit::Add(recipe) } else { Edit::Put(recipe, bar) };
                Self::Edit(edit, Some((recipe, bar)))
            }
            Step::Shift { spot, bar } => Self::Edit(
                Edit::Shift(key(spot)?, bar),
                Some((game.forecast.job(spot)?.recipe, bar)),
            ),
            Step::Remove(spot) => Self::Edit(Edit::Remove(key(spot)?), None),
            Step::Choose { spot, slot, life } => {
                Self::Edit(Edit::Choose { job: key(spot)?, slot, life }, None)
            }
        })
    }

    /// The recipe to point at in the book.
    pub fn recipe(&self) -> Option<RecipeId> {
        match *self {
            Self::Start { recipe, .. }
            | Self::Edit(Edit::Add(recipe) | Edit::Put(recipe, _), _) => Some(recipe),
            _ => None,
        }
    }

    /// The job to draw as a ghost on the timeline.
    pub fn ghost(&self, now: Tick) -> Option<(RecipeId, Bar)> {
        match *self {
            Self::Start { recipe, workstation, .. } => {
                Some((recipe, Bar { workstation, start: now }))
            }
            Self::Edit(_, ghost) => ghost,
            Self::Wait | Self::PlayPlan => None,
        }
    }

    fn intent(&self, game: &Game) -> Intent {
        match self {
            Self::Start { workstation, cards, .. } => {
                let laying = game.position().lay_out(cards, *workstation);
                Intent::Play([laying, vec![Action::start(*workstation)]].concat())
            }
            Self::Wait => Intent::Tick,
            Self::Edit(edit, _) => Intent::Edit(*edit),
            Self::PlayPlan => Intent::PlayPlan,
        }
    }

    fn words(&self, game: &Game) -> String {
        match self {
            Self::Start { recipe, cards, .. } => text::next_start(game.position(), *recipe, cards),
            Self::Wait => tr!("coach-wait"),
            Self::Edit(edit, _) => text::next_edit(game, *edit),
            Self::PlayPlan => tr!("coach-next-play"),
        }
    }
}

/// The hint, which gives a little more at each press, or the warning that a win is out of reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub message: String,
    /// The author's own.
    pub nudge: Option<String>,
    pub offer: Offer,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Offer {
    /// What another press would give, if anything.
    More(String),
    Move(Intent),
    TurningPoint,
    /// The way back to it.
    Opening(Intent),
    Wishes,
}

impl Advice {
    pub fn of(game: &Game, coach: &Coach) -> Option<Self> {
        let is_lost = coach.is_lost();
        if !game.position().is_playing() || (game.hint.is_none() && !is_lost) {
            return None;
        }
        let flaw = match coach.counsel {
            Some(Counsel::Flawed { flaw, .. }) => Some(flaw),
            _ => None,
        };
        let message = match &coach.next {
            Some(next) => sentences([flaw.map(|it| text::flaw(game, it)), Some(next.words(game))]),
            None if game.plan.is_empty() || is_lost && coach.counsel.is_none() => {
                text::outlook(coach.outlook.as_ref(), coach.par.as_ref())
            }
            None => text::counsel(coach.counsel.as_ref(), coach.par.as_ref()),
        };
        let has_a_move = match &coach.counsel {
            Some(counsel) => *counsel != Counsel::Unknown,
            None => game.plan.is_empty() && matches!(coach.outlook, Some(Verdict::Solved(_))),
        };
        let offer = match &coach.next {
            Some(next) if game.hint == Some(HintStage::Offer) => Offer::Move(next.intent(game)),
            Some(_) => Offer::More(tr!("coach-ask-for-offer")),
            None if is_lost && coach.par_tick().is_some() => Offer::TurningPoint,
            None if is_lost => Offer::Opening(Action::Reset.into()),
            None if flaw.is_some() => Offer::More(tr!("coach-ask-for-fault")),
            None if has_a_move && coach.counsel != Some(Counsel::Lost) => {
                Offer::More(tr!("coach-ask-for-move"))
            }
            None => Offer::More(String::new()),
        };
        let is_first_word = coach.next.is_none() && flaw.is_none() && !is_lost;
        let nudge = game.level().hint().filter(|_| is_first_word).map(levels::prose);
        let usual = Self { message, nudge, offer };
        Some(match &game.wishing {
            Some(wishing) => super::wishes::advice(game, wishing, coach, usual),
            None => usual,
        })
    }
}
