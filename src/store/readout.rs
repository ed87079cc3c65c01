//! A position in words, for labels, notes and anyone who listens to the game.

use super::{Game, piles};
use crate::game_core::{
    Card, CardId, KindId, Level, Location, Position, Recipe, RecipeId, Standing, Tick, words,
};

/// A pile's accessible name: `Seed, on the table, 3 cards`.
pub fn pile(position: &Position, pile: &[CardId]) -> String {
    let card = position.card(pile[0]);
    let location = match (position.job_holding(pile[0]), card.location()) {
        (Some(job), _) => format!("reserved by {}", position.level().recipe(job.recipe()).name()),
        (None, Location::Workstation(at)) => format!("in {}", position.workstation_phrase(at)),
        (None, _) => "on the table".to_owned(),
    };
    let mut parts = vec![position.name_of(pile[0]).to_owned(), location];
    parts.extend((pile.len() > 1).then(|| words::count(pile.len(), "card")));
    parts.extend(
        card.life()
            .filter(|_| card.location().is_free())
            .map(|life| format!("{} left", words::count(life, "tick"))),
    );
    parts.join(", ")
}

/// What makes a kind of card and what uses it.
pub fn uses(level: &Level, kind: KindId) -> String {
    let clause = |opening: &str, holds: &dyn Fn(&Recipe) -> bool| {
        let names: Vec<_> = level
            .recipes()
            .filter(|(_, recipe)| holds(recipe))
            .map(|(_, recipe)| recipe.name())
            .collect();
        (!names.is_empty()).then(|| format!("{opening} {}.", words::list(&names)))
    };
    let used = clause("Used by", &|recipe| recipe.stack().contains(&kind));
    let goal = level.goal().contains(&kind).then(|| "Part of the goal.".to_owned());
    let unused = (used.is_none() && goal.is_none()).then(|| "No recipe uses it.".to_owned());
    let made = clause("Made by", &|recipe| recipe.creates().contains(&kind));
    [made, used, goal, unused].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Whether a recipe could start now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    Ready,
    Running,
    Lacking,
    /// Its cards are free, but no workstation is, or the run is over.
    Waiting,
}

impl Readiness {
    pub fn of(position: &Position, id: RecipeId) -> Self {
        let has_cards = position.lacking(&position.level().recipe(id).stack()).is_empty();
        let has_room =
            position.is_playing() && position.running().count() < position.level().workstations();
        match has_cards {
            true if has_room => Self::Ready,
            _ if position.running().any(|job| job.recipe() == id) => Self::Running,
            true => Self::Waiting,
            false => Self::Lacking,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Running => "running",
            Self::Lacking | Self::Waiting => "",
        }
    }
}

