//! How names are tidied and matched.

/// Text as it is shown: trimmed, with its accents composed.
pub(crate) fn tidy(text: &str) -> String {
    let text = text.trim();
    if text.is_ascii() { text.to_owned() } else { compose(text) }
}

/// Two names match when their keys are equal.
pub(crate) fn key(name: &str) -> String {
    tidy(name).to_uppercase().to_lowercase()
}

pub(crate) fn same(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

/// The candidate that is the fewest typing slips away from `name`.
pub(crate) fn nearest<'a>(name: &str, candidates: &[&'a str]) -> Option<&'a str> {
    // The start of a very long name is enough to judge by, and keeps the refusal quick.
    let letters = |text: &str| key(text).chars().take(64).collect::<Vec<_>>();
    let typed = letters(name);
    candidates.iter().copied().min_by_key(|candidate| edit_distance(&typed, &letters(candidate)))
}

fn edit_distance(from: &[char], to: &[char]) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for (done, old) in from.iter().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], done + 1);
        for (column, new) in to.iter().enumerate() {
            let replaced = diagonal + usize::from(old != new);
            diagonal = row[column + 1];
            row[column + 1] = replaced.min(diagonal + 1).min(row[column] + 1);
        }
    }
    row[to.len()]
}

/// The browser's own NFC keeps the Unicode tables out of the download.
#[cfg(target_arch = "wasm32")]
fn compose(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

#[cfg(not(target_arch = "wasm32"))]
fn compose(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}
