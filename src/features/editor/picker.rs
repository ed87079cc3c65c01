//! Adds cards to one list. Nothing in it moves or changes size as they are added.

use gloo::utils::window;
use stylist::{StyleSource, css};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::editing::use_editing;
use super::tile::Tile;
use crate::features::shell::use_shell;
use crate::game_core::level::DraftPlace;
use crate::game_core::{name, words};
use crate::platform::{dom, focus, presses};
use crate::store::editor::Edit;
use crate::store::shell::ShellIntent;
use crate::text::editor as text;
use crate::ui::screens::SMALL;
use crate::ui::{Button, Look, Text, styled, use_before_paint, use_listener};
use crate::view::editor::{Face, meant};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub place: DraftPlace,
    /// What the list holds so far.
    pub cards: Vec<String>,
}

#[derive(Default)]
struct Query {
    typed: String,
    /// A card that it found has been pressed. It still narrows the offers, but names nothing.
    is_spent: bool,
}

#[component]
pub fn Picker(&Props { place, ref cards }: &Props) -> Html {
    let (shell, editing, query) = (use_shell(), use_editing(), use_state(Query::default));
    let field = use_catching_field();
    let offers = editing.looks.offers(&query.typed);
    let pending = meant(&query.typed, &offers).filter(|_| !query.is_spent);

    let add = editing.edit.reform(move |card| Edit::AddCards(place, vec![card]));
    let add_and_clear = |card: String| {
        let (add, query) = (add.clone(), query.clone());
        Callback::from(move |()| {
            add.emit(card.clone());
            query.set(Query::default());
        })
    };
    let add_pending = pending.clone().map(add_and_clear).unwrap_or_default();
    let onsubmit = add_pending.reform(|event: SubmitEvent| event.prevent_default());
    let done = move |_| {
        add_pending.emit(());
        shell.send(ShellIntent::ClosePanel);
    };
    let oninput = query.setter().to_callback().reform(|event: InputEvent| Query {
        typed: event.target_unchecked_into::<HtmlInputElement>().value(),
        is_spent: false,
    });
    let offer = |face: Face| {
        let count = cards.iter().filter(|card| name::same(card, &face.name)).count();
        let (add, query, card) = (add.clone(), query.clone(), face.name.clone());
        let onclick = move |_| {
            add.emit(card.clone());
            query.set(Query { typed: query.typed.clone(), is_spent: true });
        };
        let class = classes!(
            presses::COUNTING,
            editing.looks.find(&face.name).map(|_| "used"),
            (count > 0).then_some("listed"),
            (pending.as_ref() == Some(&face.name)).then_some("meant"),
        );
        html! {
            <button key={face.name.as_str()} type="button" {class} {onclick}>
                <Tile face={Face { count, ..face.clone() }} spoken={text::add(&face.name)} />
            </button>
        }
    };
    let so_far = if cards.is_empty() { text::NO_CARDS.to_owned() } else { words::cards(cards) };
    html! {
        <div class={styled(style)}>
            <form {onsubmit}>
                <input ref={field} type="text" aria-label={text::FIND_CARD} placeholder={text::FIND_CARD}
                    autocomplete="off" dir="auto" value={query.typed.clone()} {oninput} />
                <Button label={text::ADD_BY_NAME} onclick={add_and_clear(query.typed.clone()).reform(drop)} />
            </form>
            <p class="prompt"><Text of={text::enter_adds(pending.as_deref())} /></p>
            <div class="offers">{ for offers.into_iter().map(offer) }</div>
            <div class="foot">
                <p><Text of={so_far} /></p>
                <Button label={text::DONE} look={Look::Primary} large=true onclick={done} />
            </div>
        </div>
    }
}

/// A field that takes any typing outside a field. On a touch screen it does not begin with the
/// focus, since the keyboard would cover the cards.
#[hook]
fn use_catching_field() -> NodeRef {
    let field = use_node_ref();
    let take_focus = {
        let field = field.clone();
        move || {
            if let Some(field) = field.cast::<HtmlInputElement>() {
                focus::give(&field);
                field.select();
            }
        }
    };
    use_before_paint((), {
        let take_focus = take_focus.clone();
        move || {
            if window().match_media("(pointer: fine)").ok().flatten().is_some_and(|it| it.matches())
            {
                take_focus();
            }
        }
    });
    let on_key = move |event: Event| {
        let is_letter = |key: &KeyboardEvent| {
            key.key().parse().is_ok_and(char::is_alphanumeric) && !key.ctrl_key() && !key.meta_key()
        };
        if event.dyn_ref().is_some_and(is_letter)
            && dom::around(&event, "input, textarea, select").is_none()
        {
            take_focus();
        }
    };
    use_listener("keydown", on_key.into());
    field
}

fn style() -> StyleSource {
    css!(
        r#"
        --tile: 44px;

        display: grid;
        grid-template: auto auto minmax(70px, 1fr) auto / minmax(0, 1fr);
        gap: 6px;
        height: min(100dvh - 226px, 720px);
        min-height: 190px;

        form,
        .foot {
            display: grid;
            grid-template-columns: minmax(0, 1fr) auto;
            gap: 8px;
            align-items: center;
        }
        p {
            overflow: hidden;
            color: var(--mist);
            font-size: 0.8125rem;
        }
        .prompt {
            text-overflow: ellipsis;
            white-space: nowrap;
        }
        .foot p {
            max-height: 2.7em;
        }
        .offers {
            display: grid;
            overflow: auto;
            grid-template-columns: repeat(auto-fill, minmax(62px, 1fr));
            gap: 3px;
            align-content: start;
            padding: 4px 0;
            border-block: 1px solid var(--hairline);
            overscroll-behavior: contain;
        }
        .offers > button {
            display: grid;
            padding: 4px 0 2px;
            border: 1px solid transparent;
            border-radius: 8px;
            outline-offset: -2px;
        }
        .offers > .used {
            border-color: var(--paper-edge);
            background: var(--paper-bright);
        }
        .offers > .listed {
            border-color: var(--leaf);
            background: var(--sage-pale);
        }
        .offers > .meant {
            border-color: var(--gold-deep);
            background: var(--lamplight-pale);
        }
        @media (forced-colors: active) {
            .offers > button {
                border-color: Canvas;
            }
            .offers > .used {
                border: 1px dotted ButtonText;
            }
            .offers > .listed {
                border: 1px solid ButtonText;
            }
            .offers > .meant {
                outline: 3px solid Highlight;
            }
        }
        @media ${small} {
            height: min(100dvh - 98px - min(94px, 12dvh), 720px);
        }
        "#,
        small = SMALL
    )
}
