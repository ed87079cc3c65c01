//! What a message can be given.

use fluent_bundle::FluentValue;

use crate::game_core::daily::Date;
use crate::game_core::deck::Fading;

pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )*};
}
numbers!(u8, u16, u32, i32, i64, usize);

impl Argument for Date {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Argument for Fading {
    fn value(&self) -> FluentValue<'_> {
        match self {
            Self::Wilts => "wilts",
            Self::GoesOut => "goes-out",
            Self::Cools => "cools",
            Self::FliesOff => "flies-off",
        }
        .into()
    }
}

pub(super) fn text<'a>(value: &'a FluentValue) -> Option<&'a str> {
    if let FluentValue::String(text) = value { Some(text) } else { None }
}
