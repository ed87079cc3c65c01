//! A chart with a lane for each workstation. One that is too long scrolls by itself.

use std::rc::Rc;
use std::sync::Arc;

use stylist::{StyleSource, css};
use web_sys::Element;
use yew::prelude::*;

use super::job::JobPicture;
use super::ruler::Ruler;
use crate::features::play::planning::Piece;
use crate::features::play::surfaces::Surfaces;
use crate::game_core::solve::Schedule;
use crate::game_core::{CardId, KindId, Level, Position, Run};
use crate::platform::dom;
use crate::text::tr;
use crate::ui::screens::{SMALL, UPRIGHT};
use crate::ui::{Unseen, styled, use_size};
use crate::view::timeline::bands::{self, MOST, MOST_ON_A_PHONE};
use crate::view::timeline::bar::JobBar;
use crate::view::timeline::chart::{Chart, Lifeline};
use crate::view::timeline::fit::Scale;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chart: Rc<Chart>,
    /// It is the table's own, so its board gives it its height.
    #[prop_or_default]
    pub live: bool,
    /// Its bars can be moved, and its ruler moves a playhead.
    #[prop_or_default]
    pub has_plan: bool,
    #[prop_or_default]
    pub rewinds: bool,
    /// Cards whose bands must show, and a kind whose must too.
    #[prop_or_default]
    pub wanted: Vec<CardId>,
    #[prop_or_default]
    pub sought: Option<KindId>,
    /// The playhead.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Timeline(props: &Props) -> Html {
    let Props { chart, live, has_plan, rewinds, wanted, sought, children } = props;
    let surfaces = use_context::<Rc<Surfaces>>().filter(|_| *live);
    let (field, scroller) =
        surfaces.map(|it| (it.lanes.clone(), it.scroller.clone())).unwrap_or_default();
    let lanes = use_node_ref();
    let size = use_size(lanes.clone());
    let scale = size.map_or_else(Scale::default, |size| Scale {
        tick: size.width / f32::from(chart.span),
        lane: size.height / chart.lanes as f32,
    });
    let is_small = *use_memo(size, |_| dom::matches_media(SMALL));
    let rows = bands::rows_needed(&chart.level, if is_small { MOST_ON_A_PHONE } else { MOST });
    let (bands, hidden) = bands::arrange(&chart.level, &chart.bands, rows, |band| {
        wanted.contains(&band.card) || band.stretches.iter().any(|it| Some(it.kind) == *sought)
    });

    let bar = |job: &JobBar| match job.key {
        Some(id) if *has_plan => Piece::Job(id, job.clone(), scale).show(),
        key => {
            let key = key.map(|key| key.to_string()).unwrap_or_default();
            html! { <JobPicture {key} job={job.clone()} {scale} /> }
        }
    };
    let gaps = chart.gaps.iter().map(|gap| Piece::Gap(gap.clone(), scale).show());
    let scrolls = *use_memo(size, |_| {
        scroller.cast::<Element>().is_some_and(|it| it.scroll_width() > it.client_width())
    });
    let class = classes!(
        styled(style),
        (!live).then_some("still"),
        scrolls.then_some("scrolls"),
        (chart.span > 16).then_some("long")
    );
    let style = format!(
        "--span:{};--deadline:{};--lanes:{};--bands:{rows}",
        chart.span, chart.deadline, chart.lanes
    );
    // The keyboard must be able to scroll it, even with nothing in it to focus.
    html! {
        <div ref={scroller} {class} {style} tabindex={(!live).then_some("0")}>
            <div class="margins">
                <div class="chart">
                    { children.clone() }
                    <div ref={lanes} class="lanes">
                        <div ref={field} class="field">
                            if chart.has_room_at_deadline() {
                                <span>{ tr!("plan-deadline") }</span>
                            }
                        </div>
                        <div>{ for gaps }</div>
                        <div>{ for chart.bars.iter().map(bar) }</div>
                        if let Some(job) = chart.ghost.clone() {
                            <JobPicture {job} {scale} />
                        }
                        <div>{ for chart.lives.iter().map(lifeline) }</div>
                    </div>
                    if rows > 0 {
                        { Piece::Bands { bands, hidden, tick: scale.tick, is_small: is_small || !live }.show() }
                    }
                    if let Some(par) = chart.par.filter(|&par| par < chart.deadline) {
                        <span class="line soonest" style={format!("--at:{par}")} />
                    }
                    <span class="line deadline" title={tr!("plan-deadline")} />
                    <span class={classes!("line", "now", has_plan.then_some("faint"))} style={format!("--at:{}", chart.now)} />
                    <Ruler now={chart.now} par={chart.par} deadline={chart.deadline} rewinds={*rewinds} seeks={*has_plan} />
                </div>
            </div>
        </div>
    }
}

