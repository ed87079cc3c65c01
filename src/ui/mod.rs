//! Parts and hooks that know no game.

mod answer;
mod apart;
mod button;
mod controls;
mod drag;
mod hooks;
mod icon;
mod notice;
mod paper;
mod reducer;
pub mod screens;
mod sheet;
mod style;
mod text;

pub use answer::use_answer;
pub(crate) use apart::apart;
pub use apart::{Code, Part, use_fetch};
pub use button::{Actions, Button, FileButton, LinkButton, Look};
pub use controls::{Checkbox, Select};
pub use drag::{Drag, cancel_drag, use_drag};
pub use hooks::{use_before_paint, use_listener, use_size};
pub use icon::{Glyph, Icon};
pub use notice::Notice;
pub use paper::{Remark, paper};
pub use reducer::use_effectful_reducer;
pub use sheet::Sheet;
pub use style::styled;
pub use text::{Authored, Text, Unseen, authored, plain, unseen};
