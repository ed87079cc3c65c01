//! Numbers that cannot be mistaken for one another.

/// A count of ticks, or a tick's number. The opening position is at tick 0.
pub type Tick = u16;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident($width:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name($width);

        impl $name {
            /// The level format's limits keep every index within the type's width.
            pub(crate) const fn at(index: usize) -> Self {
                Self(index as $width)
            }

            pub(crate) const fn index(self) -> usize {
                self.0 as usize
            }

            /// Its number, counted from 1.
            pub const fn number(self) -> i64 {
                self.0 as i64 + 1
            }
        }
    };
}

id! {
    /// One card of a position, in order of appearance.
    CardId(u16)
}
id! {
    /// One card name of a level.
    KindId(u8)
}
id! {
    /// One recipe of a level, in file order.
    RecipeId(u8)
}
id! {
    /// One workstation.
    WorkstationId(u8)
}

/// The index that a number from an event stands for, among `count` things numbered from 1.
pub(super) fn index_of(number: i64, count: usize) -> Option<usize> {
    let index = usize::try_from(number).ok()?.checked_sub(1)?;
    (index < count).then_some(index)
}
