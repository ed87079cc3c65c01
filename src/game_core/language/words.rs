//! Small pieces of English that the core's own messages share.

/// `A`, `A and B`, or `A, B and C`.
pub(crate) fn list(items: &[impl AsRef<str>]) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            text.push_str(if index + 1 == items.len() { " and " } else { ", " });
        }
        text.push_str(item.as_ref());
    }
    text
}

/// Each different item with how often it occurs, in order of first occurrence.
pub(crate) fn tally<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counted: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counted.iter_mut().find(|(seen, _)| *seen == item) {
            Some((_, count)) => *count += 1,
            None => counted.push((item, 1)),
        }
    }
    counted
}

/// A list in which repeats are counted: `2 × Seed and Water`.
pub(crate) fn cards(names: &[impl AsRef<str>]) -> String {
    let counted = tally(names.iter().map(AsRef::as_ref));
    let phrase = |(name, count): (&str, usize)| match count {
        1 => name.to_owned(),
        _ => format!("{count} × {name}"),
    };
    list(&counted.into_iter().map(phrase).collect::<Vec<_>>())
}

/// An [`excerpt`] in quotation marks.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// Someone else's text, made short and printable.
pub(crate) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 44;
    let printable = |letter: char| if letter.is_control() { '\u{fffd}' } else { letter };
    let shown: String = text.chars().take(SHOWN).map(printable).collect();
    let cut = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    shown + cut
}
