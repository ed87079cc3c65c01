//! A line of play as a chart: a lane for each workstation, and a bar for each job.

use yew::prelude::*;

use crate::components::icon::{self, icon};
use crate::components::markup::{span, spoken_as, when, wrap};
use crate::components::picture::picture;
use crate::components::style::{flags, include_css, scoped};
use crate::game_core::{Job, Position, Tick};

static CSS: &str = include_css!("timeline.css");

/// Past this deadline the ticks lie too close for each to have a number, or to be a button.
pub const CROWDED_PAST: Tick = 18;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub par: Option<Tick>,
    /// Makes the past ticks buttons.
    #[prop_or_default]
    pub rewind: Option<Callback<Tick>>,
}

#[component]
pub fn Timeline(props: &Props) -> Html {
    let (position, level) = (&props.position, props.position.level());
    let (now, deadline, lanes) = (position.tick(), level.deadline(), level.workstations());
    let par =
        props.par.map(|par| html! { <span class="par-line" style={format!("--at:{par}")} /> });
    // In the order of starting, which completing a job does not change. By insertion, since each
    // use of `sort` adds a copy of it to the download.
    let mut jobs: Vec<Job> = Vec::new();
    for job in position.jobs() {
        jobs.insert(jobs.partition_point(|&other| key(other) < key(job)), job);
    }
    let classes = [("tall", lanes == 1), ("spacious", deadline <= 4 && props.rewind.is_some())];
    let roomy_ticks = deadline.min(CROWDED_PAST);
    let style = format!("--ticks:{deadline};--roomy-ticks:{roomy_ticks};--lanes:{lanes}");
    html! {
        <div class={flags(scoped(CSS), &classes)} {style}>
            <div class="track">
                <span class="elapsed" style={format!("--at:{now}")} />
                { par }
                { span("deadline", "deadline") }
                { wrap("ul", "bars", jobs.into_iter().map(|job| bar(position, job)).collect()) }
            </div>
            { wrap("div", "ruler", (0..=deadline).map(|tick| notch(props, tick)).collect()) }
        </div>
    }
}

fn key(job: Job) -> usize {
    usize::from(job.started()) << 8 | job.workstation().index()
}

fn bar(position: &Position, job: Job) -> Html {
    let level = position.level();
    let recipe = level.recipe(job.recipe());
    let goal = recipe.creates().iter().find(|kind| level.goal().contains(kind));
    let product = level.kind(*goal.unwrap_or(&recipe.creates()[0]));
    let (from, to) = (job.started(), job.completes().min(level.deadline()));
    let done = (position.tick().min(to) - from) * 100 / (to - from);
    let story = format!(
        "{}, started before tick {} at {}: {}{}.",
        recipe.name(),
        from + 1,
        position.workstation_phrase(job.workstation()),
        position.promise_of(job),
        if goal.is_some() { ", for the goal" } else { "" },
    );
    let classes = [
        ("goal-bar", goal.is_some()),
        ("late", job.completes() > to),
        ("finished", job.completes() <= position.tick()),
    ];
    let face = vec![
        span("bar-recipe", recipe.name()),
        span("bar-product", product.name()),
        when(goal.is_some(), || icon(icon::STAR)),
        picture(product),
    ];
    html! {
        <li key={key(job)} class={flags("bar", &classes)} title={story.clone()}
            style={format!("--from:{from};--to:{to};--lane:{};background-size:{done}% 100%", job.workstation().index())}>
            { spoken_as(&story, face) }
        </li>
    }
}

fn notch(props: &Props, tick: Tick) -> Html {
    let (now, deadline) = (props.position.tick(), props.position.level().deadline());
    let is_par = props.par == Some(tick);
    let numbered = deadline <= CROWDED_PAST || tick.is_multiple_of(10) || tick == deadline;
    let button = props.rewind.as_ref().filter(|_| tick < now).map(|rewind| {
        let label = format!("Rewind to tick {tick}");
        html! {
            <button type="button" class="rewind" aria-label={label.clone()} title={label} onclick={rewind.reform(move |_| tick)} />
        }
    });
    html! {
        <span class={flags("notch", &[("now", tick == now), ("is-par", is_par)])} style={format!("--at:{tick}")}>
            <span aria-hidden="true">{ (numbered || is_par).then(|| tick.to_string()) }</span>
            { button }
        </span>
    }
}
