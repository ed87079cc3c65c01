//! Suggest a twist: a search that can be stopped, and what it has found.

use std::cell::RefCell;
use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::editing::use_editing;
use crate::features::shell::use_aloud;
use crate::game_core::judge::{Twist, TwistSearch};
use crate::game_core::{Position, Tick};
use crate::platform::focus;
use crate::store::editor::Edit;
use crate::text::judgement as text;
use crate::ui::{Actions, Button, Look, Remark, Text, styled, use_answer};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub opening: Position,
    pub par: Tick,
}

/// It speaks of one puzzle, and is forgotten when that changes.
#[derive(Clone)]
struct Asked {
    opening: Position,
    search: Rc<RefCell<TwistSearch>>,
    is_stopped: bool,
}

impl PartialEq for Asked {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.search, &other.search)
    }
}

#[component]
pub fn TwistFinder(Props { opening, par }: &Props) -> Html {
    let (editing, state, node) = (use_editing(), use_state(|| None::<Asked>), use_node_ref());
    use_effect_with((opening.clone(), state.setter()), |(_, state)| state.set(None));
    let asked = (*state).clone().filter(|asked| asked.opening == *opening);
    let running = asked.clone().filter(|asked| !asked.is_stopped);
    let is_over = use_answer(running.clone(), |asked| {
        let search = asked.search.clone();
        move || search.borrow_mut().advance().then_some(())
    });
    let running = running.filter(|_| is_over.is_none());
    let (found, report) = match &asked {
        None => (Vec::new(), String::new()),
        Some(_) if running.is_some() => (Vec::new(), text::SEARCHING.to_owned()),
        Some(asked) => {
            let found = asked.search.borrow().found().to_vec();
            let report = text::twists_found(found.len(), asked.is_stopped);
            (found, report)
        }
    };
    use_aloud(report.clone(), 0);
    use_effect_with((found.len(), node.clone()), |(count, node)| {
        node.cast().iter().filter(|_| *count > 0).for_each(focus::reveal);
    });

    let label = if running.is_some() { text::STOP } else { text::SUGGEST };
    let (opening, par) = (opening.clone(), *par);
    let onclick = move |_| {
        let begin = || {
            let search = Rc::new(TwistSearch::new(opening.level(), par).into());
            Asked { opening: opening.clone(), search, is_stopped: false }
        };
        state.set(Some(running.clone().map_or_else(begin, |it| Asked { is_stopped: true, ..it })));
    };
    let offer = |(twist, number): (Twist, usize)| {
        let (change, result) = (text::twist(&twist), text::twist_result(&twist));
        html! {
            <li>
                <div><p><Text of={change.clone()} /></p><Remark of={result} /></div>
                <Button label={text::use_twist(number)} description={change} look={Look::Solid}
                    onclick={editing.on(Edit::Twist(twist.draft.into()))} />
            </li>
        }
    };
    html! {
        <div ref={node} class={styled(style)}>
            <Actions><Button {label} look={Look::Solid} class={focus::FALLBACK} {onclick} /><Remark of={report} /></Actions>
            <ul>{ for found.into_iter().zip(1..).map(offer) }</ul>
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
