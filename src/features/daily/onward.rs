//! What follows Share in a result: a level that is still to do, or a glimpse of tomorrow's cards.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::dealing::{Order, use_deal};
use super::practice::Practice;
use crate::features::play::{Picture, use_onward};
use crate::game_core::daily::Date;
use crate::game_core::nightly::Night;
use crate::save::{Days, Series};
use crate::text::{daily as text, nightly};
use crate::ui::{LinkButton, plain, styled};
use crate::view::daily::{address, glimpse, still_to_do};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub date: Date,
    pub today: Date,
    pub days: Rc<Days>,
}

#[component]
pub fn Onward(&Props { date, today, ref days }: &Props) -> Html {
    let onward = use_onward();
    let next = still_to_do(date, today, days).map(|(series, date)| {
        let date = Some(date).filter(|&date| date != today);
        html! { <LinkButton label={text::play(series, date)} href={address(series, date).to_string()} /> }
    });
    let tomorrow = || today.plus_days(1).map(|date| html! { <Glimpse {date} /> });
    html! {
        <>
            { next.or_else(tomorrow) }
            if onward.is_whole {
                <Practice />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct GlimpseProps {
    date: Date,
}

/// Its cards have their room before they are dealt, so that nothing moves under a finger.
#[component]
fn Glimpse(&GlimpseProps { date }: &GlimpseProps) -> Html {
    let dealt = use_deal(Some(Order::Dated(Series::Nightly, date)));
    let cards = dealt.map(|(level, _)| glimpse(&level)).unwrap_or_default();
    html! {
        <div class={styled(style)}>
            <ul>
                for (name, art) in cards {
                    <li aria-label={name.clone()} title={name}><Picture {art} /></li>
                }
            </ul>
            { plain(&nightly::tomorrow(Night::of(date)), "") }
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        gap: 8px;
        align-items: center;
        font: 700 1em / 1.1 var(--serif);

        ul {
            display: flex;
            flex: none;
            width: 96px;
            height: 36px;
            padding: 0 3px;
        }
        ul:empty::before {
            width: 36px;
            border-radius: 6px;
            background: var(--twilight);
            content: "";
        }
        li {
            flex: none;
            width: 36px;
            margin-inline: -3px;
            list-style: none;
        }
        li:first-child {
            rotate: -7deg;
        }
        li:last-child {
            rotate: 7deg;
        }
        .picture {
            width: 100%;
            border: 2px solid var(--paper-bright);
            border-radius: 6px;
            box-shadow: 0 1px 3px var(--shade);
        }
        & > span {
            width: min-content;
            min-width: 8.5em;
        }
        "#
    )
}
