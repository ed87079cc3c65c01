//! Adds cards to one list. Nothing in it moves or changes size as they are added.

use stylist::{StyleSource, css};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::editing::use_editing;
use super::field::{held, typed};
use super::search::use_catching_field;
use super::tile::tile;
use crate::game_core::level::DraftPlace;
use crate::game_core::name;
use crate::platform::presses;
use crate::store::editor::Edit;
use crate::text::cards::Cards;
use crate::text::{editor as text, tr};
use crate::ui::screens::SMALL;
use crate::ui::{Button, Look, Text, styled};
use crate::view::editor::{Face, listed, spelt};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub place: DraftPlace,
}

#[derive(Default)]
struct Query {
    typed: String,
    /// A card that it found has been pressed. It still narrows the offers, but names nothing.
    is_spent: bool,
}

#[component]
pub fn Picker(&Props { place }: &Props) -> Html {
    let (editing, query) = (use_editing(), use_state(Query::default));
    let (field, cards) = (use_catching_field(), listed(&editing.draft, place));
    let offers = editing.looks.offers(&query.typed);
    let pending = spelt(&query.typed, &offers).filter(|_| !query.is_spent);
    let is_new = !offers.iter().any(|face| pending.as_ref() == Some(&face.name));

    let add = editing.edit.reform(move |card| Edit::AddCards(place, vec![card]));
    let add_typed = {
        let (add, editing, query, field) =
            (add.clone(), editing.clone(), query.clone(), field.clone());
        Callback::from(move |is_insistent: bool| {
            let typed = held(&field);
            let card = spelt(&typed, &editing.looks.offers(&typed));
            if is_insistent || card.is_some() && !(query.is_spent && query.typed == typed) {
                add.emit(card.unwrap_or_default());
                query.set(Query::default());
                // The next letter may come before the next render.
                field.cast::<HtmlInputElement>().iter().for_each(|field| field.set_value(""));
            }
        })
    };
    let add_pending = add_typed.reform(|()| false);
    let onsubmit = add_pending.reform(|event: SubmitEvent| event.prevent_default());
    let done = {
        let editing = editing.clone();
        move |_| {
            add_pending.emit(());
            editing.show(None);
        }
    };
    let oninput = query
        .setter()
        .to_callback()
        .reform(|event: InputEvent| Query { typed: typed(&event), is_spent: false });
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
                { tile(&Face { count, ..face.clone() }, Some(&tr!("editor-add", card = face.card))) }
            </button>
        }
    };
    let so_far = if cards.is_empty() { tr!("editor-no-cards") } else { Cards::named(cards).bare() };
    html! {
        <div class={styled(style)}>
            <form {onsubmit}>
                <input ref={field} type="text" aria-label={tr!("editor-find-card")} placeholder={tr!("editor-find-card")}
                    autocomplete="off" dir="auto" value={query.typed.clone()} {oninput} />
                <Button label={tr!("editor-add-by-name")} onclick={add_typed.reform(|_| true)} />
            </form>
            <p class="prompt"><Text of={text::enter_adds(pending.as_deref(), is_new)} /></p>
            <div class="offers">{ for offers.into_iter().map(offer) }</div>
            <div class="foot">
                <p><Text of={so_far} /></p>
                <Button label={tr!("editor-done")} look={Look::Primary} large=true onclick={done} />
            </div>
        </div>
    }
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
