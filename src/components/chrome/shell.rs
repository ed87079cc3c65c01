//! State that outlives any one page: what was last said, the open panel and the notices.

use std::rc::Rc;

use yew::prelude::*;

use super::PanelName;
use crate::address::Address;
use crate::platform::updates::{self, Update};
use crate::platform::{paint, storage};

/// The status line's content. It has its own context, so that speaking redraws nothing else.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Speech {
    /// Makes a repeat differ from what it repeats.
    pub serial: u32,
    pub shown: String,
    /// What is on screen elsewhere, and only needs speaking.
    pub unseen: String,
}

#[derive(Clone, Default, PartialEq)]
pub struct View {
    pub panel: Option<PanelName>,
    pub update: Option<Update>,
    /// Why a file was refused.
    pub refusal: Option<String>,
    /// Counts changes to the save, so that whatever shows it is drawn again.
    saves: u32,
}

#[derive(Clone, Default)]
struct State {
    speech: Speech,
    view: View,
}

impl Reducible for State {
    type Action = Box<dyn FnOnce(&mut Self)>;

    fn reduce(self: Rc<Self>, change: Self::Action) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        change(&mut state);
        Rc::new(state)
    }
}

/// Subscribing to it also subscribes to the save.
#[derive(Clone, PartialEq)]
pub struct Shell {
    pub view: View,
    dispatcher: UseReducerDispatcher<State>,
}

impl Shell {
    /// Shows and speaks a reply.
    pub fn say(&self, shown: String) {
        self.change(|state| {
            state.speech = Speech { serial: state.speech.serial + 1, shown, unseen: String::new() }
        });
    }

    pub fn open(&self, panel: Option<PanelName>) {
        self.change(move |state| state.view.panel = panel);
    }

    pub fn is_open(&self, panel: PanelName) -> bool {
        self.view.panel == Some(panel)
    }

    pub fn toggle(&self, panel: PanelName) {
        self.change(move |state| {
            state.view.panel = Some(panel).filter(|_| state.view.panel != Some(panel))
        });
    }

    /// A click handler that opens or closes a panel.
    pub fn toggler(&self, panel: PanelName) -> Callback<MouseEvent> {
        self.on(move |shell| shell.toggle(panel))
    }

    /// Clears what belonged to the page that is being left.
    pub fn turn_page(&self) {
        self.say(String::new());
        self.open(None);
        self.refuse(None);
    }

    pub fn refuse(&self, refusal: Option<String>) {
        self.change(|state| state.view.refusal = refusal);
    }

    /// A click handler that needs the shell.
    pub fn on(&self, act: impl Fn(&Self) + 'static) -> Callback<MouseEvent> {
        let shell = self.clone();
        Callback::from(move |_| act(&shell))
    }

    fn change(&self, change: impl FnOnce(&mut State) + 'static) {
        self.dispatcher.dispatch(Box::new(change));
    }
}

#[hook]
pub fn use_shell() -> Shell {
    use_context().expect("every page is mounted under the shell")
}

/// Speaks text that a component shows, whenever it changes or `asked` does.
#[hook]
pub fn use_aloud(text: String, asked: u32) {
    let shell = use_shell();
    use_effect_with((text.clone(), asked), move |_| {
        // Deferred, so that it follows the reply to the same move and is not replaced by it.
        paint::after(Box::new(move || {
            shell.change(move |state| {
                state.speech.unseen = [&state.speech.unseen, " ", &text].concat();
            });
        }));
    });
}

/// Notes a page as the one to come back to. A page that only reports a problem gives none.
#[hook]
pub fn use_place(address: Option<Address>) {
    use_effect_with(address, |address| {
        if let Some(address) = address {
            storage::save().keep_place(address.to_string());
        }
    });
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

#[component]
pub fn ShellProvider(props: &Props) -> Html {
    let state = use_reducer(State::default);
    let shell = Shell { view: state.view.clone(), dispatcher: state.dispatcher() };
    let (saving, updating) = (shell.clone(), shell.clone());
    // Before the children render, since reading the save can raise a notice.
    use_memo((), move |()| {
        storage::save().listen(move || saving.change(|state| state.view.saves += 1));
        updates::watch(move |update| updating.change(|state| state.view.update = Some(update)));
    });
    html! {
        <ContextProvider<Shell> context={shell}>
            <ContextProvider<Speech> context={state.speech.clone()}>{ props.children.clone() }</ContextProvider<Speech>>
        </ContextProvider<Shell>>
    }
}
