//! The breakpoints, as media conditions. A stylesheet's own rules are for a wide screen.

/// A phone held either way, or a small window.
pub const SMALL: &str = "(width < 900px), (height < 560px)";
/// Too narrow for two columns.
pub const UPRIGHT: &str = "(width < 640px), (width < 900px) and (height >= 560px)";
/// The smallest phones.
pub const NARROW: &str = "(width < 360px)";
/// Wide enough for two columns, but short of height.
pub const SIDEWAYS: &str = "(width >= 640px) and (height < 560px)";
/// [`WIDE`], but only just.
pub const SNUG: &str = "(900px <= width < 1200px) and (height >= 560px)";
/// Neither [`UPRIGHT`] nor [`SIDEWAYS`].
pub const WIDE: &str = "(width >= 900px) and (height >= 560px)";
