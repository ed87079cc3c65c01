//! The campaign as the player has lit it, and where to go next.

use super::shore::Shore;
use crate::address::Address;
use crate::campaign::{self, ACTS, Entry, FIRST_LIGHT, FIRST_PLAN};
use crate::save::{Best, Save, Slot};
use crate::text::campaign as text;

/// One level on the coast.
#[derive(Clone, Copy, PartialEq)]
pub struct Light {
    pub entry: &'static Entry,
    pub shore: Shore,
    pub best: Option<Best>,
    /// It has moves or a plan, and has never been won.
    pub is_half_played: bool,
}

impl Light {
    fn of(entry: &'static Entry, save: &Save) -> Self {
        let slot = Slot::Campaign(entry.id);
        let best = save.result(slot).best();
        let is_half_played = best.is_none() && save.is_begun(slot);
        Self { entry, shore: Shore::of(entry), best, is_half_played }
    }

    pub fn is_lesson(&self) -> bool {
        self.entry.id == FIRST_PLAN.id
    }

    pub fn is_lit(&self) -> bool {
        self.best.is_some()
    }

    pub fn is_at_par(&self) -> bool {
        self.best.is_some_and(|best| best.tick <= self.entry.par)
    }

    pub fn name(&self) -> String {
        match self.best {
            Some(best) => text::won(self.entry.title, best, self.is_at_par()),
            None => text::not_won(self.entry.title, self.is_half_played),
        }
    }

    pub fn mark(&self, is_next: bool) -> String {
        match self.best {
            Some(best) => text::best_mark(best, self.is_at_par()),
            None if self.is_half_played => text::HALF_PLAYED.to_owned(),
            None if is_next => text::NEXT.to_owned(),
            None if self.is_lesson() => text::LESSON.to_owned(),
            None => String::new(),
        }
    }
}

/// What the coast scrolls to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Scene { act: usize, scene: usize },
    Ending { act: usize },
}

#[derive(PartialEq)]
pub struct Coast {
    pub lights: Vec<Light>,
    /// It is in no count and no ending.
    pub lesson: Light,
}

impl Coast {
    pub fn of(save: &Save) -> Self {
        let lights = campaign::entries().map(|entry| Light::of(entry, save)).collect();
        Self { lights, lesson: Light::of(&FIRST_PLAN, save) }
    }

    pub fn tally(&self) -> String {
        let count = |test: fn(&Light) -> bool| self.lights.iter().filter(|it| test(it)).count();
        text::tally(count(Light::is_lit), count(Light::is_at_par), self.lights.len())
    }

    pub fn act(&self, act: usize) -> impl Iterator<Item = &Light> {
        self.lights.iter().filter(move |light| light.shore.act == act)
    }

    pub fn has_ending(&self, act: usize) -> bool {
        ACTS[act]
            .is_complete(|entry| self.act(act).any(|it| it.entry.id == entry.id && it.is_lit()))
    }

    /// The first that is still dark. The lesson is next only straight after First Light.
    pub fn next(&self) -> Option<&Light> {
        let lit = self.lights.iter().filter(|light| light.is_lit()).map(|light| light.entry.id);
        if lit.eq([FIRST_LIGHT.id]) && !self.lesson.is_lit() {
            return Some(&self.lesson);
        }
        self.lights.iter().find(|light| !light.is_lit())
    }

    /// At the level just left, or else at one that is half played, or else at the next.
    pub fn whereabouts(&self, place: Option<&Address>) -> Whereabouts {
        let just_left = self
            .lights
            .iter()
            .chain([&self.lesson])
            .find(|light| place == Some(&address_of(light.entry)));
        let half_played = self.lights.iter().rfind(|light| light.is_half_played);
        match just_left.or(half_played).or(self.next()).map(|light| light.shore) {
            Some(Shore { act, .. }) if self.has_ending(act) => Whereabouts::Ending { act },
            Some(Shore { act, scene, .. }) => Whereabouts::Scene { act, scene },
            None => Whereabouts::Ending { act: ACTS.len() - 1 },
        }
    }
}

pub fn address_of(entry: &Entry) -> Address {
    Address::Level(entry.id.to_owned())
}

