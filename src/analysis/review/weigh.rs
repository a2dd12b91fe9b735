//! Weighs one guess against best play: by proof where that is in reach, else by estimate.

use super::{Grade, Reviewer};
use crate::analysis::estimate::{GrowthModel, canonical_opening};
use crate::analysis::limit::InLimit;
use crate::analysis::proofs::{Named, Proved};
use crate::rules::{Code, Event, Rules};
use crate::solver::Question;
use crate::solver::candidates::survey::{Coverage, Effort, Survey};
use crate::solver::exact::Continuation;
use crate::solver::hint::advice::{Adviser, PROVING, QUICK_WEIGHING};
use crate::solver::hint::allowance::Allowance;
use crate::solver::shared::engine::Engine;
use crate::solver::shared::meter::{Progress, Work};

/// A review is asked for once, so exact figures are worth a longer wait than a hint is.
pub const THOROUGH: Work = 2 * PROVING;
/// For that reason each of its proofs has the allowance of so many hints.
const HINTS_PER_PROOF: u64 = 8;
/// The sample that a rival guess is fitted to gets one part in so many of a survey's work. More
/// parts make a review quicker, and its rival weaker.
const PRACTICE_PARTS: Work = 5;
/// An estimated loss up to this is noise. More forgives more, also what was truly lost.
const ESTIMATE_NOISE: f64 = 0.02;
/// The losses, in guesses, from which a row gets these grades.
const INACCURACY: f64 = 0.1;
const MISTAKE: f64 = 0.3;

/// A guess against best play.
#[derive(Clone, Copy)]
pub struct Weight {
    pub expected: f64,
    pub loss: f64,
    best: Code,
    pub exact: bool,
    /// `None` where the limit changes nothing, or what it changes is not known.
    pub in_limit: Option<InLimit>,
}

impl Weight {
    pub fn grade(&self) -> Grade {
        match (self.in_limit, self.loss) {
            (Some(InLimit { missed: Some(_), .. }), _) => Grade::Mistake,
            (Some(InLimit { is_best: true, .. }), _) => Grade::Best,
            (_, loss) if loss <= if self.exact { 0.0 } else { ESTIMATE_NOISE } => Grade::Best,
            (_, ..INACCURACY) => Grade::Good,
            (_, ..MISTAKE) => Grade::Inaccuracy,
            _ => Grade::Mistake,
        }
    }

    /// A best guess in place of `guess`, which may be that guess.
    pub fn best(&self, rules: &Rules, guess: Code) -> Code {
        let is_best = self.in_limit.map_or(self.loss == 0.0, |verdict| verdict.is_best);
        match self.in_limit {
            _ if is_best && rules.check_guess(&guess).is_ok() => guess,
            Some(verdict) => verdict.best,
            None => self.best,
        }
    }
}

