//! The reducer for what outlives any one page: what was last said, the open panel and the alert.

use std::rc::Rc;

use crate::game_core::ReadError;
use crate::game_core::challenge::ChallengeError;
use crate::save::ImportReport;

/// One is open at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelName {
    Menu,
    Settings,
    Shortcuts,
    HowTicksWork,
    Compare,
    Attempts,
    Share,
    Challenge,
    Remix,
    Wishes,
    Tries,
    Calendar,
    Shelf,
    Book,
    /// The card or the list of cards that is open in the editor.
    Subject,
}

/// A notice that stays until it is dismissed or the page is left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    /// A file was refused. With no error, the browser could not read it.
    NotALevel {
        name: String,
        error: Option<ReadError>,
    },
    /// An exported save was opened, and can be imported.
    SaveOffered {
        name: String,
        bytes: Rc<[u8]>,
    },
    Imported {
        name: String,
        outcome: Result<ImportReport, ReadError>,
    },
    ChallengeRefused(ChallengeError),
    /// By its own name for itself.
    LanguageNotLoaded(String),
    /// Some code could not be fetched.
    NotLoaded {
        is_saved: bool,
    },
    /// The address is of a draft that was deleted, or that this browser never had.
    DraftDeleted,
    DraftUnknown,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speech {
    /// Makes a repeat differ from what it repeats.
    pub serial: u32,
    /// It stands in the status line until the next move.
    pub said: Option<String>,
    /// What is on screen elsewhere and only needs speaking, each under its speaker's number.
    pub asides: Vec<(u32, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ShellState {
    pub speech: Speech,
    pub panel: Option<PanelName>,
    pub alert: Option<Alert>,
    /// Counts the choices of a language, since the same one may be chosen again after a failure.
    pub language_choices: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShellIntent {
    Say(String),
    /// Gives the status line back to the game.
    Hush,
    BeginAside(u32, String),
    EndAside(u32),
    Toggle(PanelName),
    ClosePanel,
    Alert(Option<Alert>),
    ChooseLanguage,
    /// Clears what belonged to the page that is being left.
    TurnPage,
}

impl ShellState {
    pub fn reduce(&mut self, intent: ShellIntent) {
        match intent {
            ShellIntent::Say(said) => {
                self.speech.serial += 1;
                self.speech.said = Some(said);
            }
            ShellIntent::Hush => self.speech.said = None,
            ShellIntent::BeginAside(speaker, words) => self.speech.asides.push((speaker, words)),
            ShellIntent::EndAside(speaker) => self.speech.asides.retain(|(own, _)| *own != speaker),
            ShellIntent::Toggle(panel) => self.panel = (self.panel != Some(panel)).then_some(panel),
            ShellIntent::ClosePanel => self.panel = None,
            ShellIntent::Alert(alert) => self.alert = alert,
            ShellIntent::ChooseLanguage => {
                self.language_choices += 1;
                self.alert.take_if(|alert| matches!(alert, Alert::LanguageNotLoaded(_)));
            }
            ShellIntent::TurnPage => {
                (self.speech.said, self.panel, self.alert) = (None, None, None)
            }
        }
    }
}
