//! Line icons, as paths on a 16 by 16 grid.

use yew::prelude::*;

pub const LOCK: &str = "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5";
pub const CHECK: &str = "M3 8.5l3.5 3.5L13 4.5";
pub const CROSS: &str = "M4 4l8 8M12 4l-8 8";
pub const ARROW: &str = "M2.5 8h11M9.5 4l4 4-4 4";
pub const RETURN: &str = "M6 2.5L3 5.5l3 3M3 5.5h6a4 4 0 0 1 0 8H5";
pub const HOURGLASS: &str = "M4 2h8M4 14h8M5 2c0 5 6 7 6 12M11 2c0 5-6 7-6 12";
pub const STAR: &str = "M8 1.5Q8.5 7.5 14.5 8 8.5 8.5 8 14.5 7.5 8.5 1.5 8 7.5 7.5 8 1.5z";
pub const SLIDERS: &str = "M2 4h12M2 8h12M2 12h12M5.5 2.5v3M10.5 6.5v3M6.5 10.5v3";

/// An icon is never alone: text beside it or a label on its parent says the same.
pub fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> }
}
