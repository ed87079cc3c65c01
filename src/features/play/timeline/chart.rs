//! A chart with a lane for each workstation. One that is too long scrolls by itself.

use std::rc::Rc;
use std::sync::Arc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::job::{JobPicture, JobView};
use super::ruler::Ruler;
use crate::features::play::picture::Picture;
use crate::features::play::stage::Stage;
use crate::game_core::solve::Schedule;
use crate::game_core::{Level, Position, Run};
use crate::text::plan as text;
use crate::ui::screens::{SIDEWAYS, SMALL};
use crate::ui::{Unseen, styled};
use crate::view::chart::Chart;

/// More ticks than this do not fit a phone.
const ALWAYS_FITS: u16 = 13;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chart: Rc<Chart>,
    /// How it would be if the job in flight were dropped.
    #[prop_or_default]
    pub preview: Option<Rc<Chart>>,
    /// It is the game's own, so its past ticks rewind and its lanes take jobs.
    #[prop_or_default]
    pub live: bool,
}

#[component]
pub fn Timeline(Props { chart, preview, live }: &Props) -> Html {
    let stage = use_context::<Rc<Stage>>().filter(|_| *live);
    let field = stage.map(|stage| stage.lanes.clone()).unwrap_or_default();
    let shown = preview.as_ref().unwrap_or(chart);
    let class = classes!(
        styled(style),
        preview.is_some().then_some("previewing"),
        (!live).then_some("still")
    );
    let style = format!(
        "--span:{};--deadline:{};--lanes:{}",
        chart.span,
        chart.deadline,
        chart.lanes.len()
    );
    // The keyboard must be able to scroll it, even with nothing in it to focus.
    let tabindex = (chart.span > ALWAYS_FITS || !live).then_some("0");
    html! {
        <div {class} {style} {tabindex}>
            <div class="chart">
                <div class="lanes">
                    <div ref={field} class="field">
                        if shown.has_room_at_deadline() {
                            <span>{ text::DEADLINE }</span>
                        }
                    </div>
                    // The real bars stay, unseen, since a finger is holding one of them.
                    <div class="jobs">{ bars(chart) }</div>
                    if let Some(preview) = preview {
                        <div aria-hidden="true">
                            for job in preview.lanes.iter().flat_map(|lane| &lane.jobs) {
                                <JobPicture job={job.clone()} />
                            }
                        </div>
                    }
                    { lifelines(shown) }
                    if let Some(par) = chart.par {
                        <span class="line par" style={format!("--at:{par}")} />
                    }
                    <span class="line deadline" title={text::DEADLINE} />
                    <span class="line now" style={format!("--at:{}", shown.now)} />
                </div>
                { turnings(shown) }
                <Ruler now={shown.now} par={chart.par} deadline={chart.deadline} rewinds={*live} />
            </div>
        </div>
    }
}

/// Keys count only in one flat list. With them, a new job leaves the other bars alone.
fn bars(chart: &Chart) -> Html {
    let lanes = chart.lanes.iter().enumerate();
    let jobs = lanes.flat_map(|(lane, it)| it.jobs.iter().enumerate().map(move |job| (lane, job)));
    jobs.map(|(lane, (index, job))| {
        let (key, job) = (format!("{lane} {index}"), job.clone());
        match job.handle {
            Some(handle) => html! { <JobView {key} {job} {handle} /> },
            None => html! { <JobPicture {key} {job} /> },
        }
    })
    .collect()
}

fn lifelines(chart: &Chart) -> Html {
    html! {
        <div>
            for (lane, lives) in chart.lanes.iter().enumerate() {
                for life in &lives.lives {
                    <span class={classes!("life", life.is_lost.then_some("lost"))} title={life.label.clone()}
                        style={format!("--lane:{lane};--from:{};--to:{}", life.from, life.to.min(chart.deadline))}>
                        <Unseen of={life.label.clone()} />
                    </span>
                }
            }
        </div>
    }
}

