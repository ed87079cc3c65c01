//! The stretches of coast, one a chapter, and where each level's lamp stands.

use crate::campaign::{ACTS, Entry};
use crate::game_core::checksum;

/// The width of one chapter's scene, in the units of its picture, which is 340 high.
pub const SCENE_WIDTH: u16 = 240;

/// The levels in a scene. Its summit's lamp comes after theirs.
const LEVELS: usize = 6;

type Lamps = [(u16, u16); LEVELS + 1];

/// For each act, its picture and the lamps of each scene, in the order of its levels.
const COASTS: [(&str, &[Lamps]); 2] = [
    (
        "coast.svg",
        &[
            [(32, 236), (82, 219), (112, 170), (141, 219), (194, 208), (178, 262), (106, 78)],
            [(24, 238), (58, 192), (106, 233), (119, 160), (165, 210), (200, 226), (196, 84)],
            [(47, 240), (86, 258), (116, 220), (142, 252), (178, 248), (215, 246), (86, 76)],
            [(32, 240), (92, 198), (102, 262), (138, 230), (178, 208), (216, 261), (136, 76)],
            [(26, 224), (88, 180), (125, 283), (200, 250), (153, 164), (192, 79), (48, 110)],
        ],
    ),
    (
        "coast-night.svg",
        &[
            [(24, 250), (130, 256), (164, 187), (207, 217), (75, 219), (166, 156), (98, 92)],
            [(45, 230), (153, 196), (192, 100), (191, 163), (76, 186), (198, 254), (106, 76)],
            [(120, 184), (64, 264), (31, 182), (216, 248), (70, 170), (170, 176), (60, 80)],
            [(216, 220), (86, 258), (178, 167), (134, 194), (179, 97), (40, 160), (218, 110)],
        ],
    ),
];

/// One lamp of the coast, and so the scene around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shore {
    pub act: usize,
    pub scene: usize,
    pub lamp: usize,
}

impl Shore {
    /// A level that comes before the chapters stands first in the first scene. The lesson has no
    /// lamp, and borrows that one.
    pub fn of(entry: &Entry) -> Self {
        let in_act = |act: usize| {
            if let Some(scene) = ACTS[act].summits.iter().position(|other| other.id == entry.id) {
                return Some(Self { act, scene, lamp: LEVELS });
            }
            let order = ACTS[act].entries().position(|other| other.id == entry.id)?;
            Some(Self { act, scene: order / LEVELS, lamp: order % LEVELS })
        };
        (0..ACTS.len()).find_map(in_act).unwrap_or_default()
    }

    /// Somewhere in the first act, for a level outside the campaign.
    pub fn for_title(title: &str) -> Self {
        Self::among(0, COASTS[0].1.len(), title)
    }

    /// Somewhere in the second, before its last scene has the dawn.
    pub fn for_night(title: &str) -> Self {
        Self::among(1, COASTS[1].1.len() - 1, title)
    }

    fn among(act: usize, scenes: usize, title: &str) -> Self {
        let lot = checksum::crc(title.as_bytes()) as usize;
        Self { act, scene: lot % scenes, lamp: lot / scenes % LEVELS }
    }

    pub fn is_summit(self) -> bool {
        self.lamp == LEVELS
    }

    /// It is the lamp of its act's last level.
    pub fn is_last(self) -> bool {
        (self.scene + 1, self.lamp + 1) == (COASTS[self.act].1.len(), LEVELS)
    }

    pub fn picture(self) -> &'static str {
        COASTS[self.act].0
    }

    /// Of the whole picture.
    pub fn width(self) -> u16 {
        COASTS[self.act].1.len() as u16 * SCENE_WIDTH
    }

    pub fn centre(self) -> u16 {
        self.left() + SCENE_WIDTH / 2
    }

    /// How far down the picture to look, where there is no room for all of it.
    pub fn eye_level(self) -> u16 {
        if self.is_summit() { self.spot().1 } else { 190 }
    }

    pub fn is_western(self) -> bool {
        self.centre() < self.width() / 2
    }

    /// Where its lamp is within its scene.
    pub fn spot(self) -> (u16, u16) {
        COASTS[self.act].1[self.scene][self.lamp]
    }

    /// The scene's lamps within the whole picture, beginning with its own. No other level
    /// lights the summit's.
    pub fn lamps_from_own(self) -> impl Iterator<Item = (u16, u16)> {
        let (lamps, count) = (&COASTS[self.act].1[self.scene], LEVELS.max(self.lamp + 1));
        let in_turn = (0..count).map(move |step| lamps[(self.lamp + step) % count]);
        in_turn.map(move |(x, y)| (self.left() + x, y))
    }

    fn left(self) -> u16 {
        self.scene as u16 * SCENE_WIDTH
    }
}
