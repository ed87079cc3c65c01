//! JSON laid out as a person would write it, the same in every version.

/// A key and its value's JSON. A key without a value is left out.
pub(crate) type Entry<'a> = (&'a str, Option<String>);

pub(crate) fn text(text: &str) -> String {
    // Writing a string to memory cannot fail.
    serde_json::to_string(text).unwrap_or_default()
}

/// `[a, b]`.
pub(crate) fn list(items: &[String]) -> String {
    format!("[{}]", items.join(", "))
}

/// A list with one item a line, for a key of a [`file`].
pub(crate) fn rows(items: &[String]) -> String {
    if items.is_empty() {
        "[]".to_owned()
    } else {
        format!("[\n    {}\n  ]", items.join(",\n    "))
    }
}

/// `{"a": 1, "b": 2}`.
pub(crate) fn object(entries: &[Entry]) -> String {
    format!("{{{}}}", members(entries).join(", "))
}

/// An object with one key a line, for a key of a [`file`].
pub(crate) fn table(entries: &[Entry]) -> String {
    format!("{{\n    {}\n  }}", members(entries).join(",\n    "))
}

/// A whole file, with one key a line.
pub(crate) fn file(entries: &[Entry]) -> String {
    format!("{{\n  {}\n}}\n", members(entries).join(",\n  "))
}

fn members(entries: &[Entry]) -> Vec<String> {
    let member = |(key, value): &Entry| Some([&text(key), ": ", value.as_ref()?].concat());
    entries.iter().filter_map(member).collect()
}
