//! One job's bar.

use stylist::{StyleSource, css};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::features::play::carry::{Carried, Carry, Grip, use_carry};
use crate::features::play::picture::Picture;
use crate::features::play::stage::{Flight, use_stage};
use crate::features::play::store::use_sender;
use crate::game_core::plan::{Bar, Nudge};
use crate::platform::{dom, focus};
use crate::store::{Edit, Handle, Intent};
use crate::text::{plan as text, sentences};
use crate::ui::screens::WIDE;
use crate::ui::{Authored, Glyph, Icon, styled};
use crate::view::chart::{JobBar, JobState, Tie};

/// Lets a button be dragged as a job. `edit` says what a drop does, in a lane or outside them all.
#[hook]
pub fn use_job_carry<Landing>(node: NodeRef, edit: Landing) -> Carried
where
    Landing: Fn(Option<Bar>) -> Option<Edit> + 'static,
{
    let (sender, stage) = (use_sender(), use_stage());
    use_carry(
        node,
        false,
        Callback::from(move |carry| {
            let edit_at = |Grip { pointer, inset, .. }| edit(stage.bar_at(pointer, inset));
            stage.flight.set(Flight(match carry {
                Carry::Over(grip) => edit_at(grip),
                Carry::Dropped(grip) => {
                    edit_at(grip).into_iter().for_each(|edit| sender.send(edit));
                    None
                }
                Carry::Held | Carry::Cancelled => None,
            }));
        }),
    )
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub job: JobBar,
    pub handle: Handle,
}

#[component]
pub fn JobView(&Props { ref job, handle }: &Props) -> Html {
    let (sender, is_selected) = (use_sender(), job.tie == Some(Tie::Selected));
    let node = use_node_ref();
    let Carried { onpointerdown, class: carried } = use_job_carry(node.clone(), move |bar| {
        Some(bar.map_or(Edit::Remove(handle), |bar| Edit::Shift(handle, bar)))
    });
    // A job that moves may get another bar, which takes the focus over.
    use_effect_with((node.clone(), is_selected, job.at), |(node, is_selected, _)| {
        if let Some(bar) = node.cast::<HtmlElement>().filter(|_| *is_selected) {
            focus::reveal(&bar);
            if dom::find(".job:focus").is_some() || focus::is_lost() {
                focus::give(&bar);
            }
        }
    });
    let onclick = sender.on(Intent::Select((!is_selected).then_some(handle)));
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(intent) = key_intent(&event, handle) {
            event.prevent_default();
            sender.send(intent);
        }
    };
    let tie = match &job.tie {
        Some(Tie::Feeds(how) | Tie::Waits(how)) => Some(how.clone()),
        _ => None,
    };
    html! {
        <button ref={node} type="button" class={classes!(styled(style), look(job), carried, "job")}
            style={place(job)} title={job.label.clone()} aria-label={text::job_name(&job.label)}
            aria-description={sentences([tie, Some(text::HOW_TO_MOVE.to_owned())])}
            aria-pressed={is_selected.to_string()} {onclick} {onpointerdown} {onkeydown}>
            { face(job) }
        </button>
    }
}

fn key_intent(event: &KeyboardEvent, job: Handle) -> Option<Intent> {
    Some(match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        "ArrowLeft" => Edit::Nudge(job, Nudge::Earlier).into(),
        "ArrowRight" => Edit::Nudge(job, Nudge::Later).into(),
        "ArrowUp" => Edit::Nudge(job, Nudge::Up).into(),
        "ArrowDown" => Edit::Nudge(job, Nudge::Down).into(),
        "Delete" | "Backspace" if !event.repeat() => Edit::Remove(job).into(),
        _ => return None,
    })
}

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub job: JobBar,
}

/// A bar that is only for looking at.
#[component]
pub fn JobPicture(PictureProps { job }: &PictureProps) -> Html {
    html! {
        <span role="img" class={classes!(styled(style), look(job))} style={place(job)}
            title={job.label.clone()} aria-label={job.label.clone()}>
            { face(job) }
        </span>
    }
}

fn face(job: &JobBar) -> Html {
    html! {
        <>
            <span class="bar">
                <Picture art={job.product.clone()} />
                <Authored of={job.name.clone()} />
            </span>
            if job.state == JobState::Stuck {
                <span class="flag alarm">{ "!" }</span>
            } else if job.is_held {
                <Icon glyph={Glyph::LOCK} class="flag" />
            }
        </>
    }
}

fn place(job: &JobBar) -> String {
    let ticks = (job.to - job.from).max(1);
    let done = if let JobState::Started(done) = job.state { done * 100 / ticks } else { 0 };
    let (lane, letters) = (job.at.workstation.index(), job.name.chars().count());
    format!("--lane:{lane};--from:{};--ticks:{ticks};--done:{done}%;--letters:{letters}", job.from)
}

