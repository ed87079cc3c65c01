//! The language that the page speaks: one Fluent catalogue, and the browser's lists and dates.

mod argument;
#[cfg(test)]
pub mod testing;

use std::cell::RefCell;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub use argument::Argument;

use super::cards;
use crate::game_core::name::slug;

/// A message in the player's language. An argument is `name`, or `name = value`.
///
/// ```text
/// tr!("plan-clock", tick, deadline = level.deadline())
/// ```
///
/// The id is written out, so that the tests can hold each use to every catalogue.
macro_rules! tr {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::language::message(
            $id,
            &[$((stringify!($name), &$crate::text::tr!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use tr;

pub type Arguments<'a> = [(&'a str, &'a dyn Argument)];

/// What the browser's `Intl` does for a language's tag.
#[derive(Clone, Copy)]
pub struct Intl {
    pub list: fn(&str, &[String]) -> String,
    /// Takes `YYYY-MM-DD`, and the options of a `DateTimeFormat`.
    pub date: fn(&str, &str, &[(&str, &str)]) -> String,
}

pub struct Language {
    tag: String,
    bundle: FluentBundle<FluentResource>,
    intl: Intl,
}

thread_local! {
    static CURRENT: RefCell<Option<Rc<Language>>> = const { RefCell::new(None) };
}

impl Language {
    /// A message that is broken is left out, and the rest still serve.
    pub fn new(tag: &str, catalogue: String, intl: Intl) -> Self {
        let mut bundle = FluentBundle::new(vec![tag.parse().unwrap_or_default()]);
        // Its marks would be in every accessible name. The page isolates the names that need it.
        bundle.set_use_isolating(false);
        bundle
            .add_resource_overriding(FluentResource::try_new(catalogue).unwrap_or_else(|it| it.0));
        let _ = bundle.add_function("CARDS", cards::in_form);
        let _ = bundle.add_function("AGREEMENT", cards::agreement);
        let _ = bundle.add_function("DATETIME", date);
        Self { tag: tag.to_owned(), bundle, intl }
    }

    /// Makes it the language of every message from now on.
    pub fn speak(self) {
        CURRENT.set(Some(self.into()));
    }

    pub(super) fn list(&self, items: &[String]) -> String {
        (self.intl.list)(&self.tag, items)
    }

    fn find(&self, id: &str, arguments: &Arguments) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(id)?.value()?,
        };
        let arguments = arguments.iter().map(|(name, it)| (*name, it.value())).collect();
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        #[cfg(test)]
        assert_eq!(errors, [], "{id}");
        Some(words.into_owned())
    }
}

pub(super) fn current() -> Rc<Language> {
    #[cfg(test)]
    if CURRENT.with_borrow(Option::is_none) {
        testing::english().speak();
    }
    CURRENT.with_borrow(Clone::clone).expect("nothing is drawn before there is a catalogue")
}

/// A message, or `message.attribute`. One that the catalogue lacks shows as its id.
pub fn message(id: &str, arguments: &Arguments) -> String {
    let words = current().find(id, arguments);
    #[cfg(test)]
    assert!(words.is_some(), "there is no message {id}");
    words.unwrap_or_else(|| id.to_owned())
}

/// For what a catalogue may leave out.
pub(super) fn optional(id: &str) -> Option<String> {
    current().find(id, &[])
}

/// The id for something that the game knows by its English name: `card-glow-jar`.
pub(super) fn id_of(family: &str, name: &str) -> String {
    format!("{family}-{}", slug(name))
}

fn date<'a>(values: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    let (language, [FluentValue::String(date)]) = (current(), values) else {
        return FluentValue::Error;
    };
    let first = option(options, "first").unwrap_or("1");
    let options = options.iter().filter_map(|(name, value)| Some((name, argument::text(value)?)));
    let written = (language.intl.date)(&language.tag, date, &options.collect::<Vec<_>>());
    // `Intl` has no ordinal days, and French needs one: "1er janvier".
    let words = written.split(' ').map(|word| if word == "1" { first } else { word });
    words.collect::<Vec<_>>().join(" ").into()
}

/// A named option of a function in a catalogue.
pub(super) fn option<'a>(options: &'a FluentArgs, name: &'a str) -> Option<&'a str> {
    options.iter().find(|it| it.0 == name).and_then(|it| argument::text(it.1))
}
