//! The player's timeline beside a par schedule.

use std::rc::Rc;

use yew::prelude::*;

use crate::features::play::store::{use_sender, use_store};
use crate::features::play::timeline::{ParChart, Timeline};
use crate::features::shell::{use_save, use_shell};
use crate::game_core::Position;
use crate::save::Slot;
use crate::store::Intent;
use crate::store::shell::ShellIntent;
use crate::text::{coach as text, tr};
use crate::ui::{Actions, Button, Look, Text};
use crate::view::sharing;
use crate::view::timeline::chart::Chart;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slot: Option<Slot>,
}

#[component]
pub fn Compare(&Props { slot }: &Props) -> Html {
    let (store, sender, shell, save) = (use_store(), use_sender(), use_shell(), use_save());
    let (level, par, was_pressed) =
        (store.position().shared_level(), store.coach.par_tick(), use_state(|| false));
    let best = sharing::result(store.own(), slot, &save).best().map(|best| best.tick);
    // It spoils nothing for a player who has made par.
    let is_shown = *was_pressed || best == par;
    let schedule = store.coach.par_schedule();
    let reveal = {
        let sender = sender.clone();
        move |_| {
            was_pressed.set(true);
            sender.send(Intent::SeePar);
        }
    };
    let script = schedule
        .map(|schedule| schedule.actions(&Position::opening(level.clone())))
        .unwrap_or_default();
    let watch = move |_| {
        shell.send(ShellIntent::ClosePanel);
        sender.send(Intent::Watch { script: script.clone(), wins: true });
    };
    html! {
        <>
            <h3>{ tr!("coach-your-run") }</h3>
            <Timeline chart={Rc::new(Chart::of(store.own()))} />
            <h3>{ tr!("coach-par-schedule") }</h3>
            if let Some(schedule) = schedule.filter(|_| is_shown) {
                <ParChart {level} schedule={schedule.clone()} />
                <Actions><Button label={tr!("coach-watch-par")} look={Look::Primary} onclick={watch} /></Actions>
            } else {
                <p><Text of={text::about_par(store.coach.par.as_ref())} /></p>
                if schedule.is_some() {
                    <Actions><Button label={tr!("coach-show-par")} onclick={reveal} /></Actions>
                }
            }
        </>
    }
}
