//! Suggest a twist: a search that can be stopped, and what it has found.

use std::cell::RefCell;
use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::editing::use_editing;
use crate::features::shell::use_aloud;
use crate::game_core::judge::{Twist, TwistSearch};
use crate::game_core::{Position, RecipeId, Tick};
use crate::platform::focus;
use crate::platform::task::Task;
use crate::store::editor::Edit;
use crate::text::{judgement as text, tr};
use crate::ui::{Actions, Button, Look, Remark, Text, styled};

/// It speaks of one puzzle and one pin, so give it a `key` that changes with either.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub opening: Position,
    pub par: Tick,
    pub pinned: Option<RecipeId>,
    pub kept: Kept,
}

/// How the search stands. The page holds it, since a new language builds the finder afresh.
#[derive(Clone, Default)]
pub struct Kept(Rc<RefCell<(Searching, Vec<Twist>)>>);

impl PartialEq for Kept {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Searching {
    #[default]
    NotYet,
    Now,
    Stopped,
    Over,
}

#[component]
pub fn TwistFinder(&Props { ref opening, par, pinned, kept: Kept(ref kept) }: &Props) -> Html {
    let (editing, node) = (use_editing(), use_node_ref());
    let (searching, found) = (use_state(|| kept.borrow().0), use_state(|| kept.borrow().1.clone()));
    let (before, _) = kept.replace((*searching, found.to_vec()));
    use_effect_with(*searching, {
        let (level, node) = (opening.shared_level(), node.clone());
        let (searching, found) = (searching.setter(), found.setter());
        move |&now| {
            if before == Searching::Now && now != before {
                node.cast().iter().for_each(focus::reveal);
            }
            let task = (now == Searching::Now).then(|| {
                let (mut search, mut shown) = (TwistSearch::new(&level, par, pinned), None);
                let work = move || {
                    let is_over = search.advance();
                    if shown.replace(search.found().len()) != shown {
                        found.set(search.found().to_vec());
                    }
                    if is_over {
                        searching.set(Searching::Over);
                    }
                    is_over
                };
                Task::begin(Box::new(work), Box::new(|| ()))
            });
            move || drop(task)
        }
    });
    let report = match *searching {
        Searching::NotYet => String::new(),
        Searching::Now => tr!("judgement-searching"),
        ended => text::twists_found(found.len(), ended == Searching::Stopped, pinned.is_some()),
    };
    use_aloud(report.clone(), 0);

    let (label, next) = match *searching {
        Searching::Now => (tr!("judgement-stop"), Searching::Stopped),
        _ => (tr!("judgement-suggest"), Searching::Now),
    };
    let onclick = move |_| searching.set(next);
    let offer = |(twist, number): (Twist, usize)| {
        let (change, result) = (text::twist(&twist), text::twist_result(&twist));
        html! {
            <li>
                <div><p><Text of={change.clone()} /></p><Remark of={result} /></div>
                <Button label={tr!("judgement-use-twist", number)} description={change} look={Look::Solid}
                    onclick={editing.on(Edit::Twist(twist.draft.into()))} />
            </li>
        }
    };
    html! {
        <div ref={node} class={styled(style)}>
            <Actions><Button {label} look={Look::Solid} class={focus::FALLBACK} {onclick} /><Remark of={report} /></Actions>
            <ul>{ for found.iter().cloned().zip(1..).map(offer) }</ul>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        padding-top: 4px;

        li {
            display: grid;
            grid-template-columns: minmax(0, 1fr) auto;
            gap: 10px;
            align-items: center;
            margin-top: 8px;
            padding-top: 8px;
            border-top: 1px solid var(--hairline);
            font-size: 0.875rem;
        }
        "#
    )
}
