//! The status line's answer to a move.

use super::cards::{self, capital};
use super::forecast::{self, Mood};
use super::{nightly, plan, sentences};
use crate::game_core::plan::{Fate, JobKey};
use crate::game_core::{Happening, Job, KindId, Level, Position, RecipeId, Standing, words};
use crate::save::Gesture;
use crate::store::{Detour, Game, Reply};

/// The words to show.
pub fn reply(game: &Game) -> String {
    let detour = game.detour.map(|detour| match detour {
        Detour::PlayedTo(tick) => format!("Played the plan to tick {tick}, which Undo takes back."),
        Detour::RewoundTo(tick) => format!("Rewound to tick {tick}."),
    });
    sentences([detour, game.reply.as_ref().map(|reply| answer(game, reply))])
}

/// What a listener needs beyond them, since the timeline shows it to everyone else.
pub fn aside(game: &Game) -> String {
    let lane = match game.reply {
        Some(Reply::Job(job)) => game.bar_of(job).filter(|_| game.level().workstations() > 1),
        Some(Reply::Removed(_) | Reply::NothingToPlay) => None,
        Some(_) if game.win_at_stake().is_some() && game.pace.is_none() => None,
        _ => return String::new(),
    };
    let lane = lane.map(|bar| format!("At workstation {}.", bar.workstation.number()));
    sentences([lane, Some(forecast::outlook(game).whole())])
}

fn answer(game: &Game, reply: &Reply) -> String {
    let (position, level) = (game.shown(), game.level());
    match *reply {
        Reply::Happened(ref happened) => story(game, happened),
        Reply::Rejected(ref rejection) => rejection.to_string(),
        Reply::Duplicate => "Ignored as a duplicate: that event ID was seen before.".to_owned(),
        Reply::CannotLayOut(recipe, ref obstacle) => {
            let (name, stack) = (level.recipe(recipe).name(), level.recipe(recipe).stack());
            let lacking = cards::some(level, &position.lacking(&stack));
            // On a phone, this is where the names of a recipe's pictures are read.
            let whole = game.has_plan.then(|| format!("{name} {}.", work(level, recipe, false)));
            let cause = match obstacle {
                Some(rejection) => rejection.to_string(),
                None if game.has_plan => format!("It still needs {lacking}."),
                None => format!("{name} still needs {lacking}."),
            };
            sentences([whole, Some(cause)])
        }
        Reply::LaidOutAlready(recipe) => {
            format!("{} is laid out already, and ready to start.", level.recipe(recipe).name())
        }
        Reply::OverByThen if position.standing() == Standing::Won => {
            "The plan has won by then. Play it, or look at an earlier tick.".to_owned()
        }
        Reply::OverByThen => "Time is up by then. Look at an earlier tick.".to_owned(),
        Reply::Aimed(Some(at)) => format!("Cards now go to {}.", position.workstation_phrase(at)),
        Reply::Aimed(None) => "Every workstation is busy.".to_owned(),
        Reply::Undid(gesture) => format!("Took back {}.", deed(gesture)),
        Reply::Redid(gesture) => format!("Redid {}.", deed(gesture)),
        Reply::Job(key) => job(game, key),
        Reply::Removed(recipe) => format!("{} is off the plan.", level.recipe(recipe).name()),
        Reply::Cleared => "The plan is cleared. Undo brings it back.".to_owned(),
        Reply::GoesNoFurther => "That job can go no further that way.".to_owned(),
        Reply::PlanIsFull => "The plan is full. Remove a job first.".to_owned(),
        Reply::NothingToPlay if game.plan.is_empty() => {
            "Press + beside a recipe to plan a job first.".to_owned()
        }
        Reply::NothingToPlay => "No job in the plan can start.".to_owned(),
        Reply::Moment if game.is_looking_ahead() => {
            format!("By tick {}: {}", position.tick(), tick(position, game.shown_tick(), true))
        }
        Reply::Moment => format!("This is now, tick {}.", position.tick()),
        Reply::Paused => format!("Paused on tick {}.", game.position().tick()),
        Reply::OnlyWatched => "You only watched these jobs. Reset, and plan your own.".to_owned(),
        Reply::Opened => {
            "That attempt is on the table. Undo brings back what was there.".to_owned()
        }
        Reply::NoHints => nightly::NO_HINTS.to_owned(),
        Reply::Watching => "Watching from the opening. Your own table is kept.".to_owned(),
        Reply::StoppedWatching => "This is your own table again.".to_owned(),
    }
}

