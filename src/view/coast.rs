//! The campaign as the player has lit it, and where to go next.

use super::shore::Shore;
use super::wishes::{can_wish, has_star};
use crate::address::Address;
use crate::campaign::{self, ACTS, Entry, FIRST_LIGHT, FIRST_PLAN, wishes};
use crate::save::{Best, Save, Slot};
use crate::text::{campaign as text, levels, parts, sentences, tr};

/// Endings are counted from 0, one for each act. This last one is for every summit and star.
pub const FLOURISH: usize = ACTS.len();

/// One level on the coast.
#[derive(Clone, Copy, PartialEq)]
pub struct Light {
    pub entry: &'static Entry,
    pub shore: Shore,
    pub best: Option<Best>,
    /// It has moves or a plan, and has never been won.
    pub is_half_played: bool,
    pub can_wish: bool,
    /// Its wish came true.
    pub has_star: bool,
}

impl Light {
    fn of(entry: &'static Entry, save: &Save) -> Self {
        let slot = Slot::Campaign(entry.id);
        let best = save.result(slot).best();
        let is_half_played = best.is_none() && save.is_begun(slot);
        let (can_wish, has_star) = (can_wish(entry, save), has_star(entry, save));
        Self { entry, shore: Shore::of(entry), best, is_half_played, can_wish, has_star }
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
        let standing = match self.best {
            Some(best) => text::won(best, self.is_at_par()),
            None => text::not_won(self.is_half_played),
        };
        let summit = self.shore.is_summit().then(|| tr!("campaign-a-summit"));
        parts([Some(levels::title_of(self.entry)), summit, Some(standing)])
    }

    pub fn mark(&self, is_next: bool) -> String {
        match self.best {
            Some(best) => text::best_mark(best, self.is_at_par()),
            None if self.is_half_played => tr!("campaign-half-played"),
            None if is_next => tr!("campaign-next"),
            None if self.is_lesson() => tr!("campaign-lesson"),
            None if self.shore.is_summit() => tr!("campaign-summit-mark"),
            None => String::new(),
        }
    }
}

/// What the coast scrolls to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Scene { act: usize, scene: usize },
    Ending(usize),
}

#[derive(PartialEq)]
pub struct Coast {
    pub lights: Vec<Light>,
    /// They are counted apart, and no act's ending needs them.
    pub summits: Vec<Light>,
    /// It is in no count and no ending.
    pub lesson: Light,
}

impl Coast {
    pub fn of(save: &Save) -> Self {
        let lights = campaign::entries().map(|entry| Light::of(entry, save)).collect();
        let summits = campaign::summits().map(|entry| Light::of(entry, save)).collect();
        Self { lights, summits, lesson: Light::of(&FIRST_PLAN, save) }
    }

    /// Summits and stars are counted once the player has one.
    pub fn tally(&self) -> String {
        let count = |test: fn(&Light) -> bool| self.lights.iter().filter(|it| test(it)).count();
        let (lit, at_par, all) = (count(Light::is_lit), count(Light::is_at_par), self.lights.len());
        let [(summits, all_summits), (stars, all_stars)] = self.mastery();
        let mastery = || tr!("campaign-mastery", summits, all_summits, stars, all_stars);
        sentences([
            Some(tr!("campaign-tally", lit, all, at_par)),
            (summits + stars > 0).then(mastery),
        ])
    }

    /// The summits won and the stars, each with how many there are.
    fn mastery(&self) -> [(usize, usize); 2] {
        [
            (self.summits.iter().filter(|light| light.is_lit()).count(), self.summits.len()),
            (self.lights.iter().filter(|light| light.has_star).count(), wishes::all().count()),
        ]
    }

    /// With the summits, which come last.
    pub fn all(&self) -> impl Iterator<Item = &Light> {
        self.lights.iter().chain(&self.summits)
    }

    pub fn act(&self, act: usize) -> impl Iterator<Item = &Light> {
        self.lights.iter().filter(move |light| light.shore.act == act)
    }

    pub fn has_ending(&self, ending: usize) -> bool {
        let is_lit =
            |entry: &Entry| self.act(ending).any(|it| it.entry.id == entry.id && it.is_lit());
        match ACTS.get(ending) {
            Some(act) => act.is_complete(is_lit),
            None => ending == FLOURISH && self.mastery().iter().all(|(has, all)| has == all),
        }
    }

