//! The campaign: the coast, and each of its levels.

mod level_page;

pub use level_page::LevelPage;

#[yew::component]
pub fn CoastPage() -> yew::Html {
    yew::html! {}
}
