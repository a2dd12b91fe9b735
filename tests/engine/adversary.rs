use crate::common::*;
use code_breaker::dice::Dice;
use code_breaker::rules::Difficulty;
use code_breaker::solver::{evade, next_move};
use code_breaker::{Code, Count, Preset, Rules, Strategy, Turn, hint};
use std::collections::{BTreeSet, HashMap, HashSet};

/// A game against the adversary, which is checked at every turn.
#[derive(Clone)]
struct Game {
    rules: Rules,
    clues: Vec<Turn>,
    secret: Code,
}

impl Game {
    fn new(rules: Rules, dice: &mut Dice) -> Self {
        Self { rules: rules.clone(), clues: Vec::new(), secret: rules.random_secret(dice) }
    }

    fn play(&mut self, guess: Code, seed: u64) -> Turn {
        self.secret = evade(&self.rules, &self.clues, &guess, &self.secret, seed, &|| {});
        assert!(fits(&self.rules, &self.secret, &self.clues), "{:?} {:?}", self.rules, self.clues);
        let clue = self.rules.turn(&self.secret, &guess);
        self.clues.push(clue);
        clue
    }
}

const FEWEST: [(Preset, usize); 2] = [(Preset::CodeBreaker, 6), (Preset::Mastermind, 5)];

#[test]
fn no_strategy_beats_the_adversary_sooner_than_the_known_worst_case() {
    let dice = &mut Dice::new(1);
    for (preset, fewest) in FEWEST {
        let lengths = Strategy::ALL.iter().map(|&strategy| {
            let mut game = Game::new(preset.rules().clone(), dice);
            loop {
                let answer = hint(&question(game.rules.clone(), &game.clues, strategy)).unwrap();
                if game.play(answer.suggestion.unwrap().guess, dice.bits()).is_win() {
                    assert_eq!(answer.count, Count::Exact(1), "it gave up with a code to spare");
                    return game.clues.len();
                }
            }
        });
        assert_eq!(lengths.min(), Some(fewest), "{preset:?}");
    }
}

/// Whether `guess` brings in new symbols in their order, as some renaming of any guess does.
fn is_plain(guess: &Code, clues: &[Turn]) -> bool {
    let mut unused = 0;
    clues.iter().map(|clue| &clue.guess).chain([guess]).flat_map(Code::symbols).all(|&symbol| {
        unused += u8::from(symbol == unused);
        symbol < unused
    })
}

#[test]
fn no_play_at_all_beats_the_adversary_sooner() {
    for (preset, fewest) in FEWEST {
        let rules = preset.rules();
        let guesses = legal_guesses(rules);
        let mut games = vec![(Game::new(rules.clone(), &mut Dice::new(2)), candidates(rules, &[]))];
        for _ in 0..fewest - 3 {
            let (mut seen, mut next) = (HashSet::new(), Vec::new());
            for (game, set) in &games {
                for guess in guesses.iter().filter(|guess| is_plain(guess, &game.clues)) {
                    let mut game = game.clone();
                    let clue = game.play(*guess, 0);
                    let left: Vec<Code> =
                        set.iter().copied().filter(|code| fits(rules, code, &[clue])).collect();
                    if seen.insert(left.clone()) {
                        next.push((game, left));
                    }
                }
            }
            games = next;
        }
        // Two more guesses win only if the first of them tells all apart.
        assert!(games.len() > 100);
        for (game, set) in games.iter().filter(|(_, set)| set.len() < 15) {
            let tells_apart = |guess| groups(rules, set, guess).len() == set.len();
            assert!(!guesses.iter().any(tells_apart), "{:?}", game.clues);
        }
    }
}

/// Sure wins by their definition.
struct SureWins {
    rules: Rules,
    guesses: Vec<Code>,
    known: HashMap<(Vec<Code>, usize), bool>,
}

impl SureWins {
    /// The fewest guesses that win against every code of `set`.
    fn worst_case(&mut self, set: &[Code]) -> usize {
        (1..).find(|&turns| self.within(set, turns)).unwrap()
    }

    fn within(&mut self, set: &[Code], turns: usize) -> bool {
        if set.len() <= turns || turns == 1 {
            return set.len() <= turns;
        }
        let key = (set.to_vec(), turns);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let wins = self.guesses.clone().iter().any(|guess| {
            let groups = groups(&self.rules, set, guess);
            groups.len() > 1 && groups.iter().all(|group| self.within(group, turns - 1))
        });
        self.known.insert(key, wins);
        wins
    }
}