impl Reviewer<'_> {
    pub(super) fn weigh(
        &mut self,
        question: &Question,
        survey: &Survey,
        guess: Code,
        progress: Progress,
    ) -> Weight {
        let exact =
            self.in_reach.then(|| self.exactly(question, survey, guess, progress)).flatten();
        self.in_reach = exact.is_some();
        let weight = exact.unwrap_or_else(|| self.by_estimate(question, survey, guess, progress));
        // The last two turns can be judged without a search.
        let rival = |engine: &mut Engine, survey: &Survey| {
            Adviser::new(engine, question, survey, progress).by_heuristic(QUICK_WEIGHING).guess
        };
        let in_limit = match question.guesses_left() {
            _ if survey.fitting().is_empty() => None,
            Some(1) => {
                let is_candidate = survey.admits(&question.rules, &question.events, &guess);
                Some(InLimit::on_last_turn(rival(&mut self.engine, survey), is_candidate))
            }
            Some(2) if !weight.exact => {
                let practice = self.practice(&question.events, survey, progress);
                let rival = rival(&mut self.engine, practice.as_ref().unwrap_or(survey));
                Some(InLimit::by_groups(&self.engine, survey, rival, guess))
            }
            _ => weight.in_limit,
        };
        Weight { in_limit, ..weight }
    }

    /// Another sample, to fit a rival guess to: on the one in `survey` it would look too good.
    fn practice(&self, events: &[Event], survey: &Survey, progress: Progress) -> Option<Survey> {
        let effort = match survey.coverage {
            Coverage::All => return None,
            Coverage::Sampled => {
                Effort { count: 0, meet: 0, anneal: self.effort.anneal / PRACTICE_PARTS, hunt: 0 }
            }
            _ => self.effort,
        };
        let take = |effort| Survey::take(&self.engine, events, 1, effort, &|_| progress(0.0));
        let mut other = take(effort);
        if matches!(survey.coverage, Coverage::Sampled)
            && !matches!(other.coverage, Coverage::Sampled)
        {
            other = take(self.effort);
        }
        (!other.fitting().is_empty()).then_some(Survey { count: survey.count, ..other })
    }

    fn exactly(
        &mut self,
        question: &Question,
        survey: &Survey,
        guess: Code,
        progress: Progress,
    ) -> Option<Weight> {
        let (candidates, left) = (survey.all()?, question.guesses_left());
        let rules = &self.engine.rules.clone();
        let is_idle = candidates.binary_search(&guess).is_err()
            && self.engine.split(candidates, &guess, false).groups == 1;
        let named = &Named::new(rules, &question.events, candidates, guess);
        let (survey, factor) = (&Survey::of_all(named.candidates.clone()), self.budget.factor());
        let question = &Question {
            // Among two or fewer candidates, and so on any board, no probe is better than they are.
            possible_only: candidates.len() <= 2,
            budget: self.budget,
            ..Question::of_events(rules, &named.events[..])
        };
        let legal = named.first_alike(rules).and_then(|_| self.engine.every_guess());
        let mut adviser = Adviser::new(&mut self.engine, question, survey, progress);
        let limit =
            Allowance::new(rules, HINTS_PER_PROOF * factor).for_search(self.proving * factor);
        let is_thorough = self.proving == THOROUGH;
        // What is remembered may come from storage, which anything can have damaged.
        let is_sound = |Proved { line, .. }: &Proved| {
            line.guess == named.guess || rules.check_guess(&line.guess).is_ok()
        };
        let mut prove = |guess: Option<Code>, left| {
            let claim = named.claim(guess, left);
            let known = claim.as_ref().and_then(|claim| self.proofs.get(claim));
            if let Some(proof) = known.filter(|proof| proof.iter().all(is_sound)) {
                return proof;
            }
            let proof = adviser.search_afresh(|search| {
                let line = match guess {
                    Some(guess) => search.after(guess, left, &named.candidates, limit)?,
                    None => search.best(left, limit).proven()?,
                };
                let alike = named.first_alike(rules).filter(|_| guess.is_none());
                let ties = alike.map(|alike| search.ties(line, left, alike, limit));
                // A first pass must not leave a proof that lacks its ties.
                (is_thorough || ties != Some(None)).then(|| Proved { line, ties: ties.flatten() })
            })?;
            if proof.is_none() && !is_thorough {
                self.was_hasty = true;
            } else if let Some(claim) = claim {
                self.proofs.put(claim, proof.clone(), candidates.len());
            }
            proof
        };
        let mut both = |left: Option<usize>| {
            let proved = prove(None, left)?;
            let best = proved.line;
            let played = match left {
                _ if named.guess == best.guess => best,
                None if is_idle => best.after_wasting(named.guess, candidates.len()),
                _ => prove(Some(named.guess), left)?.line,
            };
            let guess = named.first_of(&proved, legal.as_ref().map_or(&[], |legal| &legal.codes));
            Some((Continuation { guess, ..best }, played))
        };
        let (best, played) = both(None)?;
        let (least, total) = (best.total?, played.total?);
        let binds =
            left.is_some_and(|left| (2..best.depth.max(played.depth).into()).contains(&left));
        let in_limit = (binds.then(|| both(left)).flatten())
            .map(|(best, played)| InLimit::by_lines(candidates.len() as u32, best, played));
        let games = candidates.len() as f64;
        Some(Weight {
            expected: f64::from(least) / games,
            loss: (f64::from(total) - f64::from(least)) / games,
            best: best.guess,
            exact: true,
            in_limit,
        })
    }

    fn by_estimate(
        &mut self,
        question: &Question,
        survey: &Survey,
        guess: Code,
        progress: Progress,
    ) -> Weight {
        let Question { rules, events, .. } = question;
        let practice = self.practice(events, survey, progress);
        let Self { engine, model, .. } = self;
        let pick = |engine: &mut Engine, events: &[Event], survey: &Survey| {
            let question = Question::of_events(rules.without_limit(), events);
            Adviser::new(engine, &question, survey, progress).by_heuristic(QUICK_WEIGHING).guess
        };
        let model = model.get_or_insert_with(|| {
            let start = Survey::take(engine, &[], 0, Effort::QUICK, &|_| progress(0.0));
            GrowthModel::new(rules, &start, &pick(engine, &[], &start))
        });
        let best = pick(engine, events, practice.as_ref().unwrap_or(survey));
        let [least, played] = [best, guess].map(|guess| {
            let guess = if events.is_empty() { canonical_opening(rules, guess) } else { guess };
            model.after(rules, events, survey, &guess)
        });
        let expected = least.min(played);
        Weight { expected, loss: played - expected, best, exact: false, in_limit: None }
    }
}
