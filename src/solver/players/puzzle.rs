//! One-shot puzzles: a few clues that exactly one code fits, none of which can be spared.

use crate::dice::Dice;
use crate::rules::{Code, Rules, Scoring, Turn};
use crate::solver::candidates::count::Census;
use crate::solver::candidates::evidence::Evidence;
use crate::solver::shared::meter::{MILLI, Meter, Pulse, Work};
use crate::solver::symmetry::symbols_in;

/// No further draft is begun after this much work, once there is a puzzle.
const POLISHING: Work = 100 * MILLI;
/// A draft that takes more is given up, since the next is likely to be quicker.
const DRAFTING: Work = 600 * MILLI;
/// More drafts find a nicer puzzle on small boards, where each is quick.
const DRAFTS: usize = 40;
/// The rivals of the secret on which a new clue is tried.
const SAMPLES: u128 = 128;
/// A clue is the best of up to 2⁵ draws. More choice makes it tell more, and the puzzle shorter.
const CHOICE_EXPONENTS: usize = 6;
/// The draws in search of a useful clue, before a rival serves as a duller one.
const MOST_DRAWS: usize = 256;
/// The clues that a puzzle should have, for the shortest codes and for all others.
const WANTED_CLUES: (usize, usize) = (4, 5);
/// What flaws weigh against a dull clue's 1: a wrong length, a symbol of the secret that no clue
/// shows or a clue that gives it away; and the lack of an easy clue to start from.
const GRAVE_FLAW: usize = 3;
const NO_EASY_START: usize = 2;

/// A puzzle of hits alone needs many more clues, and so is slow to prove on a smaller board.
const MOST_SECRETS_FOR_HITS: u128 = 100_000_000;

/// Whether [`puzzle`] makes puzzles on this board.
pub fn has_puzzles(rules: &Rules) -> bool {
    // Beyond these, the exact counts that prove a puzzle take many seconds.
    let most_symbols = match rules.length() {
        ..=10 => 26,
        11 => 12,
        12 => 6,
        13..=14 => 4,
        15..=16 => 3,
        _ => 2,
    };
    let is_in_reach = match rules.scoring() {
        _ if rules.codes().is_some() => true,
        Scoring::Standard | Scoring::Presence | Scoring::Each => {
            rules.symbol_count() <= most_symbols
        }
        // Only playing an anagram rules it out, and a longer code has too many.
        Scoring::Shared => rules.length() <= 3,
        Scoring::Hits => rules.secret_count() <= MOST_SECRETS_FOR_HITS,
    };
    is_in_reach && rules.secret_count() > 1
}

/// A secret, and different legal guesses whose feedback fits no other; the secret is not among them.
pub fn puzzle(rules: &Rules, seed: u64, pulse: Pulse) -> Option<(Code, Vec<Code>)> {
    if !has_puzzles(rules) {
        return None;
    }
    let mut dice = Dice::new(seed);
    let secret = rules.random_secret(&mut dice);
    let progress = &|_| pulse();
    let mut setter = Setter { rules, secret, dice, meter: Meter::new(0, progress) };
    let (mut best, mut spent) = (None::<(usize, Vec<Turn>)>, 0);
    for _ in 0..DRAFTS {
        pulse();
        setter.meter.restart(DRAFTING);
        if let Some(clues) = setter.draft() {
            let flaws = setter.flaws(&clues);
            if best.as_ref().is_none_or(|(fewest, _)| flaws < *fewest) {
                best = Some((flaws, clues));
            }
        }
        spent += setter.meter.spent();
        if best.as_ref().is_some_and(|(flaws, _)| *flaws == 0 || spent >= POLISHING) {
            break;
        }
    }
    let (_, mut clues) = best?;
    // A person starts from what rules symbols out.
    clues.sort_by_cached_key(|clue| usize::from(clue.matches() > Some(0)));
    Some((secret, clues.iter().map(|clue| clue.guess).collect()))
}

