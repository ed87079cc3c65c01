//! A month of dailies.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::address::Address;
use crate::features::shell::{use_save, use_shell};
use crate::game_core::daily::Date;
use crate::text::daily as text;
use crate::ui::{Button, Glyph, Icon, Text, styled};
use crate::view::daily::{DayState, Month};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The day on the table.
    pub date: Date,
    pub today: Date,
}

#[component]
pub fn Calendar(&Props { date, today }: &Props) -> Html {
    let (shell, save, shown) = (use_shell(), use_save(), use_state(|| Month::of(date)));
    let turn = |label: &'static str, to: Option<Month>| {
        let (shell, shown) = (shell.clone(), shown.clone());
        let onclick = move |_| {
            shell.say(to.map_or_else(|| text::NO_MORE.to_owned(), |to| text::month(to.first)));
            shown.set(to.unwrap_or(*shown));
        };
        html! { <Button {label} unavailable={to.is_none()} {onclick} /> }
    };
    let cell = |day: Date| {
        let (key, style) = (day.to_string(), format!("grid-column:{}", day.weekday() + 1));
        if day > today {
            return html! { <span {key} {style} aria-hidden="true">{ day.day() }</span> };
        }
        let (name, class, glyph) = match DayState::of(day, &save) {
            DayState::Unplayed => (text::date(day), None, None),
            DayState::HalfPlayed => {
                (text::half_played(day), Some("half-played"), Some(Glyph::HOURGLASS))
            }
            DayState::Won => (text::won(day), Some("won"), Some(Glyph::CHECK)),
        };
        html! {
            <a {key} {style} class={classes!(class, (day == date).then_some("on-table"))}
                href={Address::Daily(day.to_string()).to_string()}
                aria-label={name} aria-current={(day == today).then_some("date")}>
                { day.day() }
                if let Some(glyph) = glyph {
                    <Icon {glyph} />
                }
            </a>
        }
    };
    html! {
        <div class={styled(style)}>
            <div class="month">
                { turn(text::EARLIER, shown.before()) }
                <h3><Text of={text::month(shown.first)} /></h3>
                { turn(text::LATER, shown.after().filter(|next| next.first <= today)) }
            </div>
            <div class="days weekdays" aria-hidden="true">
                for name in text::WEEKDAYS {
                    <span>{ &name[..2] }</span>
                }
            </div>
            <div class="days">{ for shown.days().map(cell) }</div>
        </div>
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
            align-items: center;
            justify-content: center;
            min-height: 32px;
        }
        .weekdays {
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
        a svg {
            font-size: 11px;
        }
        a[aria-current] {
            font-weight: 700;
            text-decoration: underline;
        }
        a.half-played {
            background: var(--ember-pale);
        }
        a.won {
            background: var(--lamplight);
        }
        a.on-table {
            border-color: var(--ink);
        }
        @media (forced-colors: active) {
            a {
                border: 1px dotted;
            }
            a.half-played {
                border: 2px dashed;
            }
            a.won {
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
