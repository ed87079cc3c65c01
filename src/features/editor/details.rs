//! Each card's lifetime, what it becomes, its picture and its mark.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::editing::use_editing;
use super::faults::FaultNote;
use super::field::{Shape, TextField, captioned};
use super::section::Section;
use super::tile::Tile;
use crate::game_core::deck::{self, DECK};
use crate::game_core::level::{CardDraft, DraftPlace, EMBLEM};
use crate::game_core::{name, words};
use crate::store::editor::{Edit, Field};
use crate::text::editor as text;
use crate::ui::screens::SMALL;
use crate::ui::{Select, Text, styled};
use crate::view::editor::{Face, about_art};

const KEYS: [&str; 4] = ["name", "lasts", "becomes", "mark"];

#[component]
pub fn Details() -> Html {
    let editing = use_editing();
    // Only a file can hold an entry for no card, or two for one. The next edit drops them.
    let is_stray = |&place: &DraftPlace| {
        let DraftPlace::Card(index, _) = place else { return false };
        let card = &editing.draft.cards[index].name;
        editing.looks.find(card).is_none() || editing.draft.entry_for(card) != Some(index)
    };
    let strays = words::tally(editing.faults.iter().map(|fault| fault.place).filter(is_stray));
    let unused =
        DECK.iter().map(|card| card.name).filter(|card| editing.looks.find(card).is_none());
    let own = editing.looks.cards().map(|card| card.name.as_str());
    let successors: Rc<[String]> = own.chain(unused).map(String::from).collect();
    let row = |face: &Face| {
        let index = editing.draft.entry_for(&face.name);
        let places = KEYS.into_iter().filter_map(|key| Some(DraftPlace::Card(index?, key)));
        html! {
            <Row key={face.name.as_str()} face={face.clone()} successors={successors.clone()} edit={&editing.edit}
                entry={index.map(|index| (index, editing.draft.cards[index].clone()))}>
                for place in places {
                    <FaultNote {place} causes={editing.causes(place)} />
                }
            </Row>
        }
    };
    html! {
        <Section title={text::DETAILS} about={text::ABOUT_DETAILS}>
            <>{ for editing.looks.cards().map(row) }</>
            for (place, _) in strays {
                <FaultNote {place} causes={editing.causes(place)} />
            }
        </Section>
    }
}

/// A row's lists are long, so it is given only what it shows, and most edits leave it alone.
#[derive(PartialEq, Properties)]
struct Props {
    face: Face,
    entry: Option<(usize, CardDraft)>,
    /// The names that it could become.
    successors: Rc<[String]>,
    edit: Callback<Edit>,
    /// Its faults.
    children: Html,
}

#[component]
fn Row(Props { face, entry, successors, edit, children }: &Props) -> Html {
    let at = |key| entry.as_ref().map(|&(index, _)| DraftPlace::Card(index, key));
    let entry = entry.clone().unwrap_or_default().1;
    let field = |key| Field::Detail(face.name.clone(), key);
    let choice = |label: &'static str, key, options: Vec<(String, String)>, value: String| {
        let (field, options) = (field(key), keeping(&value, options));
        let onchange = edit.reform(move |chosen| Edit::Type(field.clone(), chosen));
        html! {
            <div class={captioned()}><span>{ label }</span><Select name={label} {options} {value} {onchange} /></div>
        }
    };
    let others = successors.iter().filter(|card| **card != face.name).map(|it| option(it, it));
    let successors = [option("", text::NOTHING)].into_iter().chain(others).collect();
    let art = deck::find(&entry.art).map_or_else(|| name::key(&entry.art), deck::DeckCard::art);
    html! {
        <div role="group" class={styled(style)} aria-label={text::details_of(&face.name)}>
            <Tile face={face.clone()} />
            <TextField label={text::LIFETIME} place={at("lasts")} field={field("lasts")}
                value={entry.lasts.clone()} shape={Shape::Number} />
            { choice(text::BECOMES, "becomes", successors, entry.becomes.clone()) }
            { choice(text::PICTURE, "art", pictures(), art) }
            <TextField label={text::MARK} place={at("mark")} field={field("mark")} value={entry.mark.clone()} />
            { children.clone() }
            if let Some(about) = about_art(&entry, face) {
                <p class="about-art"><Text of={about} /></p>
            }
        </div>
    }
}

fn option(value: &str, label: &str) -> (String, String) {
    (value.to_owned(), label.to_owned())
}

fn pictures() -> Vec<(String, String)> {
    let drawn = DECK.iter().map(|card| option(&card.art(), card.name));
    [option("", text::OWN_PICTURE), option(EMBLEM, text::EMBLEM)].into_iter().chain(drawn).collect()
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
        --tile: 40px;

        display: grid;
        grid-template-columns: 64px minmax(0, 1fr) minmax(0, 2fr) minmax(0, 2fr) minmax(0, 1fr);
        gap: 4px 10px;
        align-items: center;
        padding-top: 8px;
        border-top: 1px solid var(--hairline);

        .about-art {
            grid-column: 1 / -1;
            padding: 3px 8px;
            border-radius: 4px;
            background: var(--lamplight-pale);
            font-size: 0.8125rem;
        }
        @media ${small} {
            grid-template-columns: 60px minmax(0, 1fr) minmax(0, 1.9fr) minmax(0, 1.8fr) minmax(0, 0.8fr);
            column-gap: 4px;

            select {
                padding-inline: 2px 0;
            }
        }
        "#,
        small = SMALL
    )
}
