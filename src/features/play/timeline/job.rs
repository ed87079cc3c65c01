//! One job's bar: who works, and what it makes.

use stylist::{StyleSource, css};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::use_job_carry;
use crate::features::play::picture::picture;
use crate::features::play::store::use_sender;
use crate::game_core::plan::{JobKey, Nudge};
use crate::platform::{dom, focus};
use crate::store::{Edit, Held, Intent};
use crate::text::{sentence, sentences, tr};
use crate::ui::{Glyph, Icon, authored, styled};
use crate::view::timeline::bar::{JobBar, JobState, Tie};
use crate::view::timeline::fit::{BarFit, NamePlace, Scale};

/// The part of its lane that a ghost has when it shares one.
const GHOST_SHARE: f32 = 0.5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub job: JobBar,
    pub id: JobKey,
    pub scale: Scale,
}

/// It keeps its element wherever the job goes, and so the keyboard's focus too.
#[component]
pub fn JobView(&Props { ref job, id, scale }: &Props) -> Html {
    let (sender, node, is_selected) =
        (use_sender(), use_node_ref(), job.tie == Some(Tie::Selected));
    let onpointerdown = use_job_carry(node.clone(), Held::Job(id), job.ticks(), move |bar| {
        Some(bar.map_or(Edit::Remove(id), |bar| Edit::Shift(id, bar)))
    });
    use_effect_with((node.clone(), is_selected), |(node, is_selected)| {
        if let Some(bar) = node.cast::<HtmlElement>().filter(|_| *is_selected) {
            focus::reveal(&bar);
            // The arrow keys must move the job that looks chosen.
            dom::find(".job:focus").iter().for_each(|_| focus::give(&bar));
        }
    });
    let onclick = sender.on(Intent::Select((!is_selected).then_some(id)));
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(edit) = key_edit(&event, id) {
            event.prevent_default();
            sender.send(edit);
        }
    };
    let tie = match &job.tie {
        Some(Tie::Feeds(how) | Tie::Waits(how)) => Some(how.clone()),
        _ => None,
    };
    let (style, face) = draw(job, scale);
    html! {
        <button ref={node} type="button" class={classes!(styled(sheet), look(job), "job")} {style}
            title={job.label.clone()} aria-label={tr!("plan-job", job = job.label)}
            aria-description={sentences([tie, Some(tr!("plan-how-to-move"))])}
            aria-pressed={is_selected.to_string()} {onclick} {onpointerdown} {onkeydown}>
            { face }
        </button>
    }
}

fn key_edit(event: &KeyboardEvent, job: JobKey) -> Option<Edit> {
    Some(match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        "ArrowLeft" => Edit::Nudge(job, Nudge::Earlier),
        "ArrowRight" => Edit::Nudge(job, Nudge::Later),
        "ArrowUp" => Edit::Nudge(job, Nudge::Up),
        "ArrowDown" => Edit::Nudge(job, Nudge::Down),
        "Delete" | "Backspace" if !event.repeat() => Edit::Remove(job),
        _ => return None,
    })
}

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub job: JobBar,
    pub scale: Scale,
}

/// A bar that is only for looking at.
#[component]
pub fn JobPicture(&PictureProps { ref job, scale }: &PictureProps) -> Html {
    let ((style, face), name) = (draw(job, scale), super::use_naming());
    html! {
        <span role="img" class={classes!(styled(sheet), look(job))} {style} title={job.label.clone()}
            aria-label={job.label.clone()} onclick={name.emit(sentence(&job.label))}>
            { face }
        </span>
    }
}

/// Its style, and what is in it.
fn draw(job: &JobBar, scale: Scale) -> (String, Html) {
    let ticks = job.ticks();
    let height = if job.is_squeezed { GHOST_SHARE * scale.lane + 6.0 } else { scale.lane };
    let fit = BarFit::new(&job.name, job.workers.len(), f32::from(ticks) * scale.tick, height);
    let done = if let JobState::Started(done) = job.state { done * 100 / ticks } else { 0 };
    let style = format!(
        "transform:translate(calc({}%/{ticks}),{}%);--ticks:{ticks};--done:{done}%;--art:{}px;font-size:{}px",
        100 * u32::from(job.from),
        100 * job.at.workstation.index(),
        fit.art as i32,
        fit.letters.round() as i32,
    );
    let class = classes!(
        "bar",
        (fit.name == NamePlace::Under).then_some("named-under"),
        (fit.workers == 0 && !job.workers.is_empty()).then_some("badged"),
        (fit.workers == 0 && fit.name != NamePlace::Between).then_some("centred"),
    );
    let face = html! {
        <span {class}>
            { for job.workers.iter().take(fit.workers.max(1)).map(|art| picture(art, "worker")) }
            { for (fit.name != NamePlace::Nowhere).then(|| authored(&job.name, "")) }
            { picture(&job.product, "product") }
            if job.state == JobState::Stuck {
                <span class="flag alarm" data-flag="!" />
            } else if job.is_late && job.state != JobState::Idle {
                <span class="flag alarm" data-flag={tr!("plan-late")} />
            } else if job.is_held {
                <Icon glyph={Glyph::LOCK} class="flag" />
            }
        </span>
    };
    (style, face)
}

