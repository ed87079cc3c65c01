//! Asks the solver, in slices, so that the page never waits for it.

use yew::prelude::*;

use crate::features::play::store::Sender;
use crate::features::shell::{use_save, use_shell};
use crate::game_core::Position;
use crate::game_core::plan::{Counsel, Plan, Review};
use crate::game_core::solve::{self, Budget, Search, Verdict};
use crate::save::Settings;
use crate::store::shell::{Alert, ShellIntent};
use crate::store::{Game, Intent};
use crate::ui::{apart, use_answer, use_fetch};
use crate::view::coach::Coach;

/// What the solver makes of a position, once it knows.
#[hook]
pub fn use_verdict(position: Option<Position>) -> Option<Verdict> {
    use_answer(position, |position| {
        let mut search = Search::new(position, Budget::BROWSER);
        move || search.advance(solve::SLICE)
    })
}

apart!(REVIEW in panels -> Review, |(position, plan): (Position, Plan)| {
    Review::new(&position, &plan, Budget::BROWSER)
});

/// If the review's code cannot be had, the hint closes, and asking again tries again.
#[hook]
fn use_counsel(planned: Option<(Position, Plan)>, sender: &Sender) -> Option<Counsel> {
    let (shell, save, sender) = (use_shell(), use_save(), sender.clone());
    let has_failed = use_fetch(planned.as_ref().and(REVIEW.get().err()).as_slice()).is_some();
    use_effect_with(has_failed, move |&has_failed| {
        if has_failed {
            sender.send(Intent::CloseHint);
            shell.send(ShellIntent::Alert(Some(Alert::NotLoaded { is_saved: save.is_kept() })));
        }
    });
    let begin = REVIEW.get().ok();
    use_answer(begin.and(planned), |planned| {
        let mut review = begin.map(|begin| begin(planned.clone()));
        move || review.as_mut()?.advance(solve::SLICE)
    })
}

#[hook]
pub fn use_coach(game: &Game, sender: &Sender) -> Coach {
    let (position, save) = (game.position(), use_save());
    // A warning would say how many ticks there are to spare, and so what par is.
    let can_tell_par = game.wishing.is_none() && !game.is_par_secret();
    let warns = *use_memo(save, |save| save.get::<Settings>().warn) && can_tell_par;
    let opening = use_memo((), |()| Position::opening(position.shared_level()));
    let can_help = game.wishing.as_ref().is_none_or(|wishing| wishing.is_right());
    let is_asked = position.is_playing() && game.hint.is_some() && can_help;
    let planned =
        (is_asked && !game.plan.is_empty()).then(|| (position.clone(), game.plan.clone()));
    let present = (position.is_playing() && (warns || is_asked) && planned.is_none())
        .then(|| position.cleared());
    // At the opening, the search for par answers both questions.
    let opening = can_tell_par.then(|| (*opening).clone());
    let is_opening = opening.is_some() && present == opening;
    let par = use_verdict(opening);
    let outlook = use_verdict(present.filter(|_| !is_opening));
    let counsel = use_counsel(planned, sender);
    Coach::new(game, par.clone(), if is_opening { par } else { outlook }, counsel)
}
