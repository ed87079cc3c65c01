//! Drafts to and from JSON. This checks form; `check` judges values.

use super::{CardDraft, Draft, Format, RecipeDraft, limits};
use crate::game_core::ReadError;
use crate::game_core::defect::{Defect, Listed};
use crate::game_core::json::{self, Node, Object, write};

const KEYS: [&str; 11] = [
    "format",
    "title",
    "brief",
    "hint",
    "insight",
    "table",
    "recipes",
    "goal",
    "deadline",
    "workstations",
    "cards",
];

impl Draft {
    pub fn from_json(node: &Node) -> Result<Self, ReadError> {
        Ok(Self::with_format(node)?.0)
    }

    /// A draft, and the format that its file declares.
    pub(super) fn with_format(node: &Node) -> Result<(Self, Format), ReadError> {
        let file = node.object()?.format(Format::Two as i64)?.only(&KEYS)?;
        let format = if file.required("format")?.whole()? == 1 { Format::One } else { Format::Two };
        let read_card = |node: Node, number| read_card(node, number, format);
        let draft = Self {
            title: file.required("title")?.text()?,
            brief: text(&file, "brief")?,
            hint: text(&file, "hint")?,
            insight: text(&file, "insight")?,
            table: names(Some(file.required("table")?), limits::TABLE)?,
            recipes: items(
                Some(file.required("recipes")?),
                limits::RECIPES,
                "recipes",
                read_recipe,
            )?,
            goal: names(Some(file.required("goal")?), limits::GOAL)?,
            deadline: file.required("deadline")?.numeral()?,
            workstations: numeral(&file, "workstations")?,
            cards: items(file.optional("cards"), limits::KINDS, "entries", read_card)?,
        };
        Ok((draft, format))
    }

    pub fn to_json(&self) -> String {
        let recipes: Vec<_> = self.recipes.iter().map(write_recipe).collect();
        let cards: Vec<_> = self.cards.iter().map(write_card).collect();
        write::file(&[
            ("format", Some((self.format() as i64).to_string())),
            ("title", Some(write::text(&self.title))),
            ("brief", unless_empty(&self.brief, write::text)),
            ("hint", unless_empty(&self.hint, write::text)),
            ("insight", unless_empty(&self.insight, write::text)),
            ("table", Some(write_names(&self.table))),
            ("recipes", Some(write::rows(&recipes))),
            ("goal", Some(write_names(&self.goal))),
            ("deadline", Some(write_numeral(&self.deadline))),
            ("workstations", unless_empty(&self.workstations, write_numeral)),
            ("cards", (!cards.is_empty()).then(|| write::rows(&cards))),
        ])
    }
}

fn read_recipe(node: Node, number: usize) -> Result<RecipeDraft, ReadError> {
    let keys = ["name", "consumes", "releases", "creates", "ticks"];
    let recipe = node.called(Listed::Recipe, number).object()?.only(&keys)?;
    Ok(RecipeDraft {
        name: recipe.required("name")?.text()?,
        consumes: names(recipe.optional("consumes"), limits::STACK)?,
        releases: names(recipe.optional("releases"), limits::STACK)?,
        creates: names(Some(recipe.required("creates")?), limits::CREATES)?,
        ticks: recipe.required("ticks")?.numeral()?,
    })
}

fn read_card(node: Node, number: usize, format: Format) -> Result<CardDraft, ReadError> {
    let card = node
        .called(Listed::Card, number)
        .object()?
        .only(&["name", "lasts", "becomes", "art", "mark"])?;
    let mark = text(&card, "mark")?;
    // In a draft, empty means the default; in a file, an empty mark is past its limit.
    if let Some(node) = card.optional("mark").filter(|_| mark.is_empty()) {
        return Err(node.refuse(empty_text(limits::MARK)));
    }
    let becomes = text(&card, "becomes")?;
    match card.optional("becomes") {
        Some(node) if format == Format::One => {
            return Err(node.refuse(Defect::TurnsInFormatOne));
        }
        Some(node) if becomes.is_empty() => {
            return Err(node.refuse(empty_text(limits::NAME)));
        }
        _ => {}
    }
    Ok(CardDraft {
        name: card.required("name")?.text()?,
        lasts: numeral(&card, "lasts")?,
        becomes,
        art: text(&card, "art")?,
        mark,
    })
}

fn empty_text(most: usize) -> Defect {
    Defect::Count { found: 0, most, things: "characters" }
}

/// Overlong lists are refused here, so that every draft is small enough to check and to show.
fn items<T>(
    list: Option<Node>,
    most: usize,
    things: &'static str,
    read: impl Fn(Node, usize) -> Result<T, ReadError>,
) -> Result<Vec<T>, ReadError> {
    let Some(list) = list else { return Ok(Vec::new()) };
    let items = list.list()?;
    if items.len() > most {
        return Err(list.refuse(Defect::Count { found: items.len(), most, things }));
    }
    items.zip(1..).map(|(item, number)| read(item, number)).collect()
}

fn names(list: Option<Node>, most: usize) -> Result<Vec<String>, ReadError> {
    items(list, most, "cards", |name, _| name.text())
}

fn text(object: &Object, key: &str) -> Result<String, ReadError> {
    object.optional(key).map_or(Ok(String::new()), |node| node.text())
}

fn numeral(object: &Object, key: &str) -> Result<String, ReadError> {
    object.optional(key).map_or(Ok(String::new()), |node| node.numeral())
}

fn write_recipe(recipe: &RecipeDraft) -> String {
    let optional = |names: &[String]| (!names.is_empty()).then(|| write_names(names));
    write::object(&[
        ("name", Some(write::text(&recipe.name))),
        ("consumes", optional(&recipe.consumes)),
        ("releases", optional(&recipe.releases)),
        ("creates", Some(write_names(&recipe.creates))),
        ("ticks", Some(write_numeral(&recipe.ticks))),
    ])
}

fn write_card(card: &CardDraft) -> String {
    write::object(&[
        ("name", Some(write::text(&card.name))),
        ("lasts", unless_empty(&card.lasts, write_numeral)),
        ("becomes", unless_empty(&card.becomes, write::text)),
        ("art", unless_empty(&card.art, write::text)),
        ("mark", unless_empty(&card.mark, write::text)),
    ])
}

fn write_names(names: &[String]) -> String {
    write::list(&names.iter().map(|name| write::text(name)).collect::<Vec<_>>())
}

/// Anything but a plain number is written as text, so that it reads back as it was typed.
fn write_numeral(typed: &str) -> String {
    json::whole(typed)
        .map(|number| number.to_string())
        .filter(|plain| plain == typed)
        .unwrap_or_else(|| write::text(typed))
}

fn unless_empty(value: &str, write: fn(&str) -> String) -> Option<String> {
    (!value.is_empty()).then(|| write(value))
}
