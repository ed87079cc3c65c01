//! The player's date and time.

use gloo::utils::window;

use crate::game_core::daily::{Date, DateError};

/// The local calendar date. Its parts come from the browser, which knows the time zone.
pub fn today() -> Result<Date, DateError> {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year() as u16, now.get_month() as u8 + 1, now.get_date() as u8)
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

/// Milliseconds on a clock that never jumps.
pub fn elapsed() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |clock| clock.now())
}
