//! What every page has around it: header, notices, panels, status line and settings.

mod dock;
mod file_button;
mod frame;
mod notices;
mod panel;
mod problem;
mod settings;
mod share;
mod shell;
mod shortcuts;
mod status_line;

pub use dock::dock;
pub use file_button::file_button;
pub use frame::Frame;
pub use panel::{Panel, PanelName};
pub use problem::{Problem, waiting};
pub use share::{Message, Share};
pub use shell::{Shell, ShellProvider, use_aloud, use_place, use_shell};
pub use shortcuts::use_shortcuts;
