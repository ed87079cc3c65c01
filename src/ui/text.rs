//! Text that may change, or that holds someone else's words.
//!
//! A browser that translates the page replaces its text nodes, so Yew can no longer update them.
//! Each part here sets its element's `textContent` instead, which replaces whatever is there.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::styled;
use crate::direction::is_right_to_left;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: AttrValue,
    #[prop_or_default]
    pub class: Classes,
}

/// The game's own words. A right-to-left name among them cannot reorder the rest.
#[component]
pub fn Text(Props { of, class }: &Props) -> Html {
    let piece = |(piece, is_right_to_left): (&str, bool)| {
        if is_right_to_left {
            html! { <bdi>{ piece }</bdi> }
        } else {
            piece.into()
        }
    };
    if of.contains(is_right_to_left) {
        html! { <span key={of.as_str()} class={class.clone()}>{ for pieces(of).map(piece) }</span> }
    } else {
        plain(of, class.clone())
    }
}

/// A name or a passage by a level's author, which takes its own direction.
#[component]
pub fn Authored(Props { of, class }: &Props) -> Html {
    authored(of, class.clone())
}

/// The same with no component of its own, for a part that is built at many moves.
pub fn authored(words: &str, class: impl Into<Classes>) -> Html {
    html! { <bdi class={class.into()} ~textContent={words} /> }
}

/// [`Text`] with no component of its own, for words that hold no name.
pub fn plain(words: &str, class: impl Into<Classes>) -> Html {
    html! { <span class={class.into()} ~textContent={words} /> }
}

/// Words for a screen reader alone.
#[component]
pub fn Unseen(Props { of, class }: &Props) -> Html {
    plain(of, classes!(styled(out_of_sight), class.clone()))
}

pub fn unseen(words: &str) -> Html {
    plain(words, styled(out_of_sight))
}

fn out_of_sight() -> StyleSource {
    css!(
        r#"
        position: absolute;
        overflow: hidden;
        width: 1px;
        height: 1px;
        white-space: nowrap;
        "#
    )
}

/// Splits a sentence at each right-to-left name, which runs up to a comma or a letter of another script.
fn pieces(mut rest: &str) -> impl Iterator<Item = (&str, bool)> {
    std::iter::from_fn(move || {
        let is_name = is_right_to_left(rest.chars().next()?);
        let end = if is_name {
            let is_other = |letter: char| letter.is_alphabetic() && !is_right_to_left(letter);
            let stop = rest.find(|letter| is_other(letter) || matches!(letter, ',' | '、'));
            let run = &rest[..stop.unwrap_or(rest.len())];
            run.trim_end_matches(|letter| !is_right_to_left(letter)).len()
        } else {
            rest.find(is_right_to_left).unwrap_or(rest.len())
        };
        let piece;
        (piece, rest) = rest.split_at(end);
        Some((piece, is_name))
    })
}
