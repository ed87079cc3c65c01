//! What a search has visited, and its best score for each.
//!
//! The entries form a trie over their hashes, in one list of words. Unlike a hash table it never
//! stops to rehash, so no step is long. A hash only finds the way: keys are compared in full.

/// An entry is its children's places (0 for none), its score, and then its packed key.
const CHILDREN: usize = 4;
const KEY: usize = CHILDREN + 1;

pub(super) struct Seen {
    words: Vec<u32>,
    most_words: usize,
    key: Vec<[u8; 2]>,
    /// The key's hash, its length and then its pairs, two to a word.
    packed: Vec<u32>,
}

impl Seen {
    pub fn new(memory_bytes: usize) -> Self {
        // Half is for the list's old copy while it grows. A place must fit in a word.
        let most_words = (memory_bytes / 2 / size_of::<u32>()).min(1 << 30);
        Self { words: Vec::new(), most_words, key: Vec::new(), packed: Vec::new() }
    }

    /// An empty key, to fill before calling [`Self::improve`].
    pub fn new_key(&mut self) -> &mut Vec<[u8; 2]> {
        self.key.clear();
        &mut self.key
    }

    /// Whether the key is new or the score is its lowest yet, which is then kept.
    pub fn improve(&mut self, score: u32, steps: &mut u64) -> bool {
        let mut hash = self.pack();
        self.make_room();
        let (mut entry, end) = (0, self.words.len());
        while entry < end {
            *steps += 4;
            let key = &self.words[entry + KEY..];
            if key[0] == self.packed[0] && key.starts_with(&self.packed) {
                let best = &mut self.words[entry + CHILDREN];
                let is_better = score < *best;
                *best = score.min(*best);
                return is_better;
            }
            let child = &mut self.words[entry + hash as usize % CHILDREN];
            if *child == 0 {
                *child = end as u32;
            }
            entry = *child as usize;
            hash = hash.rotate_right(CHILDREN.ilog2());
        }
        self.words.extend([0, 0, 0, 0, score]);
        self.words.extend(&self.packed);
        true
    }

    /// Gives the hash.
    fn pack(&mut self) -> u32 {
        let append = |word, &pair| word << 16 | u32::from(u16::from_le_bytes(pair));
        let mix = |hash: u64, &word: &u32| {
            (hash.rotate_left(26) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.packed.clear();
        self.packed.extend([0, self.key.len() as u32]);
        self.packed.extend(self.key.chunks(2).map(|pairs| pairs.iter().fold(0, append)));
        self.packed[0] = (self.packed.iter().fold(0, mix) >> 32) as u32;
        self.packed[0]
    }

    /// When memory is full it forgets everything, which costs time but never an answer.
    fn make_room(&mut self) {
        let needed = self.words.len() + KEY + self.packed.len();
        if needed > self.most_words {
            self.words.clear();
        } else if needed > self.words.capacity() {
            self.words.reserve_exact((2 * needed).min(self.most_words) - self.words.len());
        }
    }
}