    pub fn latest_ending(&self) -> Option<usize> {
        (0..=FLOURISH).rfind(|&ending| self.has_ending(ending))
    }

    pub fn ending_since(&self, earlier: &Self) -> Option<usize> {
        (0..=FLOURISH).find(|&ending| self.has_ending(ending) && !earlier.has_ending(ending))
    }

    /// What is left to do after an ending.
    pub fn remark(&self, ending: usize) -> String {
        let mut lights = self.all().filter(|light| {
            ending == FLOURISH || (light.shore.act == ending && !light.shore.is_summit())
        });
        if lights.all(Light::is_at_par) {
            tr!("campaign-all-at-par")
        } else {
            tr!("campaign-some-late")
        }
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
        let id = match place {
            Some(Address::Level(id) | Address::UnderWish(id, _)) => id.as_str(),
            _ => "",
        };
        let just_left = self.all().chain([&self.lesson]).find(|light| light.entry.id == id);
        let half_played = self.all().filter(|light| light.is_half_played).last();
        match just_left.or(half_played).or(self.next()).map(|light| light.shore) {
            Some(Shore { act, scene, .. }) => Whereabouts::Scene { act, scene },
            None => Whereabouts::Ending(self.latest_ending().unwrap_or_default()),
        }
    }
}

pub fn address_of(entry: &Entry) -> Address {
    Address::Level(entry.id.to_owned())
}

/// The link to offer after a win. An act's last level always leads to the ending that it has.
pub fn way_on(won: &Entry, save: &Save) -> (String, Address) {
    let shore = Shore::of(won);
    match level_after(won, save) {
        Some(next) if Shore::of(next).is_summit() => {
            (tr!("campaign-next-summit"), address_of(next))
        }
        Some(next) => (tr!("campaign-next-level"), address_of(next)),
        None if shore.is_last() => (text::ending(shore.act).see, Address::Ending(shore.act)),
        None => (tr!("campaign-to-coast"), Address::Levels),
    }
}

