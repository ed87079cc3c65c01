//! What the level says to its player, and whether that has outlived a twist.

use stylist::css;
use yew::prelude::*;

use super::editing::use_editing;
use super::field::{Shape, TextField};
use super::section::Section;
use super::{faults, verdict};
use crate::game_core::level::DraftPlace;
use crate::platform::focus;
use crate::store::editor::Edit;
use crate::text::{editor as text, levels, tr};
use crate::ui::{Button, Look, Notice, styled};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// How many twists have been taken since the author vouched for the words.
    pub twists: u32,
}

#[component]
pub fn Words(&Props { twists }: &Props) -> Html {
    let (editing, node) = (use_editing(), use_node_ref());
    let question = text::ask_about_words(&editing.draft).filter(|_| twists > 0);
    // The focus comes here from the twist that was pressed, but stays on Undo or Redo.
    use_effect_with((twists, node.clone()), |(twists, node)| {
        let is_free = focus::is_lost() || verdict::has_focus();
        if let Some(words) = node.cast().filter(|_| *twists > 0 && is_free) {
            focus::give(&words);
            focus::reveal(&words);
        }
    });
    let fields = [
        (tr!("editor-brief-field"), DraftPlace::Key("brief"), &editing.draft.brief),
        (tr!("editor-hint-field"), DraftPlace::Key("hint"), &editing.draft.hint),
        (tr!("editor-insight-field"), DraftPlace::Key("insight"), &editing.draft.insight),
    ];
    html! {
        <div ref={node} class={classes!(focus::FALLBACK, styled(|| css!("outline: none;")))} tabindex="-1">
            <Section title={tr!("editor-words")}>
                if let Some(message) = question {
                    <Notice {message}>
                        <Button label={tr!("editor-words-are-true")} look={Look::Primary}
                            onclick={editing.on(Edit::KeepWords)} />
                        <Button label={tr!("editor-clear-words")} onclick={editing.on(Edit::ClearWords)} />
                    </Notice>
                }
                for (label, place, value) in fields {
                    <TextField {label} {place} value={value.clone()} shown={levels::prose(value)} shape={Shape::Paragraph} />
                    { faults::note(&editing, place) }
                }
            </Section>
        </div>
    }
}
