//! Hooks for questions that may take the solver or the dealer a while.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::game_core::Position;
use crate::game_core::solve::{self, Budget, Search, Verdict};
use crate::platform::task::Task;

/// Does a little more work at each call, until it has the answer.
pub type Seeker<Answer> = Box<dyn FnMut() -> Option<Answer>>;

/// The answer to a question, once there is one.
///
/// The answer lives and dies with its question, so a new question stops the old work and can
/// never be shown the old answer.
#[hook]
pub fn use_answer<Question, Answer, Begin>(
    question: Option<Question>,
    begin: Begin,
) -> Option<Answer>
where
    Question: PartialEq + 'static,
    Answer: Clone + 'static,
    Begin: FnOnce(&Question) -> Seeker<Answer>,
{
    let render = use_force_update();
    let asked = use_memo(question, |question| {
        let (mut seek, answer) = (begin(question.as_ref()?), Rc::new(RefCell::new(None)));
        let found = answer.clone();
        let work = move || {
            found.replace(seek());
            found.borrow().is_some()
        };
        Some((answer, Task::begin(Box::new(work), Box::new(move || render.force_update()))))
    });
    asked.as_ref().as_ref().and_then(|(answer, _)| answer.borrow().clone())
}

/// What the solver makes of a position.
#[hook]
pub fn use_verdict(position: Option<Position>) -> Option<Verdict> {
    use_answer(position, |position| {
        let mut search = Search::new(position, Budget::BROWSER);
        Box::new(move || search.advance(solve::SLICE))
    })
}
