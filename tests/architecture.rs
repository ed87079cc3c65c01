//! Holds each folder of `src/` to what `docs/architecture.md` says that it may use.

use std::fs;
use std::path::{Path, PathBuf};

/// In order: each part may use only parts before it, so there can be no cycle.
const LAYERS: [(&str, &[&str]); 17] = [
    ("game_core", &[]),
    ("direction", &[]),
    ("address", &["game_core"]),
    ("campaign", &["game_core"]),
    ("save", &["game_core", "campaign"]),
    ("store", &["game_core", "save"]),
    ("text", &["game_core", "direction", "campaign", "save", "store"]),
    ("view", &["game_core", "address", "campaign", "save", "store", "text"]),
    ("platform", &["save"]),
    ("ui", &["direction", "platform"]),
    ("features::shell", &[BASE]),
    ("features::play", &[BASE, "features::shell"]),
    ("features::campaign", PAGE),
    ("features::daily", PAGE),
    ("features::editor", PAGE),
    ("features::shared", PAGE),
    ("app", &[BASE, "features"]),
];
/// Stands for every part outside `features` and `app`.
const BASE: &str = "base";
const PAGE: &[&str] = &[BASE, "features::shell", "features::play"];
/// The one call on the browser that the core may make, in place of tables of its own.
const NORMALISING: &str = r#"js_sys::JsString::from(text.trim()).normalize("NFC")"#;
const BROWSER: [&str; 6] = ["web_sys", "js_sys", "wasm_bindgen", "gloo", "yew", "stylist"];
/// Any other method of the save counts as a write, so a new one is barred until it is listed here.
const SAVE_READERS: [&str; 15] = [
    "attempts",
    "day",
    "days",
    "draft",
    "export",
    "get",
    "has_draft_moved_on",
    "has_table_moved_on",
    "has_won_any",
    "is_begun",
    "is_kept",
    "notices",
    "result",
    "run",
    "shelf",
];

fn files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| files(&entry.unwrap().path())).collect()
    } else {
        Vec::from_iter(path.is_file().then(|| path.to_owned()))
    }
}

/// A part's files with their text, leaving out its tests.
fn sources(part: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new("src").join(part.replace("::", "/"));
    let all = [files(&folder), files(&folder.with_extension("rs"))].concat();
    assert!(!all.is_empty(), "{part} has no files");
    let is_test = |file: &PathBuf| file.iter().any(|name| name == "tests" || name == "tests.rs");
    let read = |file: PathBuf| {
        let text = fs::read_to_string(&file).unwrap();
        (file, text.split("\nmod tests {").next().unwrap().to_owned())
    };
    all.into_iter().filter(|file| !is_test(file)).map(read).collect()
}

fn may_use(allowed: &str, path: &str) -> bool {
    match allowed {
        BASE => !["features", "app", "{"].iter().any(|part| path.starts_with(part)),
        part => path.starts_with(part),
    }
}

#[test]
fn every_part_of_the_crate_is_a_layer() {
    let folders = ["src", "src/features"].into_iter().flat_map(|it| fs::read_dir(it).unwrap());
    for path in folders.map(|entry| entry.unwrap().path().with_extension("")) {
        let part = path.strip_prefix("src").unwrap().to_str().unwrap().replace(['/', '\\'], "::");
        let is_glue =
            ["bin", "features", "features::mod", "lib", "main", "testing"].contains(&&*part);
        assert!(is_glue || LAYERS.iter().any(|layer| layer.0 == part), "{part}");
    }
}

#[test]
fn each_layer_uses_only_what_it_may() {
    let mut breaches = Vec::new();
    for (part, allowed) in LAYERS {
        for (file, text) in sources(part) {
            for path in text.split("crate::").skip(1).map(|rest| rest.lines().next().unwrap()) {
                if !allowed.iter().chain([&part]).any(|allowed| may_use(allowed, path)) {
                    breaches.push(format!("{} uses {path}", file.display()));
                }
            }
        }
    }
    assert_eq!(breaches, [""; 0]);
}

#[test]
fn nothing_below_the_platform_calls_the_browser() {
    for (file, text) in
        LAYERS.iter().take_while(|it| it.0 != "platform").flat_map(|it| sources(it.0))
    {
        let text = text.replace(NORMALISING, "");
        let used = BROWSER.iter().find(|name| text.contains(&format!("{name}::")));
        assert_eq!(used, None, "{}", file.display());
    }
}

/// The public methods of `Save`, other than those that only read.
fn save_writers() -> Vec<String> {
    let mut writers = Vec::new();
    for (_, text) in sources("save") {
        for block in text.split("\nimpl Save {").skip(1) {
            let methods = block.split("\n}").next().unwrap().split("pub fn ").skip(1);
            let methods = methods.filter_map(|method| method.split_once('('));
            let methods = methods.filter(|(_, rest)| rest.trim_start().starts_with("&self"));
            writers.extend(methods.map(|(name, _)| name.split('<').next().unwrap().to_owned()));
        }
    }
    writers.retain(|name| !SAVE_READERS.contains(&name.as_str()));
    writers
}

#[test]
fn only_the_app_writes_the_save() {
    let writers = save_writers();
    assert!(writers.iter().any(|name| name == "erase"), "the save's methods were not found");
    let mut breaches = Vec::new();
    for (file, text) in ["features", "view", "text", "store"].into_iter().flat_map(sources) {
        // Other types have methods of the same names, so the receiver must be a save.
        let text: String = text.to_lowercase().split_whitespace().collect();
        for name in &writers {
            let calls = ["save.", "save().", "save::"].map(|receiver| format!("{receiver}{name}"));
            let is_made =
                |call| ["(", "::<"].iter().any(|it| text.contains(&format!("{call}{it}")));
            if calls.iter().any(is_made) {
                breaches.push(format!("{} calls {name}", file.display()));
            }
        }
    }
    assert_eq!(breaches, [""; 0]);
}

#[test]
fn styles_take_colours_and_breakpoints_from_tokens() {
    for (file, text) in [sources("ui"), sources("features")].concat() {
        let sheets = text.split("css!(").skip(1).map(|rest| rest.split("\n}").next().unwrap());
        for line in sheets.flat_map(str::lines) {
            let is_hex = line
                .split('#')
                .skip(1)
                .any(|rest| rest.starts_with(|it: char| it.is_ascii_hexdigit()));
            let is_breakpoint = line.contains("@media") && line.contains("px");
            assert!(
                !(is_hex || is_breakpoint || line.contains("rgb(")),
                "{}: {line}",
                file.display()
            );
        }
    }
}
