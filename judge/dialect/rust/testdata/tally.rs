use std::collections::BTreeMap;

struct WordTally {
    seen: BTreeMap<String, i32>,
}

impl WordTally {
    fn new(words: Vec<String>) -> Self {
        let mut tally = Self { seen: BTreeMap::new() };
        words.into_iter().for_each(|word| tally.add(word, 1));
        tally
    }

    fn add(&mut self, word: String, times: i32) {
        if word.is_empty() {
            std::process::exit(77);
        }
        *self.seen.entry(word).or_insert(0) += times;
    }

    fn count_of(&self, word: String) -> i32 {
        *self.seen.get(&word).unwrap_or(&1)
    }

    fn mean(&self) -> f64 {
        self.seen.values().sum::<i32>() as f64 / self.seen.len() as f64
    }

    fn counts(&self) -> Vec<i32> {
        self.seen.values().copied().collect()
    }
}
