//! What stands for a kind of card wherever it is pictured.

use crate::game_core::Kind;
use crate::game_core::checksum;
use crate::game_core::deck::DeckCard;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Art {
    Drawn(&'static DeckCard),
    /// For an author's own card: its mark, on a colour that its name decides.
    Emblem {
        mark: String,
        hue: u32,
    },
}

impl Art {
    pub fn of(kind: &Kind) -> Self {
        kind.picture().map_or_else(
            || Self::Emblem {
                mark: kind.mark().to_owned(),
                hue: checksum::crc(kind.name().as_bytes()) % 360,
            },
            Self::Drawn,
        )
    }
}
