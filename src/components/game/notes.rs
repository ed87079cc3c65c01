//! Where the hint and the result go: under the book, or above the dock on a phone.

use web_sys::Element;
use yew::prelude::*;

use crate::components::markup::wrap;
use crate::components::style::{flags, include_css, scoped};
use crate::platform::height::HeightWatch;
use crate::platform::paint;

static CSS: &str = include_css!("notes.css");

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Takes no more or less room than before, and overlaps the book if it must. Resizing the book
    /// or the page is slow, so it waits for the frame that draws the table.
    pub held: bool,
    pub children: Html,
}

#[component]
pub fn Notes(&Props { held, ref children }: &Props) -> Html {
    let (node, dock_height) = (use_node_ref(), use_dock_height());
    // In the browser's own 64ths of a pixel, since printing a float adds 7 kB to the download.
    let measure = |shown: Element| (shown.get_bounding_client_rect().height() * 64.0) as usize;
    let height = node.cast().filter(|_| held).map(measure);
    let height = height.map_or_else(String::new, |height| format!("height:calc({height}px / 64)"));
    let style = format!("--clearance:{dock_height}px;{height}");
    html! {
        <div ref={node} class={flags(scoped(CSS), &[("held", held)])} {style}>
            { wrap("div", "pad", vec![children.clone()]) }
        </div>
    }
}

/// A long reply makes the dock taller, and on a phone its caution floats on top of it.
#[hook]
fn use_dock_height() -> i32 {
    let height = use_state_eq(|| 0);
    let setter = height.setter();
    use_effect_with((), move |()| {
        let tell = move |height| {
            let setter = setter.clone();
            paint::after(Box::new(move || setter.set(height)))
        };
        let watch = HeightWatch::new(".dock, .dock-note", Box::new(tell));
        move || drop(watch)
    });
    *height
}