fn look(job: &JobBar) -> Classes {
    classes!(
        match job.state {
            JobState::Started(_) => "started",
            JobState::Planned => "planned",
            JobState::Stuck => "stuck",
            JobState::Idle => "idle",
            JobState::Leaving => "leaving",
            JobState::Suggested => "ghost suggested",
            JobState::Possible => "ghost",
        },
        job.tie.as_ref().map(|tie| match tie {
            Tie::Selected => "selected",
            Tie::Feeds(_) => "feeds",
            Tie::Waits(_) => "waits",
            Tie::Unrelated => "unrelated",
        }),
        job.makes_light.then_some("light"),
        job.is_late.then_some("late"),
        job.is_squeezed.then_some("squeezed"),
    )
}

/// The focus ring is inside a bar and dark, so it cannot be taken for selection, which is outside.
fn sheet() -> StyleSource {
    css!(
        r#"
        --solid: var(--sage);
        --pale: var(--sage-pale);

        position: absolute;
        top: 0;
        left: 0;
        width: calc(var(--ticks) * var(--tick));
        height: var(--lane-height);
        border: 0;
        border-radius: 8px;
        color: var(--ink);
        font-weight: 700;
        line-height: 1.1;
        contain: size layout;
        -webkit-user-select: none;
        user-select: none;

        &.job {
            cursor: grab;
            touch-action: none;
        }
        &:focus-visible {
            z-index: 2;
            outline: none;
        }
        &:focus-visible > .bar {
            outline: 3px solid var(--sea);
            outline-offset: -3px;
        }
        &.light {
            --solid: var(--lamplight);
            --pale: var(--lamplight-pale);
        }
        .bar {
            position: absolute;
            inset: 2px 1px;
            display: flex;
            gap: 1px;
            align-items: center;
            padding: 0 1px;
            border: 2px solid transparent;
            border-radius: 8px;
            background: linear-gradient(90deg, var(--solid) var(--done), var(--pale) 0) border-box;
        }
        .named-under {
            padding-bottom: 1.1em;
        }
        .picture {
            flex: none;
            width: var(--art);
            height: var(--art);
        }
        .worker {
            border: 1.5px solid var(--leaf);
            border-radius: 50%;
        }
        .product {
            margin-left: auto;
            border-radius: 22%;
        }
        .centred > .product {
            margin-right: auto;
        }
        .badged > .worker {
            position: absolute;
            top: -5px;
            left: -4px;
            width: max(14px, 0.55 * var(--art));
            height: max(14px, 0.55 * var(--art));
        }
        bdi {
            flex: 1;
            text-align: center;
            white-space: nowrap;
        }
        .named-under > bdi {
            position: absolute;
            inset: auto -2px 1px;
        }
        &:not(.started) > .bar {
            border: 2px dashed var(--violet);
        }
        &.planned:not(.light) > .bar,
        &.idle > .bar {
            background: var(--paper);
        }
        &.stuck > .bar {
            border: 2px solid var(--ember);
            background: repeating-linear-gradient(135deg, var(--ember-pale) 0 5px, var(--paper) 0 10px);
        }
        &.ghost {
            pointer-events: none;
        }
        &.ghost > .bar {
            border-color: var(--mist);
            background: var(--dusk);
            color: var(--paper);
        }
        &.ghost .picture {
            opacity: 0.7;
        }
        &.suggested > .bar {
            border-color: var(--lamplight);
            box-shadow: 0 0 10px var(--glow);
            color: var(--lamplight);
        }
        &.squeezed > .bar {
            top: 50%;
        }
        &.ghost.squeezed > .bar {
            inset: 0 1px 50%;
        }
        &.idle > .bar,
        &.unrelated > .bar {
            filter: saturate(0.4) brightness(0.86);
        }
        &.leaving {
            opacity: 0;
        }
        &.late > .bar {
            border-right: 0;
            border-radius: 8px 0 0 8px;
            box-shadow: inset -8px 0 6px -3px var(--ember);
        }
        &.selected,
        &.feeds,
        &.waits,
        &.stuck {
            z-index: 1;
        }
        &.selected > .bar {
            box-shadow: 0 0 0 1px var(--dusk), 0 0 0 3px var(--paper-bright);
        }
        &.feeds > .bar {
            box-shadow: 0 0 0 2px var(--sea-pale);
        }
        &.waits > .bar {
            box-shadow: 0 0 0 2px var(--ember-pale);
        }
        .flag {
            position: absolute;
            top: -5px;
            right: -3px;
            min-width: 14px;
            height: 14px;
            padding: 2px;
            border-radius: 7px;
            background: var(--violet);
            color: var(--paper-bright);
            font: 700 11px / 10px var(--sans);
            text-align: center;
            white-space: nowrap;
        }
        .alarm::before {
            content: attr(data-flag);
        }
        .alarm {
            background: var(--brick-deep);
        }
        @media (forced-colors: active) {
            .bar {
                background: canvas;
            }
            &.stuck > .bar {
                border: 4px double;
            }
            &.ghost > .bar {
                border: 3px dotted highlight;
            }
        }
        "#
    )
}
