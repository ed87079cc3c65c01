//! What there is room to show in a bar, a gap or a stretch. A name is shown whole or not at all.

use crate::view::breadth;

/// About how wide a letter is, beside the size of its type.
const LETTER: f32 = 0.58;
/// A bar of this height has its name under its pictures.
const TWO_LINES: f32 = 46.0;
/// A bar's border and padding, on both sides together.
const EDGES: f32 = 8.0;

/// The pixels in a tick and in a lane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scale {
    pub tick: f32,
    pub lane: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BarFit {
    /// The side of a picture, and the size of the type.
    pub art: f32,
    pub letters: f32,
    /// How many workers stand beside the product. With none, the first is a badge.
    pub workers: usize,
    pub name: NamePlace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamePlace {
    Under,
    Between,
    Nowhere,
}

pub fn text_width(words: &str, letters: f32) -> f32 {
    breadth::letters(words) as f32 * LETTER * letters
}

impl BarFit {
    pub fn new(name: &str, workers: usize, width: f32, height: f32) -> Self {
        let (room, letters) = (width - EDGES, (0.19 * height).clamp(10.5, 13.0));
        let words = text_width(name, letters);
        let is_named_under = height >= TWO_LINES && words <= room + 2.0;
        let tallest = height - EDGES - 4.0 - if is_named_under { letters + 1.0 } else { 0.0 };
        let largest = tallest.min(room).clamp(8.0, 46.0);
        // Pictures give up a little of their size to stand side by side.
        let side_with = |workers: usize| largest.min(room / (workers + 1) as f32 - 1.0);
        let is_legible = |&workers: &usize| side_with(workers) >= 0.58 * largest;
        let workers = (1..=workers).rev().find(is_legible).unwrap_or(0);
        let art = if workers > 0 { side_with(workers) } else { largest }.floor();
        let name = match room - (workers + 1) as f32 * (art + 1.0) {
            _ if is_named_under => NamePlace::Under,
            left if left >= words + 2.0 => NamePlace::Between,
            _ => NamePlace::Nowhere,
        };
        Self { art, letters, workers, name }
    }
}
