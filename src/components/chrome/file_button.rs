//! A button that asks for a file.

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

pub fn file_button(label: &'static str, chosen: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files().and_then(|files| files.get(0));
        // Otherwise the same file, mended, could not be chosen twice.
        input.set_value("");
        if let Some(file) = file {
            chosen.emit(file);
        }
    };
    html! { <label class="button small">{ label }<input type="file" class="unseen" {onchange} /></label> }
}
