mod catalogues;
mod levels;
mod names;
mod refusals;
mod sentences;
mod shapes;
mod uses;

use super::language::testing;

/// Runs a check in each language, and gives what it finds under the language's tag.
fn in_every_language(check: impl Fn() -> Vec<String>) -> Vec<String> {
    let found = testing::tags().into_iter().flat_map(|tag| {
        testing::language(&tag).speak();
        check().into_iter().map(move |fault| format!("{tag}: {fault}"))
    });
    found.collect()
}
