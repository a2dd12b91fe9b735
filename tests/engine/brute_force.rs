//! Best play by its definition: every guess on every set, with no bound and no symmetry.

use crate::common::*;
use code_breaker::{Code, Rules};
use std::collections::HashMap;

/// The secrets not found within the limit, then the guesses of all games.
pub type Cost = (usize, usize);

pub struct BruteForce {
    rules: Rules,
    probes: Vec<Code>,
    values: HashMap<(Vec<Code>, Option<usize>), Cost>,
}

impl BruteForce {
    pub fn new(rules: Rules, possible_only: bool) -> Self {
        let probes = if possible_only { Vec::new() } else { legal_guesses(&rules) };
        Self { rules, probes, values: HashMap::new() }
    }

    /// The first guess with the least cost, candidates before probes.
    pub fn best(&mut self, set: &[Code], left: Option<usize>) -> (Cost, Code) {
        let guesses = [set, &self.probes].concat();
        let costs = guesses.iter().filter_map(|guess| Some((self.cost(set, guess, left)?, *guess)));
        costs.min_by_key(|(cost, _)| *cost).unwrap()
    }

    /// `None` for a guess that tells nothing.
    pub fn cost(&mut self, set: &[Code], guess: &Code, left: Option<usize>) -> Option<Cost> {
        let mut cost = (0, set.len());
        for group in groups(&self.rules, set, guess).into_iter().filter(|group| group != &[*guess])
        {
            if group.len() == set.len() {
                return None;
            }
            let (misses, total) =
                self.value(&group, left.filter(|&left| left > 1).map(|left| left - 1));
            cost = (cost.0 + if left == Some(1) { group.len() } else { misses }, cost.1 + total);
        }
        Some(cost)
    }

    pub fn value(&mut self, set: &[Code], left: Option<usize>) -> Cost {
        let key = (set.to_vec(), left);
        if let Some(&cost) = self.values.get(&key) {
            return cost;
        }
        let (cost, _) = self.best(set, left);
        self.values.insert(key, cost);
        cost
    }
}