#[test]
fn the_reply_leaves_the_longest_game_and_then_the_most_codes() {
    let dice = &mut Dice::new(3);
    let mut not_the_largest = 0;
    for _ in 0..150 {
        let rules = random_rules(dice, 100);
        let start = candidates(&rules, &[]);
        let mut wins = SureWins {
            rules: rules.clone(),
            guesses: legal_guesses(&rules),
            known: HashMap::new(),
        };
        for _ in 0..6 {
            let (mut game, mut set) = (Game::new(rules.clone(), dice), start.clone());
            while !set.is_empty() {
                let guess = random_code(&rules, dice);
                let mut worth = |group: &Vec<Code>| match *group == [guess] {
                    true => (0, 0),
                    false => (wins.worst_case(group), group.len()),
                };
                let all: Vec<_> = groups(&rules, &set, &guess).iter().map(&mut worth).collect();
                let clue = game.play(guess, dice.bits());
                set.retain(|code| fits(&rules, code, &[clue]));
                assert_eq!(Some(&worth(&set)), all.iter().max(), "{rules:?} {:?}", game.clues);
                not_the_largest += all.iter().filter(|(_, size)| *size > set.len()).count();
                set.retain(|_| !clue.is_win());
            }
        }
    }
    assert!(not_the_largest > 0, "the largest group would have passed");
}

#[test]
fn the_seed_picks_among_the_codes_of_one_reply() {
    let rules = Preset::CodeBreaker.rules();
    let guess = rules.parse_code("123").unwrap();
    let secrets: BTreeSet<_> =
        (0..20).map(|seed| evade(rules, &[], &guess, &guess, seed, &|| {})).collect();
    assert!(secrets.len() > 15);
    assert!(secrets.iter().all(|secret| rules.reply(secret, &guess) == feedback("0H1B")));
}

#[test]
fn a_board_that_can_only_be_counted_gets_its_largest_group() {
    let rules = rules("length=7 colours=10 repeats=yes");
    let dice = &mut Dice::new(4);
    for _ in 0..4 {
        let guess = random_code(&rules, dice);
        let size = |reply| {
            let answer = hint(&question(rules.clone(), &[Turn { guess, reply }], Strategy::Random));
            answer.map_or(0, |answer| answer.count.value())
        };
        let common = (0..3).flat_map(|h| (0..5).map(move |b| feedback(&format!("{h}H{b}B"))));
        let reply = Game::new(rules.clone(), dice).play(guess, dice.bits()).reply;
        assert_eq!(Some(size(reply)), common.map(size).max());
    }
}

#[test]
fn the_adversary_never_contradicts_itself_on_any_board() {
    let dice = &mut Dice::new(5);
    // Each board is joined at another stage, since a whole game on a large one takes half a minute.
    let mut boards: Vec<_> = (0..5).map(|stage| (any_rules(dice, 20), 8 * stage, 3)).collect();
    boards.push((rules("length=20 colours=26 repeats=yes"), 40, 3));
    boards.push((rules("length=7 colours=8 repeats=yes"), 0, 40));
    for (rules, rows, turns) in boards {
        let mut game = Game::new(rules.clone(), dice);
        let guesses = (0..rows).map(|_| random_code(&rules, dice)).filter(|g| *g != game.secret);
        game.clues = guesses.map(|guess| rules.turn(&game.secret, &guess)).collect();
        for turn in 0..turns {
            // Naming the code in hand is the hardest test of finding another.
            let guess = match turn % 4 {
                0 => next_move(&rules, &game.clues, Difficulty::Easy, turn, &|| {}).unwrap(),
                _ => game.secret,
            };
            let earlier = game.clues.clone();
            if game.play(guess, turn).is_win() {
                let before = hint(&question(rules.clone(), &earlier, Strategy::Random));
                assert!(before.is_err() || before.unwrap().count.value() == 1, "{rules:?}");
                break;
            }
        }
    }
}

#[test]
fn unusable_input_leaves_the_secret_as_it_is() {
    let rules = Preset::CodeBreaker.rules();
    let (secret, foreign) = (rules.parse_code("123").unwrap(), Code::new(&[25; 9]).unwrap());
    let alien = [Turn { guess: foreign, reply: feedback("0H0B") }];
    assert_eq!(evade(rules, &[], &foreign, &secret, 0, &|| {}), secret);
    assert_eq!(evade(rules, &[], &secret, &foreign, 0, &|| {}), foreign);
    assert_eq!(evade(rules, &alien, &secret, &secret, 0, &|| {}), secret);
    assert_eq!(evade(rules, &clues(rules, "123 0H0B"), &secret, &secret, 0, &|| {}), secret);
}
