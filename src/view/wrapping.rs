//! Breaks a title into lines, which a canvas cannot do for itself.

/// It breaks at a space, or else within a word that is too long, as a title in Chinese may be.
pub fn lines<'a>(words: &'a str, fits: &dyn Fn(&str) -> bool) -> Vec<&'a str> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for (at, letter) in words.char_indices() {
        if letter != ' ' && at > start && !fits(&words[start..at + letter.len_utf8()]) {
            let end = words[start..at].rfind(' ').map_or(at, |space| start + space + 1);
            lines.push(words[start..end].trim_end());
            start = end;
        }
    }
    lines.push(&words[start..]);
    lines
}

#[cfg(test)]
mod tests {
    use super::lines;

    #[test]
    fn it_breaks_at_spaces_and_within_a_word_only_if_it_must() {
        let wrapped =
            |words| lines(words, &|line| line.replace('\u{301}', "").chars().count() <= 5);
        assert_eq!(wrapped("Lamp"), ["Lamp"]);
        assert_eq!(wrapped("A Jar of Oil"), ["A Jar", "of", "Oil"]);
        assert_eq!(wrapped("A Lighthouse"), ["A", "Light", "house"]);
        assert_eq!(wrapped("海边的灯塔之夜"), ["海边的灯塔", "之夜"]);
        assert_eq!(wrapped("Marie\u{301}es"), ["Marie\u{301}", "es"]);
        assert_eq!(lines("ab", &|_| false), ["a", "b"]);
    }
}
