//! The open draft, as every part of the editor sees it.

use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use crate::features::shell::{PanelName, Shell};
use crate::game_core::level::{Draft, DraftPlace};
use crate::game_core::{Fault, Level};
use crate::store::editor::{Edit, Subject};
use crate::store::shell::ShellIntent;
use crate::text::{faults as text, sentences};
use crate::view::editor::Looks;

#[derive(PartialEq)]
pub struct Editing {
    pub draft: Draft,
    pub looks: Looks,
    /// There is a level exactly when there is no fault.
    pub level: Option<Arc<Level>>,
    pub faults: Vec<Fault>,
    /// What the panel shows, if it is open.
    pub subject: Option<Subject>,
    pub edit: Callback<Edit>,
    pub shell: Shell,
}

impl Editing {
    pub fn new(draft: Draft, subject: Option<Subject>, edit: Callback<Edit>, shell: Shell) -> Self {
        let (level, faults) = match draft.check() {
            Ok(level) => (Some(Arc::new(level)), Vec::new()),
            Err(faults) => (None, faults),
        };
        Self { looks: Looks::of(&draft), draft, level, faults, subject, edit, shell }
    }

    /// A handler that makes the same edit each time.
    pub fn on(&self, edit: Edit) -> Callback<MouseEvent> {
        self.edit.reform(move |_| edit.clone())
    }

    /// Shows a subject in the place of any other panel, or with none closes the panel.
    pub fn show(&self, subject: Option<Subject>) {
        self.shell.send(ShellIntent::ClosePanel);
        if let Some(subject) = subject {
            self.edit.emit(Edit::Open(subject));
            self.shell.send(ShellIntent::Toggle(PanelName::Subject));
        }
    }

    pub fn is_open(&self, subject: &Subject) -> bool {
        self.subject.as_ref() == Some(subject)
    }

    /// A handler that opens a subject, or closes it if it is open.
    pub fn toggle(self: &Rc<Self>, subject: Subject) -> Callback<MouseEvent> {
        let (editing, next) = (self.clone(), Some(subject).filter(|it| !self.is_open(it)));
        Callback::from(move |_| editing.show(next.clone()))
    }

    /// Everything that is wrong at one place.
    pub fn causes(&self, place: DraftPlace) -> String {
        sentences(
            self.faults.iter().map(|fault| (fault.place == place).then(|| text::fault(fault))),
        )
    }
}

#[hook]
pub fn use_editing() -> Rc<Editing> {
    use_context().expect("it is mounted in the editor")
}
