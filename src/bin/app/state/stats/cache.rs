//! What the worker has worked out for the statistics. Losing it costs only time.

use crate::state::shelf::{CACHE, Shelf};
use code_breaker::dice::digest;
use code_breaker::job::BUILD_ID;
use code_breaker::save::json::Json;

/// Some 30 pages of games, in 25 KB.
const MOST_ENTRIES: usize = 1000;

/// Numbers by a digest of their question, the oldest first.
#[derive(Default)]
pub struct Cache(Vec<(String, Vec<u64>)>);

/// With the engine's id, so that a corrected engine answers anew.
pub fn key(question: &str) -> String {
    format!("{:x}", digest([BUILD_ID, question].concat().as_bytes()))
}

impl Cache {
    pub fn load(shelf: &Shelf) -> Self {
        let text = shelf.get(CACHE).unwrap_or_default();
        let Ok(Json::Object(fields)) = Json::parse(&text) else { return Self::default() };
        let mut cache = Self::default();
        for (key, numbers) in &fields {
            // Bounded, so that no stored number can overflow a sum.
            let number = |number: &Json| number.whole().filter(|&n| n <= u32::MAX.into());
            if let Some(numbers) = numbers.list().and_then(|list| list.iter().map(number).collect())
            {
                cache.put(key.to_string(), numbers);
            }
        }
        cache
    }

    pub fn get(&self, key: &str) -> Option<&[u64]> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, numbers)| &numbers[..])
    }

    pub fn put(&mut self, key: String, numbers: Vec<u64>) {
        if self.0.len() == MOST_ENTRIES {
            self.0.remove(0);
        }
        self.0.push((key, numbers));
    }

    pub fn save(&self, shelf: &Shelf) {
        let field = |(key, numbers): &(String, Vec<u64>)| {
            (key.clone().into(), Json::List(numbers.iter().map(|&n| n.into()).collect()))
        };
        shelf.try_put(CACHE, &Json::Object(self.0.iter().map(field).collect()).to_string());
    }
}
