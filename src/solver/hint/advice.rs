//! Turns a survey into a suggestion: first by a heuristic, then by proof.

mod follow_up;

use super::allowance::{Allowance, Spent};
use super::thoughts::{NARROWING, Thoughts};
use crate::dice::Dice;
use crate::rules::{Code, Event};
use crate::solver::candidates::survey::{Coverage, SAMPLES, Survey};
use crate::solver::exact::{self, ClosedForm, Continuation, Finding, Groundwork, Search};
use crate::solver::heuristic::{climb, weigh};
use crate::solver::shared::Position;
use crate::solver::shared::engine::{Engine, MAX_LISTED};
use crate::solver::shared::guesses::Guesses;
use crate::solver::shared::measure::Measure;
use crate::solver::shared::meter::{MILLI, Meter, Progress, Work};
use crate::solver::symmetry::{Alike, Pinned, symbols_in};
use crate::solver::{Basis, HintError, Question, Strategy, Suggestion, WinChance};

/// The work of weighing every guess that still gives an answer within a second.
pub const QUICK_WEIGHING: Work = 250 * MILLI;
/// What a heuristic that was asked for by name may take before it falls back on samples.
const FULL_WEIGHING: Work = 8000 * MILLI;
/// The wait for a hill climb. A longer one finds a better guess, but only for its sample.
const CLIMBING: Work = 150 * MILLI;
/// For that reason "think longer" multiplies a climb by no more than this.
const MOST_CLIMBING_FACTOR: u64 = 64;
/// The longest wait for a proof, against how many positions get one.
pub const PROVING: Work = 6000 * MILLI;
/// A proof within the pause that a duel's move may take.
const QUICK_PROVING: Work = 400 * MILLI;
/// A guess that symmetry has proved lacks only its figures, which are not worth a wait.
const PROVING_FOR_FIGURES: Work = PROVING / 100;
/// With up to so many candidates for each feedback, two guesses nearly settle a set, and a proof
/// is quick among any number of guesses.
const EASY_CANDIDATES_PER_CLASS: usize = 3;
/// Beyond that, a proof's work grows as candidates × guesses². A higher bound on that product
/// proves more positions, and starts more proofs that run out of work.
const PROVABLE_SIZE: u64 = 300_000_000_000;
/// Hits alone make longer games and looser bounds, so there it grows as candidates³ × guesses.
const PROVABLE_SIZE_FOR_HITS: u64 = 50_000_000_000;
/// With more candidates than this for each sample, a sample's own win says nothing of the chance.
const MOST_CANDIDATES_PER_SAMPLE: u128 = 2;

/// A guess, and what is known of it.
#[derive(Clone, Copy)]
pub struct Advice {
    pub guess: Code,
    pub basis: Basis,
    /// What the exact search says of this guess.
    pub line: Option<Continuation>,
    /// Whether no guess has fewer misses than `line`.
    pub most_wins: bool,
}

impl Advice {
    fn new(guess: Code, basis: Basis) -> Self {
        Self { guess, basis, line: None, most_wins: false }
    }

    fn proven(line: Continuation) -> Self {
        Self { line: Some(line), most_wins: true, ..Self::new(line.guess, Basis::Proven) }
    }
}

type Meanwhile<'a> = Option<&'a mut dyn FnMut(Suggestion)>;

/// One question with its survey, which has found no contradiction and no win.
pub struct Adviser<'a> {
    engine: &'a mut Engine,
    question: &'a Question,
    survey: &'a Survey,
    played: Vec<Code>,
    pinned: Pinned,
    progress: Progress<'a>,
    pub(super) thoughts: Thoughts,
    /// The table of the last search, where the thoughts have none.
    table: Option<Groundwork>,
    /// The work so far, apart from that of the thoughts.
    spent: Spent,
}

impl<'a> Adviser<'a> {
    pub fn new(
        engine: &'a mut Engine,
        question: &'a Question,
        survey: &'a Survey,
        progress: Progress<'a>,
    ) -> Self {
        let played = question.events.iter().filter_map(Event::row).map(|row| row.guess).collect();
        let (pinned, thoughts) = (Pinned::by(&question.events), Thoughts::default());
        let (table, spent) = (None, Spent::default());
        Self { engine, question, survey, played, pinned, progress, thoughts, table, spent }
    }

    /// The strategy's guess alone, without the work of learning what it leads to.
    pub fn guess(&mut self) -> Result<Code, HintError> {
        let proves = matches!(self.question.strategy, Strategy::Auto | Strategy::Optimal);
        match self.only_guess().filter(|_| proves) {
            Some(guess) => Ok(guess),
            None => Ok(self.advise(None)?.guess),
        }
    }

