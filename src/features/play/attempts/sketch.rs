//! A timeline that is small enough to stand in a list.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::features::play::picture::picture;
use crate::ui::styled;
use crate::view::timeline::bar::{JobBar, JobState};
use crate::view::timeline::chart::Chart;

/// It is only a picture, so whatever holds it must say what it shows.
pub fn sketch(chart: &Chart) -> Html {
    let bar = |bar: &JobBar| {
        let class = classes!(
            "bar",
            (!matches!(bar.state, JobState::Started(_))).then_some("planned"),
            (bar.state == JobState::Stuck).then_some("stuck"),
            bar.makes_light.then_some("light"),
        );
        let (lane, from) = (bar.at.workstation.number(), bar.from + 1);
        html! {
            <span {class} style={format!("grid-area:{lane}/{from}/span 1/span {}", bar.ticks())}>
                { picture(&bar.product, "") }
                <b>{ bar.name.clone() }</b>
            </span>
        }
    };
    html! {
        <span class={styled(style)} style={format!("--span:{};--lanes:{}", chart.span, chart.lanes)} aria-hidden="true">
            { for chart.bars.iter().map(bar) }
            if let Some(par) = chart.par {
                <span class="par" style={format!("grid-column:{par}")} />
            }
        </span>
    }
}

/// A name that does not fit beside its picture wraps out of sight.
fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template: repeat(var(--lanes), 24px) / repeat(var(--span), minmax(0, 1fr));
        gap: 2px 0;
        padding: 4px;
        border-radius: 6px;
        background:
            linear-gradient(to left, var(--sheen) 1px, transparent 0) 0 0 / calc(100% / var(--span)) content-box,
            var(--dusk);

        .bar {
            display: flex;
            overflow: hidden;
            flex-flow: row-reverse wrap;
            margin: 0 1px;
            border: 1px solid transparent;
            border-radius: 4px;
            background: var(--sage);
        }
        .planned {
            border: 1px dashed var(--dusk);
            background: var(--paper);
        }
        .light {
            background: var(--lamplight);
        }
        .stuck {
            background: var(--ember-pale);
        }
        .bar b {
            flex: auto;
            font: 600 11px / 22px var(--sans);
            text-indent: 4px;
            white-space: nowrap;
        }
        .picture {
            width: min(20px, 100%);
            height: 20px;
            margin: 1px 0;
            object-fit: cover;
            border-radius: 3px;
        }
        .par {
            grid-row: 1 / -1;
            margin: -4px -1px -4px 0;
            border-right: 2px dashed var(--lamplight);
        }
        "#
    )
}
