//! The notes of each cue.

use crate::platform::frames;
use crate::platform::sound::{self, Note};
use crate::store::Cue;

/// A bar's note climbs with its tick. In five notes to the octave, any plan is in tune.
const SCALE: [u16; 10] = [262, 294, 330, 392, 440, 523, 587, 659, 784, 880];
const KNOCK: Note = (131, 0, 70);

pub fn sound(cue: Cue) {
    let notes: Vec<Note> = match cue {
        Cue::Click => vec![(1568, 0, 22)],
        Cue::Place => vec![(294, 0, 90)],
        Cue::Start => vec![(392, 0, 140), (523, 70, 200)],
        Cue::Tick => vec![(784, 0, 60)],
        Cue::Completion => vec![(659, 0, 220), (880, 90, 380)],
        Cue::Light => vec![(659, 0, 220), (880, 70, 300), (1319, 140, 520)],
        Cue::Landing(tick) => vec![KNOCK, (SCALE[usize::from(tick) % SCALE.len()], 30, 240)],
        Cue::Par => vec![KNOCK, (392, 30, 900), (523, 30, 900), (659, 30, 900)],
        Cue::Win => vec![(523, 0, 500), (659, 110, 500), (784, 220, 600), (1047, 350, 1000)],
        Cue::Miss => vec![(330, 0, 380), (247, 220, 700)],
    };
    // Waking the audio device takes long enough to hold up the move's frame.
    frames::after_next(move || sound::play(&notes));
}
