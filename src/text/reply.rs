//! The status line's answer to a move.

use super::cards::{self, Cards};
use super::forecast::{self, Mood};
use super::rejections::rejection;
use super::{list, play, recipes, sentence, sentences, tr};
use crate::game_core::plan::{Fate, JobKey};
use crate::game_core::{Happening, Job, Level, Position, RecipeId, Standing, Tick, words};
use crate::save::Gesture;
use crate::store::{Detour, Game, Reply};

/// The words to show.
pub fn reply(game: &Game) -> String {
    let detour = game.detour.map(|detour| match detour {
        Detour::PlayedTo(tick) => tr!("reply-played-to", tick),
        Detour::RewoundTo(tick) => tr!("reply-rewound", tick),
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
    let lane = lane.map(|bar| tr!("reply-at-workstation", number = bar.workstation.number()));
    sentences([lane, Some(forecast::outlook(game).whole())])
}

fn answer(game: &Game, reply: &Reply) -> String {
    let (position, level) = (game.shown(), game.level());
    let name = |recipe| recipes::name(level, recipe);
    match *reply {
        Reply::Happened(ref happened) => story(game, happened),
        Reply::Rejected(ref cause) => rejection(level, cause),
        Reply::Duplicate => tr!("reply-duplicate"),
        Reply::CannotLayOut(recipe, ref obstacle) => {
            let cards = Cards::of(level, &position.lacking(&level.recipe(recipe).stack()));
            // On a phone, this is where the names of a recipe's pictures are read.
            let whole = game.has_plan.then(|| work(level, recipe, None));
            let cause = match obstacle {
                Some(cause) => rejection(level, cause),
                None if game.has_plan => tr!("reply-it-needs", cards),
                None => tr!("reply-recipe-needs", recipe = name(recipe), cards),
            };
            sentences([whole, Some(cause)])
        }
        Reply::LaidOutAlready(recipe) => tr!("reply-laid-out-already", recipe = name(recipe)),
        Reply::OverByThen if position.standing() == Standing::Won => tr!("reply-won-by-then"),
        Reply::OverByThen => tr!("reply-time-up-by-then"),
        Reply::Aimed(Some(at)) => tr!("reply-aimed", number = play::number(level, at)),
        Reply::Aimed(None) => tr!("reply-all-busy"),
        Reply::Undid(gesture) => tr!("reply-undid", deed = deed(gesture)),
        Reply::Redid(gesture) => tr!("reply-redid", deed = deed(gesture)),
        Reply::Job(key) => job(game, key),
        Reply::Removed(recipe) => tr!("reply-removed", recipe = name(recipe)),
        Reply::Cleared => tr!("reply-cleared"),
        Reply::GoesNoFurther => tr!("reply-no-further"),
        Reply::PlanIsFull => tr!("reply-plan-is-full"),
        Reply::NothingToPlay if game.plan.is_empty() => tr!("reply-plan-is-empty"),
        Reply::NothingToPlay => tr!("reply-nothing-starts"),
        Reply::Moment if game.is_looking_ahead() => {
            let story = tick(position, game.shown_tick(), true);
            tr!("reply-by-tick", tick = position.tick(), story)
        }
        Reply::Moment => tr!("reply-now", tick = position.tick()),
        Reply::Paused => tr!("reply-paused", tick = game.position().tick()),
        Reply::OnlyWatched => tr!("reply-only-watched"),
        Reply::Opened => tr!("reply-opened"),
        Reply::NoHints => tr!("nightly-no-hints"),
        Reply::Watching => tr!("reply-watching"),
        Reply::StoppedWatching => tr!("reply-stopped-watching"),
    }
}

/// Its variant in the catalogues.
fn deed(gesture: Option<Gesture>) -> &'static str {
    match gesture {
        None => "step",
        Some(Gesture::Move) => "move",
        Some(Gesture::Start) => "start",
        Some(Gesture::Tick) => "tick",
        Some(Gesture::Ahead) => "ahead",
        Some(Gesture::Play) => "play",
        Some(Gesture::Edit) => "edit",
        Some(Gesture::Rewind) => "rewind",
        Some(Gesture::Reset) => "reset",
        Some(Gesture::Open) => "open",
    }
}

/// `on tick 4`, with a warning if that is too late.
fn when(level: &Level, tick: Tick) -> String {
    if tick > level.deadline() { tr!("reply-when-late", tick) } else { tr!("reply-when", tick) }
}

/// `Crush keeps the Press busy, uses up a Seed, and makes Oil and Mulch.` A job has an `end`: its
/// tick, and whether that has come.
fn work(level: &Level, id: RecipeId, end: Option<(Tick, bool)>) -> String {
    let (page, recipe) = (level.recipe(id), recipes::name(level, id));
    let has = match (page.releases(), page.consumes()) {
        (_, []) => "workers",
        ([], _) => "parts",
        _ => "both",
    };
    let [workers, parts, made] =
        [page.releases(), page.consumes(), page.creates()].map(|kinds| Cards::of(level, kinds));
    match end.map(|(tick, is_done)| (when(level, tick), is_done)) {
        None => tr!("reply-recipe-does", recipe, has, workers, parts, made),
        Some((when, false)) => tr!("reply-job-does", recipe, has, workers, parts, made, when),
        Some((when, true)) => tr!("reply-job-did", recipe, has, workers, parts, made, when),
    }
}

fn products(level: &Level, recipe: RecipeId) -> Cards {
    Cards::of(level, level.recipe(recipe).creates())
}

fn job(game: &Game, key: JobKey) -> String {
    let (level, shown) = (game.level(), game.shown().tick());
    if let Some(job) = game.started(key) {
        return work(level, job.recipe(), Some((job.completes(), job.completes() <= shown)));
    }
    let Some(job) = game.planned(key) else { return String::new() };
    let recipe = recipes::name(level, job.recipe);
    let end = job.start.saturating_add(level.recipe(job.recipe).ticks());
    let wait = game.forecast.waits().iter().find(|wait| wait.spot == job.spot);
    let is_told =
        forecast::outlook(game).mood == Mood::Stuck && forecast::culprit(game) == Some(job);
    match (job.fate, wait) {
        // The forecast says what is wrong with it.
        _ if is_told => String::new(),
        (Fate::Starts, Some(wait)) => {
            let (tick, made, when) = (wait.until, products(level, job.recipe), when(level, end));
            match &wait.cards[..] {
                [] => tr!("reply-job-is-held", recipe, tick, made, when),
                it => {
                    tr!("reply-job-waits", recipe, tick, cards = Cards::of(level, it), made, when)
                }
            }
        }
        (Fate::Starts, None) => work(level, job.recipe, Some((end, false))),
        (Fate::Stuck(reason), _) => {
            tr!("reply-job-is-stuck", recipe, why = forecast::why(level, job.recipe, reason, shown))
        }
        (Fate::Blocked, _) => tr!("reply-job-is-blocked", recipe),
        (Fate::NotNeeded, _) => tr!("reply-job-is-needless", recipe),
    }
}

/// Only the end of a gesture is told: its last tick outranks any starts, and those their moves.
fn story(game: &Game, happened: &[Happening]) -> String {
    let position = game.position();
    let ticked = happened.iter().rposition(|happening| matches!(happening, Happening::Ticked(_)));
    match (happened.first(), ticked) {
        (Some(Happening::Reset), _) => tr!("reply-reset"),
        (Some(Happening::Rewound(tick)), _) => {
            let kept = (!game.plan.is_empty()).then(|| tr!("reply-jobs-are-back"));
            sentences([Some(tr!("reply-rewound", tick)), kept])
        }
        (_, Some(index)) => tick(position, &happened[index..], false),
        (_, None) => {
            starts(position.level(), happened).unwrap_or_else(|| moves(position, happened))
        }
    }
}

fn starts(level: &Level, happened: &[Happening]) -> Option<String> {
    let told = sentences(happened.iter().map(|happening| {
        let Happening::Started(job) = *happening else { return None };
        let (recipe, made) = (recipes::name(level, job.recipe()), products(level, job.recipe()));
        Some(tr!("reply-job-will-make", recipe, made, when = when(level, job.completes())))
    }));
    (!told.is_empty()).then_some(told)
}

fn moves(position: &Position, happened: &[Happening]) -> String {
    let level = position.level();
    let (mut placed, mut taken, mut place) = (Vec::new(), Vec::new(), None);
    for happening in happened {
        match *happening {
            Happening::Placed(card, at) => {
                placed.push(card);
                place = Some(at);
            }
            Happening::Taken(card) => taken.push(card),
            _ => {}
        }
    }
    let Some(at) = place else { return tr!("reply-taken", cards = Cards::among(position, &taken)) };
    let (cards, number) = (Cards::among(position, &placed), play::number(level, at));
    let ready =
        position.ready_at(at).map(|id| tr!("reply-ready", recipe = recipes::name(level, id)));
    sentences([Some(tr!("reply-placed", cards, number)), ready])
}

fn tick(position: &Position, happened: &[Happening], is_ahead: bool) -> String {
    let (level, tick) = (position.level(), position.tick());
    let (mut changes, mut done, mut freed, mut going) = (vec![], vec![], vec![], vec![]);
    let name = |job: Job| recipes::name(level, job.recipe());
    for happening in happened {
        match *happening {
            Happening::Wilted(card) => {
                let kind = position.card(card).kind();
                let (card, fading) = (Cards::one(level, kind), level.kind(kind).fading());
                changes.push(tr!("reply-faded", card, fading));
            }
            Happening::Turned(turning) => changes.push(cards::turned(level, turning)),
            Happening::Completed(job) => done.push((name(job), products(level, job.recipe()))),
            Happening::Released(card) => freed.push(card),
            Happening::Advanced(job) => {
                going.push(tr!("reply-going", recipe = name(job), ticks = job.completes() - tick));
            }
            _ => {}
        }
    }
    let ending = match happened.last() {
        Some(Happening::Won) if is_ahead => Some(tr!("reply-would-win")),
        Some(Happening::Missed) if is_ahead => Some(tr!("reply-would-miss")),
        Some(Happening::Won) => Some(tr!("reply-won")),
        Some(Happening::Missed) => Some(tr!("reply-missed")),
        _ => None,
    };
    let work = match (&done[..], going.is_empty()) {
        // Tools coming back are the least of the news, and the first to give up their room.
        ([(recipe, made)], _) if changes.is_empty() && ending.is_none() && !freed.is_empty() => {
            Some(tr!("reply-made-and-freed", recipe, made, freed = Cards::among(position, &freed)))
        }
        ([_, ..], _) => {
            let each = done.iter().map(|(recipe, made)| tr!("reply-made", recipe, made));
            Some(sentence(&each.collect::<Vec<_>>().join(&tr!("reply-made-gap"))))
        }
        _ if !changes.is_empty() => None,
        ([], false) if is_ahead => Some(sentence(&list(&going))),
        ([], true) if is_ahead => Some(tr!("reply-tick-ahead-idle")),
        ([], false) => Some(tr!("reply-tick-going", tick, jobs = list(&going))),
        ([], true) => Some(tr!("reply-tick-idle", tick)),
    };
    let changes = words::tally(changes).into_iter().map(|(change, _)| Some(change));
    sentences([work].into_iter().chain(changes).chain([ending]))
}
