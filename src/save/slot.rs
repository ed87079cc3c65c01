//! The names of levels in the save.

use std::fmt;

use crate::campaign;
use crate::game_core::daily::Date;
use crate::game_core::nightly::Night;
use crate::game_core::{Level, checksum};

/// A level that a table and a result are kept for. It displays as the name of those records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Campaign(&'static str),
    /// A campaign level under one of its three wishes, counted from 0.
    Wish(&'static str, usize),
    Daily(Date),
    Nightly(Date),
    /// With its seed.
    PracticeNight(Night, u32),
    /// A level from a link, by its checksum.
    Shared(u32),
}

impl Slot {
    pub fn shared(level: &Level) -> Self {
        Self::Shared(checksum::crc(level.to_json().as_bytes()))
    }

    /// Of a daily or a nightly.
    pub fn date(self) -> Option<Date> {
        match self {
            Self::Daily(date) | Self::Nightly(date) => Some(date),
            _ => None,
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        match name.split_once('/')? {
            ("level", id) => campaign::find(id).map(|entry| Self::Campaign(entry.id)),
            ("wish", rest) => {
                let (id, number) = rest.split_once('/')?;
                let choice = number.parse::<usize>().ok()?.checked_sub(1)?;
                Some(Self::Wish(campaign::find(id)?.id, choice))
            }
            ("daily", date) => date.parse().ok().map(Self::Daily),
            ("nightly", date) => date.parse().ok().map(Self::Nightly),
            ("night", rest) => {
                let (weekday, seed) = rest.split_once('/')?;
                Some(Self::PracticeNight(Night::numbered(weekday)?, seed.parse().ok()?))
            }
            ("shared", checksum) => u32::from_str_radix(checksum, 16).ok().map(Self::Shared),
            _ => None,
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Campaign(id) => write!(out, "level/{id}"),
            Self::Wish(id, choice) => write!(out, "wish/{id}/{}", choice + 1),
            Self::Daily(date) => write!(out, "daily/{date}"),
            Self::Nightly(date) => write!(out, "nightly/{date}"),
            Self::PracticeNight(night, seed) => write!(out, "night/{}/{seed}", night.weekday() + 1),
            Self::Shared(checksum) => write!(out, "shared/{checksum:08x}"),
        }
    }
}
