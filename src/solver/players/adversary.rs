//! A codemaker that fixes no secret, and gives the reply that keeps the player guessing longest.

use crate::dice::Dice;
use crate::rules::{Code, Event, Reply, Rules, Turn};
use crate::solver::candidates::anneal;
use crate::solver::candidates::count::Census;
use crate::solver::candidates::evidence::Evidence;
use crate::solver::candidates::survey::{Coverage, Effort, Survey};
use crate::solver::exact::Search;
use crate::solver::hint::check_events;
use crate::solver::shared::Position;
use crate::solver::shared::engine::Engine;
use crate::solver::shared::meter::{MILLI, Meter, Progress, Pulse, Work};
use crate::solver::symmetry::Pinned;
use std::cmp::Reverse;

// The player waits for these in turn. More work makes the reply more surely the hardest.
const SURVEYING: Effort =
    Effort { count: 120 * MILLI, meet: 120 * MILLI, anneal: 120 * MILLI, hunt: 0 };
/// Finding the group with the longest sure win.
const SEARCHING: Work = 250 * MILLI;
/// Counting the groups that samples cannot tell apart.
const RECOUNTING: Work = 150 * MILLI;
/// Finding more codes near the secret in hand.
const WANDERING: Work = 60 * MILLI;
/// Giving up the game is worth a longer wait for a proof that no other code fits.
const LAST_COUNT: Work = 8 * SURVEYING.count;
/// Groups whose samples differ by fewer standard deviations are recounted: surer, but slower.
const CLOSE_DEVIATIONS: usize = 4;
/// With fewer samples than this, annealing has hardly found the codes that fit.
const ENOUGH_SAMPLES: usize = 64;

type Group = (Reply, Vec<Code>);

/// A secret that fits `clues`, as `secret` does, and gives `guess` the least helpful reply.
///
/// The seed picks among the codes with that reply. With unusable input the answer is `secret`.
pub fn evade(
    rules: &Rules,
    clues: &[Turn],
    guess: &Code,
    secret: &Code,
    seed: u64,
    pulse: Pulse,
) -> Code {
    if check_events(rules, clues).is_err()
        || rules.check(guess, true).is_err()
        || !rules.is_candidate(secret, clues)
    {
        return *secret;
    }
    let engine = &mut Engine::new(rules.clone());
    let dice = &mut Dice::stream(!seed, clues.len() as u64);
    let progress = &|_| pulse();
    let survey = look_around(engine, clues, guess, secret, dice, progress);

    let mut groups = rules.divide(&survey.codes, guess);
    groups.retain(|(_, codes)| codes[0] != *guess);
    groups.sort_by_key(|(reply, codes)| (Reverse(codes.len()), *reply));
    let chosen = match survey.coverage {
        _ if groups.len() < 2 => None,
        Coverage::All => longest(engine, clues, guess, &survey.codes, &groups, progress),
        Coverage::Counted(_) => largest(rules, clues, guess, &groups, progress),
        Coverage::Sampled | Coverage::Glimpsed | Coverage::NearMisses => None,
    };
    groups.get(chosen.unwrap_or(0)).map_or(*secret, |(_, codes)| codes[dice.index(codes.len())])
}

/// A survey whose codes all fit. Where annealing finds few, the known `secret` leads to more.
fn look_around(
    engine: &Engine,
    clues: &[Turn],
    guess: &Code,
    secret: &Code,
    dice: &mut Dice,
    progress: Progress,
) -> Survey {
    let events = &Event::list(clues);
    let mut survey = Survey::take(engine, events, dice.bits(), SURVEYING, progress);
    if matches!(survey.coverage, Coverage::NearMisses) {
        survey.codes.clear();
    }
    if survey.count.is_exact() || survey.codes.len() >= ENOUGH_SAMPLES {
        return survey;
    }
    survey.codes.push(*secret);
    let evidence = &Evidence::new(&engine.rules, clues);
    survey.codes = anneal::wander(engine, evidence, survey.codes, dice, (WANDERING, progress));
    if survey.codes == [*guess] {
        return Survey::exact(&engine.rules, events, dice, LAST_COUNT, progress).unwrap_or(survey);
    }
    survey
}

/// The first of the groups whose shortest sure win is longest, as far as the budget shows.
fn longest(
    engine: &mut Engine,
    clues: &[Turn],
    guess: &Code,
    candidates: &[Code],
    groups: &[Group],
    progress: Progress,
) -> Option<usize> {
    let played: Vec<Code> = clues.iter().map(|clue| clue.guess).collect();
    let position =
        Position { played: &played, pinned: Pinned::default(), candidates, possible_only: false };
    let most_guesses = Search::guesses_within(SEARCHING / 2, candidates.len());
    let mut search = Search::new(engine, position, most_guesses, progress)?;
    let groups: Vec<&[Code]> = groups.iter().map(|(_, codes)| &codes[..]).collect();
    Some(search.hardest(*guess, candidates, &groups, SEARCHING))
}

/// The largest group by exact counts, among those whose samples are too close to call.
fn largest(
    rules: &Rules,
    clues: &[Turn],
    guess: &Code,
    groups: &[Group],
    progress: Progress,
) -> Option<usize> {
    let most = groups[0].1.len();
    // The difference between two groups of one size has twice that size as its variance.
    let margin = (CLOSE_DEVIATIONS.pow(2) * 2 * most).isqrt();
    let close = groups.iter().take_while(|(_, codes)| codes.len() + margin >= most);
    if close.clone().count() == 1 {
        return None;
    }
    let meter = &mut Meter::new(RECOUNTING, progress);
    let mut best = (0, 0);
    for (index, &(reply, _)) in close.enumerate() {
        let clues = [clues, &[Turn { guess: *guess, reply }]].concat();
        let census = Census::take(&Evidence::new(rules, &clues), meter)
            .ok()
            .filter(|all| !all.is_partial())?;
        if census.count() > best.1 {
            best = (index, census.count());
        }
    }
    Some(best.0)
}
