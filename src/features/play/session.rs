//! Owns the store of one level in play, and ties it to the save and the clock.

use std::rc::Rc;
use std::sync::Arc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::coach::use_coach;
use super::keys::use_game_keys;
use super::stage::StageProvider;
use super::store::{Latest, Sender, Store};
use crate::features::shell::{Request, use_save, use_shell};
use crate::game_core::Level;
use crate::save::Slot;
use crate::store::{Autoplay, Game, Intent, Lesson};

/// Just long enough for the cards to land.
const PLAN_STEP_MS: u32 = 260;
/// Long enough to read the status line.
const WATCHED_STEP_MS: u32 = 1100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: Arc<Level>,
    pub slot: Option<Slot>,
    pub lesson: Option<Lesson>,
    pub children: Html,
}

#[component]
pub fn Session(Props { level, slot, lesson, children }: &Props) -> Html {
    let save = use_save();
    let saved = || slot.as_ref().and_then(|slot| save.run(slot, level));
    let reducer = use_reducer(|| Latest(Game::new(level.clone(), *lesson, saved()).into()));
    let sender = use_memo(reducer.dispatcher(), |dispatcher| Sender {
        dispatcher: dispatcher.clone().to_callback(),
        motion: Rc::default(),
    });
    let store = Store { coach: use_coach(&reducer.0).into(), game: reducer.0.clone() };

    use_reporting(&store, slot.clone());
    use_other_tabs(&store, &sender, slot.clone());
    use_autoplay(&store, &sender);
    use_game_keys(&store, &sender);
    html! {
        <ContextProvider<Sender> context={(*sender).clone()}>
            <ContextProvider<Store> context={store}>
                <StageProvider level={level.clone()}>{ children.clone() }</StageProvider>
            </ContextProvider<Store>>
        </ContextProvider<Sender>>
    }
}

/// Tells the effects of each dispatch, and of the par of a level that has been won.
#[hook]
fn use_reporting(store: &Store, slot: Option<Slot>) {
    let (shell, reported) = (use_shell(), use_mut_ref(|| store.counts));
    use_effect_with(store.counts, {
        let (shell, slot, game) = (shell.clone(), slot.clone(), store.game.clone());
        move |&counts| {
            let before = reported.replace(counts);
            if counts.resumptions != before.resumptions || counts == before {
                slot.into_iter()
                    .for_each(|slot| shell.ask(Request::Resumed { slot, game: game.clone() }));
            } else {
                shell.ask(Request::Played { slot, game, before });
            }
        }
    });
    use_effect_with(store.best.and(store.coach.par_tick()), move |&par| {
        if let Some((slot, par)) = slot.zip(par) {
            shell.ask(Request::Won { slot, par });
        }
    });
}

/// Follows the saved run when another tab, an import or an erasure changes it.
#[hook]
fn use_other_tabs(store: &Store, sender: &Sender, slot: Option<Slot>) {
    let (save, game, sender) = (use_save(), store.game.clone(), sender.clone());
    let is_first = use_mut_ref(|| true);
    use_effect_with(save.outside_changes(), move |_| {
        if let Some(slot) = slot.filter(|_| !is_first.replace(false)) {
            let saved = save.run(&slot, game.level());
            if saved.as_ref() != Some(&game.saved()) {
                sender.send(Intent::Replace(saved));
            }
        }
    });
}

#[hook]
fn use_autoplay(store: &Store, sender: &Sender) {
    let pause = store.autoplay.as_ref().map(|autoplay| match autoplay {
        Autoplay::Plan => PLAN_STEP_MS,
        Autoplay::Watching(_) => WATCHED_STEP_MS,
    });
    let sender = sender.clone();
    use_effect_with((pause, store.counts), move |&(pause, _)| {
        let next_step = pause.map(|pause| Timeout::new(pause, move || sender.send(Intent::Step)));
        move || drop(next_step)
    });
}
