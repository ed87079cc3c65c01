//! A store whose reducer says what happened, as effects for someone else to perform.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

struct Latest<State>(Rc<State>);

/// Yew reduces at once, so a turn can hand its effects back to whoever dispatched it.
type Turn<State> = Box<dyn FnOnce(&State) -> Rc<State>>;

impl<State> Reducible for Latest<State> {
    type Action = Turn<State>;

    fn reduce(self: Rc<Self>, turn: Turn<State>) -> Rc<Self> {
        Rc::new(Self(turn(&self.0)))
    }
}

/// The state, and a callback that never changes and reduces an intent.
///
/// Effects are performed as they are made, with the state that they follow from. After a render
/// would be too late for a tab that is closing.
#[hook]
pub fn use_effectful_reducer<State, Intent, Effect, Init, Perform>(
    init: Init,
    reduce: fn(&mut State, Intent) -> Vec<Effect>,
    perform: Perform,
) -> (Rc<State>, Callback<Intent>)
where
    State: Clone + 'static,
    Intent: 'static,
    Effect: 'static,
    Init: FnOnce() -> State,
    Perform: Fn(&Rc<State>, Effect) + 'static,
{
    let latest = use_reducer(|| Latest(Rc::new(init())));
    let dispatcher = latest.dispatcher();
    let send = use_callback((), move |intent, ()| {
        let outcome = Rc::new(Cell::new(None));
        let report = outcome.clone();
        dispatcher.dispatch(Box::new(move |state: &State| {
            let mut state = state.clone();
            let effects = reduce(&mut state, intent);
            let state = Rc::new(state);
            report.set(Some((state.clone(), effects)));
            state
        }));
        if let Some((state, effects)) = outcome.take() {
            effects.into_iter().for_each(|effect| perform(&state, effect));
        }
    });
    (latest.0.clone(), send)
}
