//! The felt's geometry, in pixels from its top left corner. It follows from the level and the
//! felt's size alone, so nothing changes size or place because a card has come or gone.

use tiny_sort::stable::sort_by_key;

use super::piles::{places_needed, table_places};
use crate::game_core::{Level, Position, WorkstationId, words};

/// With less height than this, the spent cards go beside the others and not under them.
const TALL: f32 = 250.0;
const SPENT_ROOM: f32 = 30.0;
const SPENT_CARD: f32 = 22.0;
const SPENT_HEADING: f32 = 66.0;
/// Room for the label that hangs over the felt's top edge.
const RIM: f32 = 11.0;
const GUIDE: f32 = 36.0;
/// Smaller cards could not be read, so the felt scrolls instead.
const SMALLEST: f32 = 40.0;
/// A little over the least that a target may be, since a scale is rounded down.
const PRESSABLE: f32 = 24.5;
const TALLEST: u16 = 200;
const NARROWEST_PLANK: f32 = 112.0;
/// A narrower plank has its Start under its cards.
const WIDE_PLANK: f32 = 168.0;
const BUTTON: f32 = 25.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// Where a card's top left corner is, and how much of its full size it has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub x: f32,
    pub y: f32,
    pub scale: f32,
}

/// What a level asks of the felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    pub workstations: usize,
    /// The piles in its largest recipe.
    pub stack: usize,
    /// The piles of its opening table, and all the places that it may come to use.
    pub opening: usize,
    pub places: usize,
    pub has_guide: bool,
}

/// A workstation's plank, the tray on it for cards, and the panel for Start or its progress.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Plank {
    pub whole: Rect,
    pub tray: Rect,
    pub panel: Rect,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub card_width: f32,
    pub card_height: f32,
    /// Between neighbouring places on the table.
    pub gap: f32,
    pub planks: Vec<Plank>,
    pub guide: Rect,
    pub loose: Rect,
    pub spent: Rect,
    /// It is more than was given if the cards cannot fit.
    pub height: f32,
    /// The corner of each place on the table.
    places: Vec<(f32, f32)>,
    stack: usize,
}

impl Needs {
    pub fn of(level: &Level, has_guide: bool) -> Self {
        let stacks = level.recipes().map(|(_, recipe)| words::tally(recipe.stack()).len());
        Self {
            workstations: level.workstations(),
            stack: stacks.max().unwrap_or(0).max(2),
            opening: table_places(&Position::opening(level.clone())).len(),
            places: places_needed(level),
            has_guide,
        }
    }
}

/// The measures that do not depend on the size of a card.
struct Room {
    needs: Needs,
    gap: f32,
    /// Inside the margins, and above any strip for the spent cards.
    inner: Rect,
    loose_width: f32,
    plank_columns: usize,
    widest_plank: f32,
}

#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    rows: usize,
    card_width: f32,
    card_height: f32,
}

impl Room {
    fn new(needs: Needs, width: f32, height: f32, is_tight: bool) -> Self {
        let gap =
            if is_tight { 2.0 } else { (width.min(2.0 * height) / 90.0).clamp(3.0, 9.0).floor() };
        let (top, is_tall) = (RIM.max(1.5 * gap), height >= TALL && !is_tight);
        let bottom = if is_tall { SPENT_ROOM + gap } else { gap };
        let inner =
            Rect { x: gap, y: top, width: width - 2.0 * gap, height: height - top - bottom };
        let count = needs.workstations;
        let fits_one_row = inner.width / count as f32 >= NARROWEST_PLANK;
        let plank_columns = if fits_one_row { count } else { count.div_ceil(2) };
        Self {
            needs,
            gap,
            inner,
            loose_width: if is_tall { inner.width } else { inner.width - SPENT_ROOM },
            plank_columns,
            widest_plank: (inner.width + gap) / plank_columns as f32 - gap,
        }
    }

    fn plank_rows(&self) -> f32 {
        self.needs.workstations.div_ceil(self.plank_columns) as f32
    }

    fn guide_height(&self) -> f32 {
        if self.needs.has_guide { GUIDE } else { 0.0 }
    }

    fn plank_height(&self, tray_height: f32) -> f32 {
        let button = if self.widest_plank < WIDE_PLANK { BUTTON + self.gap } else { 0.0 };
        tray_height + button + 2.0 * self.gap
    }

