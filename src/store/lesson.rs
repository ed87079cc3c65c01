//! Which levels teach, and what.

/// What a line of guidance teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The cards, Start and Tick. It has no plan.
    Table,
    /// The plan, the playhead and par.
    Plan,
    /// The same in brief, on any level, for someone who has met neither lesson.
    Pointers,
}

const LESSONS: [(&str, Lesson); 2] = [("first-light", Lesson::Table), ("first-plan", Lesson::Plan)];

impl Lesson {
    /// A lesson's own level has room for it there. Pointers must fit any level.
    pub fn is_on_the_felt(lesson: Option<Self>) -> bool {
        matches!(lesson, Some(Self::Table | Self::Plan))
    }

    pub fn of_level(id: &str) -> Option<Self> {
        LESSONS.iter().find(|(own, _)| *own == id).map(|&(_, lesson)| lesson)
    }
}

#[cfg(test)]
mod tests {
    use super::LESSONS;
    use crate::campaign;

    #[test]
    fn each_lesson_has_its_level() {
        let lanes = LESSONS.map(|(id, _)| campaign::find(id).unwrap().level().workstations());
        assert_eq!(lanes, [1, 2]);
    }
}
