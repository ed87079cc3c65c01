//! The editor.
use yew::prelude::*;
#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: AttrValue,
    pub testing: bool,
}
#[component]
pub fn EditorPage(_: &Props) -> Html {
    html! {}
}
pub fn new_draft_id() -> String {
    String::new()
}
pub fn latest_draft_id(_: &crate::save::Save) -> String {
    String::new()
}
