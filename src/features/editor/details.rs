//! One card's name, its lifetime, what it becomes, its picture and its mark.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::editing::use_editing;
use super::faults;
use super::field::{Shape, TextField, captioned, choice, held, typed};
use super::tile::tile;
use crate::game_core::deck::{self, DECK};
use crate::game_core::level::{DraftPlace, EMBLEM};
use crate::game_core::name;
use crate::store::editor::{Edit, Field};
use crate::text::{cards, tr};
use crate::ui::{Button, Look, Remark, Text, styled};
use crate::view::editor::about_art;
use crate::view::editor::renamed;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub card: String,
}

#[component]
pub fn Details(Props { card }: &Props) -> Html {
    // A name is taken whole, since on the way to it the typing may spell another card's.
    let (editing, new_name) = (use_editing(), use_state(|| None::<String>));
    let name_field = use_node_ref();
    let Some(face) = editing.looks.find(card) else { return Html::default() };
    let index = editing.draft.entry_for(card);
    let entry = index.map(|index| editing.draft.cards[index].clone()).unwrap_or_default();
    let at = |key| index.map(|index| DraftPlace::Card(index, key));
    // Each keeps its place even while empty, or the field before it would be built anew.
    let note = |key| at(key).map(|place| faults::note(&editing, place)).unwrap_or_default();
    let field = |key| Field::Detail(card.clone(), key);
    let choose = |label, key, options, value: String| {
        let field = field(key);
        let onchange = editing.edit.reform(move |chosen| Edit::Type(field.clone(), chosen));
        choice(label, keeping(&value, options), value, onchange)
    };

    let shown_name = (*new_name).clone().unwrap_or_else(|| face.card.bare());
    let oninput = new_name.setter().to_callback().reform(|event: InputEvent| Some(typed(&event)));
    let rename = {
        let (editing, old, field) = (editing.clone(), card.clone(), name_field.clone());
        let shown = face.card.bare();
        Callback::from(move |()| {
            let typed = held(&field);
            if typed != shown {
                let new = renamed(&editing.draft, typed);
                editing.edit.emit(Edit::RenameCard { old: old.clone(), new });
                new_name.set(None);
            }
        })
    };
    let done = {
        let editing = editing.clone();
        let rename = rename.clone();
        move |_| {
            rename.emit(());
            editing.show(None);
        }
    };
    let others = editing.looks.offers("").into_iter().filter(|it| !name::same(&it.name, card));
    let successors = [option("", &tr!("editor-nothing"))]
        .into_iter()
        .chain(others.map(|it| option(&it.name, &it.card.bare())));
    let art = deck::find(&entry.art).map_or_else(|| name::key(&entry.art), deck::DeckCard::art);
    html! {
        <div class={styled(style)}>
            <form onsubmit={rename.reform(|event: SubmitEvent| event.prevent_default())}>
                { tile(face, None) }
                <label class={captioned()}>
                    <span>{ tr!("editor-name") }</span>
                    <input ref={name_field} type="text" autocomplete="off" dir="auto" value={shown_name} {oninput} />
                </label>
                <Button label={tr!("editor-rename")} onclick={rename.reform(drop)} />
                { note("name") }
            </form>
            <div class="pair">
                <TextField label={tr!("editor-lifetime")} place={at("lasts")} field={field("lasts")}
                    value={entry.lasts.clone()} shape={Shape::Number} />
                if !entry.lasts.trim().is_empty() || !entry.becomes.is_empty() {
                    { choose(tr!("editor-becomes"), "becomes", successors.collect(), entry.becomes.clone()) }
                }
                { note("lasts") }
                { note("becomes") }
            </div>
            <Remark of={tr!("editor-about-lifetime")} />
            <div class="pair">
                <TextField label={tr!("editor-mark")} place={at("mark")} field={field("mark")} value={entry.mark.clone()} />
                { choose(tr!("editor-picture"), "art", pictures(), art) }
                { note("mark") }
            </div>
            <Remark of={tr!("editor-about-mark")} />
            if let Some(about) = about_art(&entry, face) {
                <p class="about-art"><Text of={about} /></p>
            }
            <Button label={tr!("editor-done")} look={Look::Primary} large=true class="done" onclick={done} />
        </div>
    }
}

fn option(value: &str, label: &str) -> (String, String) {
    (value.to_owned(), label.to_owned())
}

fn pictures() -> Vec<(String, String)> {
    let drawn = DECK.iter().map(|card| option(&card.art(), &cards::shown(card.name)));
    [option("", &tr!("editor-own-picture")), option(EMBLEM, &tr!("editor-emblem"))]
        .into_iter()
        .chain(drawn)
        .collect()
}

/// A file may hold a value that is not on offer, which the list must still show.
fn keeping(value: &str, mut options: Vec<(String, String)>) -> Vec<(String, String)> {
    if !options.iter().any(|(offered, _)| offered == value) {
        options.push(option(value, value));
    }
    options
}

fn style() -> StyleSource {
    css!(
        r#"
        --tile: 64px;

        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 6px;

        form,
        .pair {
            display: grid;
            grid-template-columns: 5.5rem minmax(0, 1fr);
            gap: 6px 10px;
            align-items: end;
            padding-top: 6px;
        }
        form {
            grid-template-columns: 4rem minmax(0, 1fr) auto;
        }
        .tile-name {
            display: none;
        }
        .about-art {
            padding: 3px 8px;
            border-radius: 4px;
            background: var(--lamplight-pale);
            font-size: 0.8125rem;
        }
        .done {
            justify-self: end;
        }
        "#
    )
}
