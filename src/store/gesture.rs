//! A pointer on a card: is it a tap, a long press or a drag?

/// Pixels from the page's top left corner.
pub type Point = (i32, i32);

/// How far a pointer may wander and still be tapping.
const SLOP: i32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gesture {
    #[default]
    Idle,
    Pressed {
        pointer: i32,
        origin: Point,
        held: bool,
    },
    Dragging {
        pointer: i32,
        origin: Point,
    },
    /// It was no tap, so the click that the browser sends next means nothing.
    Over,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// A pointer went down. Only the primary one, on a card, grabs.
    Down {
        pointer: i32,
        at: Point,
        grabs: bool,
    },
    Move {
        pointer: i32,
        at: Point,
    },
    Up {
        pointer: i32,
        at: Point,
    },
    /// The pointer has been down long enough for a long press.
    Held,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Inspect,
    /// The card is picked up, and is this far from its place.
    Lift(Point),
    Follow(Point),
    Drop(Point),
    Return,
}

impl Gesture {
    pub fn next(self, input: Input) -> (Self, Option<Effect>) {
        let offset = |origin: Point, at: Point| (at.0 - origin.0, at.1 - origin.1);
        match (self, input) {
            (Self::Idle | Self::Over, Input::Down { pointer, at, grabs: true }) => {
                (Self::Pressed { pointer, origin: at, held: false }, None)
            }
            (Self::Idle | Self::Over, Input::Down { .. }) => (Self::Idle, None),
            (Self::Pressed { .. }, Input::Down { .. } | Input::Cancel) => (Self::Over, None),
            (Self::Dragging { .. }, Input::Down { .. } | Input::Cancel) => {
                (Self::Over, Some(Effect::Return))
            }
            (Self::Pressed { pointer, origin, .. }, Input::Held) => {
                (Self::Pressed { pointer, origin, held: true }, Some(Effect::Inspect))
            }
            (Self::Pressed { pointer: own, origin, .. }, Input::Move { pointer, at })
                if pointer == own =>
            {
                let (x, y) = offset(origin, at);
                if x.abs().max(y.abs()) > SLOP {
                    (Self::Dragging { pointer, origin }, Some(Effect::Lift((x, y))))
                } else {
                    (self, None)
                }
            }
            (Self::Pressed { pointer: own, held, .. }, Input::Up { pointer, .. })
                if pointer == own =>
            {
                (if held { Self::Over } else { Self::Idle }, None)
            }
            (Self::Dragging { pointer: own, origin }, Input::Move { pointer, at })
                if pointer == own =>
            {
                (self, Some(Effect::Follow(offset(origin, at))))
            }
            (Self::Dragging { pointer: own, .. }, Input::Up { pointer, at }) if pointer == own => {
                (Self::Over, Some(Effect::Drop(at)))
            }
            _ => (self, None),
        }
    }
}
