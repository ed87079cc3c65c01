//! A month of dailies and nightlies.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::features::shell::use_shell;
use crate::game_core::daily::Date;
use crate::game_core::nightly::{Finish, Tries};
use crate::save::{Days, Series};
use crate::text::{daily as text, nightly, parts, tr};
use crate::ui::{Button, Glyph, Icon, Text, styled};
use crate::view::daily::{DayState, Month, address};

/// Each with its class, its sign and its words in the key.
fn marks() -> [(DayState, &'static str, Glyph, String); 4] {
    [
        (DayState::Won, "won", Glyph::CHECK, tr!("daily-key-counts")),
        (DayState::WonLate, "won-late", Glyph::CHECK, tr!("daily-key-late")),
        (DayState::HalfPlayed, "half-played", Glyph::HOURGLASS, tr!("daily-key-half-played")),
        (DayState::Missed, "missed", Glyph::CROSS, tr!("daily-key-missed")),
    ]
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The level on the table. Another day opens at the same one of its two.
    pub series: Series,
    pub date: Date,
    pub today: Date,
    pub days: Rc<Days>,
}

#[component]
pub fn Calendar(&Props { series, date, today, ref days }: &Props) -> Html {
    let (shell, shown) = (use_shell(), use_state(|| Month::of(date)));
    let last = days.dates().last().map_or(today, |&day| day.max(today));
    let turn = |label: String, to: Option<Month>| {
        let (shell, shown) = (shell.clone(), shown.clone());
        let onclick = move |_| {
            shell.say(
                to.map_or_else(|| tr!("daily-no-more"), |to| tr!("date-month", date = to.first)),
            );
            shown.set(to.unwrap_or(*shown));
        };
        html! { <Button {label} unavailable={to.is_none()} {onclick} /> }
    };
    let marks = marks();
    let cell = |day: Date| {
        let (key, style) = (day.to_string(), format!("grid-column:{}", day.weekday() + 1));
        let [daily, night] = Series::BOTH.map(|series| days.on(series, day));
        let state = DayState::of(daily);
        // A friend in a later time zone may have sent tomorrow's.
        if day > today && daily.or(night).is_none() {
            return html! { <span {key} {style} aria-hidden="true">{ day.day() }</span> };
        }
        let standing = match state {
            DayState::Unplayed => None,
            DayState::HalfPlayed => Some(tr!("daily-day-half-played")),
            DayState::Missed => Some(tr!("daily-day-missed")),
            DayState::WonLate => Some(tr!("daily-day-won-late")),
            DayState::Won => Some(tr!("daily-day-won")),
        };
        let name = parts([Some(text::date(day)), standing]);
        let name = night.map_or_else(|| name.clone(), |night| nightly::in_calendar(&name, night));
        let mark = |state| marks.iter().find(|mark| mark.0 == state);
        let class = mark(state.max(DayState::of(night))).map(|&(_, class, ..)| class);
        html! {
            <a {key} {style} class={classes!(class, (day == date).then_some("on-table"))}
                href={address(series, Some(day)).to_string()}
                aria-label={name} aria-current={(day == today).then_some("date")}>
                { day.day() }
                <span class="signs">
                    if let Some(&(_, _, glyph, _)) = mark(state) {
                        <Icon {glyph} />
                    }
                    { night.map(|night| night_mark(&night.tries)) }
                </span>
            </a>
        }
    };
    html! {
        <div class={styled(style)}>
            <div class="month">
                { turn(tr!("daily-earlier"), shown.before()) }
                <h3><Text of={tr!("date-month", date = shown.first)} /></h3>
                { turn(tr!("daily-later"), shown.after().filter(|next| next.first <= last)) }
            </div>
            <div class="days weekdays" aria-hidden="true">
                for weekday in 0..7 {
                    <span>{ tr!("date-column", date = text::date_on(weekday)) }</span>
                }
            </div>
            <div class="days">{ for shown.days().map(cell) }</div>
            <ul class="key" aria-hidden="true">
                for &(_, class, glyph, ref words) in &marks {
                    <li><span {class}><Icon {glyph} /></span>{ words }</li>
                }
                <li><span class="night" data-tries="2"><Icon glyph={Glyph::MOON} /></span>{ tr!("nightly-key") }</li>
            </ul>
        </div>
    }
}

/// The tries that par took, a cross if it was never made, or the moon alone while some are left.
/// The number is drawn and not written, or it would run on from the day's own.
fn night_mark(tries: &Tries) -> Html {
    let count = (tries.finish() == Some(Finish::Par)).then(|| tries.count().to_string());
    html! {
        <span class="night" data-tries={count.clone()}>
            <Icon glyph={Glyph::MOON} />
            if count.is_none() && tries.finish().is_some() {
                <Icon glyph={Glyph::CROSS} />
            }
        </span>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        .month {
            display: flex;
            gap: 4px;
            align-items: center;
            justify-content: space-between;
            font-size: 0.9rem;
            text-align: center;
        }
        .days {
            display: grid;
            grid-template-columns: repeat(7, minmax(0, 1fr));
            gap: 4px;
            color: var(--mist);
        }
        .days > * {
            display: flex;
            flex-direction: column;
            align-items: center;
            justify-content: center;
            min-height: 38px;
            line-height: 1.1;
        }
        .weekdays > * {
            min-height: 28px;
            font-size: 0.75rem;
        }
        a {
            border: 2px solid transparent;
            border-radius: 8px;
            background: var(--shade-faint);
            color: var(--ink);
            text-decoration: none;
        }
        a:hover {
            border-color: var(--wood);
        }
        .signs {
            display: flex;
            gap: 1px;
            align-items: center;
            font-size: 11px;
        }
        a[aria-current] {
            font-weight: 700;
            text-decoration: underline;
        }
        .key {
            display: flex;
            flex-wrap: wrap;
            gap: 2px 10px;
            margin-top: 8px;
            color: var(--mist);
            font-size: 0.75rem;
        }
        .key li,
        .key span {
            display: flex;
            gap: 4px;
            align-items: center;
        }
        .key span {
            padding: 2px;
            border-radius: 4px;
            color: var(--ink);
        }
        .signs .night,
        .key .night {
            display: inline-flex;
            gap: 0;
            align-items: center;
            padding: 1px 3px 1px 2px;
            border-radius: 7px;
            background: var(--twilight);
            color: var(--paper-bright);
            font: 700 10px / 1.1 var(--sans);
        }
        .night::after {
            content: attr(data-tries);
        }
        .half-played {
            background: var(--sea-pale);
        }
        .missed {
            background: var(--ember-pale);
        }
        .won-late {
            background: var(--paper-bright);
            box-shadow: inset 0 0 0 1px var(--gold);
        }
        .won {
            background: var(--lamplight);
        }
        a.on-table {
            border-color: var(--ink);
        }
        @media (forced-colors: active) {
            a {
                border: 1px dotted;
            }
            .half-played {
                border: 2px dashed;
            }
            .missed {
                border: 1px solid;
            }
            .won-late {
                border: 3px double;
            }
            .won {
                border: 2px solid;
            }
            a.on-table {
                background: Highlight;
                color: HighlightText;
                outline-color: CanvasText;
                forced-color-adjust: none;
            }
        }
        "#
    )
}
