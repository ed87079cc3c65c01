//! The coast, its chapters and its endings.

use super::language::{id_of, message};
use super::{parts, tr};
use crate::campaign::{Act, Chapter};
use crate::save::Best;

pub fn act(act: &Act) -> String {
    message(&id_of("act", act.id), &[])
}

/// Its title and its idea.
pub fn chapter(chapter: &Chapter) -> [String; 2] {
    ["", ".idea"].map(|part| message(&(id_of("chapter", chapter.id) + part), &[]))
}

pub struct Ending {
    pub title: String,
    pub story: String,
    /// What its picture shows.
    pub picture: String,
    /// The links to it.
    pub see: String,
    pub see_again: String,
}

/// They are counted from 0.
pub fn ending(ending: usize) -> Ending {
    let [title, story, picture, see, see_again] = ["", ".story", ".picture", ".see", ".see-again"]
        .map(|part| message(&format!("ending-{}{part}", ending + 1), &[]));
    Ending { title, story, picture, see, see_again }
}

/// The small print beside a won level's title.
pub fn best_mark(Best { tick, hints, .. }: Best, is_at_par: bool) -> String {
    let mark =
        if is_at_par { tr!("campaign-best-par", tick) } else { tr!("campaign-best-tick", tick) };
    parts([Some(mark), (hints > 0).then(|| tr!("campaign-best-hinted"))])
}

pub fn won(Best { tick, hints, .. }: Best, is_at_par: bool) -> String {
    let won = if is_at_par { tr!("campaign-won-at-par", tick) } else { tr!("campaign-won", tick) };
    parts([Some(won), (hints > 0).then(|| tr!("campaign-with-a-hint"))])
}

pub fn not_won(is_half_played: bool) -> String {
    parts([Some(tr!("campaign-not-won")), is_half_played.then(|| tr!("campaign-half-played"))])
}

pub fn wish_link(title: &str, has_star: bool) -> String {
    match has_star {
        true => tr!("campaign-wish-came-true-in", title),
        false => tr!("campaign-make-wish-in", title),
    }
}
