//! The sections of the editor's form.

use yew::prelude::*;

use super::details::details;
use super::fields::{Form, Shape};
use crate::components::chrome::{PanelName, Shell};
use crate::components::markup::{button, para, text, wrap};
use crate::game_core::level::{Place, RecipeDraft};
use crate::store::editor::Edit;

pub fn form(form: &Form, shell: &Shell) -> Html {
    let (draft, key) = (form.draft, Place::Key);
    let sections = vec![
        section(
            "The level",
            vec![
                wrap(
                    "div",
                    "row",
                    vec![
                        form.text("Title", key("title"), &draft.title, Shape::Line),
                        form.text("Deadline", key("deadline"), &draft.deadline, Shape::Number),
                        form.text(
                            "Workstations",
                            key("workstations"),
                            &draft.workstations,
                            Shape::Number,
                        ),
                    ],
                ),
                form.cards("Cards on the table", key("table"), &draft.table),
                form.cards("Goal", key("goal"), &draft.goal),
            ],
        ),
        section("Recipes", recipes(form, shell)),
        section("Lifetimes and looks", details(form)),
        section(
            "Words for the player",
            vec![
                form.text("Brief, shown before play", key("brief"), &draft.brief, Shape::Paragraph),
                form.text(
                    "Nudge, shown with the first hint",
                    key("hint"),
                    &draft.hint,
                    Shape::Paragraph,
                ),
                form.text(
                    "Insight, shown after a win at par",
                    key("insight"),
                    &draft.insight,
                    Shape::Paragraph,
                ),
            ],
        ),
    ];
    wrap("div", "form", sections)
}

fn section(title: &str, mut content: Vec<Html>) -> Html {
    content.insert(0, text("h2", "", title));
    wrap("section", "sheet paper", content)
}

fn recipes(form: &Form, shell: &Shell) -> Vec<Html> {
    let taken = |name: &String| form.draft.recipes.iter().any(|recipe| recipe.name == *name);
    let name = (1..)
        .map(|number: usize| format!("Recipe {number}"))
        .find(|name| !taken(name))
        .unwrap_or_default();
    let blank = RecipeDraft { name, ticks: "1".to_owned(), ..RecipeDraft::default() };
    let add = html! {
        <div class="actions">
            <button type="button" class="button small" onclick={shell.toggler(PanelName::Book)} data-refocus="">{ "Take from the book" }</button>
            { button("button small", "Write a new recipe", form.edit.reform(move |_| Edit::AddRecipe(blank.clone()))) }
        </div>
    };
    vec![
        para(
            "remark",
            "A recipe starts from a stack of exactly its released and consumed cards. Released cards come back.",
        ),
        html! { for (index, draft) in form.draft.recipes.iter().enumerate() { { recipe(form, index, draft) } } },
        form.fault_note(Place::Key("recipes")),
        add,
    ]
}

fn recipe(form: &Form, index: usize, recipe: &RecipeDraft) -> Html {
    let at = |key| Place::Recipe(index, key);
    let head = vec![
        form.text("Name", at("name"), &recipe.name, Shape::Line),
        form.text("Ticks", at("ticks"), &recipe.ticks, Shape::Number),
        button(
            "button small",
            "Remove recipe",
            form.edit.reform(move |_| Edit::RemoveRecipe(index)),
        ),
    ];
    let lists = vec![
        form.cards("Releases", at("releases"), &recipe.releases),
        form.cards("Consumes", at("consumes"), &recipe.consumes),
        form.cards("Creates", at("creates"), &recipe.creates),
    ];
    html! {
        <div key={index} role="group" class="recipe-draft" aria-label={format!("Recipe {}", index + 1)}>
            { wrap("div", "row", head) }
            { wrap("div", "lists", lists) }
            { form.fault_note(at("")) }
        </div>
    }
}
