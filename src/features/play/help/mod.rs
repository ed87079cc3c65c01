//! The panel that explains a tick, with First Light's two schedules and a technical drawer.

mod event_log;

use std::rc::Rc;
use std::sync::Arc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::store::{use_sender, use_store};
use super::timeline::Timeline;
use crate::address::Address;
use crate::campaign::{self, FIRST_LIGHT};
use crate::features::shell::use_shell;
use crate::game_core::{Action, Run, Standing};
use crate::store::Intent;
use crate::store::shell::ShellIntent;
use crate::text::help::{self as text, Example};
use crate::text::tr;
use crate::ui::{Actions, Button, LinkButton, Remark, styled};
use crate::view::timeline::chart::Chart;
use event_log::EventLog;

#[component]
pub fn Help() -> Html {
    let (store, sender, shell) = (use_store(), use_sender(), use_shell());
    let first_light = use_memo((), |()| Arc::new(campaign::first_light()));
    let is_first_light = !store.own().has_plan;
    let column = |(example, script): (Example, Vec<Action>)| {
        let Some(run) = Run::rehearse(Arc::clone(&first_light), script.clone()) else {
            return html! {};
        };
        let wins = run.position().standing() == Standing::Won;
        let intent = Intent::Watch { script, wins };
        let (shell, sender) = (shell.clone(), sender.clone());
        let onclick = move |_| {
            shell.send(ShellIntent::ClosePanel);
            sender.send(intent.clone());
        };
        html! {
            <div>
                <h4>{ example.name }</h4>
                <Timeline chart={Rc::new(Chart::of_run(&run, None))} />
                { steps(&example.ticks) }
                if is_first_light {
                    <Button label={example.watch} {onclick} />
                    <Remark of={if wins { tr!("help-watching-is-a-hint") } else { String::new() }} />
                }
            </div>
        }
    };
    html! {
        <div class={styled(style)}>
            <p>{ tr!("help-time") }</p>
            <p>{ tr!("help-recipes") }</p>
            if !is_first_light {
                <p>{ tr!("help-planning") }</p>
            }
            if store.level().kinds().any(|(_, kind)| kind.becomes().is_some()) {
                <p>{ tr!("help-turning") }</p>
            }
            <h3>{ tr!("help-two-ways") }</h3>
            <div class="examples">{ for examples().map(column) }</div>
            if !is_first_light {
                <Actions>
                    <LinkButton label={tr!("help-open-first-light")}
                        href={Address::Level(FIRST_LIGHT.id.to_owned()).to_string()} />
                </Actions>
            }
            <details>
                <summary>{ tr!("help-technical") }</summary>
                <h3>{ tr!("help-order-heading") }</h3>
                { steps(&text::order()) }
                <EventLog />
            </details>
        </div>
    }
}

fn examples() -> [(Example, Vec<Action>); 2] {
    let run = |cards: &[i64]| {
        vec![
            Action::Place { cards: cards.to_vec(), workstation: 1 },
            Action::Start { workstation: 1 },
        ]
    };
    let wait = |ticks| vec![Action::Tick; ticks];
    let (grow, lantern) = (run(&[1, 2, 3]), run(&[5, 4]));
    [
        (text::on_time(), [grow.clone(), wait(2), lantern, wait(1)].concat()),
        (text::late(), [wait(1), grow, wait(2)].concat()),
    ]
}

fn steps(lines: &[String]) -> Html {
    html! {
        <ol class="steps">
            for line in lines {
                <li>{ line }</li>
            }
        </ol>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 10px;

        h3 {
            margin-top: 6px;
            font-size: 1.05rem;
        }
        .examples {
            display: grid;
            grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr));
            gap: 16px;
        }
        .examples > div {
            display: grid;
            gap: 6px;
            align-content: start;
        }
        .steps {
            padding-left: 1.4em;
            list-style: decimal;
        }
        summary {
            padding: 10px 0;
            border-top: 1px solid var(--hairline);
            font-weight: 700;
            cursor: pointer;
        }
        details > :not(summary) {
            margin-bottom: 8px;
        }
        "#
    )
}
