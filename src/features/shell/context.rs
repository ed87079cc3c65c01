//! How components reach the save, the status line, the panels and the effects.
//!
//! Any change to a context wakes all its consumers, so what changes often has its own.

use std::cell::Cell;
use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::{Request, Spoken};
use crate::address::Address;
use crate::platform::updates::Update;
use crate::save::Save;
use crate::store::shell::{Alert, PanelName, ShellIntent, ShellState, Speech};

impl Reducible for ShellState {
    type Action = ShellIntent;

    fn reduce(self: Rc<Self>, intent: ShellIntent) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        ShellState::reduce(&mut state, intent);
        Rc::new(state)
    }
}

/// It never changes, so using it wakes nothing.
#[derive(Clone, PartialEq)]
pub struct Shell {
    pub dispatcher: UseReducerDispatcher<ShellState>,
    pub effects: Callback<Request>,
}

impl Shell {
    pub fn send(&self, intent: ShellIntent) {
        self.dispatcher.dispatch(intent);
    }

    /// Shows and speaks a reply.
    pub fn say(&self, words: impl Into<String>) {
        self.send(ShellIntent::Say(words.into()));
    }

    pub fn ask(&self, request: Request) {
        self.effects.emit(request);
    }
}

/// The save, as of one change to it. Features only read it, and ask for a write with a [`Request`].
#[derive(Clone)]
pub struct SaveHandle {
    pub save: Rc<Save>,
    pub revision: u32,
}

impl Deref for SaveHandle {
    type Target = Save;

    fn deref(&self) -> &Save {
        &self.save
    }
}

impl PartialEq for SaveHandle {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub state: ShellState,
    pub save: SaveHandle,
    #[prop_or_default]
    pub update: Option<Update>,
    #[prop_or_default]
    pub spoken: Spoken,
    pub children: Html,
}

#[component]
pub fn ShellProviders(Props { shell, state, save, update, spoken, children }: &Props) -> Html {
    html! {
        <ContextProvider<Shell> context={shell.clone()}>
        <ContextProvider<Spoken> context={spoken.clone()}>
        <ContextProvider<SaveHandle> context={save.clone()}>
        <ContextProvider<Option<Update>> context={update.clone()}>
        <ContextProvider<Option<Alert>> context={state.alert.clone()}>
        <ContextProvider<Option<PanelName>> context={state.panel}>
        <ContextProvider<Speech> context={state.speech.clone()}>
            { children.clone() }
        </ContextProvider<Speech>>
        </ContextProvider<Option<PanelName>>>
        </ContextProvider<Option<Alert>>>
        </ContextProvider<Option<Update>>>
        </ContextProvider<SaveHandle>>
        </ContextProvider<Spoken>>
        </ContextProvider<Shell>>
    }
}

#[hook]
pub fn use_shell() -> Shell {
    use_context().expect("every page is mounted under the shell")
}

/// Subscribes to the save. A plain move does not count as a change to it.
#[hook]
pub fn use_save() -> SaveHandle {
    use_context().expect("every page is mounted under the shell")
}

/// Speaks text that a component shows, whenever it changes or `asked` does.
#[hook]
pub fn use_aloud(words: String, asked: u32) {
    thread_local! {
        static SPEAKERS: Cell<u32> = const { Cell::new(0) };
    }
    let shell = use_shell();
    use_effect_with((words, asked), move |(words, _)| {
        let speaker = (!words.is_empty()).then(|| SPEAKERS.replace(SPEAKERS.get() + 1));
        if let Some(speaker) = speaker {
            shell.send(ShellIntent::BeginAside(speaker, words.clone()));
        }
        move || speaker.into_iter().for_each(|speaker| shell.send(ShellIntent::EndAside(speaker)))
    });
}

/// The challenge in the page's address, not yet checked.
#[derive(Clone, Default, PartialEq)]
pub struct ChallengeCode(pub Option<AttrValue>);

/// Notes a page as the one to come back to, unless a friend's challenge led to it.
#[hook]
pub fn use_place(address: Address) {
    let (shell, ChallengeCode(challenge)) = (use_shell(), use_context().unwrap_or_default());
    use_effect_with(challenge.is_none().then_some(address), move |address| {
        if let Some(address) = address {
            shell.ask(Request::KeepPlace(address.clone()));
        }
    });
}
