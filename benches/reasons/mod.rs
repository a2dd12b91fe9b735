//! Explanations and graded puzzles: how long each call takes, and what the steps are made of.

use code_breaker::dice::Dice;
use code_breaker::puzzles::{self, Aim, Grade};
use code_breaker::reasons::{self, Nudge};
use code_breaker::rules::Difficulty;
use code_breaker::{Ending, Event, Preset, Rules, Step, Technique, Turn, solver};

const PRESETS: [Preset; 4] =
    [Preset::CodeBreaker, Preset::Mastermind, Preset::BullsAndCows, Preset::SixColours];
/// Length, colours, and the rows of random guesses at which a nudge is asked for.
const LARGE_BOARDS: [(usize, usize, &[usize]); 6] = [
    (5, 8, &[2, 3, 4, 5, 6]),
    (6, 10, &[2, 4, 6, 8]),
    (8, 12, &[3, 6, 9, 12]),
    (20, 2, &[4, 8, 12]),
    (12, 26, &[5, 10, 20, 40]),
    (20, 26, &[5, 20, 60, 200]),
];
const GAMES: usize = 60;
const PUZZLES: u64 = 40;
/// A large board is nudged so often at most.
const MOST_NUDGES: usize = 12;

/// The time of each call, as the best of two runs, since other programs can only add time.
struct Timer<'a> {
    now_ms: &'a dyn Fn() -> f64,
    times: Vec<f64>,
}

impl Timer<'_> {
    fn time<T>(&mut self, call: impl Fn() -> T) -> T {
        let [(first, _), (second, result)] = [(); 2].map(|()| {
            let (start, result) = ((self.now_ms)(), call());
            ((self.now_ms)() - start, result)
        });
        self.times.push(first.min(second));
        result
    }

    fn summary(mut self) -> String {
        self.times.sort_by(f64::total_cmp);
        let (calls, worst) = (self.times.len(), self.times.last().unwrap_or(&0.0));
        let median = self.times.get(calls / 2).unwrap_or(&0.0);
        format!("median {median:.1} ms, worst {worst:.1} ms of {calls}")
    }
}

pub fn measure(wanted: &dyn Fn(&str) -> bool, now_ms: &dyn Fn() -> f64, print: &dyn Fn(&str)) {
    let run = |name: String, work: &dyn Fn(&mut Timer) -> String| {
        if wanted(&name) {
            let mut timer = Timer { now_ms, times: Vec::new() };
            let result = work(&mut timer);
            print(&format!("{name:<42} {}   {result}", timer.summary()));
        }
    };
    for preset in PRESETS {
        let (name, rules) = (preset.name(), &preset.rules());
        run(format!("reasons, next step, {name}"), &|timer| {
            positions(rules).iter().for_each(|events| nudges(rules, events, usize::MAX, timer));
            String::new()
        });
        run(format!("reasons, whole, {name}"), &|timer| explanations(rules, timer));
        for grade in Grade::ALL {
            run(format!("graded puzzle, {name}, {}", grade.number()), &|timer| {
                let make =
                    |seed| timer.time(|| puzzles::make(rules, Aim::Grade(grade), seed, &|| {}));
                let rows: Vec<_> =
                    (0..PUZZLES).filter_map(make).map(|it| it.guesses.len()).collect();
                let mean = rows.iter().sum::<usize>() as f64 / rows.len() as f64;
                format!("{} made, {mean:.1} rows", rows.len())
            });
        }
    }
    for (length, colours, depths) in LARGE_BOARDS {
        let rules = Rules::builder().length(length).colours(colours).repeats(true).build();
        let rules = &rules.expect("the benchmark's boards are playable");
        run(format!("reasons, next step, {length}×{colours}"), &|timer| {
            let dice = &mut Dice::new(0);
            for &rows in depths {
                let secret = rules.random_secret(dice);
                let guesses = (0..rows).map(|_| rules.random_secret(dice));
                let row = |guess| rules.turn(&secret, &guess).into();
                let events: Vec<Event> = guesses.map(row).collect();
                nudges(rules, &events, MOST_NUDGES, timer);
                // The slowest nudge is the one that finds nothing new.
                let all = reasons::explain_with_pulse(rules, &events, &|| {}).into_iter();
                let notes = notes(&all.flat_map(|all| all.steps).collect::<Vec<_>>());
                let _ = timer.time(|| reasons::nudge(rules, &events, &notes, &|| {}));
            }
            String::new()
        });
    }
}

/// Every position of some games at the duel's medium level, and some puzzles of no set grade.
fn positions(rules: &Rules) -> Vec<Vec<Event>> {
    let (dice, mut all) = (&mut Dice::new(0), Vec::new());
    let events = |clues: &[Turn]| clues.iter().map(|&clue| clue.into()).collect();
    for _ in 0..GAMES {
        let (secret, mut clues) = (rules.random_secret(dice), Vec::new());
        while let Ok(guess) =
            solver::next_move(rules, &clues, Difficulty::Medium, dice.bits(), &|| {})
            && guess != secret
        {
            clues.push(rules.turn(&secret, &guess));
            all.push(events(&clues));
        }
    }
    for (secret, guesses) in (0..PUZZLES).filter_map(|seed| solver::puzzle(rules, seed, &|| {})) {
        let clue = |guess| rules.turn(&secret, &guess);
        all.push(events(&guesses.into_iter().map(clue).collect::<Vec<_>>()));
    }
    all
}

fn notes(steps: &[Step]) -> Vec<code_breaker::Fact> {
    steps.iter().flat_map(Step::facts).filter_map(|fact| fact.as_note()).collect()
}

/// Asks for one nudge after another, and notes each.
fn nudges(rules: &Rules, events: &[Event], most: usize, timer: &mut Timer) {
    let mut noted = Vec::new();
    for _ in 0..most {
        match timer.time(|| reasons::nudge(rules, events, &noted, &|| {})) {
            Ok(Nudge::Next(steps)) => noted.extend(notes(&steps)),
            _ => break,
        }
    }
}

/// Explains every position, and tells each technique's share and the suppositions' lengths.
fn explanations(rules: &Rules, timer: &mut Timer) -> String {
    let (mut steps, mut incomplete) = (Vec::new(), 0);
    for events in positions(rules) {
        let explanation = timer.time(|| reasons::explain_with_pulse(rules, &events, &|| {}));
        let explanation = explanation.expect("the rows fit the board");
        incomplete += usize::from(matches!(explanation.ending, Ending::Open(it) if !it.complete));
        steps.extend(explanation.steps);
    }
    let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole.max(1) as f64;
    let share = |technique: &Technique| {
        let uses = steps.iter().filter(|step| step.technique() == *technique).count();
        (uses > 0).then(|| format!("{} {:.1}%", technique.name(), percent(uses, steps.len())))
    };
    let lengths: Vec<usize> =
        steps.iter().map(|step| step.line.chain_length()).filter(|&lines| lines > 0).collect();
    let within = |most: usize| {
        let short = lengths.iter().filter(|&&lines| lines <= most).count();
        format!("≤{most} {:.1}%", percent(short, lengths.len()))
    };
    format!(
        "{incomplete} incomplete\n  {} steps: {}\n  {} suppositions, by lines: {}, longest {}",
        steps.len(),
        Technique::ALL.iter().filter_map(share).collect::<Vec<_>>().join(", "),
        lengths.len(),
        [1, 2, 3, 4, 6].map(within).join(", "),
        lengths.iter().max().unwrap_or(&0),
    )
}
