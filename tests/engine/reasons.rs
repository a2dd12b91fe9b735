//! Explanations against brute force.

use crate::common::*;
use crate::events::{events, left_by, random_history};
use code_breaker::dice::Dice;
use code_breaker::reasons::{Claim, Inference, Nudge, Reason, nudge, overlooked, why};
use code_breaker::{
    Code, Ending, Event, Explanation, Fact, Finding, HintError, Preset, Question, Rules, Step,
    Technique, analysis, explain,
};

const PADLOCK: &str = "682 1H0B, 614 0H1B, 206 0H2B, 738 0H0B, 780 0H1B";

fn explained(rules: &Rules, events: &[Event]) -> Explanation {
    explain(&Question::of_events(rules, events)).unwrap()
}

fn nudged(rules: &Rules, history: &str, notes: &str) -> Nudge {
    let note = |event| if let Event::Fact(fact) = event { fact } else { panic!("{event:?}") };
    let notes: Vec<Fact> = events(rules, notes).into_iter().map(note).collect();
    nudge(rules, &events(rules, history), &notes, &|| {}).unwrap()
}

fn having(mut codes: Vec<Code>, facts: &[Finding]) -> Vec<Code> {
    codes.retain(|code| facts.iter().all(|fact| fact.holds_for(code)));
    codes
}

fn every_finding(rules: &Rules) -> Vec<Finding> {
    let of_symbol = |symbol| {
        (0..rules.length() as u8).flat_map(move |n| {
            [Finding::At { position: n, symbol }, Finding::AtMost { symbol, times: n }]
        })
    };
    (0..rules.symbol_count() as u8).flat_map(of_symbol).flat_map(|it| [it, it.opposite()]).collect()
}

fn certain(rules: &Rules, codes: &[Code]) -> Vec<Finding> {
    let mut findings = every_finding(rules);
    findings.retain(|finding| codes.iter().all(|code| finding.holds_for(code)));
    findings
}

/// Each step follows from just the events, steps and notes that it cites.
#[track_caller]
fn assert_sound(rules: &Rules, history: &[Event], steps: &[Step]) {
    for (index, step) in steps.iter().enumerate() {
        let context = format!("{step:?} of {history:?} under {rules:?}");
        let cited: Vec<Event> = step.rows.iter().map(|&row| history[row]).collect();
        let used = step.uses.iter().flat_map(|&used| steps[..index][used].facts());
        let known: Vec<Finding> = used.chain(&step.notes).copied().collect();
        let codes = having(left_by(rules, &cited), &known);
        assert_eq!(having(codes.clone(), step.facts()), codes, "{context}");
        assert!(!step.facts().is_empty() || codes.is_empty(), "{context}");
        assert_whole(&step.line, &context);
    }
}

/// A supposition's last line breaks, and no other does.
fn assert_whole(line: &Inference, context: &str) {
    if let Reason::Suppose { that, lines } = &line.reason {
        assert_eq!(line.facts[0], that.opposite(), "{context}");
        let first_break = lines.iter().position(|line| line.facts.is_empty());
        assert_eq!(first_break, Some(lines.len() - 1), "{context}");
        lines.iter().for_each(|line| assert_whole(line, context));
    }
}

/// The steps end where brute force does.
#[track_caller]
fn assert_complete(rules: &Rules, history: &[Event], explanation: &Explanation) {
    let context = format!("{explanation:?} of {history:?} under {rules:?}");
    let codes = left_by(rules, history);
    let facts: Vec<Finding> = explanation.steps.iter().flat_map(Step::facts).copied().collect();
    let told = having(candidates(rules, &[]), &facts);
    match &explanation.ending {
        Ending::Solved(code) => assert_eq!([codes, told], [[*code]; 2], "{context}"),
        Ending::Contradiction => {
            assert!(codes.is_empty(), "{context}");
            assert_eq!(explanation.steps.last().unwrap().facts(), [], "{context}");
        }
        Ending::Open(open) => {
            assert!(open.complete && codes.len() > 1, "{context}");
            assert_eq!(certain(rules, &told), certain(rules, &codes), "{context}");
        }
    }
}

/// A true history, or one time in four two of them run together.
fn any_history(rules: &Rules, dice: &mut Dice) -> Vec<Event> {
    let parts = if dice.index(4) == 0 { 2 } else { 1 };
    (0..parts).flat_map(|_| random_history(rules, 7, dice)).collect()
}