fn deed(gesture: Option<Gesture>) -> &'static str {
    match gesture {
        None => "the last step",
        Some(Gesture::Move) => "the move",
        Some(Gesture::Start) => "the start",
        Some(Gesture::Tick) => "the tick",
        Some(Gesture::Ahead) => "the move, and the ticks that were played up to it",
        Some(Gesture::Play) => "the playing of the plan",
        Some(Gesture::Edit) => "the change to the plan",
        Some(Gesture::Rewind) => "the rewind",
        Some(Gesture::Reset) => "the reset",
        Some(Gesture::Open) => "the opening of the attempt",
    }
}

/// `keeps the Press busy, uses up a Seed and makes Oil and Mulch`.
fn work(level: &Level, id: RecipeId, is_done: bool) -> String {
    let recipe = level.recipe(id);
    let (keeps, uses, makes) =
        if is_done { ("kept", "used", "made") } else { ("keeps", "uses", "makes") };
    let (workers, parts) = (recipe.releases(), recipe.consumes());
    let first = [
        (!workers.is_empty()).then(|| format!("{keeps} {} busy, ", cards::the(level, workers))),
        (!parts.is_empty()).then(|| format!("{uses} up {}, ", cards::some(level, parts))),
    ];
    format!(
        "{}and {makes} {}",
        String::from_iter(first.into_iter().flatten()),
        cards::some(level, recipe.creates())
    )
}

fn job(game: &Game, key: JobKey) -> String {
    let level = game.level();
    let name = |recipe| level.recipe(recipe).name();
    let ending = |end| format!("on tick {end}{}", plan::lateness(level, end));
    if let Some(job) = game.started(key) {
        let work = work(level, job.recipe(), job.completes() <= game.shown().tick());
        return format!("{} {work} {}.", name(job.recipe()), ending(job.completes()));
    }
    let Some(job) = game.planned(key) else { return String::new() };
    let (recipe, name) = (level.recipe(job.recipe), name(job.recipe));
    let wait = game.forecast.waits().iter().find(|wait| wait.spot == job.spot);
    let is_told =
        forecast::outlook(game).mood == Mood::Stuck && forecast::culprit(game) == Some(job);
    match (job.fate, wait) {
        // The forecast says what is wrong with it.
        _ if is_told => String::new(),
        (Fate::Starts, Some(wait)) => {
            let (waiting, made) =
                (plan::waiting(level, job.recipe, wait), cards::some(level, recipe.creates()));
            format!("{waiting}, and makes {made} {}.", ending(job.start + recipe.ticks()))
        }
        (Fate::Starts, None) => {
            format!(
                "{name} {} {}.",
                work(level, job.recipe, false),
                ending(job.start + recipe.ticks())
            )
        }
        (Fate::Stuck(reason), _) => {
            format!(
                "{name} is stuck too: {}.",
                forecast::why(level, job.recipe, reason, game.shown().tick())
            )
        }
        (Fate::Blocked, _) => format!("{name} waits behind a stuck job."),
        (Fate::NotNeeded, _) => format!("{name} is not needed: the plan wins before it starts."),
    }
}

/// Only the end of a gesture is told: its last tick outranks any starts, and those their moves.
fn story(game: &Game, happened: &[Happening]) -> String {
    let position = game.position();
    let kept = if game.plan.is_empty() { "" } else { " The later jobs are back in the plan." };
    let ticked = happened.iter().rposition(|happening| matches!(happening, Happening::Ticked(_)));
    match (happened.first(), ticked) {
        (Some(Happening::Reset), _) => "Back to the opening. Undo brings the run back.".to_owned(),
        (Some(Happening::Rewound(tick)), _) => format!("Rewound to tick {tick}.{kept}"),
        (_, Some(index)) => tick(position, &happened[index..], false),
        (_, None) => starts(position, happened).unwrap_or_else(|| moves(position, happened)),
    }
}

