//! What every page has around it: header, notices, panels, status line and settings.

mod context;
mod dock;
mod frame;
mod lacking;
mod language;
mod masthead;
mod menu;
mod message_page;
mod notices;
mod panel;
mod request;
mod settings;
mod share;
mod shortcuts;
mod status_line;
mod today;
mod transfer;

pub use context::{
    ChallengeCode, SaveHandle, Shell, ShellProviders, use_aloud, use_place, use_save, use_shell,
};
pub use dock::Dock;
pub use frame::Frame;
pub use lacking::{LackingPage, use_contents};
pub use language::{Spoken, Worded, use_language};
pub use message_page::{Problem, Waiting};
pub use notices::ALERT;
pub use panel::{Panel, PanelButton, use_is_open};
pub use request::{Request, SettingChange};
pub use settings::SETTINGS;
pub use share::Share;
pub use shortcuts::{SHORTCUTS, use_shortcuts};
pub use status_line::{Line, StatusLine};
pub use today::{now, today};
pub use transfer::{EvictionAdvice, download_json};

pub use crate::store::shell::PanelName;
