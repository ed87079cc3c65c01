//! The daily, its calendar and practice.
use yew::prelude::*;
#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub date: Option<AttrValue>,
}
#[component]
pub fn DailyPage(_: &Props) -> Html {
    html! {}
}
#[component]
pub fn Practice() -> Html {
    html! {}
}