fn turnings(chart: &Chart) -> Html {
    html! {
        if let Some(marks) = &chart.turnings {
            <div class="turnings">
                for mark in marks {
                    <span role="img" aria-label={mark.label.clone()} title={mark.label.clone()}
                        style={format!("--at:{};--count:{}", mark.tick, mark.into.len())}>
                        for art in &mark.into {
                            <Picture art={art.clone()} />
                        }
                    </span>
                }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ParProps {
    pub level: Arc<Level>,
    pub schedule: Schedule,
}

/// A schedule from the opening, in the same lanes as a run.
#[component]
pub fn ParChart(ParProps { level, schedule }: &ParProps) -> Html {
    let actions = schedule.actions(&Position::opening(level.clone()));
    let position = Run::rehearse(level.clone(), &actions);
    html! { <Timeline chart={Rc::new(Chart::of_position(&position, Some(schedule.par())))} /> }
}

fn style() -> StyleSource {
    css!(
        r#"
        --lane-height: clamp(34px, 10vh - var(--lanes) * 8px, 76px);
        --mark: 22px;
        --edge: 14px;
        --tick: calc(100% / var(--span));

        overflow: auto hidden;
        margin-inline: calc(-1 * var(--bleed, 0px));
        outline-offset: -3px;
        scrollbar-width: thin;

        &:has(.carried) {
            position: relative;
            z-index: var(--above-table);
            overflow: visible;
        }
        &.still {
            --lane-height: 40px;
            --bleed: 0px;
            --text: var(--paper);
            --mist: var(--paper-edge);
            --ring: var(--paper-bright);

            padding-top: 6px;
            border-radius: 10px;
            background: var(--dusk);
        }
        .chart {
            width: max(var(--span) * var(--target), 100% - 2 * var(--edge));
            margin-inline: auto;
            padding-top: 4px;
        }
        .lanes {
            position: relative;
            height: calc(var(--lanes) * var(--lane-height));
        }
        .field {
            display: grid;
            place-items: center end;
            width: calc(var(--deadline) * var(--tick));
            height: 100%;
            border-radius: 6px;
            will-change: var(--own-layer);
            background:
                linear-gradient(90deg, var(--sheen) 1px, transparent 0) 0 0 / calc(100% / var(--deadline)) 100%,
                linear-gradient(var(--dusk) 1px, var(--twilight) 0 calc(100% - 1px), var(--dusk) 0) 0 0 / 100% var(--lane-height);
        }
        .field > span {
            padding-right: 10px;
            color: var(--ember-pale);
            font-size: 0.8125rem;
        }
        &.previewing .jobs > :not(.carried) {
            opacity: 0;
        }
        .line {
            position: absolute;
            top: -4px;
            bottom: -3px;
            left: calc(var(--at) * var(--tick));
            border-left: 2px solid var(--paper-bright);
            pointer-events: none;
            translate: -50%;
        }
        .line.par {
            border-left: 2px dashed var(--lamplight);
        }
        .line.deadline {
            --at: var(--deadline);

            border-left: 4px solid var(--ember);
        }
        .life {
            position: absolute;
            top: calc((var(--lane) + 1) * var(--lane-height) - 3px);
            left: calc(var(--from) * var(--tick));
            width: calc((var(--to) - var(--from)) * var(--tick));
            height: 4px;
            border-radius: 2px;
            background: var(--sea-pale);
            box-shadow: 0 0 0 1px var(--dusk);
        }
        .life.lost {
            background: linear-gradient(90deg, var(--sea-pale), var(--ember));
        }
        .life.lost::after {
            position: absolute;
            inset: -4px -1px -4px auto;
            width: 3px;
            background: var(--ember);
            content: "";
        }
        .turnings {
            position: relative;
            height: calc(var(--mark) + 2px);
        }
        .turnings > span {
            position: absolute;
            bottom: 0;
            left: min(var(--at) * var(--tick), 100% - var(--mark) * var(--count) / 2);
            display: grid;
            grid-auto-columns: minmax(0, 1fr);
            grid-auto-flow: column;
            overflow: hidden;
            width: min(var(--mark) * var(--count), var(--tick) - 1px);
            border-radius: var(--mark);
            translate: -50%;
        }
        .turnings .picture {
            width: 100%;
            height: var(--mark);
        }
        @media ${small} {
            --lane-height: clamp(26px, 6.6vh - var(--lanes) * 6px, 52px);
            --mark: 16px;

            &.still {
                --lane-height: 30px;
            }
        }
        @media ${sideways} {
            --lane-height: max(25px, 38px - var(--lanes) * 5px);
        }
        "#,
        small = SMALL,
        sideways = SIDEWAYS
    )
}