fn starts(position: &Position, happened: &[Happening]) -> Option<String> {
    let level = position.level();
    let told = sentences(happened.iter().map(|happening| {
        let Happening::Started(job) = *happening else { return None };
        let recipe = level.recipe(job.recipe());
        let late = plan::lateness(level, job.completes());
        let made = cards::some(level, recipe.creates());
        Some(format!("{} will make {made} on tick {}{late}.", recipe.name(), job.completes()))
    }));
    (!told.is_empty()).then_some(told)
}

fn moves(position: &Position, happened: &[Happening]) -> String {
    let level = position.level();
    let (mut placed, mut taken, mut place) = (Vec::new(), Vec::new(), None);
    for happening in happened {
        match *happening {
            Happening::Placed(card, at) => {
                placed.push(position.card(card).kind());
                place = Some(at);
            }
            Happening::Taken(card) => taken.push(position.card(card).kind()),
            _ => {}
        }
    }
    let are = |kinds: &[KindId], there: &str| {
        let is = cards::agree(level, kinds, "is", "are");
        format!("{} {is} {there}.", capital(cards::the(level, kinds)))
    };
    let Some(at) = place else { return are(&taken, "back on the table") };
    let ready = position.ready_at(at).map(|id| format!("{} is ready.", level.recipe(id).name()));
    sentences([Some(are(&placed, &format!("at {}", position.workstation_phrase(at)))), ready])
}

fn tick(position: &Position, happened: &[Happening], is_ahead: bool) -> String {
    let level = position.level();
    let (mut changes, mut made, mut freed, mut going) = (vec![], vec![], vec![], vec![]);
    let name = |job: Job| level.recipe(job.recipe()).name();
    for happening in happened {
        match *happening {
            Happening::Wilted(card) => {
                let kind = position.card(card).kind();
                let did = level.kind(kind).fading().did;
                changes.push(format!("{} {did}.", capital(cards::the(level, &[kind]))));
            }
            Happening::Turned(turning) => changes.push(format!("{}.", turning.describe(level))),
            Happening::Completed(job) => {
                let products = cards::some(level, level.recipe(job.recipe()).creates());
                made.push(format!("{} made {products}", name(job)));
            }
            Happening::Released(card) => freed.push(position.card(card).kind()),
            Happening::Advanced(job) => {
                let left = words::count(job.completes() - position.tick(), "tick");
                going.push(format!("{} has {left} to go", name(job)));
            }
            _ => {}
        }
    }
    let ending = match happened.last() {
        Some(Happening::Won) if is_ahead => Some("That would meet the goal."),
        Some(Happening::Missed) if is_ahead => Some("Time would be up."),
        Some(Happening::Won) => Some("The goal is met."),
        Some(Happening::Missed) => Some("Time is up."),
        _ => None,
    };
    // Tools coming back are the least of the news, and the first to give up their room.
    let is_quiet = made.len() == 1 && changes.is_empty() && ending.is_none();
    let work = match (made.is_empty(), going.is_empty()) {
        (false, _) if is_quiet && !freed.is_empty() => {
            let is = cards::agree(level, &freed, "is", "are");
            Some(format!("{}, and {} {is} free again.", made[0], cards::the(level, &freed)))
        }
        (false, _) => Some(format!("{}.", made.join(", and "))),
        _ if !changes.is_empty() => None,
        (true, false) if is_ahead => Some(format!("{}.", words::list(&going))),
        (true, true) if is_ahead => Some("nothing has run since the tick before.".to_owned()),
        (true, false) => Some(format!("Tick {}: {}.", position.tick(), words::list(&going))),
        (true, true) => Some(format!("Tick {} went by with nothing running.", position.tick())),
    };
    let changes = words::tally(changes).into_iter().map(|(change, _)| Some(change));
    sentences([work].into_iter().chain(changes).chain([ending.map(String::from)]))
}