#[test]
fn every_step_follows_from_what_it_cites_and_none_is_missing() {
    let dice = &mut Dice::new(1);
    let mut used = std::collections::BTreeSet::new();
    for _ in 0..900 {
        let rules = &random_rules(dice, 700);
        let history = any_history(rules, dice);
        let explanation = explained(rules, &history);
        assert_sound(rules, &history, &explanation.steps);
        assert_complete(rules, &history, &explanation);
        used.extend(explanation.steps.iter().map(Step::technique));
    }
    assert_eq!(Vec::from_iter(used), Technique::ALL);
}

#[test]
fn the_presets_hardly_ever_need_a_search() {
    let dice = &mut Dice::new(2);
    for preset in
        [Preset::CodeBreaker, Preset::Mastermind, Preset::BullsAndCows, Preset::SixColours]
    {
        let (rules, mut steps) = (&preset.rules(), Vec::new());
        for round in 0..40 {
            let (secret, mut history) = (rules.random_secret(dice), Vec::new());
            for guess in (0..2 + round % 5).map(|_| rules.random_secret(dice)) {
                history.push(rules.turn(&secret, &guess).into());
            }
            let explanation = explained(rules, &history);
            assert_sound(rules, &history, &explanation.steps);
            assert_complete(rules, &history, &explanation);
            steps.extend(explanation.steps);
        }
        let searches = steps.iter().filter(|step| step.technique() == Technique::Search).count();
        assert!(searches * 50 <= steps.len(), "{searches} of {} on {preset:?}", steps.len());
    }
}

#[test]
fn the_padlock_takes_few_steps_and_no_supposition() {
    let rules = &Rules::default();
    let Explanation { steps, ending, .. } = explained(rules, &events(rules, PADLOCK));
    assert_eq!(ending, Ending::Solved(rules.parse_code("042").unwrap()));
    assert!(steps.len() <= 8, "{steps:?}");
    assert!(steps.iter().all(|step| step.technique().level() == 1));
    for (index, step) in steps.iter().enumerate() {
        let places = step.facts().iter().any(|fact| matches!(fact, Finding::At { .. }));
        assert!(places || steps.iter().any(|later| later.uses.contains(&index)), "{step:?}");
    }
}

#[test]
fn facts_with_one_reason_are_one_step() {
    let rules = &Rules::default();
    let steps = explained(rules, &events(rules, "123 0H1B, 456 0H0B, 789 0H1B")).steps;
    assert_eq!(steps[0].facts(), [4, 5, 6].map(|symbol| Finding::AtMost { symbol, times: 0 }));
    let insight = steps.last().unwrap();
    assert_eq!(insight.technique(), Technique::RowsAddUp);
    assert_eq!(insight.facts(), [Finding::AtLeast { symbol: 0, times: 1 }]);
    assert_eq!((&insight.rows[..], &insight.uses[..]), (&[0, 2][..], &[0][..]));
}

#[test]
fn nudges_are_sound_and_lead_to_every_certain_note() {
    let dice = &mut Dice::new(3);
    for _ in 0..250 {
        let rules = &random_rules(dice, 500);
        let history = random_history(rules, 7, dice);
        let (codes, mut notes) = (left_by(rules, &history), Vec::new());
        let facts = certain(rules, &codes);
        while let Nudge::Next(steps) = nudge(rules, &history, &notes, &|| {}).unwrap() {
            assert_sound(rules, &history, &steps);
            assert!(steps.iter().flat_map(|step| &step.notes).all(|note| facts.contains(note)));
            let new = steps.last().unwrap().facts().iter().filter_map(|fact| fact.as_note());
            let new: Vec<Fact> = new.filter(|note| !notes.contains(note)).collect();

            assert!(!new.is_empty(), "{steps:?} after {notes:?} in {history:?} under {rules:?}");
            notes.extend(new);
        }
        let noted: Vec<Finding> = notes.iter().filter_map(|&note| Finding::of_note(note)).collect();
        let told = certain(rules, &having(candidates(rules, &[]), &noted));
        let mut notable = facts.iter().filter_map(|fact| Finding::of_note(fact.as_note()?));
        assert!(
            notable.all(|fact| told.contains(&fact)),
            "{notes:?} of {history:?} under {rules:?}"
        );
    }
}

