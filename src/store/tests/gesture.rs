use crate::store::gesture::Effect::{self, *};
use crate::store::gesture::Gesture;
use crate::store::gesture::Input::{self, *};

const GRAB: Input = Down { pointer: 1, at: (100, 100), grabs: true };
const PULL: Input = Move { pointer: 1, at: (100, 120) };
const LET_GO: Input = Up { pointer: 1, at: (100, 130) };

fn run(inputs: &[Input]) -> (Gesture, Vec<Effect>) {
    inputs.iter().fold((Gesture::Idle, Vec::new()), |(gesture, mut effects), &input| {
        let (gesture, effect) = gesture.next(input);
        effects.extend(effect);
        (gesture, effects)
    })
}

#[test]
fn five_pixels_is_still_a_tap() {
    assert_eq!(run(&[GRAB, Move { pointer: 1, at: (105, 95) }, LET_GO]), (Gesture::Idle, vec![]));
}

#[test]
fn a_drag_lifts_follows_and_drops_once() {
    let effects = vec![Lift((0, 20)), Follow((0, 20)), Drop((100, 130))];
    assert_eq!(run(&[GRAB, PULL, PULL, LET_GO, LET_GO]), (Gesture::Over, effects));
}

#[test]
fn a_second_finger_or_a_cancel_sends_the_card_back() {
    for interruption in [Down { pointer: 2, at: (0, 0), grabs: false }, Cancel] {
        assert_eq!(
            run(&[GRAB, PULL, interruption, PULL, LET_GO]),
            (Gesture::Over, vec![Lift((0, 20)), Return])
        );
    }
}

#[test]
fn another_pointer_cannot_move_or_drop_the_card() {
    assert_eq!(
        run(&[GRAB, PULL, Move { pointer: 2, at: (0, 0) }, Up { pointer: 2, at: (0, 0) }]).1,
        [Lift((0, 20))]
    );
}

#[test]
fn a_long_press_inspects_and_is_no_tap() {
    assert_eq!(run(&[GRAB, Held, LET_GO]), (Gesture::Over, vec![Inspect]));
    assert_eq!(run(&[GRAB, LET_GO, Held]), (Gesture::Idle, vec![]));
}
