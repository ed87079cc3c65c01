//! The player's date and time.

use gloo::utils::window;

/// The calendar on the player's wall. Its parts come from the browser, which knows the time zone.
pub struct LocalDate {
    pub year: u16,
    pub month: u8,
    pub day: u8,
    /// How far the clock is ahead of UTC.
    pub utc_offset_minutes: i32,
}

pub fn local_date() -> LocalDate {
    let now = js_sys::Date::new_0();
    LocalDate {
        year: now.get_full_year() as u16,
        month: now.get_month() as u8 + 1,
        day: now.get_date() as u8,
        utc_offset_minutes: -now.get_timezone_offset() as i32,
    }
}

pub fn local_hour() -> u8 {
    js_sys::Date::new_0().get_hours() as u8
}

/// Milliseconds until the local date changes. Not every day has 24 hours.
pub fn until_tomorrow() -> u32 {
    let now = js_sys::Date::new_0();
    let tomorrow = js_sys::Date::new_with_year_month_day(
        now.get_full_year(),
        now.get_month() as i32,
        now.get_date() as i32 + 1,
    );
    (tomorrow.get_time() - now.get_time()) as u32
}

/// Milliseconds since 1970.
pub fn timestamp() -> i64 {
    js_sys::Date::now() as i64
}

/// The local date of a timestamp, as `YYYY-MM-DD`.
pub fn date_of(timestamp: i64) -> String {
    let date = js_sys::Date::new(&(timestamp as f64).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// Milliseconds on a clock that never jumps.
pub fn elapsed() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |clock| clock.now())
}
