//! From a draft to a level, or to everything that is wrong with it.

use super::fields::Faults;
use super::{CardDraft, Cause, Draft, DraftPlace, Fault, Format, Level, RecipeDraft, limits};
use crate::game_core::rules::recipe::without;
use crate::game_core::{Kind, KindId, Recipe, name};

impl Draft {
    pub fn check(&self) -> Result<Level, Vec<Fault>> {
        self.check_as(Format::Two)
    }

    pub(super) fn check_as(&self, allowed: Format) -> Result<Level, Vec<Fault>> {
        let mut checker = Checker { allowed, needed: self.format(), ..Checker::default() };
        let level = checker.level(self);
        if checker.faults.0.is_empty() { Ok(level) } else { Err(checker.faults.0) }
    }
}

#[derive(Default)]
struct Checker {
    allowed: Format,
    needed: Format,
    faults: Faults,
    kinds: Vec<Kind>,
    /// The matching key of each kind's name.
    keys: Vec<String>,
    /// The keys of cards that are supplied, but past the limit on names.
    crowded_out: Vec<String>,
}

impl Checker {
    /// The level is only meaningful if no fault was noted.
    fn level(&mut self, draft: &Draft) -> Level {
        let title = self.faults.text(DraftPlace::Key("title"), &draft.title, limits::TITLE);
        let table = self.supply(DraftPlace::Key("table"), &draft.table, limits::TABLE);
        let created: Vec<_> = (draft.recipes.iter().enumerate())
            .map(|(index, recipe)| {
                self.supply(DraftPlace::Recipe(index, "creates"), &recipe.creates, limits::CREATES)
            })
            .collect();
        self.supply_by_turning(draft);
        // A bad `becomes` leaves other entries unused, so it is told first.
        let becomes: Vec<_> =
            draft.cards.iter().enumerate().map(|(index, card)| self.becomes(index, card)).collect();
        for (index, becomes) in becomes.into_iter().enumerate() {
            self.details(draft, index, becomes);
        }

        self.faults.count(
            DraftPlace::Key("recipes"),
            draft.recipes.len(),
            limits::RECIPES,
            "recipes",
        );
        let recipes: Vec<_> = (draft.recipes.iter().zip(created).enumerate())
            .map(|(index, (recipe, creates))| self.recipe(index, recipe, creates))
            .collect();
        self.twins(&draft.recipes, &recipes);

        let workstations = self.faults.optional_number(
            DraftPlace::Key("workstations"),
            &draft.workstations,
            limits::WORKSTATIONS,
        );
        Level {
            title,
            brief: self.faults.prose("brief", &draft.brief),
            hint: self.faults.prose("hint", &draft.hint),
            insight: self.faults.prose("insight", &draft.insight),
            goal: self.goal(&draft.goal, &table),
            deadline: self.faults.number(
                DraftPlace::Key("deadline"),
                &draft.deadline,
                limits::TICKS,
            ),
            workstations: workstations.unwrap_or(1).into(),
            kinds: std::mem::take(&mut self.kinds),
            table,
            recipes,
        }
    }

    /// Cards that the table or a recipe supplies. The first spelling of a name is the one shown.
    fn supply(&mut self, place: DraftPlace, names: &[String], most: usize) -> Vec<KindId> {
        self.faults.count(place, names.len(), most, "cards");
        let supply_one = |typed: &String| {
            let name = self.faults.name(place, typed);
            if self.find(&name).is_none() {
                if self.kinds.len() == limits::KINDS {
                    self.faults.add(place, Cause::TooManyNames);
                    self.crowded_out.push(name::key(&name));
                    return None;
                }
                self.keys.push(name::key(&name));
                self.kinds.push(Kind::named_in(self.needed, &name));
            }
            self.find(&name)
        };
        names.iter().filter_map(supply_one).collect()
    }

    /// Cards that others become. Their order does not depend on that of the entries, so a level
    /// that is written and read again has the same fingerprint.
    fn supply_by_turning(&mut self, draft: &Draft) {
        let cards = &draft.cards;
        let mut left: Vec<_> =
            (0..cards.len()).filter(|&it| !cards[it].becomes.is_empty()).collect();
        while let Some(&entry) = left.iter().min_by_key(|&&entry| {
            let source = self.find(&cards[entry].name);
            (source.is_none(), source, name::key(&cards[entry].becomes))
        }) {
            let is_alike =
                |&other: &usize| name::same(&cards[other].becomes, &cards[entry].becomes);
            for alike in left.extract_if(.., |other| is_alike(other)) {
                self.supply(DraftPlace::Card(alike, "becomes"), &[cards[alike].becomes.clone()], 1);
            }
        }
    }

    /// Cards that a recipe or the goal needs, which something must supply.
    fn demand(&mut self, place: DraftPlace, names: &[String]) -> Vec<KindId> {
        let demand_one = |typed: &String| {
            let card = self.faults.name(place, typed);
            let kind = self.find(&card);
            if kind.is_none() && !self.crowded_out.contains(&name::key(&card)) {
                let nearest = self.nearest(&card);
                self.faults.add(place, Cause::Unsupplied { card, format: self.needed, nearest });
            }
            kind
        };
        names.iter().filter_map(demand_one).collect()
    }