#[test]
fn a_nudge_skips_what_is_noted_and_says_what_is_open() {
    let (rules, rows) = (&Rules::default(), "123 0H1B, 456 0H0B, 789 0H1B");
    let dull = "4 out, 5 out, 6 out, 1 not at 1, 2 not at 2, 3 not at 3, 7 not at 1, 8 not at 2, \
                9 not at 3";
    let Nudge::Next(steps) = nudged(rules, rows, dull) else { panic!() };
    assert_eq!((steps.len(), steps[0].technique()), (1, Technique::RowsAddUp));
    assert_eq!(steps[0].notes.len(), 3);

    let Nudge::Nothing { open, unsure } = nudged(rules, rows, &format!("{dull}, 0 in, 7 out"))
    else {
        panic!()
    };
    assert!(open.complete);
    assert_eq!(open.symbols, [1, 2, 3, 7, 8, 9]);
    assert_eq!(open.positions[0], [0, 2, 3, 8, 9]);
    assert_eq!(unsure, [Fact::Absent { symbol: 7 }]);
    let answer = rules.parse_code("042").unwrap();
    assert_eq!(nudged(rules, PADLOCK, "0 at 1, 4 at 2, 2 at 3"), Nudge::Solved(answer));
    assert!(matches!(nudged(rules, "123 0H0B, 124 0H2B", "-"), Nudge::Contradiction(_)));
}

#[test]
fn a_wrong_note_is_refuted_before_anything_else() {
    let dice = &mut Dice::new(4);
    for _ in 0..300 {
        let rules = &random_rules(dice, 500);
        let history = random_history(rules, 6, dice);
        let facts = certain(rules, &left_by(rules, &history));
        let Some(wrong) = facts[dice.index(facts.len().max(1))..].iter().find_map(|fact| {
            let note = fact.opposite().as_note()?;
            (Finding::of_note(note) == Some(fact.opposite())).then_some(note)
        }) else {
            continue;
        };
        let answer = nudge(rules, &history, &[wrong], &|| {}).unwrap();
        let Nudge::WrongNote { note, steps } = answer else { panic!("{answer:?} of {history:?}") };
        assert_eq!(note, wrong);
        assert_sound(rules, &history, &steps);
        let told: Vec<Finding> = steps.iter().flat_map(Step::facts).copied().collect();
        assert!(having(candidates(rules, &[]), &told).iter().all(|it| !wrong.holds_for(rules, it)));
    }
}

#[test]
fn of_two_notes_that_disagree_the_rows_tell_which_is_wrong() {
    let answer = nudged(&Rules::default(), "456 0H0B", "4 out, 4 at 1");
    let Nudge::WrongNote { note, steps } = answer else { panic!("{answer:?}") };
    assert_eq!(note, Fact::At { position: 0, symbol: 4 });
    assert_eq!(steps[0].rows, [0]);
}

#[test]
fn a_large_board_gets_true_steps_and_claims_no_more() {
    let dice = &mut Dice::new(5);
    for (board, rows) in [("length=20 colours=26 repeats=yes", 12), ("length=9 colours=20", 5)] {
        let rules = &rules(board);
        let secret = rules.random_secret(dice);
        let guesses = (0..rows).map(|_| rules.random_secret(dice));
        let row = |guess| rules.turn(&secret, &guess).into();
        let history: Vec<Event> = guesses.map(row).collect();
        let Explanation { steps, ending, .. } = explained(rules, &history);
        assert!(!steps.is_empty());
        assert!(steps.iter().flat_map(Step::facts).all(|fact| fact.holds_for(&secret)));
        assert!(matches!(ending, Ending::Open(open) if rules.length() < 20 || !open.complete));
    }
}

#[test]
fn what_does_not_fit_the_board_is_refused_or_passed_over() {
    let (rules, other) = (&Rules::default(), &Preset::Mastermind.rules());
    let foreign = Question::of_events(rules, events(other, "1122 1H0B"));
    assert_eq!(explain(&foreign), Err(HintError::ForeignClue { row: 1 }));
    let notes = [Fact::At { position: 200, symbol: 1 }, Fact::Absent { symbol: 99 }];
    assert!(matches!(nudge(rules, &[], &notes, &|| {}), Ok(Nudge::Nothing { .. })));
    for absurd in ["123 2H1B", "123 255H255B, 145 200H1B, 678 1H250B", "sum 255", "slash 200"] {
        assert_eq!(explained(rules, &events(rules, absurd)).ending, Ending::Contradiction);
    }
}