/// A legal guess. Among many symbols, blind guesses would hardly ever meet the secret.
pub fn guess_near(rules: &Rules, secret: &Code, dice: &mut Dice) -> Code {
    let mut guess = rules.random_secret(dice);
    if rules.codes().is_some() {
        return guess;
    }
    let (pegs, length) = (guess.symbols_mut(), rules.length());
    for _ in 0..dice.index(length) {
        let from = dice.index(length);
        let to = [from, dice.index(length)][dice.index(2)];
        let symbol = secret.symbols()[from];
        match pegs.iter().position(|&peg| peg == symbol).filter(|_| !rules.repeats()) {
            Some(holder) => pegs.swap(holder, to),
            None => pegs[to] = symbol,
        }
    }
    guess
}

struct Setter<'a> {
    rules: &'a Rules,
    secret: Code,
    dice: Dice,
    meter: Meter<'a>,
}

impl Setter<'_> {
    /// Adds clues until the secret alone fits, then drops each that the others make needless.
    fn draft(&mut self) -> Option<Vec<Turn>> {
        let choice = 1 << self.dice.index(self.rules.length().min(CHOICE_EXPONENTS));
        let mut clues = Vec::new();
        while let rivals @ [_, ..] = &self.rivals(&clues)?[..] {
            clues.push(self.clue_against(rivals, choice));
        }
        // The last clue was needed even with all the others.
        for row in (0..clues.len() - 1).rev() {
            let clue = clues.remove(row);
            if self.census(&clues)?.count() > 1 {
                clues.insert(row, clue);
            }
        }
        Some(clues)
    }

    fn census(&mut self, clues: &[Turn]) -> Option<Census> {
        Census::take(&Evidence::new(self.rules, clues), &mut self.meter)
            .ok()
            .filter(|all| !all.is_partial())
    }

    /// An even spread of the other codes that fit; empty only if there is none.
    fn rivals(&mut self, clues: &[Turn]) -> Option<Vec<Code>> {
        let census = self.census(clues)?;
        let samples = census.count().min(SAMPLES);
        let ranks: Vec<u128> = (0..samples).map(|n| census.count() * n / samples).collect();
        let mut rivals = census.codes(&ranks);
        rivals.retain(|code| *code != self.secret);
        Some(rivals)
    }

    /// Of `choice` random clues that rule out some of `rivals`, the one that leaves the fewest.
    fn clue_against(&mut self, rivals: &[Code], mut choice: usize) -> Turn {
        // Should no draw rule one out, a rival as the guess rules out itself.
        let mut best = (rivals.len(), self.clue(rivals[0]));
        for _ in 0..MOST_DRAWS {
            let guess = guess_near(self.rules, &self.secret, &mut self.dice);
            let clue = self.clue(guess);
            let left = rivals.iter().filter(|code| self.rules.fits(code, &[clue])).count();
            if left < rivals.len() && !self.gives_away(&clue) {
                best = if left < best.0 { (left, clue) } else { best };
                choice -= 1;
                if choice == 0 {
                    break;
                }
            }
        }
        best.1
    }

    fn clue(&self, guess: Code) -> Turn {
        self.rules.turn(&self.secret, &guess)
    }

    /// Whether the guess is the secret, or on three positions or more, all but one peg of it.
    fn gives_away(&self, clue: &Turn) -> bool {
        clue.is_win() || clue.counts().hits >= Some((self.rules.length() as u8 - 1).max(2))
    }

    /// How far a draft is from what people like to solve; 0 is as good as any.
    fn flaws(&self, clues: &[Turn]) -> usize {
        let rows = |which: &dyn Fn(&Turn) -> bool| clues.iter().filter(|clue| which(clue)).count();
        let shown = clues.iter().fold(0, |shown, clue| shown | symbols_in(&[clue.guess]));
        let unseen = (symbols_in(&[self.secret]) & !shown).count_ones() as usize;
        let wanted = (self.rules.length() + 1).clamp(WANTED_CLUES.0, WANTED_CLUES.1);
        let off_length =
            wanted.saturating_sub(clues.len() + 1) + clues.len().saturating_sub(wanted);
        let is_foothold =
            |clue: &Turn| [Some(0), Some(self.rules.length() as u8)].contains(&clue.matches());
        let is_echo = |clue: &Turn| rows(&|other| other.reply == clue.reply) > 2;
        GRAVE_FLAW * (off_length + unseen + rows(&|clue| self.gives_away(clue)))
            + NO_EASY_START * usize::from(rows(&is_foothold) == 0)
            + usize::from(rows(&|clue| clue.counts().hits != Some(0)) == 0)
            + rows(&is_echo)
    }
}