    /// The guess of `auto` within about a second: the proven best, if the proof is that quick.
    pub fn quick_guess(&mut self) -> Code {
        let obvious = |all| exact::obvious(self.engine, all, self.left()).map(|line| line.guess);
        let most_guesses = self.guesses_within_reach(1).min(self.guesses_within(QUICK_PROVING));
        self.survey
            .all()
            .and_then(obvious)
            .or_else(|| self.only_guess())
            .or_else(|| Some(self.prove(QUICK_PROVING, most_guesses)?.best?.guess))
            .unwrap_or_else(|| self.by_heuristic(QUICK_WEIGHING).guess)
    }

    /// The strategy's advice. `meanwhile` hears of a weaker one before any long work begins.
    pub fn advise(&mut self, meanwhile: Meanwhile) -> Result<Advice, HintError> {
        let Question { strategy, budget, .. } = *self.question;
        let all = self.survey.all();
        match strategy {
            Strategy::First => match all {
                Some(all) => Ok(Advice::new(all[0], Basis::Heuristic)),
                None => Err(HintError::TooLarge { strategy }),
            },

            Strategy::Auto | Strategy::Optimal => self.seek_best(meanwhile),
            _ => {
                if let Some(meanwhile) = meanwhile {
                    let first = self.by_heuristic(QUICK_WEIGHING);
                    if first.basis != Basis::Sampled || (all.is_none() && budget.factor() == 1) {
                        return Ok(first);
                    }
                    meanwhile(self.suggestion(first));
                }
                Ok(self.by_heuristic(FULL_WEIGHING * budget.factor()))
            }
        }
    }

    fn seek_best(&mut self, meanwhile: Meanwhile) -> Result<Advice, HintError> {
        let strategy = self.question.strategy;
        let all = self.survey.all();
        if let Some(line) = all.and_then(|all| exact::obvious(self.engine, all, self.left())) {
            return Ok(Advice::proven(line));
        }
        if strategy == Strategy::Optimal && !self.can_hold() {
            return Err(HintError::TooLarge { strategy });
        }
        let mut first = self.only_guess().map(|guess| Advice::new(guess, Basis::Proven));
        if first.is_none() && (strategy == Strategy::Auto || meanwhile.is_some()) {
            first = Some(self.by_heuristic(QUICK_WEIGHING));
        }
        if let (Some(first), Some(meanwhile)) = (first, meanwhile) {
            meanwhile(self.suggestion(first));
        }
        if let (Some(first), Strategy::Auto) = (first, strategy) {
            return Ok(self.improve(first));
        }
        let line = self.prove(Work::MAX, MAX_LISTED).and_then(|finding| finding.best);
        line.map(Advice::proven).ok_or(HintError::TooLarge { strategy })
    }

    /// The strategy's guess short of a proof, from samples if weighing all would exceed `limit`.
    pub fn by_heuristic(&mut self, limit: Work) -> Advice {
        let Survey { codes, coverage, count } = self.survey;
        let Question { strategy, seed, budget, .. } = *self.question;
        let dice = &mut Dice::stream(!seed, self.played.len() as u64);
        let listed = self.survey.all().is_some();
        if matches!(coverage, Coverage::NearMisses) {
            let unplayed = codes.iter().find(|code| !self.played.contains(code));
            let guess = unplayed.copied().unwrap_or_else(|| self.engine.rules.random_secret(dice));
            return Advice::new(guess, Basis::Sampled);
        }
        let (measure, left) = match strategy {
            Strategy::Random | Strategy::First => {
                let basis = if listed { Basis::Heuristic } else { Basis::Sampled };
                return Advice::new(codes[dice.below(codes.len() as u128) as usize], basis);
            }
            Strategy::Minimax => (Measure::Largest, None),
            Strategy::ExpectedSize => (Measure::Squares, None),
            Strategy::Entropy => (Measure::Entropy, None),
            Strategy::MostParts => (Measure::Parts, None),
            // With two guesses left, each group is one win.
            _ if self.left() == Some(2) => (Measure::Parts, self.left()),
            _ if count.value() > MOST_CANDIDATES_PER_SAMPLE * codes.len().min(SAMPLES) as u128 => {
                (Measure::Entropy, self.left())
            }
            _ => (Measure::EstimatedCost, self.left()),
        };
        let possible_only = self.question.possible_only || left == Some(1);
        let position = Position {
            played: &self.played,
            pinned: self.pinned,
            candidates: codes,
            possible_only,
        };
        (self.progress)(0.0);
        let meter = &mut Meter::new(limit, self.progress);
        let weighed = listed.then(|| weigh::best_guess(self.engine, position, measure, meter));
        self.count_weighing(meter.spent());
        if let Some(guess) = weighed.flatten() {
            return Advice::new(guess, Basis::Heuristic);
        }
        let sample: Vec<Code> = match codes.len() {
            ..=SAMPLES => codes.clone(),
            all => (0..SAMPLES).map(|_| codes[dice.index(all)]).collect(),
        };
        let effort =
            ((CLIMBING * budget.factor().min(MOST_CLIMBING_FACTOR)).min(limit), self.progress);
        let guess = climb::best_guess(self.engine, &sample, measure, possible_only, dice, effort);
        // A longer climb counts the same, so that a higher budget repeats the lower ones' searches.
        self.count_weighing(CLIMBING);
        Advice::new(guess, Basis::Sampled)
    }