fn lifeline(Lifeline { lane, from, to, is_lost, label }: &Lifeline) -> Html {
    html! {
        <span class={classes!("lifeline", is_lost.then_some("lost"))} title={label.clone()}
            style={format!("--lane:{lane};--from:{from};--to:{to}")}>
            <Unseen of={label.clone()} />
        </span>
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
    let run = Run::rehearse(level.clone(), schedule.actions(&Position::opening(level.clone())));
    html! {
        if let Some(run) = run {
            <Timeline chart={Rc::new(Chart::of_run(&run, Some(schedule.par())))} />
        }
    }
}

/// Ticks may be as narrow as `--least-tick` if all then fit. Otherwise each is a whole target.
/// On a small screen a scrollbar would lie over the playhead.
fn style() -> StyleSource {
    css!(
        r#"
        --edge: 24px;
        --least-tick: var(--target);
        --ruler: 28px;
        --tick: calc(100% / var(--span));

        overflow: auto hidden;
        outline-offset: -3px;
        overscroll-behavior-x: contain;
        scrollbar-width: thin;

        &.still {
            --edge: 14px;
            --least-tick: 14px;
            --lane-height: 46px;
            --band-height: 22px;
            --text: var(--paper);
            --mist: var(--paper-edge);
            --ring: var(--paper-bright);

            padding-top: 6px;
            border-radius: 10px;
            background: var(--dusk);
        }
        .margins {
            overflow: clip;
            width: clamp(100%, (var(--span) * var(--least-tick) + 2 * var(--edge) - 100%) * 999, var(--span) * var(--target) + 2 * var(--edge));
            padding: 4px var(--edge) 1px;
        }
        .chart,
        .lanes {
            position: relative;
        }
        .lanes {
            height: calc(var(--lanes) * var(--lane-height));
            contain: size layout;
        }
        .field {
            --grid: var(--sheen);

            display: grid;
            place-items: center end;
            width: calc(var(--deadline) * var(--tick));
            height: 100%;
            background:
                linear-gradient(90deg, var(--grid) 1px, transparent 0) 0 0 / calc(100% / var(--deadline)) 100%,
                linear-gradient(var(--dusk) 1px, var(--twilight) 0 calc(100% - 1px), var(--dusk) 0) 0 0 / 100% var(--lane-height);
        }
        .field > span {
            padding-right: 10px;
            color: var(--ember-pale);
            font-size: 0.8125rem;
        }
        .line {
            position: absolute;
            top: -4px;
            bottom: calc(var(--ruler) - 2px);
            left: calc(var(--at) * var(--tick));
            border-left: 2px solid var(--paper-bright);
            pointer-events: none;
            translate: -50%;
        }
        .line.faint {
            border-left-color: var(--slate);
        }
        .line.soonest {
            border-left: 2px dashed var(--lamplight);
        }
        .line.deadline {
            --at: var(--deadline);

            border-left: 4px solid var(--ember);
            translate: none;
        }
        .lifeline {
            position: absolute;
            z-index: 1;
            top: calc((var(--lane) + 1) * var(--lane-height) - 3px);
            left: calc(var(--from) * var(--tick));
            width: calc((var(--to) - var(--from)) * var(--tick));
            border-top: 4px solid var(--sea-pale);
            border-radius: 2px;
            box-shadow: 0 0 0 1px var(--dusk);
        }
        .lifeline.lost::after {
            position: absolute;
            inset: -8px -1px -4px auto;
            border-left: 3px solid var(--ember);
            content: "";
        }
        @media (forced-colors: active) {
            .field {
                --grid: graytext;
                --dusk: canvastext;
                --twilight: canvas;
                --ember-pale: canvastext;

                forced-color-adjust: none;
            }
        }
        @media ${small} {
            --edge: 16px;
            --ruler: 25px;

            .margins {
                padding-top: 3px;
            }
            &.still {
                --edge: 12px;
                --lane-height: 32px;
                --band-height: 19px;
            }
            &:not(.still) {
                scrollbar-width: none;
            }
        }
        @media ${upright} {
            --least-tick: 21.5px;
        }
        "#,
        small = SMALL,
        upright = UPRIGHT
    )
}
