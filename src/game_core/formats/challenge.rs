//! Challenges: a winning run at the end of a level's address.
//!
//! A challenge holds moves and claims nothing. Its tick is found by playing them.
//!
//! ```
//! use beacon_table::game_core::{Action, Event, Level, Run, challenge, link};
//! use uuid::Uuid;
//!
//! let level = Level::read(br#"{
//!     "format": 1, "title": "Sprout", "table": ["Seed"], "goal": ["Flower"], "deadline": 3,
//!     "recipes": [{"name": "Grow", "consumes": ["Seed"], "creates": ["Flower"], "ticks": 1}]
//! }"#)?;
//! let mut run = Run::new(level.clone());
//! let place = Action::Place { cards: vec![1], workstation: 1 };
//! for action in [Action::Tick, place, Action::Start { workstation: 1 }, Action::Tick] {
//!     run.apply(Event::new(Uuid::new_v4(), action));
//! }
//! let address = link::write(&level) + &challenge::write(&run).expect("the run is won");
//!
//! let code = challenge::code_in(&address).expect("it has a challenge");
//! assert_eq!(challenge::replay(&code, link::read(&address)?)?.tick(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::sync::Arc;

use super::{address, packing};
use crate::game_core::{Action, Level, Position, ReadError, Run, Standing};

const PARAMETER: &str = "beat";
/// The most JSON that a challenge may hold. The longest run of the largest level needs less.
pub const MAX_BYTES: usize = 32 << 10;

/// For each tick, the starts before it: a workstation's number, and then its cards'.
type Moves = Vec<Vec<Vec<i64>>>;

/// Why a challenge cannot be used. Its level is no worse for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChallengeError {
    /// Its code fails its own check, or holds no list of moves.
    #[error("Its run is cut short or damaged.")]
    Damaged,
    /// It is past [`MAX_BYTES`].
    #[error("Its run is too large.")]
    TooLarge,
    /// Its version is later than this one knows.
    #[error("Its run was made by a newer version of Beacon Table.")]
    Newer,
    /// A move is refused, or the last tick is not a win.
    #[error("Its run does not win this level.")]
    DoesNotWin,
}

/// The `?beat=<code>` to add to the level's address, if the run stands won. It holds the winning
/// line alone, without what was undone, rewound or never started.
pub fn write(run: &Run) -> Option<String> {
    (run.position().standing() == Standing::Won).then_some(())?;
    let start = |action: &Action| match action {
        Action::Place { cards, workstation } => Some([&[*workstation], &cards[..]].concat()),
        _ => None,
    };
    let actions = run.straight();
    let ticks = actions.split_inclusive(|action| *action == Action::Tick);
    let moves: Moves = ticks.map(|actions| actions.iter().filter_map(start).collect()).collect();
    Some(format!("?{PARAMETER}={}", packing::pack(&serde_json::to_vec(&moves).ok()?)))
}

/// The code of the challenge in an address, valid or not.
pub fn code_in(address: &str) -> Option<String> {
    address::parameter(address, PARAMETER)
}

/// The won position to which a challenge's moves lead.
///
/// # Errors
/// The code cannot be read, or its moves do not win this level.
pub fn replay(code: &str, level: impl Into<Arc<Level>>) -> Result<Position, ChallengeError> {
    read(code, level.into()).map(|run| run.position().clone())
}

/// The won run that a challenge's moves make.
pub(crate) fn read(code: &str, level: Arc<Level>) -> Result<Run, ChallengeError> {
    let json = packing::unpack(code, MAX_BYTES).map_err(|error| match error {
        ReadError::Newer => ChallengeError::Newer,
        ReadError::TooLarge(_) => ChallengeError::TooLarge,
        _ => ChallengeError::Damaged,
    })?;
    let moves = serde_json::from_slice(&json).map_err(|_| ChallengeError::Damaged)?;
    win(level, &moves).ok_or(ChallengeError::DoesNotWin)
}

fn win(level: Arc<Level>, moves: &Moves) -> Option<Run> {
    let mut actions = Vec::new();
    for starts in moves {
        for start in starts {
            let (&workstation, cards) = start.split_first()?;
            let place = Action::Place { cards: cards.to_vec(), workstation };
            actions.extend([place, Action::Start { workstation }]);
        }
        actions.push(Action::Tick);
    }
    Run::rehearse(level, actions).filter(|run| run.position().standing() == Standing::Won)
}
