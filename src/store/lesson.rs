//! Which campaign level teaches what.

use super::Lesson;

const LESSONS: [(&str, Lesson); 3] = [
    ("first-light", Lesson::Table),
    ("two-ways-round", Lesson::Plan),
    ("side-by-side", Lesson::DraggingJobs),
];

impl Lesson {
    pub fn of_level(id: &str) -> Option<Self> {
        LESSONS.iter().find(|(own, _)| *own == id).map(|&(_, lesson)| lesson)
    }
}

#[cfg(test)]
mod tests {
    use super::Lesson;
    use crate::campaign;

    #[test]
    fn the_campaign_teaches_the_table_then_the_plan_then_a_second_lane() {
        let taught: Vec<_> = campaign::entries()
            .filter_map(|entry| Some((Lesson::of_level(entry.id)?, entry.level().workstations())))
            .collect();
        assert_eq!(taught, [(Lesson::Table, 1), (Lesson::Plan, 1), (Lesson::DraggingJobs, 2)]);
    }
}