/// The level to offer after a win: the act's next, or after its last the first that is still
/// dark. With none dark there is none, since the act's ending is due. Only a player who has won
/// nothing later goes by way of the lesson. After a summit it is a dark level, or else a dark
/// summit, from that chapter on if there is one.
pub fn level_after(won: &Entry, save: &Save) -> Option<&'static Entry> {
    let shore = Shore::of(won);
    let act = &ACTS[shore.act];
    let is_won = |entry: &Entry| save.result(Slot::Campaign(entry.id)).best().is_some();
    if shore.is_summit() {
        let dark = campaign::entries().chain(campaign::summits());
        return dark.filter(|entry| entry.id != won.id && !is_won(entry)).min_by_key(|entry| {
            let other = Shore::of(entry);
            (other.is_summit(), (other.act, other.scene) < (shore.act, shore.scene))
        });
    }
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
    use crate::testing::{grant_wish, keep, played, record_win};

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
        assert_eq!(coast.whereabouts(Some(&last_light)), Whereabouts::Scene { act: 0, scene: 4 });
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
        assert_eq!(
            Coast::of(&taught).tally(),
            "1 of 54 lights are lit, 1 at par. Play them in any order."
        );
    }

    #[test]
    fn nobody_who_has_won_a_later_level_is_sent_to_the_lesson() {
        let save = having_won([&FIRST_LIGHT, campaign::find("the-ferry").unwrap()].into_iter());
        assert_eq!(after("first-light", &save), Some("two-ways-round"));
        assert_eq!(Coast::of(&save).next().unwrap().entry.id, "two-ways-round");

        let coast = Coast::of(&having_won(campaign::entries()));
        assert!(coast.next().is_none() && coast.has_ending(0) && coast.has_ending(1));
    }

    fn with_wishes() -> impl Iterator<Item = &'static Entry> {
        campaign::entries().filter(|entry| wishes::of(entry).is_some())
    }

    #[test]
    fn the_win_that_completes_an_act_earns_its_ending_and_no_other_does() {
        let save = having_won(ACTS[1].entries().skip(2));
        let mut earned = Vec::new();
        for entry in [0, 1, 1].map(|order| ACTS[1].entries().nth(order).unwrap()) {
            let before = Coast::of(&save);
            record_win(&save, Slot::Campaign(entry.id), entry.par + 1);
            earned.push(Coast::of(&save).ending_since(&before));
        }
        assert_eq!(earned, [None, Some(1), None]);
        assert_eq!(Coast::of(&save).remark(1), "Some could still burn brighter, at par.");

        let after = |id| way_on(campaign::find(id).unwrap(), &save);
        assert_eq!(after("home-by-dawn"), ("See the sun rise".to_owned(), Address::Ending(1)));
        assert_eq!(after("the-ferry"), (tr!("campaign-to-coast"), Address::Levels));
    }

    #[test]
    fn the_flourish_needs_every_summit_and_every_star() {
        let earns = |summits_left: usize, stars_left: usize| {
            let save =
                having_won(campaign::entries().chain(campaign::summits().skip(summits_left)));
            with_wishes().skip(stars_left).for_each(|entry| grant_wish(&save, entry));
            let coast = Coast::of(&save);
            assert!(!coast.has_ending(FLOURISH + 1));
            (coast.has_ending(FLOURISH), coast.whereabouts(None))
        };
        assert_eq!(earns(0, 0), (true, Whereabouts::Ending(FLOURISH)));
        assert_eq!([earns(1, 0), earns(0, 1)], [(false, Whereabouts::Ending(1)); 2]);
    }

    #[test]
    fn a_star_is_for_a_wish_and_par_only_opens_the_way_to_it() {
        let entry = with_wishes().last().unwrap();
        let save = having_won([entry].into_iter());
        let marks = || {
            let coast = Coast::of(&save);
            let marked = coast.all().filter(|light| light.can_wish || light.has_star);
            marked.map(|light| (light.entry.id, light.has_star)).collect::<Vec<_>>()
        };
        assert_eq!(marks(), [(entry.id, false)]);
        grant_wish(&save, entry);
        assert_eq!(marks(), [(entry.id, true)]);

        let (coast, Shore { act, scene, .. }) = (Coast::of(&save), Shore::of(entry));
        assert!(coast.tally().ends_with(&format!("1 of {} stars.", with_wishes().count())));
        let wished = Address::UnderWish(entry.id.to_owned(), 0);
        assert_eq!(coast.whereabouts(Some(&wished)), Whereabouts::Scene { act, scene });
    }

    #[test]
    fn a_summit_is_counted_apart_and_has_a_lamp_in_its_own_chapter() {
        let coast = Coast::of(&having_won(campaign::summits()));
        assert!(coast.tally().starts_with("0 of 54 lights are lit, 0 at par."));
        assert!(coast.tally().contains("9 of 9 summits"));
        for (act, scene) in
            (0..2).flat_map(|act| (0..ACTS[act].chapters.len()).map(move |it| (act, it)))
        {
            let summit = Shore::of(&ACTS[act].summits[scene]);
            assert_eq!((summit.act, summit.scene, summit.is_summit()), (act, scene, true));
            let own = summit.lamps_from_own().next().unwrap();
            let below = Shore::of(&ACTS[act].chapters[scene].levels[0]);
            assert_eq!(summit.lamps_from_own().count(), below.lamps_from_own().count() + 1);
            assert!(below.lamps_from_own().all(|lamp| lamp != own));
        }
    }

    #[test]
    fn a_summit_leads_on_along_the_coast_and_then_to_the_other_summits() {
        let (first, [.., before, last]) = (&ACTS[0].summits[0], ACTS[1].summits) else { panic!() };
        let save = having_won(ACTS[1].chapters[2].levels.iter());
        assert_eq!(after(before.id, &save), Some("grey-light"));
        let save = having_won(campaign::entries().skip(1));
        assert_eq!(after(before.id, &save), Some("first-light"));

        let save = having_won(campaign::entries().chain([before]));
        assert_eq!(way_on(before, &save), (tr!("campaign-next-summit"), address_of(last)));
        assert_eq!(way_on(last, &save), (tr!("campaign-next-summit"), address_of(first)));
        let save = having_won(campaign::entries().chain(campaign::summits()));
        assert_eq!(way_on(last, &save), (tr!("campaign-to-coast"), Address::Levels));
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