    /// Only `auto` weighs within the allowance. A heuristic that is named has a wait of its own.
    fn count_weighing(&mut self, work: Work) {
        if self.question.strategy == Strategy::Auto {
            self.spent.add(work);
        }
    }

    /// The guess that symmetry alone proves best, because all others are the same in all but name.
    fn only_guess(&self) -> Option<Code> {
        let rules = &self.engine.rules;
        let named = symbols_in(&self.played) | self.pinned.symbols;
        let alike = Alike::new(rules, named, u32::MAX >> (32 - rules.symbol_count()));
        Guesses::legal(rules, alike, 1)?.pop()
    }

    /// Spends each budget up to the question's: on a proof where one is in reach, else narrowly.
    fn think(&mut self, is_guess_proven: bool) {
        let Some(candidates) = self.survey.all() else { return };
        let (left, possible_only) = (self.left(), self.question.possible_only);
        while let Some(budget) = self.thoughts.next_budget(self.question) {
            let factor = budget.factor();
            let allowance = Allowance::new(&self.question.rules, factor).less(self.spent);
            let provable = self.guesses_within_reach(factor);
            let narrowable = self.guesses_within(allowance.for_search(NARROWING * factor));
            let position =
                Position { played: &self.played, pinned: self.pinned, candidates, possible_only };
            let can_narrow = !is_guess_proven && exact::is_large(self.engine, candidates.len());
            let most_guesses = if can_narrow { provable.max(narrowable) } else { provable };
            let search = match self.thoughts.groundwork.take() {
                Some(earlier) => {
                    Some(Search::resume(self.engine, position, earlier, self.progress))
                }
                None => Search::new(self.engine, position, most_guesses, self.progress)
                    .inspect(|search| self.thoughts.spent.add(search.table_work())),
            };
            let Some(mut search) = search else { continue };
            let is_provable = search.guess_count() <= provable;
            if can_narrow && (factor > 1 || !is_provable) {
                self.thoughts.widen(&mut search, left, factor, !is_provable, allowance);
            }
            if is_provable {
                let limit = if is_guess_proven { PROVING_FOR_FIGURES } else { PROVING };
                self.thoughts.prove(&mut search, left, limit * factor, allowance);
                // A proof that ran out within its first guess has shown nothing.
                if can_narrow && factor == 1 && self.thoughts.best().is_none() {
                    self.thoughts.widen(&mut search, left, factor, true, allowance);
                }
            }
            self.thoughts.groundwork = Some(search.into_groundwork());
        }
    }

    /// Tries for a proof or a good tree, and failing that, for the best chance within the limit.
    fn improve(&mut self, first: Advice) -> Advice {
        let factor = self.question.budget.factor();
        self.think(first.basis == Basis::Proven);
        if let Some(line) = self.thoughts.proven() {
            return Advice::proven(line);
        }
        let mut advice = match self.thoughts.best() {
            Some(line) => {
                let basis =
                    if first.basis == Basis::Proven { first.basis } else { Basis::Heuristic };
                Advice { line: Some(line), ..Advice::new(line.guess, basis) }
            }
            _ if factor > 1 && first.basis == Basis::Sampled => {
                let stronger = self.by_heuristic(QUICK_WEIGHING * factor);
                self.by_its_groups(stronger)
            }
            _ => self.by_its_groups(first),
        };
        if let Some(left) = self.left()
            && !advice.most_wins
            && advice.line.is_none_or(|line| line.misses > 0)
            && let Some(Finding { best, complete }) = self.most_wins(left, advice.guess)
        {
            if let Some(line) =
                best.filter(|new| advice.line.is_none_or(|old| new.misses < old.misses))
            {
                advice = Advice { guess: line.guess, line: Some(line), ..advice };
            }
            advice.most_wins = complete;
        }
        advice
    }

