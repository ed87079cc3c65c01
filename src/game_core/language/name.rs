//! How names are tidied and matched.

/// Text as it is shown: trimmed, with its accents composed.
pub(crate) fn tidy(text: &str) -> String {
    // A browser has Unicode's tables already, and they would be a tenth of the download.
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text.trim()).normalize("NFC").into();
    #[cfg(not(target_arch = "wasm32"))]
    unicode_normalization::UnicodeNormalization::nfc(text.trim()).collect()
}

/// Two names match when their keys are equal.
pub(crate) fn key(name: &str) -> String {
    tidy(name).to_uppercase().to_lowercase()
}

pub(crate) fn same(one: &str, other: &str) -> bool {
    // The editor compares very many names at each keystroke, and most need no tidying.
    if one.is_ascii() && other.is_ascii() {
        return one.trim().eq_ignore_ascii_case(other.trim());
    }
    key(one) == key(other)
}

/// One of the game's own names as part of an id: `glow-jar`.
pub(crate) fn slug(name: &str) -> String {
    name.to_ascii_lowercase().replace(' ', "-")
}

/// The candidate that is the fewest typing slips away from `name`.
pub(crate) fn nearest<'a>(name: &str, candidates: &[&'a str]) -> Option<&'a str> {
    // The start of a very long name is enough to judge by, and keeps the refusal quick.
    let start = |text: &str| key(text).chars().take(64).collect::<String>();
    let typed = start(name);
    candidates.iter().copied().min_by_key(|other| strsim::levenshtein(&typed, &start(other)))
}

/// Whether two names are so alike that one may be the other, mistyped.
pub(crate) fn is_slip(one: &str, other: &str) -> bool {
    let slips = strsim::levenshtein(&key(one), &key(other));
    slips <= 2 && slips * 2 < one.chars().count()
}
