//! What the page says, as whole sentences with named parts. It is the seam for translation.

pub mod attempts;
pub mod campaign;
pub mod cards;
pub mod coach;
pub mod daily;
pub mod editor;
pub mod faults;
pub mod forecast;
pub mod guidance;
pub mod help;
pub mod judgement;
pub mod nightly;
pub mod plan;
pub mod play;
pub mod readout;
pub mod reply;
pub mod result;
pub mod saving;
pub mod sharing;
pub mod shell;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod wishes;

/// Joins those that there are.
pub fn sentences(each: impl IntoIterator<Item = Option<String>>) -> String {
    let told: Vec<_> = each.into_iter().flatten().filter(|told| !told.is_empty()).collect();
    told.join(" ")
}
