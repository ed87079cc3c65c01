//! The shelf of the author's levels, and the book to take recipes from.

use yew::prelude::*;

use super::fields::{Form, kind_of};
use super::new_draft_id;
use crate::address::Address;
use crate::components::chrome::{Panel, use_shell};
use crate::components::icon::{self, icon};
use crate::components::markup::{button, link, para, span, spoken_as, when, wrap};
use crate::components::picture::picture;
use crate::components::style::{include_css, scoped};
use crate::game_core::book::{BOOK, BookRecipe};
use crate::game_core::{name, words};
use crate::platform::location;
use crate::platform::storage::save;
use crate::save::SavedDraft;
use crate::store::editor::Edit;

static CSS: &str = include_css!("panels.css");

#[derive(PartialEq, Properties)]
pub struct ShelfProps {
    /// The ID of the draft in the editor.
    pub open: String,
}

#[component]
pub fn Shelf(props: &ShelfProps) -> Html {
    let (shell, doomed) = (use_shell(), use_state(String::new));
    let doom = |id: &str| {
        let (doomed, id) = (doomed.clone(), id.to_owned());
        Callback::from(move |_| doomed.set(id.clone()))
    };
    let row = |(id, saved): (String, SavedDraft)| {
        let title =
            if saved.level.title.trim().is_empty() { "Untitled" } else { &saved.level.title };
        let (target, is_open) = (id.clone(), id == props.open);
        let delete = shell.on(move |shell| {
            save().delete_draft(&target);
            shell.say("The level was deleted.".to_owned());
            if is_open {
                location::go(&Address::Draft { id: new_draft_id(), testing: false });
            }
        });
        let actions = if *doomed == id {
            vec![
                button("button small danger", "Yes, delete it", delete),
                button("button small", "Keep it", doom("")),
            ]
        } else {
            vec![button("button small", "Delete", doom(&id))]
        };
        let open = link("quiet", title, &Address::Draft { id, testing: false });
        wrap(
            "li",
            "shelved",
            vec![
                open,
                when(is_open, || span("remark", "open now")),
                wrap("div", "actions trailing", actions),
            ],
        )
    };
    let rows: Vec<_> = save().shelf().into_iter().map(row).collect();
    let about = if rows.is_empty() {
        "Nothing yet. Each level that you edit is put here."
    } else {
        "These travel with the export in Settings."
    };
    html! { <Panel title="Your shelf">{ wrap("ul", scoped(CSS), rows) }{ para("remark", about) }</Panel> }
}

pub fn book(form: &Form) -> Html {
    let row = |recipe: &BookRecipe| {
        let draft = recipe.draft();
        let stack = [&draft.releases[..], &draft.consumes].concat();
        let pictures = |cards: &[String]| {
            cards.iter().map(|card| picture(&kind_of(form.draft, card))).collect::<Vec<_>>()
        };
        let taken = form.draft.recipes.iter().any(|own| name::same(&own.name, recipe.name));
        let about = format!(
            "{} to {}, in {}",
            words::cards(&stack),
            words::cards(&draft.creates),
            words::count(recipe.ticks, "tick")
        );
        let face = vec![
            span("caption", recipe.name),
            wrap(
                "span",
                "formula",
                [pictures(&stack), vec![icon(icon::ARROW)], pictures(&draft.creates)].concat(),
            ),
            when(taken, || span("remark trailing", "in your level")),
            span("remark about", &about),
        ];
        let add = form.edit.reform(move |_| Edit::AddRecipe(draft.clone()));
        html! {
            <li>
                <button type="button" class="page" aria-description={about}
                    aria-disabled={taken.then_some("true")} onclick={(!taken).then_some(add)}>
                    { spoken_as(&format!("Take {}", recipe.name), face) }
                </button>
            </li>
        }
    };
    html! { <Panel title="The recipe book">{ wrap("ul", scoped(CSS), BOOK.iter().map(row).collect()) }</Panel> }
}