fn look(job: &JobBar) -> Classes {
    classes!(
        match job.state {
            JobState::Started(_) => "started",
            JobState::Planned => "planned",
            JobState::Stuck => "stuck",
            JobState::Idle => "idle",
            JobState::Suggested => "suggested",
        },
        job.tie.as_ref().map(|tie| match tie {
            Tie::Selected => "selected",
            Tie::Feeds(_) => "feeds",
            Tie::Waits(_) => "waits",
            Tie::Unrelated => "unrelated",
        }),
        job.makes_light.then_some("light"),
        job.is_late.then_some("late"),
        (job.to - job.from <= 1).then_some("short"),
    )
}

/// A name is shown whole or not at all: one that does not fit wraps out of sight.
fn style() -> StyleSource {
    css!(
        r#"
        --solid: var(--sage);
        --pale: var(--sage-pale);
        --art: min(var(--lane-height) - 11px, 100cqw - 6px);

        position: absolute;
        top: calc(var(--lane) * var(--lane-height));
        left: calc(var(--from) * var(--tick));
        width: calc(var(--ticks) * var(--tick));
        height: var(--lane-height);
        border-radius: 7px;
        outline-offset: -1px;
        color: var(--ink);
        contain: size layout;
        container-type: inline-size;
        -webkit-user-select: none;
        user-select: none;

        &.job {
            cursor: grab;
            touch-action: none;
        }
        &.light {
            --solid: var(--lamplight);
            --pale: var(--lamplight-pale);
        }
        .bar {
            position: absolute;
            inset: 2px 1px;
            display: flex;
            overflow: hidden;
            flex-flow: row-reverse wrap;
            gap: 20px 2px;
            align-content: start;
            align-items: center;
            border: 2px solid transparent;
            border-radius: 7px;
            background: linear-gradient(90deg, var(--solid) var(--done), var(--pale) 0) border-box;
            font: 700 clamp(10.5px, var(--lane-height) * 0.28, 17px) / 1.1 var(--sans);
        }
        .picture {
            flex: none;
            width: var(--art);
            height: var(--art);
            margin: calc((var(--lane-height) - 8px - var(--art)) / 2) min(2px, 50cqw - 3px - var(--art) / 2);
            border-radius: 22%;
        }
        bdi {
            flex: 1 0 auto;
            padding-left: 0.2em;
            text-align: left;
            white-space: nowrap;
        }
        &.short .bar {
            justify-content: center;
        }
        &:not(.started) .bar {
            border: 2px dashed var(--violet);
        }
        &.planned:not(.light) .bar,
        &.idle .bar {
            background: var(--paper);
        }
        &.stuck .bar {
            border: 2px solid var(--ember);
            background: repeating-linear-gradient(135deg, var(--ember-pale) 0 5px, var(--paper) 0 10px);
        }
        &.suggested .bar {
            border-color: var(--lamplight);
            background: var(--dusk);
            box-shadow: 0 0 10px var(--glow);
            color: var(--lamplight);
        }
        &.suggested {
            z-index: 2;
            pointer-events: none;
        }
        &.idle .bar,
        &.unrelated .bar {
            filter: saturate(0.7) brightness(0.8);
        }
        &.late .bar {
            border-right: 2px solid var(--ember);
            border-radius: 7px 0 0 7px;
        }
        &.selected,
        &.feeds,
        &.waits,
        &.stuck {
            z-index: 1;
        }
        &.selected .bar {
            box-shadow: 0 0 0 1px var(--dusk), 0 0 0 3px var(--paper-bright);
        }
        &.feeds .bar {
            box-shadow: 0 0 0 2px var(--sea-pale);
        }
        &.waits .bar {
            box-shadow: 0 0 0 2px var(--ember-pale);
        }
        &.carried {
            z-index: var(--above-table);
            opacity: 0.8;
            cursor: grabbing;
            will-change: translate;
        }
        .flag {
            position: absolute;
            top: -3px;
            left: -1px;
            width: 14px;
            height: 14px;
            padding: 2px;
            border-radius: 50%;
            background: var(--violet);
            color: var(--paper-bright);
            font: 700 11px / 10px var(--sans);
            text-align: center;
        }
        .alarm {
            right: -1px;
            left: auto;
            background: var(--brick-deep);
        }
        @media ${wide} {
            &.short {
                --art: min(var(--lane-height) - 22px, 100cqw - 8px);
            }
            &.short .bar {
                flex-flow: column;
                gap: 0;
                font-size: clamp(10.5px, var(--lane-height) * 0.2, 14px);
            }
            &.short .picture {
                margin: 0;
            }
            &.short bdi {
                overflow: hidden;
                flex: none;
                max-height: calc((100cqw - 6px - var(--letters) * 0.56em) * 99);
                padding: 0;
            }
        }
        "#,
        wide = WIDE
    )
}
