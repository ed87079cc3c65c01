//! A hook for questions that may take a while.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::platform::task::Task;

/// The answer to a question, once there is one. `begin` gives a function that does a little more
/// work at each call, until it has the answer.
///
/// The answer lives and dies with its question, so a new question stops the old work and can
/// never be shown the old answer. Most are found at once, in time for this render.
#[hook]
pub fn use_answer<Question, Answer, Begin, Work>(
    question: Option<Question>,
    begin: Begin,
) -> Option<Answer>
where
    Question: PartialEq + 'static,
    Answer: Clone + 'static,
    Begin: FnOnce(&Question) -> Work,
    Work: FnMut() -> Option<Answer> + 'static,
{
    let render = use_force_update();
    let asked = use_memo(question, |question| {
        let (mut work, answer) = (begin(question.as_ref()?), Rc::new(RefCell::new(None)));
        let found = answer.clone();
        let step = move || {
            found.replace(work());
            found.borrow().is_some()
        };
        Some((answer, Task::begin(Box::new(step), Box::new(move || render.force_update()))))
    });
    asked.as_ref().as_ref().and_then(|(answer, _)| answer.borrow().clone())
}
