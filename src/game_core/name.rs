//! How names are tidied and matched.

/// Text as it is shown: trimmed, with its accents composed.
pub(crate) fn tidy(text: &str) -> String {
    let text = text.trim();
    if text.is_ascii() { text.to_owned() } else { unicode::compose(text) }
}

/// Two names match when their keys are equal.
pub(crate) fn key(name: &str) -> String {
    let name = tidy(name);
    if name.is_ascii() { name.to_ascii_lowercase() } else { unicode::fold(&name) }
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

/// The browser's own Unicode tables keep a copy out of the download.
#[cfg(target_arch = "wasm32")]
mod unicode {
    use js_sys::JsString;

    pub fn compose(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn fold(text: &str) -> String {
        JsString::from(text).to_upper_case().to_lower_case().into()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod unicode {
    use unicode_normalization::UnicodeNormalization;

    pub fn compose(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn fold(text: &str) -> String {
        text.to_uppercase().to_lowercase()
    }
}