    fn least_tray(&self, grid: Grid) -> f32 {
        let widest_card = self.widest_plank / self.needs.stack as f32;
        (0.66 * grid.card_height).min(widest_card).max(30.0)
    }

    fn spare_height(&self, grid: Grid) -> f32 {
        let planks = self.plank_rows() * (self.plank_height(self.least_tray(grid)) + self.gap);
        let cards = grid.rows as f32 * (grid.card_height + self.gap);
        self.inner.height - planks - self.guide_height() - cards
    }

    /// The rows and columns in which the cards are largest. Another row must gain a good deal.
    fn grid(&self) -> Grid {
        let places = self.needs.places.max(1);
        let largest_in = |rows: usize| {
            let columns = places.div_ceil(rows);
            let widest = ((self.loose_width + self.gap) / columns as f32 - self.gap).floor();
            let heights = (SMALLEST as u16..=TALLEST).rev().map(f32::from);
            let sized = heights.filter(|&height| height <= 1.36 * widest).map(|card_height| {
                // A small card is square, so that its name still fits.
                let card_width = widest.min(0.62 * card_height + 20.0).floor();
                Grid { columns, rows, card_width, card_height }
            });
            sized
                .filter(|grid| grid.card_width >= SMALLEST)
                .find(|&it| self.spare_height(it) >= 0.0)
        };
        let area = |grid: &Grid| (grid.card_width * grid.card_height) as usize / (3 + grid.rows);
        (1..=places.min(8)).rev().filter_map(largest_in).max_by_key(area).unwrap_or_else(|| {
            let side = SMALLEST;
            let columns = (((self.loose_width + self.gap) / (side + self.gap)) as usize).max(1);
            Grid { columns, rows: places.div_ceil(columns), card_width: side, card_height: side }
        })
    }

    /// A plank is as large as its work, and its row is centred.
    fn planks(&self, grid: Grid, top: f32, tray_height: f32) -> Vec<Plank> {
        let (gap, height) = (self.gap, self.plank_height(tray_height));
        let card = grid.card_width * tray_height / grid.card_height + 2.0;
        let panel_width = (0.35 * self.widest_plank).clamp(60.0, 230.0).floor();
        let work = (self.needs.stack as f32 * card).max(NARROWEST_PLANK) + panel_width + 3.0 * gap;
        let width = self.widest_plank.min(work).floor();
        let plank = |index: usize| {
            let (row, column) = (index / self.plank_columns, index % self.plank_columns);
            let beside = self.plank_columns.min(self.needs.workstations - row * self.plank_columns);
            let left =
                self.inner.x + (self.inner.width + gap - beside as f32 * (width + gap)) / 2.0;
            let x = (left + column as f32 * (width + gap)).round();
            let y = top + row as f32 * (height + gap);
            let face =
                Rect { x: x + gap, y: y + gap, width: width - 2.0 * gap, height: tray_height };
            let (tray, panel) = if self.widest_plank < WIDE_PLANK {
                (face, Rect { y: face.y + tray_height + gap, height: BUTTON, ..face })
            } else {
                let tray = Rect { width: face.width - panel_width - gap, ..face };
                (tray, Rect { x: tray.x + tray.width + gap, width: panel_width, ..face })
            };
            Plank { whole: Rect { x, y, width, height }, tray, panel }
        };
        (0..self.needs.workstations).map(plank).collect()
    }

    /// The opening's cards lie in the middle of each row, and later ones beside them.
    fn places(&self, grid: Grid, loose: Rect) -> Vec<(f32, f32)> {
        let Grid { columns, rows, .. } = grid;
        let (across, down) = (grid.card_width + self.gap, grid.card_height + self.gap);
        let left = loose.x + (loose.width + self.gap - columns as f32 * across) / 2.0;
        let top = loose.y + (loose.height + self.gap - rows as f32 * down) / 2.0;
        let mut cells: Vec<_> =
            (0..rows * columns).map(|at| (at / columns, at % columns)).collect();
        sort_by_key(&mut cells, |&(row, column)| {
            // Rows that the opening does not need are left to the last, and may be out of sight.
            let used = rows.min(self.needs.opening.div_ceil(columns).max(2));
            if row >= used {
                return usize::MAX;
            }
            let dealt = (self.needs.opening + used - 1 - row) / used;
            let first = columns.saturating_sub(dealt) / 2;
            let right = (column + 1).saturating_sub(first + dealt);
            (2 * right).max(2 * first.saturating_sub(column) + usize::from(column < first))
        });
        let corner = |(row, column): (usize, usize)| {
            ((left + column as f32 * across).round(), (top + row as f32 * down).round())
        };
        cells.into_iter().map(corner).collect()
    }
}

