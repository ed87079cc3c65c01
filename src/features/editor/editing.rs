//! The open draft, as every part of the editor sees it.

use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use crate::game_core::level::{Draft, DraftPlace};
use crate::game_core::{Fault, Level};
use crate::store::editor::Edit;
use crate::view::editor::Looks;

#[derive(PartialEq)]
pub struct Editing {
    pub draft: Draft,
    pub looks: Looks,
    /// There is a level exactly when there is no fault.
    pub level: Option<Arc<Level>>,
    pub faults: Vec<Fault>,
    pub edit: Callback<Edit>,
}

impl Editing {
    pub fn new(draft: Draft, edit: Callback<Edit>) -> Self {
        let (level, faults) = match draft.check() {
            Ok(level) => (Some(Arc::new(level)), Vec::new()),
            Err(faults) => (None, faults),
        };
        Self { looks: Looks::of(&draft), draft, level, faults, edit }
    }

    /// A handler that makes the same edit each time.
    pub fn on(&self, edit: Edit) -> Callback<MouseEvent> {
        self.edit.reform(move |_| edit.clone())
    }

    /// Everything that is wrong at one place.
    pub fn causes(&self, place: DraftPlace) -> String {
        let own = self.faults.iter().filter(|fault| fault.place == place);
        own.map(|fault| fault.cause.as_str()).collect::<Vec<_>>().join(" ")
    }
}

#[hook]
pub fn use_editing() -> Rc<Editing> {
    use_context().expect("it is mounted in the editor")
}
