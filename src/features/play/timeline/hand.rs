//! Dragging a job. A copy of it follows the pointer, while the chart shows where it would land.

use stylist::{StyleSource, css};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::features::play::store::{Store, use_sender, use_view};
use crate::features::play::surfaces::{Regard, bounds, use_surfaces};
use crate::game_core::plan::Bar;
use crate::game_core::{RecipeId, Tick};
use crate::platform::dom::{self, Point};
use crate::store::{Edit, Held, Intent, Reply};
use crate::text::{recipes, tr};
use crate::ui::{Drag, Text, styled, use_drag};

#[derive(Clone, Copy, Default)]
struct Grip {
    /// How far from its left end the job is held.
    inset: i32,
    /// The edit that is being tried, once there has been a move.
    tried: Option<Option<Edit>>,
}

/// The `onpointerdown` of a button that is dragged as a job of so many ticks. `edit` says what a
/// drop does, in a lane or outside them all.
#[hook]
pub fn use_job_carry<Landing>(
    node: NodeRef,
    held: Held,
    ticks: Tick,
    edit: Landing,
) -> Callback<PointerEvent>
where
    Landing: Fn(Option<Bar>) -> Option<Edit> + 'static,
{
    let (sender, surfaces, grip) = (use_sender(), use_surfaces(), use_mut_ref(Grip::default));
    use_drag(Callback::from(move |drag| {
        let Grip { inset, tried } = *grip.borrow();
        let edit_at = |at: Point| edit(surfaces.bar_at(at, inset));
        let boxed = |edit: Option<Edit>| edit.map(|edit| Box::new(Intent::Edit(edit)));
        let Some((hand, lanes)) = surfaces.hand.cast::<HtmlElement>().zip(bounds(&surfaces.lanes))
        else {
            return;
        };
        match drag {
            Drag::Held => {}
            Drag::Lifted { from } => {
                let width = lanes.width * i32::from(ticks) / i32::from(surfaces.level.deadline());
                // A new job is held near its left end, so that it starts where the finger points.
                let inset = match held {
                    Held::Job(_) => bounds(&node).map_or(0, |it| from.x - it.corner.x).min(width),
                    _ => width / i32::from(ticks) / 4,
                };
                grip.replace(Grip { inset, tried: None });
                dom::set_style(&hand, "width", &format!("{width}px"));
                surfaces.regard.set(Regard::Nothing);
                sender.send(Intent::Grab(held));
            }
            Drag::Moved { at } => {
                surfaces.scroll_towards(at);
                let edit = edit_at(at);
                dom::set_style(&hand, "translate", &format!("{}px {}px", at.x - inset, at.y));
                if tried != Some(edit) {
                    grip.replace(Grip { inset, tried: Some(edit) });
                    sender.send(Intent::Try(boxed(edit)));
                }
            }
            Drag::Dropped { at } => sender.send(Intent::LetGo(boxed(edit_at(at)))),
            Drag::Cancelled => sender.send(Intent::LetGo(None)),
        }
    }))
}

#[component]
pub fn Hand() -> Html {
    let (surfaces, (recipe, is_leaving)) = (use_surfaces(), *use_view(in_hand));
    let name = recipe.map(|recipe| recipes::name(&surfaces.level, recipe)).unwrap_or_default();
    html! {
        <div ref={&surfaces.hand} class={classes!(styled(style), is_leaving.then_some("leaving"))}
            hidden={recipe.is_none()} aria-hidden="true">
            <Text of={if is_leaving { tr!("plan-remove") } else { name }} />
        </div>
    }
}

/// The recipe of the job that is held, and whether letting go would remove it.
fn in_hand(store: &Store) -> (Option<RecipeId>, bool) {
    let own = store.own();
    let recipe = match store.desk.held {
        Some(Held::Recipe(recipe)) => Some(recipe),
        Some(Held::Job(job)) => {
            own.planned(job).map(|it| it.recipe).or_else(|| own.started(job).map(|it| it.recipe()))
        }
        _ => None,
    };
    (recipe, store.desk.is_trying() && matches!(store.reply, Some(Reply::Removed(_))))
}

fn style() -> StyleSource {
    css!(
        r#"
        position: fixed;
        z-index: var(--above-dock);
        top: 0;
        left: 0;
        height: var(--lane-height);
        border: 2px solid var(--paper-bright);
        border-radius: 8px;
        background: var(--sheen);
        transform: translateY(-50%);
        pointer-events: none;
        will-change: translate;

        span {
            position: absolute;
            top: 50%;
            left: 50%;
            padding: 1px 8px;
            border-radius: 1em;
            background: var(--paper-bright);
            color: var(--ink);
            font: 700 13px var(--sans);
            white-space: nowrap;
            translate: -50% -50%;
        }
        &.leaving {
            border: 2px dashed var(--ember);
        }
        &.leaving span {
            background: var(--ember-pale);
        }
        "#
    )
}
