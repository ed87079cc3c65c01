//! The generator's own random numbers, which no dependency or platform can change.

use super::{Pages, numbers};

/// The high half of SplitMix64.
pub(in crate::game_core) struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number from 0 up to, but not including, `sides`.
    pub fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((mixed >> 32) * sides as u64) >> 32) as usize
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.roll(100) < percent
    }

    /// One of some items, of which there must be at least one.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(items.len())]
    }

    /// One of some items, if there are any.
    pub fn among<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.roll(items.clone().count()))
    }

    /// The number of one of some pages, if there are any.
    pub fn page(&mut self, pages: Pages) -> Option<u8> {
        numbers(pages).nth(self.roll(pages.count_ones() as usize)).map(|number| number as u8)
    }
}
