//! What `#/daily` or `#/nightly` means when the date changes under it.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use yew::prelude::*;

use crate::features::shell::{today, use_save};
use crate::game_core::daily::{Date, DateError};
use crate::platform::{clock, location};
use crate::save::Series;
use crate::ui::use_listener;
use crate::view::daily::address;

/// A device that notices the new date in any later hour has been asleep.
const MIDNIGHT_HOUR: u8 = 0;

/// Today, kept true past midnight and after the device has slept.
#[hook]
pub fn use_today() -> Result<Date, DateError> {
    let render = use_force_update();
    use_listener("visibilitychange", {
        let render = render.clone();
        Callback::from(move |_| render.force_update())
    });
    use_effect(move || {
        let midnight = Timeout::new(clock::until_tomorrow() + 1000, move || render.force_update());
        move || drop(midnight)
    });
    today()
}

/// The date that was typed, or else today. Midnight never takes a level from a player who is at
/// it: the address gains that level's date instead, so that a reload keeps it too.
#[hook]
pub fn use_date(
    series: Series,
    typed: Option<AttrValue>,
    today: Result<Date, DateError>,
) -> Result<Date, DateError> {
    let (save, shown) = (use_save(), use_mut_ref(|| None));
    let is_in_play = |date: &Date| {
        save.result(series.slot(*date)).timely
            && !document().hidden()
            && clock::local_hour() == MIDNIGHT_HOUR
    };
    let outlived = shown.take().filter(|&date| typed.is_none() && Ok(date) != today);
    let outlived = outlived.filter(is_in_play);
    use_effect_with(outlived, move |&outlived| {
        if outlived.is_some() {
            location::replace(&address(series, outlived));
        }
    });
    match typed {
        Some(typed) => typed.parse(),
        None => outlived.map_or(today, Ok).inspect(|&date| _ = shown.replace(Some(date))),
    }
}