/// All that a recipe's pictures show.
pub fn recipe(level: &Level, id: RecipeId, readiness: Readiness, lacking: &[KindId]) -> String {
    let recipe = level.recipe(id);
    let clause = |verb: &str, kinds: &[KindId]| {
        (!kinds.is_empty()).then(|| format!("{verb} {}.", words::cards(&level.names(kinds))))
    };
    let mut told = vec![
        Some(format!("{} takes {}.", recipe.name(), words::count(recipe.ticks(), "tick"))),
        clause("Uses and releases", recipe.releases()),
        clause("Consumes", recipe.consumes()),
        clause("Creates", recipe.creates()),
    ];
    for (kind, _) in words::tally(recipe.creates().iter().map(|&kind| level.kind(kind))) {
        told.push(
            kind.lasts()
                .map(|lasts| format!("{} lasts {}.", kind.name(), words::count(lasts, "tick"))),
        );
    }
    told.push(match readiness {
        Readiness::Ready => Some("Ready to start.".to_owned()),
        Readiness::Running => Some("Running.".to_owned()),
        Readiness::Lacking => clause("Lacks", lacking),
        Readiness::Waiting => None,
    });
    told.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// One name in the goal.
pub struct GoalPart {
    pub kind: KindId,
    pub met: bool,
    pub state: String,
}

pub fn goal(position: &Position) -> Vec<GoalPart> {
    let lacking = position.lacking(position.level().goal());
    let part = |(kind, wanted): (KindId, usize)| {
        let short = lacking.iter().filter(|&&other| other == kind).count();
        let in_use = short > 0
            && position
                .cards()
                .any(|(id, card)| card.kind() == kind && position.job_holding(id).is_some());
        let state = match (wanted, short, in_use) {
            (1, 0, _) => "made".to_owned(),
            (1, _, true) => "in use".to_owned(),
            (1, _, false) => "not made".to_owned(),
            _ => format!(
                "{} of {wanted}{}",
                wanted - short,
                if in_use { ", more in use" } else { "" }
            ),
        };
        GoalPart { kind, met: short == 0, state }
    };
    words::tally(position.level().goal().iter().copied()).into_iter().map(part).collect()
}

/// What a player should know before pressing Tick: unstarted stacks, and cards that it will take.
pub fn before_tick(position: &Position) -> String {
    let level = position.level();
    let ready: Vec<_> = position
        .workstations()
        .filter_map(|(id, _)| Some(level.recipe(position.ready_at(id)?).name()))
        .collect();
    let mut told = Vec::new();
    if !ready.is_empty() {
        told.push(format!(
            "{} {} not started.",
            words::cards(&ready),
            words::is_or_are(ready.len())
        ));
    }
    let doomed =
        position.cards().filter(|(_, card)| position.is_playing() && card.wilts_on_next_tick());
    let doomed: Vec<_> = doomed.map(|(_, card)| level.kind(card.kind())).collect();
    for (fading, _) in words::tally(doomed.iter().map(|kind| kind.fading())) {
        let names: Vec<_> =
            doomed.iter().filter(|kind| kind.fading() == fading).map(|kind| kind.name()).collect();
        told.push(format!("{} will {} on this tick.", words::cards(&names), fading.will));
    }
    told.join(" ")
}

/// The story of a run that is over.
pub fn ending(game: &Game, par: Option<Tick>) -> String {
    let (position, level) = (game.position(), game.level());
    let tick = position.tick();
    match position.standing() {
        Standing::Playing => String::new(),
        Standing::Won => {
            let verdict = match par {
                Some(par) if par == tick => " It cannot be done sooner.".to_owned(),
                Some(par) => format!(" Par is {par}, so there is a quicker way."),
                None => String::new(),
            };
            let watched =
                if game.watched { " You only watched, so no win is recorded." } else { "" };
            format!(
                "{} on tick {tick}.{verdict}{watched}",
                words::cards(&level.names(level.goal()))
            )
        }
        Standing::Missed => {
            let lacking = position.lacking(level.goal());
            let is_new = |(_, card): &(CardId, &Card)| {
                card.appeared() > 0 && card.location().is_free() && !lacking.contains(&card.kind())
            };
            let made: Vec<_> =
                position.cards().filter(is_new).map(|(id, _)| position.name_of(id)).collect();
            let (missing, is_missing) =
                (words::cards(&level.names(&lacking)), words::is_or_are(lacking.len()));
            if made.is_empty() {
                format!("Tick {tick} has ended, and the goal still lacks {missing}.")
            } else {
                let last = if lacking
                    .iter()
                    .any(|kind| position.cards().any(|(_, card)| card.kind() == *kind))
                {
                    "last "
                } else {
                    ""
                };
                format!(
                    "The {} {} there, but the {last}{missing} {is_missing} not.",
                    words::cards(&made),
                    words::is_or_are(made.len())
                )
            }
        }
    }
}

/// The whole position, to be read out.
pub fn position(game: &Game) -> String {
    let (position, level) = (game.position(), game.level());
    let mut told = vec![format!(
        "Tick {} of {}, {}.",
        position.tick(),
        level.deadline(),
        position.standing().name()
    )];
    let goal: Vec<_> = goal(position)
        .iter()
        .map(|part| format!("{} {}", level.kind(part.kind).name(), part.state))
        .collect();
    told.push(format!("Goal: {}.", goal.join("; ")));
    for (id, workstation) in position.workstations() {
        let state = match workstation.job() {
            Some(job) => format!(
                "{}, {}, {}",
                level.recipe(job.recipe()).name(),
                position.progress_of(job),
                position.promise_of(job)
            ),
            None if workstation.stack().is_empty() => "idle".to_owned(),
            None => format!("holding {}", words::cards(&position.names_of(workstation.stack()))),
        };
        told.push(format!("At {}: {state}.", position.workstation_phrase(id)));
    }
    let loose: Vec<_> = piles::table_places(position).concat();
    let with_life = |card: &CardId| match position.card(*card).life() {
        Some(life) => {
            format!("{} with {} left", position.name_of(*card), words::count(life, "tick"))
        }
        None => position.name_of(*card).to_owned(),
    };
    let ready: Vec<_> = level
        .recipes()
        .filter(|(id, _)| Readiness::of(position, *id) == Readiness::Ready)
        .map(|(_, recipe)| recipe.name())
        .collect();
    let or_nothing = |list: String| if list.is_empty() { "nothing".to_owned() } else { list };
    told.push(format!(
        "On the table: {}.",
        or_nothing(words::cards(&loose.iter().map(with_life).collect::<Vec<_>>()))
    ));
    told.push(format!("Can start: {}.", or_nothing(words::list(&ready))));
    told.push(before_tick(position));
    told.join(" ")
}
