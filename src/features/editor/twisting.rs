//! The search for twists, which can be stopped, and what it has found.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use crate::game_core::judge::{Twist, TwistSearch};
use crate::game_core::{Level, RecipeId, Tick};
use crate::platform::task::Task;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Searching {
    #[default]
    NotYet,
    Now,
    Stopped,
    Over,
}

#[derive(Clone, Default, PartialEq)]
pub struct Progress {
    pub searching: Searching,
    /// How many searches there have been, so that a quick repeat is told again.
    pub begun: u32,
    pub found: Vec<Twist>,
}

type Shared = Rc<RefCell<Progress>>;

#[derive(Clone, PartialEq)]
pub struct Twisting {
    pub progress: Progress,
    /// Starts the search afresh, or stops it.
    pub toggle: Callback<()>,
}

/// Given a level and its par. A search and its twists last as long as the level and the pin do.
#[hook]
pub fn use_twisting(solved: Option<(Arc<Level>, Tick)>, pinned: Option<RecipeId>) -> Twisting {
    let render = use_force_update();
    let held = use_memo((solved.clone(), pinned), |_| (Shared::default(), Cell::new(None)));
    let progress = held.0.borrow().clone();
    let toggle = Callback::from(move |()| {
        let (progress, task) = &*held;
        let Progress { searching, begun, .. } = *progress.borrow();
        if searching == Searching::Now {
            task.set(None);
            progress.borrow_mut().searching = Searching::Stopped;
        } else if let Some((level, par)) = &solved {
            progress.replace(Progress {
                searching: Searching::Now,
                begun: begun + 1,
                found: vec![],
            });
            let search = TwistSearch::new(level, *par, pinned);
            task.set(Some(begin(search, progress.clone(), render.clone())));
        }
        render.force_update();
    });
    Twisting { progress, toggle }
}

fn begin(mut search: TwistSearch, progress: Shared, render: UseForceUpdateHandle) -> Task {
    let work = move || {
        let (is_over, mut progress) = (search.advance(), progress.borrow_mut());
        if is_over {
            progress.searching = Searching::Over;
        }
        if is_over || search.found().len() != progress.found.len() {
            progress.found = search.found().to_vec();
            render.force_update();
        }
        is_over
    };
    Task::begin(Box::new(work), Box::new(|| ()))
}
