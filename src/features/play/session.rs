//! Owns the store of one level in play, and ties it to the app and the clock.

use std::rc::Rc;
use std::sync::Arc;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::coach::use_coach;
use super::keys::{use_game_keys, use_pausing};
use super::store::{Hub, Same, Sender, Store};
use super::surfaces::{Regard, Surfaces};
use crate::features::shell::{Request, use_save, use_shell};
use crate::game_core::{Level, Tick};
use crate::save::{Notes, Save, Slot};
use crate::store::{Desk, Effect, Game, Intent, Lesson, Secret, Wishing};
use crate::ui::{cancel_drag, use_effectful_reducer};
use crate::view::controls::Lead;

/// First Light's examples leave time to read the status line, and a par schedule for the cards to land.
const EXAMPLE_STEP_MS: u32 = 1100;
const PAR_STEP_MS: u32 = 500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: Arc<Level>,
    pub slot: Option<Slot>,
    pub lesson: Option<Lesson>,
    #[prop_or_default]
    pub wishing: Option<Rc<Wishing>>,
    #[prop_or_default]
    pub secret_par: Option<Tick>,
    pub children: Html,
}

#[component]
pub fn Session(props: &Props) -> Html {
    let &Props { ref level, slot, lesson, ref wishing, secret_par, ref children } = props;
    let (save, shell, regard) = (use_save(), use_shell(), use_state_eq(Regard::default));
    let surfaces = use_memo((), |()| Surfaces::new(level.clone(), regard.setter()));
    let perform = use_callback((), {
        let surfaces = surfaces.clone();
        move |(game, effect), ()| match effect {
            Effect::DragCancelled => cancel_drag(),
            Effect::Ended => surfaces.is_result_due.set(true),
            effect => shell.ask(Request::Follow { effect, slot, game }),
        }
    });
    let (desk, dispatch) = use_effectful_reducer(
        || {
            let lesson = lesson.or_else(|| slot.and_then(|_| pointers(&save)));
            let saved = slot.and_then(|slot| save.run(slot, level));
            let tries = || slot.map(|slot| save.result(slot).tries).unwrap_or_default();
            let secret = secret_par.map(|par| Secret::new(par, tries()));
            let game = Game::new(level.clone(), lesson, saved);
            let desk = Desk::new(game.under(wishing.clone()).keeping(secret));
            // After the render would be too late for a move that is made at once.
            perform.emit((desk.own.clone(), Effect::Opened));
            desk
        },
        Desk::reduce,
        {
            let perform = perform.clone();
            move |desk: &Rc<Desk>, effect| perform.emit((desk.own.clone(), effect))
        },
    );
    let sender = Sender(dispatch);
    let store = use_store_of(desk, &sender);
    use_other_tabs(&store, &sender, slot);
    use_steps(&store, &sender);
    use_pausing(&store, &sender);
    use_game_keys(&store, &sender);
    let hub = use_memo((), |()| Hub::new(store.clone()));
    use_memo(store, |store| hub.publish(store));
    html! {
        <ContextProvider<Rc<Hub>> context={hub}>
        <ContextProvider<Regard> context={*regard}>
        <ContextProvider<Sender> context={sender}>
        <ContextProvider<Rc<Surfaces>> context={surfaces}>
            { children.clone() }
        </ContextProvider<Rc<Surfaces>>>
        </ContextProvider<Sender>>
        </ContextProvider<Regard>>
        </ContextProvider<Rc<Hub>>>
    }
}

/// Someone who has won nothing here, and has met no lesson on the plan, is shown its pointers.
fn pointers(save: &Save) -> Option<Lesson> {
    (!save.get::<Notes>().knows_the_timeline && !save.has_won_any()).then_some(Lesson::Pointers)
}

#[hook]
fn use_store_of(desk: Rc<Desk>, sender: &Sender) -> Store {
    let own = &desk.own;
    let mut coach = use_coach(own, sender);
    let prospects = use_memo(Same(own.forecast.clone()), |_| {
        let can_plan = own.has_plan && own.position().is_playing();
        if can_plan { own.plan.prospects(own.position()) } else { Vec::new() }
    });
    use_effect_with((coach.par_tick(), sender.clone()), |(par, sender)| {
        par.iter().for_each(|&par| sender.send(Intent::LearnPar(par)));
    });
    use_effect_with((coach.job_in_question(own), sender.clone()), |(job, sender)| {
        job.iter().for_each(|&job| sender.send(Intent::PointOut(job)));
    });
    let lead = if desk.is_watching() { Lead::Elsewhere } else { Lead::of(own, &coach) };
    coach.next = coach.next.filter(|_| !desk.is_watching());
    Store { desk, coach: coach.into(), prospects, lead }
}

/// Follows the saved run and tries when another tab, an import or an erasure changes them.
#[hook]
fn use_other_tabs(store: &Store, sender: &Sender, slot: Option<Slot>) {
    let (save, game, sender) = (use_save(), store.desk.own.clone(), sender.clone());
    use_effect_with(save, move |save| {
        if let Some(slot) = slot.filter(|_| game.tries().is_some()) {
            sender.send(Intent::HearTries(save.result(slot).tries));
        }
        if let Some(slot) = slot.filter(|&slot| save.has_table_moved_on(slot)) {
            sender.send(Intent::Replace(save.run(slot, game.level())));
        }
    });
}

/// Drives a plan that is playing, or a schedule that is being watched.
#[hook]
fn use_steps(store: &Store, sender: &Sender) {
    let watched_ms = if store.own().has_plan { PAR_STEP_MS } else { EXAMPLE_STEP_MS };
    let watched = store.desk.has_more_to_watch().then_some(watched_ms);
    let step_ms = watched.or(store.own().pace.map(|pace| pace.step_ms));
    let sender = sender.clone();
    use_effect_with(step_ms, move |&step_ms| {
        let steps = step_ms.map(|ms| Interval::new(ms, move || sender.send(Intent::Step)));
        move || drop(steps)
    });
}
