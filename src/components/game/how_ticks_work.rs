//! The panel that explains a tick, with First Light's two schedules and the event log.

use std::sync::Arc;

use yew::prelude::*;

use super::Timeline;
use super::event_log::EventLog;
use crate::address::Address;
use crate::campaign::{self, FIRST_LIGHT};
use crate::components::chrome::{Panel, use_shell};
use crate::components::markup::{button, link, para, text, when, wrap};
use crate::components::style::{include_css, scoped};
use crate::game_core::{Action, Run, Standing};
use crate::store::{Intent, use_store};

static CSS: &str = include_css!("how_ticks_work.css");

const ORDER: [&str; 4] = [
    "Free cards that last a limited time lose one life. Those with none left are gone.",
    "Each running recipe advances by one. If it completes, its consumed cards leave play, and its released and created cards go to the table.",
    "If every goal card is free, you win.",
    "Otherwise, if this tick is the deadline, it is missed.",
];

struct Example {
    name: &'static str,
    watch: &'static str,
    script: Vec<Action>,
    ticks: [&'static str; 3],
}

fn examples() -> [Example; 2] {
    let run = |cards: &[i64]| {
        vec![
            Action::Place { cards: cards.to_vec(), workstation: 1 },
            Action::Start { workstation: 1 },
        ]
    };
    let wait = |ticks| vec![Action::Tick; ticks];
    let (grow, lantern) = (run(&[1, 2, 3]), run(&[5, 4]));
    [
        Example {
            name: "On time",
            watch: "Watch the on-time schedule",
            script: [grow.clone(), wait(2), lantern, wait(1)].concat(),
            ticks: [
                "Grow is started first, and reaches 1 of 2.",
                "The Flower is made. Lantern is started.",
                "The Beacon is made: won.",
            ],
        },
        Example {
            name: "Late",
            watch: "Watch the late schedule",
            script: [wait(1), grow, wait(2)].concat(),
            ticks: [
                "Nothing runs. Grow is started after it.",
                "Grow reaches 1 of 2.",
                "A Flower, but no Beacon: missed.",
            ],
        },
    ]
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// First Light is on the table, so its schedules can be played there.
    pub tutorial: bool,
}

#[component]
pub fn HowTicksWork(&Props { tutorial }: &Props) -> Html {
    let (store, shell) = (use_store(), use_shell());
    let first_light = use_memo((), |()| Arc::new(campaign::first_light()));
    let column = |Example { name, watch, script, ticks }| {
        let position = Run::rehearse(Arc::clone(&first_light), &script);
        let intent = Intent::Watch { script, wins: position.standing() == Standing::Won };
        let store = store.clone();
        let play = shell.on(move |shell| {
            shell.open(None);
            store.send(intent.clone());
        });
        wrap(
            "div",
            "example",
            vec![
                text("h4", "", name),
                wrap("div", "chart", vec![html! { <Timeline {position} par={None} /> }]),
                steps(&ticks),
                when(tutorial, || button("button small", watch, play)),
            ],
        )
    };
    let elsewhere = link(
        "button small",
        "Watch them in First Light",
        &Address::Level(FIRST_LIGHT.id.to_owned()),
    );
    html! {
        <Panel title="How ticks work" wide=true>
            { para("", "Time passes only when you press Tick. Moving cards and starting recipes take none. Each tick does this, in order:") }
            { steps(&ORDER) }
            { text("h3", "", "First Light, two ways") }
            { wrap("div", scoped(CSS), examples().map(column).into()) }
            { when(!tutorial, || wrap("div", "actions", vec![elsewhere])) }
            <EventLog />
        </Panel>
    }
}

fn steps(lines: &[&str]) -> Html {
    wrap("ol", "steps", lines.iter().map(|line| text("li", "", line)).collect())
}
