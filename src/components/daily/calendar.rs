//! A month of dailies.

use yew::prelude::*;

use super::Practice;
use crate::address::Address;
use crate::components::chrome::{Panel, use_shell};
use crate::components::icon::{self, icon};
use crate::components::markup::{control, para, span, text, when, wrap};
use crate::components::style::{flags, include_css, scoped};
use crate::game_core::daily::Date;
use crate::game_core::words;
use crate::platform::storage::save;
use crate::save::Slot;

static CSS: &str = include_css!("calendar.css");

const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// `Friday 25 December 2026`.
pub fn spoken_date(date: Date) -> String {
    format!("{} {} {}", WEEKDAYS[usize::from(date.weekday())], date.day(), spoken_month(date))
}

fn spoken_month(date: Date) -> String {
    format!("{} {}", MONTHS[usize::from(date.month()) - 1], date.year())
}

pub fn streak_line(today: Date) -> String {
    match save().streak(today) {
        0 => String::new(),
        days => format!("Streak: {}.", words::count(days, "day")),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The day on the table.
    pub date: Date,
    pub today: Date,
}

#[component]
pub fn Calendar(&Props { date, today }: &Props) -> Html {
    let shell = use_shell();
    let first_of_month = |day: Date| day.plus_days(1 - i32::from(day.day()));
    let shown = use_state(|| first_of_month(date).unwrap_or(date));
    let turn = |label, to: Option<Date>| {
        let (shown, to) = (shown.clone(), to.and_then(first_of_month));
        let onclick = shell.on(move |shell| {
            shell.say(
                to.map_or_else(|| "There are no more dailies that way.".to_owned(), spoken_month),
            );
            shown.set(to.unwrap_or(*shown));
        });
        control("button small", label, onclick, to.is_some())
    };
    let head = vec![
        turn("Earlier", shown.plus_days(-1)),
        text("h3", "", &spoken_month(*shown)),
        turn("Later", shown.plus_days(31).filter(|next| first_of_month(*next) <= Some(today))),
    ];

    let days = std::iter::successors(Some(*shown), |day| day.plus_days(1))
        .take_while(|day| day.month() == shown.month());
    let cell = |day: Date| {
        let column = format!("grid-column:{}", day.weekday() + 1);
        if day > today {
            return html! { <span class="day" style={column} aria-hidden="true">{ day.day().to_string() }</span> };
        }
        let won = save().progress(&Slot::Daily(day)).best.is_some();
        html! {
            <a class={flags("day", &[("won", won), ("on-table", day == date)])} style={column} href={Address::Daily(day.to_string()).to_string()}
                aria-label={[spoken_date(day).as_str(), if won { ", won" } else { "" }].concat()} aria-current={(day == today).then_some("date")}>
                { day.day().to_string() }{ when(won, || icon(icon::CHECK)) }
            </a>
        }
    };
    let initials = WEEKDAYS.iter().map(|name| span("weekday", &name[..2]));
    html! {
        <Panel title="Calendar">
            <div class={scoped(CSS)}>
                { wrap("div", "month", head) }
                <div class="days" aria-hidden="true">{ for initials }</div>
                { wrap("div", "days", days.map(cell).collect()) }
            </div>
            { text("h3", "", &streak_line(today)) }
            { para("remark", "Monday is gentle and the weekend is hard. A day joins your streak if you begin it on that day and win it.") }
            { text("h3", "", "Practice") }
            <div class="actions"><Practice /></div>
        </Panel>
    }
}