/// The level to offer after a win: the act's next, or after its last the first that is still
/// dark. With none dark there is none, since the act's ending is due. Only a player who has won
/// nothing later goes by way of the lesson.
pub fn level_after(won: &Entry, save: &Save) -> Option<&'static Entry> {
    let act = &ACTS[Shore::of(won).act];
    let is_won = |entry: &Entry| save.result(Slot::Campaign(entry.id)).best().is_some();
    if won.id == FIRST_PLAN.id {
        return campaign::entries().nth(1);
    }
    if won.id == FIRST_LIGHT.id && !campaign::entries().skip(1).any(is_won) {
        return Some(&FIRST_PLAN);
    }
    let dark = act.entries().find(|entry| entry.id != won.id && !is_won(entry))?;
    Some(act.entries().skip_while(|entry| entry.id != won.id).nth(1).unwrap_or(dark))
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::testing::{keep, played, record_win};

    fn having_won(entries: impl Iterator<Item = &'static Entry>) -> Save {
        let save = Save::open(None, 0);
        for entry in entries {
            record_win(&save, Slot::Campaign(entry.id), entry.par);
        }
        save
    }

    fn after(id: &str, save: &Save) -> Option<&'static str> {
        level_after(campaign::find(id).unwrap(), save).map(|entry| entry.id)
    }

    #[test]
    fn the_first_ending_is_earned_by_the_first_act_alone() {
        let save = having_won(ACTS[0].entries());
        let coast = Coast::of(&save);
        assert_eq!([coast.has_ending(0), coast.has_ending(1)], [true, false]);
        assert_eq!(after("last-light", &save), None);
        assert_eq!(coast.next().unwrap().entry.id, "after-midnight");

        let last_light = Address::Level("last-light".to_owned());
        assert_eq!(coast.whereabouts(Some(&last_light)), Whereabouts::Ending { act: 0 });
        assert_eq!(coast.whereabouts(None), Whereabouts::Scene { act: 1, scene: 0 });
    }

    #[test]
    fn the_last_level_of_an_act_leads_back_to_one_that_was_skipped() {
        let save = having_won(campaign::entries().filter(|entry| entry.id != "side-by-side"));
        assert_eq!(after("last-light", &save), Some("side-by-side"));
        assert_eq!(after("first-light", &save), campaign::entries().nth(1).map(|entry| entry.id));
        assert_eq!(after("side-by-side", &save), None);
        assert_eq!(after("after-midnight", &save), None);
    }

    #[test]
    fn a_new_player_goes_by_way_of_the_lesson_which_is_not_counted() {
        let save = having_won([&FIRST_LIGHT].into_iter());
        assert_eq!(after("first-light", &save), Some("first-plan"));
        assert_eq!(Coast::of(&save).next().unwrap().entry.id, "first-plan");

        let taught = having_won([&FIRST_LIGHT, &FIRST_PLAN].into_iter());
        assert_eq!(after("first-plan", &taught), Some("two-ways-round"));
        assert_eq!(Coast::of(&taught).next().unwrap().entry.id, "two-ways-round");
        assert_eq!(Coast::of(&taught).tally(), text::tally(1, 1, 54));
    }

    #[test]
    fn nobody_who_has_won_a_later_level_is_sent_to_the_lesson() {
        let save = having_won([&FIRST_LIGHT, campaign::find("the-ferry").unwrap()].into_iter());
        assert_eq!(after("first-light", &save), Some("two-ways-round"));
        assert_eq!(Coast::of(&save).next().unwrap().entry.id, "two-ways-round");

        let coast = Coast::of(&having_won(campaign::entries()));
        assert!(coast.next().is_none() && coast.has_ending(0) && coast.has_ending(1));
    }

    #[test]
    fn a_half_played_level_is_marked_and_is_where_the_player_is() {
        let save = Save::open(None, 0);
        keep(&save, Slot::Campaign("last-light"), &played("last-light", "."));
        let coast = Coast::of(&save);
        let marked = coast.lights.iter().filter(|light| light.is_half_played);
        assert_eq!(marked.map(|light| light.entry.id).collect::<Vec<_>>(), ["last-light"]);
        assert_eq!(coast.whereabouts(None), Whereabouts::Scene { act: 0, scene: 4 });
    }
}
