//! Checks on single values. Each notes its fault and carries on, so an author sees them all.

use super::{DraftPlace, Fault, limits};
use crate::game_core::{Tick, json, name, words};

#[derive(Default)]
pub(super) struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn add(&mut self, place: DraftPlace, cause: String) {
        let fault = Fault { place, cause };
        if !self.0.contains(&fault) {
            self.0.push(fault);
        }
    }

    pub fn count(&mut self, place: DraftPlace, found: usize, most: usize, things: &str) {
        if !(1..=most).contains(&found) {
            self.add(place, limits::complaint(found, most, things));
        }
    }

    pub fn text(&mut self, place: DraftPlace, typed: &str, most: usize) -> String {
        let text = name::tidy(typed);
        self.count(place, text.chars().count(), most, "characters");
        text
    }

    pub fn prose(&mut self, key: &'static str, typed: &str) -> Option<String> {
        (!typed.trim().is_empty()).then(|| self.text(DraftPlace::Key(key), typed, limits::PROSE))
    }

    pub fn name(&mut self, place: DraftPlace, typed: &str) -> String {
        let name = name::tidy(typed);
        let (length, most) = (name.chars().count(), limits::NAME);
        if length == 0 {
            self.add(place, format!("A name is empty, but needs 1 to {most} characters."));
        } else if length > most {
            self.add(
                place,
                format!(
                    "The name {} has {length} characters, but the limit is {most}.",
                    words::quoted(&name)
                ),
            );
        } else if name.contains(char::is_control) {
            self.add(
                place,
                format!("The name {} holds a control character.", words::quoted(&name)),
            );
        }
        name
    }

    pub fn number(&mut self, place: DraftPlace, typed: &str, most: usize) -> Tick {
        let number = json::whole(typed).and_then(|number| Tick::try_from(number).ok());
        number.filter(|&number| (1..=most).contains(&number.into())).unwrap_or_else(|| {
            let found = if typed.trim().is_empty() {
                String::new()
            } else {
                format!(", not {}", words::quoted(typed))
            };
            self.add(place, format!("It must be a whole number from 1 to {most}{found}."));
            1
        })
    }

    pub fn optional_number(&mut self, place: DraftPlace, typed: &str, most: usize) -> Option<Tick> {
        (!typed.trim().is_empty()).then(|| self.number(place, typed, most))
    }
}
