//! Soft synthesised cues.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::game_core::Happening;

/// Notes as (pitch in Hz, delay in ms, length in ms).
type Cue = &'static [(u16, u16, u16)];

const PLACE: Cue = &[(294, 0, 90)];
const START: Cue = &[(392, 0, 140), (523, 70, 200)];
const TICK: Cue = &[(784, 0, 60)];
const COMPLETION: Cue = &[(659, 0, 220), (880, 90, 380)];
const WIN: Cue = &[(523, 0, 500), (659, 110, 500), (784, 220, 600), (1047, 350, 1000)];
const MISS: Cue = &[(330, 0, 380), (247, 220, 700)];

const VOLUME: f32 = 0.09;
/// A running context keeps the processor awake, so it is suspended after the longest cue.
const REST_AFTER_MS: u32 = 2000;

thread_local! {
    /// Made at the first cue, which always follows something that the player did.
    static SPEAKER: RefCell<Option<(AudioContext, Timeout)>> = const { RefCell::new(None) };
}

/// Sounds the most important of the things that one move made happen.
pub fn play(happened: &[Happening]) {
    let ranked = happened.iter().filter_map(|happening| match happening {
        Happening::Placed(..) | Happening::Taken(_) => Some((0, PLACE)),
        Happening::Started(_) => Some((1, START)),
        Happening::Ticked(_) => Some((2, TICK)),
        Happening::Completed(_) => Some((3, COMPLETION)),
        Happening::Won => Some((4, WIN)),
        Happening::Missed => Some((4, MISS)),
        _ => None,
    });
    if let Some((_, cue)) = ranked.max_by_key(|&(rank, _)| rank) {
        // A game without sound plays on.
        let _ = sound(cue);
    }
}

fn sound(cue: Cue) -> Result<(), JsValue> {
    let context = SPEAKER.take().map_or_else(AudioContext::new, |(context, _)| Ok(context))?;
    let resting = context.clone();
    SPEAKER
        .set(Some((context.clone(), Timeout::new(REST_AFTER_MS, move || drop(resting.suspend())))));
    let _ = context.resume()?;
    for &(pitch, delay, length) in cue {
        let begins = context.current_time() + f64::from(delay) / 1000.0;
        let ends = begins + f64::from(length) / 1000.0;
        let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
        tone.frequency().set_value(pitch.into());
        envelope
            .gain()
            .set_value_at_time(0.0, begins)?
            .linear_ramp_to_value_at_time(VOLUME, begins + 0.008)?;
        envelope.gain().exponential_ramp_to_value_at_time(0.0001, ends)?;
        tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
        tone.start_with_when(begins)?;
        tone.stop_with_when(ends)?;
    }
    Ok(())
}
