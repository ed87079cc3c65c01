//! A date's two levels, side by side in the header, each ticked once it is done.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::page::DayProps;
use crate::features::shell::use_save;
use crate::save::Series;
use crate::text::daily as text;
use crate::ui::screens::{NARROW, SMALL, UPRIGHT};
use crate::ui::{Glyph, Icon, plain, styled};
use crate::view::daily::{address, is_done};

#[component]
pub fn Switch(&DayProps { series: shown, date, today }: &DayProps) -> Html {
    let save = use_save();
    let tab = |series| {
        let day = save.day(series, date).filter(|day| is_done(series, Some(day)));
        let is_won = day.map(|day| day.best.is_some());
        let glyph = if series == Series::Daily { Glyph::SUN } else { Glyph::MOON };
        let href = address(series, Some(date).filter(|&date| date != today)).to_string();
        html! {
            <a {href} aria-label={text::tab(series, is_won)} title={text::about(series)}
                aria-current={(series == shown).then_some("page")}>
                <span class="signs">
                    <Icon {glyph} />
                    if is_won == Some(true) {
                        <Icon glyph={Glyph::CHECK} class="done" />
                    } else if is_won.is_some() {
                        <Icon glyph={Glyph::CROSS} />
                    }
                </span>
                { plain(&text::name(series), "") }
            </a>
        }
    };
    html! { <div class={styled(style)}>{ for Series::BOTH.map(tab) }</div> }
}

/// A header that is narrow, or has another offer too, keeps only the level that is not on the table.
/// Beside three goals or more, a phone keeps that one's sign without its name.
fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        flex: none;
        margin-right: 6px;
        border: 1px solid var(--control-edge);
        border-radius: 9px;

        a {
            display: flex;
            gap: 5px;
            align-items: center;
            justify-content: center;
            min-height: 30px;
            padding: 0 9px;
            border-radius: 8px;
            color: var(--paper);
            font: 700 0.9rem / 1.1 var(--serif);
            text-decoration: none;
        }
        a:hover {
            background: var(--sheen);
        }
        a[aria-current] {
            background: var(--paper);
            color: var(--ink);
        }
        &:has(+ div > a) a[aria-current] {
            display: none;
        }
        .signs {
            display: flex;
        }
        .done {
            color: var(--sage);
            stroke-width: 2.6;
        }
        a[aria-current] .done {
            color: var(--leaf);
        }
        @media (forced-colors: active) {
            a[aria-current] {
                text-decoration: underline;
            }
        }
        @media ${small} {
            margin-right: 4px;

            a {
                flex-direction: column;
                gap: 1px;
                padding: 0 4px;
                font: 700 min(0.66rem, 12px) / 1 var(--sans);
            }
            .signs {
                font-size: 13px;
            }
        }
        @media ${upright} {
            &:has(~ .badge li:nth-child(3)) a[aria-current] {
                min-width: var(--target);
                font-size: 0;
            }
            &:has(~ .badge li:nth-child(3)) a[aria-current] .signs {
                flex-direction: column;
            }
            &:has(+ div > a):has(~ .badge li:nth-child(4)) {
                display: none;
            }
        }
        @media ${narrow} {
            a[aria-current] {
                display: none;
            }
        }
        "#,
        small = SMALL,
        upright = UPRIGHT,
        narrow = NARROW
    )
}
