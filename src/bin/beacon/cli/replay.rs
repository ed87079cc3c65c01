//! `beacon replay`.

use beacon_table::game_core::{Event, Level, Run};
use serde_json::json;

use super::terminal;

pub fn report(level: Level, events: Vec<Event>, json: bool) -> String {
    let run = Run::new(level);
    if json { for_scripts(run, events) } else { for_people(run, events) }
}

fn for_scripts(mut run: Run, events: Vec<Event>) -> String {
    let outcomes: Vec<_> = events.into_iter().map(|event| run.apply(event).name()).collect();
    let end = run.position();
    let cards: Vec<_> = (end.cards())
        .map(|(_, card)| json!({"name": end.level().kind(card.kind()).name(), "location": card.location().name()}))
        .collect();
    json!({"tick": end.tick(), "result": end.standing().name(), "outcomes": outcomes, "cards": cards}).to_string()
}

fn for_people(mut run: Run, events: Vec<Event>) -> String {
    // A tick at the format's limits can wilt thousands of cards, and a run can repeat it.
    const LONGEST_STORY: usize = 300;
    let mut lines = vec![run.position().level().title().to_owned()];
    for (event, number) in events.into_iter().zip(1..) {
        let verb = event.action().name();
        let outcome = run.apply(event);
        let mut story = outcome.describe(run.position());
        if story.len() > LONGEST_STORY {
            story.replace_range(story.floor_char_boundary(LONGEST_STORY).., "…");
        }
        lines.push(format!("{number:>4}  {verb:<6}  {:<9}  {story}", outcome.name()));
    }
    let end = run.position();
    lines.push(format!(
        "Tick {} of {}: {}",
        end.tick(),
        end.level().deadline(),
        end.standing().name()
    ));
    for (id, card) in end.cards() {
        let name = end.level().kind(card.kind()).name();
        lines.push(format!("{:>4}  {:<11}  {name}", id.number(), card.location().name()));
    }
    lines.into_iter().map(|line| terminal::plain(&line) + "\n").collect()
}
