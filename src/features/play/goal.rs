//! The goal as medals, which light up as they are made, and say when the plan makes them.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::picture::Picture;
use super::store::use_view;
use crate::features::shell::use_shell;
use crate::text::{readout, sentence, tr};
use crate::ui::{Authored, Glyph, Icon, Text, Unseen, styled};
use crate::view::goal::{GoalPart, planned_goal};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Medals alone, for a header.
    #[prop_or_default]
    pub compact: bool,
}

#[component]
pub fn Goal(&Props { compact }: &Props) -> Html {
    let parts = use_view(|store| planned_goal(store));
    html! {
        <div class={classes!(styled(style), if compact { "compact" } else { "full" })}>
            if !compact || parts.len() == 1 {
                <span class="goal-heading" aria-hidden="true">{ tr!("play-goal") }</span>
            }
            <ul aria-label={tr!("play-goal")}>
                for part in parts.iter() {
                    <Medal part={part.clone()} />
                }
            </ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MedalProps {
    part: GoalPart,
}

#[component]
fn Medal(MedalProps { part }: &MedalProps) -> Html {
    let (shell, state) = (use_shell(), readout::medal(&part.state, part.due));
    let (words, is_met) = (sentence(&format!("{}{state}", part.name)), part.made == part.wanted);
    html! {
        <li class={classes!(is_met.then_some("met"))} title={words.clone()} onclick={move |_| shell.say(&words)}>
            <span class="medal" aria-hidden="true">
                <Picture art={part.art.clone()} />
                if let Some(tick) = part.due {
                    <Text of={tick.to_string()} class="tally due" />
                } else if is_met {
                    <Icon glyph={Glyph::CHECK} class="tally" />
                } else if part.wanted > 1 {
                    <Text of={format!("{}/{}", part.planned, part.wanted)} class="tally" />
                }
            </span>
            <Authored of={part.name.clone()} class="wanted" />
            <Unseen of={state} />
        </li>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        --medal: clamp(44px, 6.4vh, 72px);

        display: flex;
        gap: 6px;
        align-items: center;

        &.full {
            padding: 7px 10px 4px 14px;
            border-radius: var(--corner);
            background: var(--dusk);
        }
        .goal-heading {
            color: var(--lamplight);
            font: 700 1.1rem var(--serif);
            white-space: nowrap;
        }
        ul {
            display: flex;
            flex: 1;
            flex-wrap: wrap;
            gap: 2px 8px;
            justify-content: space-evenly;
        }
        li {
            position: relative;
            display: grid;
            justify-items: center;
            font-size: 0.72rem;
        }
        .medal {
            position: relative;
            border: 2px dashed var(--gold);
            border-radius: 50%;
        }
        .picture {
            width: var(--medal);
            height: var(--medal);
            border-radius: 50%;
            opacity: 0.75;
        }
        .met .medal {
            border: 2px solid var(--lamplight);
            box-shadow: 0 0 12px var(--glow);
            animation: medal-kindle var(--brisk) var(--glide);
        }
        .met .picture {
            opacity: 1;
        }
        .tally {
            position: absolute;
            right: -7px;
            bottom: -3px;
            padding: 0 3px;
            border-radius: 8px;
            background: var(--lamplight);
            color: var(--ink);
            font-size: 0.68rem;
            font-weight: 700;
            line-height: 1.2;
            white-space: nowrap;
        }
        .due {
            min-width: 16px;
            background: var(--sea-pale);
            text-align: center;
        }
        &.full .due {
            padding: 0 5px;
            font-size: 0.75rem;
        }
        svg.tally {
            width: 15px;
            height: 15px;
            padding: 2px;
            stroke-width: 2.6;
        }
        &.compact {
            --medal: 26px;
        }
        &.compact:has(li:nth-child(5)) {
            --medal: 22px;
        }
        &.compact .goal-heading {
            font-size: min(0.8rem, 15px);
        }
        &.compact ul {
            gap: 2px 4px;
            justify-content: end;
        }
        &.compact .tally {
            right: -4px;
            font-size: 10px;
        }
        &.compact .wanted {
            position: absolute;
            overflow: hidden;
            width: 1px;
            height: 1px;
        }
        @keyframes medal-kindle {
            from {
                scale: 1.4;
            }
        }
        "#
    )
}