    fn find(&self, name: &str) -> Option<KindId> {
        let key = name::key(name);
        self.keys.iter().position(|known| *known == key).map(KindId::at)
    }

    fn nearest(&self, name: &str) -> Option<String> {
        let names: Vec<_> = self.kinds.iter().map(Kind::name).collect();
        name::nearest(name, &names).map(String::from)
    }

    fn details(&mut self, draft: &Draft, index: usize, becomes: Option<KindId>) {
        let (card, at) = (&draft.cards[index], |key| DraftPlace::Card(index, key));
        let name = self.faults.name(at("name"), &card.name);
        let lasts = self.faults.optional_number(at("lasts"), &card.lasts, limits::TICKS);
        if !card.mark.is_empty() {
            self.faults.text(at("mark"), &card.mark, limits::MARK);
        }
        if self.find(&name).is_none() && draft.mentions(&name) {
            // The fault is that nothing supplies it, which is noted where it is needed.
            return;
        }
        let Some(id) = self.find(&name) else {
            let nearest = self.nearest(&name);
            return self.faults.add(at("name"), Cause::Unused { card: name, nearest });
        };
        if let Some(first) = draft.entry_for(&name).filter(|&first| first < index) {
            self.faults.add(at("name"), Cause::SecondEntry { card: name, first });
        }
        let kind = &mut self.kinds[id.index()];
        (kind.lasts, kind.becomes) = (lasts, becomes);
        card.dress(self.needed, kind);
    }

    fn becomes(&mut self, index: usize, card: &CardDraft) -> Option<KindId> {
        if card.becomes.is_empty() {
            return None;
        }
        let (place, name) = (DraftPlace::Card(index, "becomes"), card.name.trim());
        if card.lasts.trim().is_empty() {
            self.faults.add(place, Cause::TurnsWithoutLifetime(name.to_owned()));
        }
        if name::same(&card.name, &card.becomes) {
            self.faults.add(place, Cause::BecomesItself(name.to_owned()));
        }
        self.find(&card.becomes)
    }

    fn recipe(&mut self, index: usize, draft: &RecipeDraft, creates: Vec<KindId>) -> Recipe {
        let at = |key| DraftPlace::Recipe(index, key);
        let recipe = Recipe {
            name: self.faults.name(at("name"), &draft.name),
            consumes: self.demand(at("consumes"), &draft.consumes),
            releases: self.demand(at("releases"), &draft.releases),
            creates,
            ticks: self.faults.number(at("ticks"), &draft.ticks, limits::TICKS),
        };
        let stack = draft.consumes.len() + draft.releases.len();
        if !(1..=limits::STACK).contains(&stack) {
            self.faults.add(at(""), Cause::StackSize { found: stack });
        }
        for id in &recipe.releases {
            let kind = &self.kinds[id.index()];
            let card = || kind.name().to_owned();
            if recipe.consumes.contains(id) {
                self.faults.add(at("releases"), Cause::ConsumedAndReleased(card()));
            }
            if kind.lasts.is_some() && self.allowed == Format::One {
                self.faults.add(at("releases"), Cause::FleetingReleased(card()));
            }
        }
        recipe
    }

    /// Two recipes may share neither a name nor a stack.
    fn twins(&mut self, drafts: &[RecipeDraft], recipes: &[Recipe]) {
        let keys: Vec<_> = recipes.iter().map(|recipe| name::key(&recipe.name)).collect();
        // A stack with an unknown card has a fault already, and is not what it seems.
        let is_whole = |index: usize| {
            let typed = drafts[index].consumes.len() + drafts[index].releases.len();
            typed > 0 && typed == recipes[index].stack().len()
        };
        for (later, recipe) in recipes.iter().enumerate() {
            let twins = |index: usize, shared| {
                let (earlier, later) = (recipes[index].name.clone(), recipe.name.clone());
                Cause::Twins { earlier, index, later, shared }
            };
            if let Some(earlier) =
                (0..later).find(|&earlier| !keys[later].is_empty() && keys[earlier] == keys[later])
            {
                self.faults.add(DraftPlace::Recipe(later, "name"), twins(earlier, "name"));
            }
            let (stack, comparable) = (recipe.stack(), is_whole(later));
            if let Some(earlier) = (0..later).find(|&earlier| {
                comparable && recipes[earlier].matches(&stack) && is_whole(earlier)
            }) {
                self.faults.add(DraftPlace::Recipe(later, ""), twins(earlier, "stack"));
            }
        }
    }

    fn goal(&mut self, names: &[String], table: &[KindId]) -> Vec<KindId> {
        let place = DraftPlace::Key("goal");
        self.faults.count(place, names.len(), limits::GOAL, "cards");
        let goal = self.demand(place, names);
        if !goal.is_empty() && goal.len() == names.len() && without(&goal, table).is_empty() {
            self.faults.add(place, Cause::GoalIsMet);
        }
        goal
    }
}
