//! A level from a link.
use yew::prelude::*;
#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AttrValue,
    pub children: Html,
}
#[component]
pub fn SharedPage(_: &Props) -> Html {
    html! {}
}
