//! The player's own date.

use crate::game_core::daily::{Date, DateError};
use crate::platform::clock::{self, LocalDate};
use crate::save::Moment;

/// An error, where the clock is set outside the years that have dailies.
pub fn today() -> Result<Date, DateError> {
    now().map(|now| now.date)
}

pub fn now() -> Result<Moment, DateError> {
    let LocalDate { year, month, day, utc_offset_minutes } = clock::local_date();
    Ok(Moment {
        date: Date::new(year, month, day)?,
        millis: clock::timestamp(),
        offset: utc_offset_minutes,
    })
}
