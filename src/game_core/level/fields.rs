//! Checks on single values. Each notes its fault and carries on, so an author sees them all.

use super::{Cause, DraftPlace, Fault, limits};
use crate::game_core::{Tick, json, name};

#[derive(Default)]
pub(super) struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn add(&mut self, place: DraftPlace, cause: Cause) {
        let fault = Fault { place, cause };
        if !self.0.contains(&fault) {
            self.0.push(fault);
        }
    }

    pub fn count(&mut self, place: DraftPlace, found: usize, most: usize, things: &'static str) {
        if !(1..=most).contains(&found) {
            self.add(place, Cause::Count { found, most, things });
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
        if name.is_empty() {
            self.add(place, Cause::EmptyName);
        } else if name.chars().count() > limits::NAME {
            self.add(place, Cause::LongName(name.clone()));
        } else if name.contains(char::is_control) {
            self.add(place, Cause::ControlInName(name.clone()));
        }
        name
    }

    pub fn number(&mut self, place: DraftPlace, typed: &str, most: usize) -> Tick {
        let number = json::whole(typed).and_then(|number| Tick::try_from(number).ok());
        number.filter(|&number| (1..=most).contains(&number.into())).unwrap_or_else(|| {
            self.add(place, Cause::Number { typed: typed.to_owned(), most });
            1
        })
    }

    pub fn optional_number(&mut self, place: DraftPlace, typed: &str, most: usize) -> Option<Tick> {
        (!typed.trim().is_empty()).then(|| self.number(place, typed, most))
    }
}
