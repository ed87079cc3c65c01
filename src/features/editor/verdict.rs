//! What the solver makes of a draft.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::editing::{Editing, use_editing};
use super::faults;
use super::field::choice;
use super::judgement::{Findings, LaterWin};
use super::section::sheet;
use super::twisting::Twisting;
use super::twists::TwistFinder;
use crate::features::play::ParChart;
use crate::game_core::solve::Verdict;
use crate::game_core::{Position, RecipeId, words};
use crate::platform::{dom, focus};
use crate::store::editor::Edit;
use crate::text::faults::field;
use crate::text::{cards, editor as text, labelled, recipes, tr};
use crate::ui::screens::UPRIGHT;
use crate::ui::{Actions, Button, Look, Remark, Text, styled};
use crate::view::editor::about_art;

const ID: &str = "verdict";

pub fn has_focus() -> bool {
    dom::find(&format!("#{ID}:focus-within")).is_some()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub opening: Option<Position>,
    pub verdict: Option<Verdict>,
    /// The index of the recipe that par must use.
    pub pinned: Option<usize>,
    pub twisting: Twisting,
}

#[component]
pub fn VerdictSheet(Props { opening, verdict, pinned, twisting }: &Props) -> Html {
    let editing = use_editing();
    let places = words::tally(editing.faults.iter().map(|fault| fault.place));
    let way_to = |(place, _)| {
        let (label, editing) =
            (tr!("faults-go-to", field = field(&editing.draft, place)), editing.clone());
        html! { <Button {label} onclick={move |_| faults::go_to(&editing, place)} /> }
    };
    let pin = pinned.map(RecipeId::at);
    let detail = match (opening.as_ref().filter(|_| places.is_empty()), verdict) {
        (None, _) => html! {
            <>
                <p>{ tr!("editor-about-faults") }</p>
                <Actions>{ for places.into_iter().map(way_to) }</Actions>
            </>
        },
        (_, None) => html! { <p><Text of={tr!("editor-meanwhile")} /></p> },
        (Some(opening), Some(Verdict::Solved(schedule))) => html! {
            <>
                <ParChart level={opening.shared_level()} schedule={schedule.clone()} />
                <Findings opening={opening.clone()} par={schedule.par()} pinned={pin} />
                { pin_choice(&editing, *pinned) }
                <TwistFinder twisting={twisting.clone()} is_pinned={pinned.is_some()} />
            </>
        },
        (Some(opening), Some(Verdict::Impossible)) => html! {
            <><p><Text of={tr!("editor-impossible")} /></p><LaterWin opening={opening.clone()} /></>
        },
        (_, Some(Verdict::Unknown)) => html! { <p><Text of={tr!("editor-unknown")} /></p> },
    };
    let asks_for_art = editing.draft.cards.iter().filter(|entry| !entry.art.trim().is_empty());
    let unpictured = asks_for_art.filter_map(|entry| {
        Some(labelled(
            &cards::shown(&entry.name),
            &about_art(entry, editing.looks.find(&entry.name)?)?,
        ))
    });
    html! {
        <section id={ID} class={classes!(sheet(), styled(style), focus::FALLBACK)} aria-label={tr!("editor-verdict")} tabindex="-1">
            <div aria-live="polite" aria-atomic="true">
                <h2><Text of={text::headline(editing.faults.len(), verdict.as_ref())} /></h2>
            </div>
            { detail }
            for remark in unpictured {
                <Remark of={remark} />
            }
        </section>
    }
}

fn pin_choice(editing: &Editing, pinned: Option<usize>) -> Html {
    let recipes = editing.draft.recipes.iter().enumerate();
    let mut options = vec![(String::new(), tr!("judgement-no-pin"))];
    options
        .extend(recipes.map(|(index, recipe)| (index.to_string(), recipes::shown(&recipe.name))));
    let onchange = editing.edit.reform(|chosen: String| Edit::Pin(chosen.parse().ok()));
    choice(
        tr!("judgement-pin"),
        options,
        pinned.map(|index| index.to_string()).unwrap_or_default(),
        onchange,
    )
}

fn style() -> StyleSource {
    css!(
        r#"
        --bleed: 8px;

        border: 1px solid transparent;
        border-radius: var(--corner);
        outline: none;
        background: var(--dusk);

        & > div:has(select) {
            margin-top: 6px;
        }
        h2 {
            color: var(--lamplight);
            font-size: 1.35rem;
        }
        "#
    )
}

#[derive(PartialEq, Properties)]
pub struct HeadlineProps {
    pub verdict: Option<Verdict>,
}

/// The verdict in brief, for the dock. Each press leads to the next fault, or else to the verdict.
#[component]
pub fn Headline(HeadlineProps { verdict }: &HeadlineProps) -> Html {
    let (editing, presses) = (use_editing(), use_state(|| 0_usize));
    let places = words::tally(editing.faults.iter().map(|fault| fault.place));
    let look = if places.is_empty() { Look::Plain } else { Look::Danger };
    let class = classes!(styled(headline), places.is_empty().then_some("calm"));
    let label = text::way_to_verdict(editing.faults.len(), verdict.as_ref());
    let onclick = move |_| {
        if let Some(turn) = presses.checked_rem(places.len()) {
            presses.set(turn + 1);
            faults::go_to(&editing, places[turn].0);
        } else if let Some(sheet) = dom::find(&format!("#{ID}")) {
            focus::give(&sheet);
            sheet.scroll_into_view();
        }
    };
    html! { <Button {label} {look} {class} {onclick} /> }
}

fn headline() -> StyleSource {
    css!(
        r#"
        flex: none;

        &.calm {
            display: none;
        }
        @media ${upright} {
            &[type] {
                min-height: 28px;
            }
            &.calm {
                display: inline-flex;
            }
        }
        "#,
        upright = UPRIGHT
    )
}