impl Layout {
    pub fn new(needs: Needs, width: f32, height: f32) -> Self {
        let easy = Self::in_room(Room::new(needs, width, height, false), height);
        if easy.height <= height {
            easy
        } else {
            Self::in_room(Room::new(needs, width, height, true), height)
        }
    }

    /// The height at which the smallest cards just fit.
    pub fn least_height(needs: Needs, width: f32) -> f32 {
        Self::new(needs, width, 0.0).height
    }

    fn in_room(room: Room, height: f32) -> Self {
        let needs = room.needs;
        let (grid, Room { gap, inner, .. }) = (room.grid(), &room);
        let spare = room.spare_height(grid);
        let (lacking, spare) = ((-spare).max(0.0).ceil(), spare.max(0.0));

        let tray = room.least_tray(grid) + 0.5 * spare / room.plank_rows();
        let tray = tray.min(0.9 * grid.card_height).max(room.least_tray(grid)).floor();
        let planks = room.planks(grid, (inner.y + 0.1 * spare).floor(), tray);
        let under = planks.last().map_or(0.0, |last| last.whole.y + last.whole.height) + gap;
        let guide = Rect { y: under, height: room.guide_height(), ..*inner };
        let (y, bottom) = (under + guide.height, inner.y + inner.height + lacking);
        let loose = Rect { x: inner.x, y, width: room.loose_width, height: bottom - y };
        let spent = if loose.width < inner.width {
            Rect { x: loose.x + loose.width, width: SPENT_ROOM, ..loose }
        } else {
            Rect { y: bottom, height: SPENT_ROOM, ..*inner }
        };
        Self {
            card_width: grid.card_width,
            card_height: grid.card_height,
            gap: *gap,
            places: room.places(grid, loose),
            stack: needs.stack,
            height: height + lacking,
            planks,
            guide,
            loose,
            spent,
        }
    }

    pub fn place_count(&self) -> usize {
        self.places.len()
    }

    pub fn on_table(&self, place: usize) -> Pose {
        let (x, y) = self.places[place.min(self.places.len() - 1)];
        Pose { x, y, scale: 1.0 }
    }

    /// Piles shrink only when there are more than any recipe takes. They may then make two rows, and
    /// overlap sooner than become too small to press.
    pub fn in_stack(&self, at: WorkstationId, index: usize, count: usize) -> Pose {
        let (tray, slots) = (self.planks[at.index()].tray, count.max(self.stack));
        let scale_in = |rows: usize| {
            let across = (tray.width + 2.0) / slots.div_ceil(rows) as f32 - 2.0;
            (across / self.card_width).min(tray.height / rows as f32 / self.card_height).min(1.0)
        };
        let least = PRESSABLE / self.card_width.min(self.card_height);
        let rows = if scale_in(2) > scale_in(1).max(least) { 2 } else { 1 };
        let (scale, columns) = (scale_in(rows).max(least), slots.div_ceil(rows));
        let (width, down) = (self.card_width * scale, self.card_height * scale);
        let across = (width + 2.0).min((tray.width - width) / (columns - 1).max(1) as f32);
        let left = tray.x + (tray.width - width - (columns - 1) as f32 * across) / 2.0;
        let top = tray.y + (tray.height - rows as f32 * down) / 2.0;
        let (row, column) = ((index / columns) as f32, (index % columns) as f32);
        Pose { x: (left + column * across).round(), y: (top + row * down).round(), scale }
    }

    /// Whether the spent cards lie in a strip under the rest, with room for words.
    pub fn has_strip(&self) -> bool {
        self.spent.width > SPENT_ROOM
    }

    /// They fan out from a corner, as far as there is room.
    pub fn among_spent(&self, index: usize) -> Pose {
        let scale = (SPENT_CARD / self.card_width).min((SPENT_ROOM - 2.0) / self.card_height);
        let (Rect { x, y, width, height }, index) = (self.spent, index as f32);
        if self.has_strip() {
            Pose { x: x + SPENT_HEADING + (9.0 * index).min(0.2 * width), y: y + 1.0, scale }
        } else {
            let lowest = y + height - SPENT_ROOM - 12.0;
            Pose { x: x + 6.0, y: (lowest - 4.0 * index).max(y), scale }
        }
    }
}