    /// Adds what the guess's own groups prove, given that no candidate tells all others apart.
    fn by_its_groups(&self, advice: Advice) -> Advice {
        let (Some(all), Advice { guess, basis, .. }) = (self.survey.all(), advice) else {
            return advice;
        };
        let (games, possible) = (all.len() as u32, all.binary_search(&guess).is_ok());
        let groups = self.engine.split(all, &guess, false).groups;
        let left = self.left();
        if let Some(form) = ClosedForm::of(all.len(), groups as usize, possible)
            && left.is_none_or(|left| left >= form.depth(all.len()).into())
        {
            return Advice::proven(form.line(guess, all.len(), left));
        }
        let (wins, most_wins) = match left {
            Some(1) => (u32::from(possible), possible),
            Some(2) => (groups, basis != Basis::Sampled),
            _ => return advice,
        };
        let line = Continuation { guess, misses: games - wins, total: None, depth: 2 };
        Advice { line: Some(line), most_wins, ..advice }
    }

    /// Whether a higher budget could improve on `advice`.
    pub fn can_improve(&self, advice: Advice) -> bool {
        let unproven = advice.basis != Basis::Proven || advice.line.is_none();
        match self.question.strategy {
            Strategy::Random => false,
            strategy => {
                advice.basis == Basis::Sampled
                    || (strategy == Strategy::Auto && unproven && self.can_hold())
            }
        }
    }

    fn can_hold(&self) -> bool {
        let possible_only = self.question.possible_only;
        let position = |candidates| Position {
            played: &self.played,
            pinned: self.pinned,
            candidates,
            possible_only,
        };
        self.thoughts.groundwork.is_some()
            || self.survey.all().is_some_and(|all| Search::can_hold(self.engine, position(all)))
    }

    fn prove(&mut self, limit: Work, most_guesses: usize) -> Option<Finding> {
        let left = self.left();
        Some(self.search(most_guesses)?.best(left, limit))
    }

    /// Does `work` with a search that remembers nothing, if one has a fair chance with the budget.
    pub fn search_afresh<T>(&mut self, work: impl FnOnce(&mut Search) -> T) -> Option<T> {
        let mut search = self.search(self.guesses_within_reach(self.question.budget.factor()))?;
        let result = work(&mut search);
        self.table = search.into_groundwork().table_alone(usize::MAX);
        Some(result)
    }

    /// The most guesses among which a proof has a fair chance with `factor` times the default budget.
    fn guesses_within_reach(&self, factor: u64) -> usize {
        let candidates = self.survey.codes.len();
        if candidates <= EASY_CANDIDATES_PER_CLASS * self.engine.classes() {
            MAX_LISTED
        } else if self.engine.rules.scoring().tells_blows() {
            (PROVABLE_SIZE * factor / candidates as u64).isqrt() as usize
        } else {
            let guesses = PROVABLE_SIZE_FOR_HITS * factor / (candidates as u64).saturating_pow(3);
            guesses.min(MAX_LISTED as u64) as usize
        }
    }

    fn guesses_within(&self, limit: Work) -> usize {
        Search::guesses_within(limit, self.survey.codes.len())
    }

    fn search(&mut self, most_guesses: usize) -> Option<Search<'_>> {
        let (candidates, possible_only) = (self.survey.all()?, self.question.possible_only);
        let position =
            Position { played: &self.played, pinned: self.pinned, candidates, possible_only };
        match self.thoughts.groundwork.as_ref().or(self.table.as_ref()) {
            Some(earlier) => {
                let table = earlier.table_alone(most_guesses)?;
                Some(Search::resume(self.engine, position, table, self.progress))
            }
            None => Search::new(self.engine, position, most_guesses, self.progress),
        }
    }

    /// The advice as users see it.
    pub fn suggestion(&self, advice: Advice) -> Suggestion {
        let Advice { guess, basis, line, most_wins, .. } = advice;
        let of = self.survey.codes.len() as u32;
        let chance = |line: Continuation| WinChance {
            wins: of - line.misses,
            of,
            proven: most_wins || line.misses == 0,
        };
        Suggestion {
            guess,
            basis,
            possible: self.survey.admits(&self.question.rules, &self.question.events, &guess),
            average: line.and_then(|line| line.total).map(|total| f64::from(total) / f64::from(of)),
            chance: self.left().and(line).map(chance),
            split: self.engine.split(&self.survey.codes, &guess, self.survey.all().is_none()),
        }
    }

    fn left(&self) -> Option<usize> {
        self.question.guesses_left()
    }
}
