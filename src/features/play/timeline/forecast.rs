//! How the plan would end, and how that stands to par.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::text::forecast::{Mood, Outlook};
use crate::ui::screens::SMALL;
use crate::ui::{Text, styled};
use crate::view::breadth;

/// The letters that a phone has room for under the headline.
const SECOND_LINE: usize = 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub outlook: Outlook,
}

#[component]
pub fn Forecast(Props { outlook }: &Props) -> Html {
    let mood = match outlook.mood {
        Mood::Unfinished => "unfinished",
        Mood::Stuck => "stuck",
        Mood::Wins => "wins",
        Mood::Risks => "wins risks",
        Mood::Succeeds => "wins at-par",
    };
    let is_brief = outlook.mood != Mood::Stuck && breadth::letters(&outlook.detail) <= SECOND_LINE;
    html! {
        <p class={classes!(styled(style), "forecast", mood, is_brief.then_some("brief"))}>
            <Text of={outlook.headline.clone()} class="headline" />
            <Text of={outlook.joint()} class="joint" />
            <Text of={outlook.detail.clone()} class="detail" />
        </p>
    }
}

/// A small screen has the reason for a stuck job beside the status line, where it can be read whole.
fn style() -> StyleSource {
    css!(
        r#"
        flex: 1;
        padding-right: 4px;
        color: var(--mist);
        font-size: min(0.875rem, 15px);
        line-height: 1;
        text-align: right;

        .headline {
            font: 700 1.15em / 1 var(--serif);
        }
        &.unfinished .headline {
            font: inherit;
        }
        &.stuck {
            color: var(--ember-pale);
        }
        &.wins .headline {
            color: var(--ember-pale);
        }
        &.risks,
        &.risks .headline {
            color: var(--paper);
        }
        &.at-par,
        &.at-par .headline {
            color: var(--lamplight);
        }
        &.at-par .detail {
            padding: 1px 7px;
            border: 1px solid transparent;
            border-radius: 1em;
            background: var(--lamplight);
            box-shadow: 0 0 10px var(--glow);
            color: var(--ink);
            font-weight: 700;
        }
        &.wins .detail {
            white-space: nowrap;
        }
        &.wins .joint {
            margin-inline: 4px;
            font-size: 0;
        }
        @media ${small} {
            padding-right: 2px;
            font-size: min(0.72rem, 3.24cqw, 14px);

            .joint,
            &:not(.brief) .detail {
                display: none;
            }
            .headline {
                display: block;
                font-size: 1.06em;
                line-height: 1.1;
            }
            &.at-par .detail {
                display: inline-block;
                padding-block: 0;
            }
        }
        "#,
        small = SMALL
    )
}
