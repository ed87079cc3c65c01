//! A level's title and prose. They are English in every file and link, so a text is translated
//! when it is shown, and only while it is still word for word the game's own.

use super::cards::Cards;
use super::language::{id_of, message};
use super::{sentences, tr};
use crate::campaign::{self, Entry};
use crate::game_core::dealt::{Brief, Title};
use crate::game_core::level::Draft;
use crate::game_core::{Level, name};
use crate::store::editor::{COPY_MARK, STARTER_TITLE};

pub fn title_of(entry: &Entry) -> String {
    message(&id_of("level", entry.id), &[])
}

/// Why the right wish was the bottleneck.
pub fn wish_of(id: &str) -> String {
    message(&format!("level-{id}.wish"), &[])
}

pub fn title(level: &Level) -> String {
    draft_title(&Draft::from(level))
}

pub fn draft_title(draft: &Draft) -> String {
    let original = draft.title.trim_end_matches(COPY_MARK);
    let copies = (draft.title.len() - original.len()) / COPY_MARK.len();
    let title = own_title(original, draft).unwrap_or_else(|| original.to_owned());
    (0..copies).fold(title, |title, _| tr!("editor-copy-of", title))
}

fn own_title(title: &str, draft: &Draft) -> Option<String> {
    if title == STARTER_TITLE {
        return Some(tr!("editor-starter-title"));
    }
    if let Some(entry) = campaign::all().find(|entry| entry.title == title) {
        // An author may well call a level of their own "The Ferry".
        let own = Draft::from(&entry.level());
        let is_kin = own.brief == draft.brief || own.table == draft.table || own.goal == draft.goal;
        return is_kin.then(|| title_of(entry));
    }
    let Title { occasion, light, is_several } = Title::read(title)?;
    let card = Cards::named([light]);
    let lights = if is_several { tr!("dealt-lights", card) } else { tr!("dealt-light", card) };
    Some(message(&id_of("occasion", occasion.0), &[("lights", &lights)]))
}

/// A brief, a hint or an insight.
pub fn prose(words: &str) -> String {
    campaign_prose(words).or_else(|| dealt_brief(words)).unwrap_or_else(|| words.to_owned())
}

fn campaign_prose(words: &str) -> Option<String> {
    campaign::all().filter(|entry| entry.has_text(words)).find_map(|entry| {
        let level = entry.level();
        let all = [("brief", level.brief()), ("hint", level.hint()), ("insight", level.insight())];
        let (part, _) = all.into_iter().find(|it| it.1 == Some(words))?;
        Some(message(&format!("level-{}.{part}", entry.id), &[]))
    })
}

fn dealt_brief(words: &str) -> Option<String> {
    let Brief { occasion, lights, presence, deadline } = Brief::read(words)?;
    let presence = name::slug(presence.unwrap_or("none"));
    let scene = message(&(id_of("occasion", occasion.0) + ".scene"), &[]);
    Some(sentences([scene, tr!("dealt-task", lights = Cards::named(lights), presence, deadline)]))
}
