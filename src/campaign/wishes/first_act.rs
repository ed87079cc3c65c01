use super::Wishes;

pub static WISHES: &[Wishes] = &[];
