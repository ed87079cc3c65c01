//! `#/daily` and `#/daily/YYYY-MM-DD`.

use std::sync::Arc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::address::Address;
use crate::components::answer::use_answer;
use crate::components::chrome::{
    Message, PanelName, Problem, Share, use_place, use_shell, waiting,
};
use crate::components::daily::{Calendar, Practice, spoken_date, streak_line};
use crate::components::game::Play;
use crate::components::markup::{button, link, para, when};
use crate::game_core::daily::{Date, Dealer, SPARE_TICKS};
use crate::game_core::{Tick, words};
use crate::platform::storage::save;
use crate::platform::{clock, dom, location};
use crate::save::Slot;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// As typed in the address. Without one, it is the day on which the page was opened.
    pub date: Option<String>,
}

#[component]
pub fn DailyPage(props: &Props) -> Html {
    let (shell, today) = (use_shell(), use_today());
    let opened_on = *use_memo((), |()| today);
    let date =
        use_memo((), |()| props.date.as_ref().map_or_else(clock::today, |typed| typed.parse()));
    let chosen = date.as_ref().as_ref().ok().copied();
    let level = use_answer(chosen, |&date| {
        let mut dealer = Dealer::daily(date);
        Box::new(move || dealer.advance().map(Arc::new))
    });
    use_place(chosen.map(|date| Address::Daily(date.to_string())));
    // Past midnight `#/daily` means another level, and a reload must not swap this one for it.
    use_effect_with(chosen.filter(|_| today != opened_on), |outlived| {
        if let Some(date) = outlived {
            location::replace(&Address::Daily(date.to_string()));
        }
    });

    let (date, level) = match (&*date, level) {
        (Err(error), _) => {
            return html! { <Problem title="No daily for that date" cause={error.to_string()} /> };
        }
        (_, None) => return waiting("Daily", "Dealing the cards…"),
        (&Ok(date), Some(level)) => (date, level),
    };
    let today = today.unwrap_or(date);
    let tools = html! {
        <>
            { when(date != today, || link("quiet", "Today's daily", &Address::Daily(today.to_string()))) }
            { button("quiet", "Calendar", shell.toggler(PanelName::Calendar)) }
        </>
    };
    let par = level.deadline() - SPARE_TICKS;
    let onward = html! {
        <>
            { para("finding", &streak_line(today)) }
            <Practice />
            <Share label="Share result" message={Message::Words(result(date, today, par))} />
        </>
    };
    html! {
        <Play {level} slot={Slot::Daily(date)} preface={format!("{}. ", spoken_date(date))} {tools} {onward}>
            { when(shell.is_open(PanelName::Calendar), || html! { <Calendar {date} {today} /> }) }
        </Play>
    }
}

/// Today, kept true past midnight and after the device has slept.
#[hook]
fn use_today() -> Option<Date> {
    let render = use_force_update();
    use_effect(move || {
        let woken = render.clone();
        let waking = dom::listen("visibilitychange", move |_| woken.force_update());
        let midnight = Timeout::new(clock::until_tomorrow() + 1000, move || render.force_update());
        move || drop((waking, midnight))
    });
    clock::today().ok()
}

/// Plain sentences that give no move away.
fn result(date: Date, today: Date, par: Tick) -> String {
    let outcome = save().progress(&Slot::Daily(date)).best.map(|best| {
        let margin = match best.tick.saturating_sub(par) {
            0 => "at par".to_owned(),
            late => format!("{} over par", words::count(late, "tick")),
        };
        format!(": won {margin}, {}", if best.hinted { "with a hint" } else { "with no hints" })
    });
    let told = format!(
        "Beacon Table, {}{}. {}",
        spoken_date(date),
        outcome.unwrap_or_default(),
        streak_line(today)
    );
    format!("{}\n{}", told.trim_end(), location::absolute(&Address::Daily(date.to_string())))
}
