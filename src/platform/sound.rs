//! Soft synthesised cues.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// Its pitch in Hz, then its delay and its length in ms.
pub type Note = (u16, u16, u16);

const VOLUME: f32 = 0.09;
/// A running context keeps the processor awake, so it is suspended after the longest cue.
const REST_AFTER_MS: u32 = 2000;

thread_local! {
    /// Made at the first cue, which always follows something that the player did.
    static SPEAKER: RefCell<Option<(AudioContext, Timeout)>> = const { RefCell::new(None) };
}

pub fn play(notes: &[Note]) {
    // A game without sound plays on.
    let _ = sound(notes);
}

fn sound(notes: &[Note]) -> Result<(), JsValue> {
    let context = SPEAKER.take().map_or_else(AudioContext::new, |(context, _)| Ok(context))?;
    let resting = context.clone();
    SPEAKER
        .set(Some((context.clone(), Timeout::new(REST_AFTER_MS, move || drop(resting.suspend())))));
    let _ = context.resume()?;
    for &(pitch, delay, length) in notes {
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
