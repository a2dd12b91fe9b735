//! Aims at the turns that the other side of a duel leaves, and not at the fewest guesses.

use crate::dice::Dice;
use crate::rules::{Code, Duty, Event, Seat};
use crate::solver::candidates::survey::{Effort, Survey};
use crate::solver::heuristic::weigh;
use crate::solver::shared::Position;
use crate::solver::shared::engine::Engine;
use crate::solver::shared::measure::Measure;
use crate::solver::shared::meter::{MILLI, Meter, Pulse, Work};
use crate::solver::symmetry::Pinned;

/// The games that are played in the other side's place: time, against a steadier judgement.
const PLAYOUTS: usize = 48;
/// With more candidates than this, either side is too far from the end to plan for it.
const MOST_RIVAL_CANDIDATES: usize = 2000;
const MOST_CANDIDATES: usize = 100;
/// The work of finding one guess that is worth a look.
const WEIGHING: Work = 2 * MILLI;
/// What an earlier win is worth in itself. It only settles ties.
const HASTE: f64 = 1e-3;

/// What the second player scores, with 1 for a win and ½ for a draw, by the call that finds the code.
pub struct Stakes {
    /// For each playout, the turns that the other side still needed, if it found the code at all.
    rival_turns: Vec<Option<usize>>,
    /// The calls of this turn that are left.
    calls: usize,
    /// The calls that the guess limit leaves.
    limit: usize,
}

impl Stakes {
    /// Judges the other side by playing on from its rows, with codes that fit them.
    pub fn of(seat: &Seat, dice: &mut Dice, pulse: Pulse) -> Option<Self> {
        let Seat { rules, own, rival, hidden, duty, .. } = seat;
        let left = |events: &[Event]| {
            let rows = events.iter().filter_map(Event::turn).count();
            rules.max_guesses().map_or(usize::MAX, |limit| limit.saturating_sub(rows))
        };
        let rival_turns = if rival.iter().any(Event::is_win) {
            vec![Some(0)]
        } else {
            let survey = Survey::exact(rules, rival, dice, Effort::QUICK.count, &|_| pulse())?;
            let all = survey.all().filter(|all| all.len() <= MOST_RIVAL_CANDIDATES)?;
            let playout = |_| {
                let mut codes = all.to_vec();
                (1..=left(rival).min(all.len())).find(|_| {
                    let guess =
                        codes.get(dice.index(codes.len().max(1))).copied().unwrap_or(*hidden);
                    let reply = rules.reply(hidden, &guess);
                    codes.retain(|code| rules.reply(code, &guess) == reply);
                    guess == *hidden
                })
            };
            (0..PLAYOUTS).map(playout).collect()
        };
        let calls = if let Duty::Call(calls) = duty { usize::from(*calls) } else { 1 };
        Some(Self { rival_turns, calls, limit: left(own) })
    }

    /// The score if the code is found after so many calls that miss.
    pub fn after(&self, misses: usize) -> f64 {
        let turns = (misses + 1).saturating_sub(self.calls);
        let halves = |rival: &Option<usize>| match *rival {
            _ if misses >= self.limit => usize::from(rival.is_none()),
            Some(rival) => usize::from(rival >= turns) + usize::from(rival > turns),
            None => 2,
        };
        let score = self.rival_turns.iter().map(halves).sum::<usize>() as f64;
        score / (2 * self.rival_turns.len()) as f64 + HASTE / (misses + 1) as f64
    }

    /// The call with the best score: `usual`, which takes the fewest guesses, unless one is better.
    pub fn best_call(
        &self,
        engine: &mut Engine,
        survey: &Survey,
        usual: Code,
        pulse: Pulse,
    ) -> Code {
        let Some(set) = survey.all().filter(|all| all.len() <= MOST_CANDIDATES) else {
            let is_last_chance = self.after(1) <= HASTE;
            let can_win = survey.codes.contains(&usual);
            return if is_last_chance && !can_win { survey.codes[0] } else { usual };
        };
        let mut best = (self.score_of(engine, set, usual, 0, pulse), usual);
        let measures = [Measure::Parts, Measure::EstimatedCost, Measure::Largest];
        for guess in promising(engine, set, &measures, pulse) {
            let score = self.score_of(engine, set, guess, 0, pulse);
            // Less would be rounding, or the noise of the playouts.
            if score > best.0 + HASTE * set.len() as f64 {
                best = (score, guess);
            }
        }
        best.1
    }

    /// The scores of all games in `set` together, if `guess` is called after so many `misses`.
    fn score_of(
        &self,
        engine: &mut Engine,
        set: &[Code],
        guess: Code,
        misses: usize,
        pulse: Pulse,
    ) -> f64 {
        let groups = engine.rules.divide(set, &guess);
        if groups.len() == 1 && set != [guess] {
            return 0.0;
        }
        let score = |(_, group): &(_, Vec<Code>)| match group.len() {
            1 if group[0] == guess => self.after(misses),
            size @ ..=2 => (1..=size).map(|more| self.after(misses + more)).sum(),
            _ if self.after(misses + 2) <= HASTE => self.after(misses + 1),
            _ => (promising(engine, group, &[Measure::Parts], pulse).into_iter())
                .map(|guess| self.score_of(engine, group, guess, misses + 1, pulse))
                .fold(0.0, f64::max),
        };
        groups.iter().map(score).sum()
    }
}

/// The best candidate and the best of all guesses, by each of the `measures`. There is always one.
pub fn promising(
    engine: &mut Engine,
    set: &[Code],
    measures: &[Measure],
    pulse: Pulse,
) -> Vec<Code> {
    let mut guesses = Vec::new();
    for &measure in measures {
        for possible_only in [true, false] {
            let position =
                Position { played: &[], pinned: Pinned::ALL, candidates: set, possible_only };
            // Each weighing is too short for its meter to report.
            pulse();
            let meter = &mut Meter::new(WEIGHING, &|_| {});
            let guess = weigh::best_guess(engine, position, measure, meter);
            guesses.push(guess.unwrap_or(set[0]));
        }
    }
    guesses.sort_unstable();
    guesses.dedup();
    guesses
}
