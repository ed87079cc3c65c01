//! The stages that a search has visited.
//!
//! They form a trie over their hashes, in one list of words. Unlike a hash table it never stops
//! to rehash, so no step is long. A hash only finds the way: stages are compared in full.

use super::problem::{Problem, Time};
use super::stage::Stage;

/// An entry is its children's places (0 for none), its best visit, and then its key.
const CHILDREN: usize = 4;
const KEY: usize = CHILDREN + 1;

pub(super) struct Seen {
    words: Vec<u32>,
    most_words: usize,
    key: Vec<u32>,
}

impl Seen {
    pub fn new(memory_bytes: usize) -> Self {
        let most_words = (memory_bytes / size_of::<u32>()).min(1 << 30);
        Self { words: Vec::new(), most_words, key: Vec::new() }
    }

    /// Notes a visit on the way back from a win at `horizon`, and says whether to go on.
    ///
    /// If the stage is known to lie fewer ticks before a win, reaching it would give a win before
    /// the horizon, and those are ruled out. If as many, this horizon may have tried it already.
    pub fn visit(
        &mut self,
        problem: &Problem,
        stage: &Stage,
        horizon: Time,
        steps: &mut u64,
    ) -> bool {
        let visit = ((horizon - stage.time) << 8 | (0xff - horizon)) as u32;
        let mut hash = self.encode(problem, stage);
        if self.words.len() + KEY + self.key.len() > self.most_words {
            self.words.clear();
        }
        let (mut entry, end) = (0, self.words.len());
        while entry < end {
            *steps += 4;
            let key = &self.words[entry + KEY..];
            if key[0] == self.key[0] && key.starts_with(&self.key) {
                let best = &mut self.words[entry + CHILDREN];
                let is_better = visit < *best;
                *best = visit.min(*best);
                return is_better;
            }
            let child = &mut self.words[entry + hash as usize % CHILDREN];
            if *child == 0 {
                *child = end as u32;
            }
            entry = *child as usize;
            hash = hash.rotate_right(CHILDREN.ilog2());
        }
        self.words.extend([0, 0, 0, 0, visit]);
        self.words.extend(&self.key);
        true
    }

    /// Writes the stage's key, which is no other key's prefix, and gives its hash.
    fn encode(&mut self, problem: &Problem, stage: &Stage) -> u32 {
        // Once the position's own jobs have completed, one time is like any other.
        let time = stage.time.min(problem.settles + 1) as usize;
        let key = &mut self.key;
        key.clear();
        key.extend([0, (time << 24 | stage.tasks.len() << 16 | stage.needs.len()) as u32]);
        let pack = |word, (high, low): (u8, u8)| word << 16 | u32::from(high) << 8 | u32::from(low);
        key.extend(stage.tasks.chunks(2).map(|pair| {
            pair.iter()
                .map(|task| (task.recipe as u8, (stage.time - task.starts) as u8))
                .fold(0, pack)
        }));
        key.extend(
            (stage.needs.chunks(2))
                .map(|pair| pair.iter().map(|need| (need.kind, need.wait)).fold(0, pack)),
        );
        let mix = |hash: u64, &word: &u32| {
            (hash.rotate_left(26) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        key[0] = (key.iter().fold(0, mix) >> 32) as u32;
        key[0]
    }
}
