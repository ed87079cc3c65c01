//! Sounds the most important of the things that a move made happen.

use gloo::timers::callback::Timeout;

use crate::game_core::Happening;
use crate::platform::sound::{self, Cue};
use crate::save::Save;

const PLACE: Cue = &[(294, 0, 90)];
const START: Cue = &[(392, 0, 140), (523, 70, 200)];
const TICK: Cue = &[(784, 0, 60)];
const COMPLETION: Cue = &[(659, 0, 220), (880, 90, 380)];
const WIN: Cue = &[(523, 0, 500), (659, 110, 500), (784, 220, 600), (1047, 350, 1000)];
const MISS: Cue = &[(330, 0, 380), (247, 220, 700)];

/// The cue comes as the cards land, so waking the audio device does not hold up their frame.
const DELAY_MS: u32 = 60;

pub fn sound(save: &Save, happened: &[Happening]) {
    if let Some(cue) = cue(happened)
        && save.settings().sound
    {
        Timeout::new(DELAY_MS, move || sound::play(cue)).forget();
    }
}

fn cue(happened: &[Happening]) -> Option<Cue> {
    let ranked = happened.iter().filter_map(|happening| match happening {
        Happening::Placed(..) | Happening::Taken(_) => Some((0, PLACE)),
        Happening::Started(_) => Some((1, START)),
        Happening::Ticked(_) => Some((2, TICK)),
        Happening::Completed(_) => Some((3, COMPLETION)),
        Happening::Won => Some((4, WIN)),
        Happening::Missed => Some((4, MISS)),
        _ => None,
    });
    ranked.max_by_key(|&(rank, _)| rank).map(|(_, cue)| cue)
}
