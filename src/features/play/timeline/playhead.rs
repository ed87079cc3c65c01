//! The playhead: the moment that the table shows.

use std::rc::Rc;

use stylist::{StyleSource, css};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::features::play::store::{Sender, use_sender, use_view};
use crate::features::play::surfaces::{Surfaces, use_surfaces};
use crate::features::shell::use_save;
use crate::game_core::Tick;
use crate::platform::{dom, focus, frames};
use crate::save::Settings;
use crate::store::{Held, Intent, Reply, Seek};
use crate::text::{plan as text, tr};
use crate::ui::screens::SMALL;
use crate::ui::{Drag, plain, styled, use_drag, use_listener};

/// Whatever has the focus here has its own use for the arrow keys.
const HAS_ARROWS: &str = ".job, input, select, textarea, [role=dialog]";
/// A timeline of no more ticks than this fits any window, so it need not be measured.
const ALWAYS_FITS: Tick = 11;

#[component]
pub fn Playhead() -> Html {
    let (tick, now, last, is_held, landed) = *use_view(|store| {
        let now = store.desk.settled().position().tick();
        let landed = if let Some(Reply::Job(job)) = store.reply { store.bar_of(job) } else { None };
        (store.shown().tick(), now, store.horizon(), store.desk.held.is_some(), landed)
    });
    let (sender, surfaces, onpointerdown) = (use_sender(), use_surfaces(), use_scrubbing());
    use_arrow_keys(sender);
    // A job that has just landed matters more than the playhead, if a long timeline cannot show both.
    use_effect_with((landed.map_or(tick, |bar| bar.start), surfaces), move |(tick, surfaces)| {
        // The timeline follows a drag instead, if there is one.
        if !is_held && surfaces.level.deadline() > ALWAYS_FITS {
            keep_in_view(*tick, surfaces.clone());
        }
    });
    html! {
        <div class={classes!(styled(style), (tick > now).then_some("ahead"))} style={format!("--at:{tick}")}>
            <div role="slider" tabindex="0" data-grip="" class={focus::FALLBACK} aria-label={tr!("plan-playhead")}
                aria-valuemin={now.min(tick).to_string()} aria-valuemax={last.to_string()}
                aria-valuenow={tick.to_string()} aria-valuetext={text::playhead(tick, now)} {onpointerdown}>
                { plain(&tick.to_string(), "") }
            </div>
        </div>
    }
}

/// The `onpointerdown` of anything from which the playhead can be dragged.
#[hook]
pub fn use_scrubbing() -> Callback<PointerEvent> {
    let (sender, surfaces, tried) = (use_sender(), use_surfaces(), use_mut_ref(|| None));
    use_drag(Callback::from(move |drag| {
        let seek = |tick: Option<Tick>| tick.map(|tick| Box::new(Seek::Tick(tick).into()));
        match drag {
            Drag::Held => {}
            Drag::Lifted { .. } => {
                tried.replace(None);
                sender.send(Intent::Grab(Held::Playhead));
            }
            Drag::Moved { at } => {
                surfaces.scroll_towards(at);
                let tick = surfaces.tick_at(at.x);
                if tried.replace(tick) != tick {
                    sender.send(Intent::Try(seek(tick)));
                }
            }
            Drag::Dropped { at } => sender.send(Intent::LetGo(seek(surfaces.tick_at(at.x)))),
            Drag::Cancelled => sender.send(Intent::LetGo(None)),
        }
    }))
}

/// Left and Right are shortcuts from anywhere. The rest need the focus on the playhead.
#[hook]
fn use_arrow_keys(sender: Sender) {
    let save = use_save();
    let on_key = move |event: Event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let has_focus = || dom::around(&event, "[role=slider]").is_some();
        let is_free =
            || dom::around(&event, HAS_ARROWS).is_none() && save.get::<Settings>().shortcuts;
        let seek = match key.key().as_str() {
            _ if key.alt_key() || key.ctrl_key() || key.meta_key() => return,
            "ArrowLeft" if has_focus() || is_free() => Seek::Earlier,
            "ArrowRight" if has_focus() || is_free() => Seek::Later,
            "ArrowDown" if has_focus() => Seek::Earlier,
            "ArrowUp" if has_focus() => Seek::Later,
            "Home" if has_focus() => Seek::Now,
            "End" if has_focus() => Seek::PlanEnd,
            _ => return,
        };
        event.prevent_default();
        sender.send(seek);
    };
    use_listener("keydown", on_key.into());
}

/// It waits for the frame, so that measuring lays nothing out before its time.
fn keep_in_view(tick: Tick, surfaces: Rc<Surfaces>) {
    frames::after_next(move || {
        let (Some(scroller), Some(lanes)) =
            (surfaces.scroller.cast::<Element>(), surfaces.lanes.cast::<Element>())
        else {
            return;
        };
        let (width, left) = (scroller.client_width(), scroller.scroll_left());
        let x = lanes.client_width() * i32::from(tick) / i32::from(surfaces.level.deadline());
        if scroller.scroll_width() > width && !(left..left + width - 48).contains(&x) {
            scroller.set_scroll_left(x - width / 2);
        }
    });
}

/// It is one tick wide and ends at its line, so that it moves by a share of its own width.
fn style() -> StyleSource {
    css!(
        r#"
        --knob: min(100% - 2px, 46px);

        position: absolute;
        z-index: 3;
        inset: -3px auto 0 calc(1px - var(--tick));
        width: var(--tick);
        border-right: 2px solid var(--paper-bright);
        transform: translateX(calc(100% * var(--at)));
        transition: transform 140ms var(--glide);
        pointer-events: none;
        will-change: transform;

        &.ahead {
            --knob: clamp(32px, 100%, 46px);
        }
        [role="slider"] {
            position: absolute;
            right: -1px;
            bottom: 0;
            display: flex;
            align-items: center;
            justify-content: space-evenly;
            width: max(var(--target), var(--knob));
            height: calc(var(--ruler) - 1px);
            border: 1px solid transparent;
            border-radius: var(--ruler);
            outline-color: var(--sea-pale);
            outline-offset: -2px;
            background: var(--paper-bright);
            color: var(--ink);
            font: 700 14px var(--sans);
            white-space: nowrap;
            translate: 50%;
            cursor: ew-resize;
            pointer-events: auto;
            touch-action: none;
            -webkit-user-select: none;
            user-select: none;
        }
        [role="slider"]::before,
        [role="slider"]::after {
            width: 5px;
            height: 7px;
            background: currentcolor;
            clip-path: polygon(0 0, 100% 50%, 0 100%);
            content: "";
            forced-color-adjust: none;
        }
        [role="slider"]::before {
            scale: -1 1;
        }
        @media ${small} {
            --knob: min(100% - 2px, 32px);

            &.ahead {
                --knob: 32px;
            }
            [role="slider"] {
                font-size: 12.5px;
            }
            [role="slider"]::before,
            [role="slider"]::after {
                width: 4px;
            }
        }
        "#,
        small = SMALL
    )
}