#[test]
fn every_claim_about_a_guess_holds_for_each_of_its_groups() {
    let (dice, mut kinds) = (&mut Dice::new(6), std::collections::HashSet::new());
    for _ in 0..600 {
        let rules = &random_rules(dice, 700);
        let (history, guess) = (random_history(rules, 4, dice), random_code(rules, dice));
        let codes = left_by(rules, &history);
        let groups = groups(rules, &codes, &guess);
        let sizes = || groups.iter().map(Vec::len);
        let settles = |view: &dyn Fn(&[u8]) -> Vec<bool>| {
            let agree = |codes: &Vec<Code>| {
                codes.iter().all(|code| view(code.symbols()) == view(codes[0].symbols()))
            };
            groups.iter().all(agree) && !agree(&codes)
        };
        let played = |symbol| guess.symbols().contains(symbol);
        let claims = why(rules, &history, &guess, &|| {}).unwrap();
        for claim in &claims {
            let holds = match claim {
                Claim::OnlyCode => codes == [guess],
                Claim::NothingNew => groups.len() == 1,
                Claim::Code => sizes().all(|size| size == 1),
                Claim::InOrOut { symbols } => {
                    symbols.iter().all(|s| settles(&|it| vec![it.contains(s)]))
                }
                Claim::Place { symbols } => {
                    symbols.iter().all(|s| settles(&|it| it.iter().map(|peg| peg == s).collect()))
                }
                Claim::Positions { positions } => positions.iter().all(|&position| {
                    settles(&|it| (0..26).map(|s| it[usize::from(position)] == s).collect())
                }),
                Claim::Copies { symbols } => symbols.iter().all(|s| {
                    settles(&|it| it.iter().filter(|peg| *peg == s).map(|_| true).collect())
                }),
                Claim::NewSymbols { symbols } => symbols.iter().all(|s| {
                    let mut rows = history.iter().filter_map(Event::turn);
                    played(s) && rows.all(|row| !row.guess.symbols().contains(s))
                }),
                Claim::NewPlaces { symbols } => symbols
                    .iter()
                    .all(|s| played(s) && codes.iter().all(|it| it.symbols().contains(s))),
                &Claim::AtMost { left, of } => {
                    (sizes().max(), codes.len()) == (Some(left as usize), of as usize)
                }
                &Claim::MayWin { one_in } => {
                    codes.contains(&guess) && codes.len() == one_in as usize
                }
            };
            assert!(holds, "{claim:?} of {guess:?} after {history:?} under {rules:?}");
        }
        kinds.extend(claims.iter().map(std::mem::discriminant));
    }
    assert_eq!(kinds.len(), 11);
}

#[test]
fn a_guess_overlooks_a_fact_just_when_it_goes_against_a_certain_one() {
    let dice = &mut Dice::new(7);
    for _ in 0..400 {
        let rules = &random_rules(dice, 500);
        let (history, guess) = (random_history(rules, 5, dice), rules.random_secret(dice));
        let facts = certain(rules, &left_by(rules, &history));
        let found = overlooked(rules, &history, &guess, &|| {}).unwrap();
        assert_eq!(
            found.is_some(),
            facts.iter().any(|fact| !fact.holds_for(&guess)),
            "{history:?}"
        );
        if let Some(found) = found {
            assert!(facts.contains(&found.fact) && !found.fact.holds_for(&guess));
            assert_sound(rules, &history, &found.steps);
        }
    }
}

#[test]
fn another_try_is_graded_as_the_review_would_grade_it() {
    let rules = &Rules::default();
    let game = events(rules, "123 0H1B, 456 0H0B, 456 0H0B, 789 0H1B, 019 1H1B, 918 0H1B");
    let rows = analysis::review(rules, &game, &mut |_| {}).unwrap();
    for (index, row) in rows.iter().enumerate() {
        let retry = |guess| analysis::retry(rules, &game[..index], guess, &|| {}).unwrap();
        let played = retry(game[index].turn().unwrap().guess);
        assert_eq!((played.grade, played.loss), (row.grade, row.loss));
        assert_eq!(played.is_good_enough(), row.loss < 0.1);
        assert!(retry(row.best).is_good_enough());
    }
}
