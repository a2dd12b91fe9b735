//! The assistant through `update` alone, with the real solver in the worker's place.

use super::AssistantAction::*;
use super::import::{Reading, Source};
use super::*;
use crate::state::draft::Edit;
use crate::state::lane::Lane;
use crate::state::play::PlayAction;
use crate::state::testing::{self, replies, run};
use crate::state::{Action, State, update};
use code_breaker::dice::Dice;
use code_breaker::notation::RowError;
use code_breaker::{CodeError, Count, Preset};

fn open(query: &str) -> State {
    let fragment = ["#/assistant?", query].concat();
    let mut state = testing::open(&fragment);
    run(&mut state, Action::Start);
    state
}

fn act(state: &mut State, action: AssistantAction) {
    run(state, Action::Assistant(action));
}

fn edit(state: &mut State, edit: Edit) {
    act(state, Entry(EntryAction::Edit(edit)));
}

fn enter(state: &mut State, text: &str) {
    text.chars().for_each(|key| edit(state, Edit::Type(key.into())));
    act(state, Entry(EntryAction::Submit));
}

fn rows(state: &State) -> String {
    state.assistant.position.text().trim_end().replace('\n', ", ")
}

fn refusal(state: &State) -> Option<RowError> {
    state.assistant.refusal.as_ref()?.cause.clone()
}

#[test]
fn a_row_is_typed_in_any_notation() {
    for text in [
        "123 0H1B",
        "1230h1b",
        "1 2 3 0 1",
        "1-2-3 -> (0, 1)",
        "１２３　０Ａ１Ｂ",
        "123 1 cow",
        "123 0B 1M",
    ] {
        let mut state = open("");
        enter(&mut state, text);
        assert_eq!(rows(&state), "123 0H1B", "{text}: {:?}", refusal(&state));
    }
}

#[test]
fn a_guess_of_the_wrong_length_is_not_mended_with_its_feedback() {
    for (text, error) in [
        ("12 0H1B", CodeError::TooShort { found: 2, length: 3 }),
        ("1234 0H1B", CodeError::TooLong { found: 4, length: 3 }),
        ("1231 0", CodeError::TooLong { found: 4, length: 3 }),
    ] {
        let mut state = open("");
        enter(&mut state, text);
        assert_eq!(refusal(&state), Some(RowError::BadGuess(error)), "{text}");
    }
}

#[test]
fn a_guess_without_feedback_is_kept_until_it_has_some() {
    let mut state = open("");
    enter(&mut state, "112");
    assert_eq!(refusal(&state), Some(RowError::NoFeedback));
    enter(&mut state, " 1-0");
    assert_eq!(rows(&state), "112 1H0B");
}

#[test]
fn editing_a_row_sets_the_line_aside_and_leaves_later_rows() {
    let mut state = open("rows=123:0H1B,456:0H1B");
    edit(&mut state, Edit::Type("78".into()));
    act(&mut state, Select(0));
    enter(&mut state, "1H0B");
    act(&mut state, Select(1));
    enter(&mut state, "457 0H0B");
    assert_eq!(rows(&state), "123 1H0B, 457 0H0B");
    assert_eq!(state.assistant.line.entry.draft.text(), "78");
}

#[test]
fn a_diagnosis_names_the_rows_of_the_board_when_some_are_off() {
    let state = open("preset=bulls-and-cows&rows=-5678:1H0B,4321:2H1B,-9012:0H0B,1234:2H0B");
    let diagnosis = state.assistant.inquiry.diagnosis.unwrap();
    assert_eq!(diagnosis.conflict, [1, 3]);
    assert_eq!(diagnosis.suspects.iter().map(|suspect| suspect.row).collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn a_late_diagnosis_of_an_earlier_position_is_dropped() {
    let mut state = open("rows=123:0H0B,456:0H0B,789:0H0B");
    let late = replies(&update(&mut state, Action::Assistant(Diagnose)));
    let effects = update(&mut state, Action::Assistant(Remove(2)));
    assert!(effects.contains(&Effect::StopJob(Lane::Hints)));
    late.into_iter().for_each(|reply| run(&mut state, reply));
    assert_eq!(state.assistant.inquiry, Inquiry::default());
}

#[test]
fn a_refusal_takes_back_the_interim_reports() {
    let mut state = open("rows=456:0H0B");
    let report = state.assistant.hint.report().unwrap().as_ref().clone();
    update(&mut state, Action::Assistant(Switch(0)));
    let id = state.env.last_job;
    update(&mut state, Action::Worker(id, Ok(Reply::Interim(report.into()))));
    assert!(state.assistant.hint.report().is_some());
    update(&mut state, Action::Worker(id, Ok(Reply::Hint(Err(HintError::NoneFound)))));
    assert_eq!(state.assistant.hint.report(), None);
}

#[test]
fn the_solver_finds_every_secret_from_answers_alone() {
    let mut state = open("symbols=1-4&mode=solver");
    let rules = state.assistant.position.setup.rules;
    for number in 123..=432 {
        let Ok(secret) = rules.parse_code(&number.to_string()) else { continue };
        if rules.check_secret(&secret).is_err() {
            continue;
        }
        act(&mut state, Clear);
        let mut answers = 0;
        while state.assistant.solution().is_none() {
            let guess = rules.parse_code(&state.assistant.line.entry.draft.text()).unwrap();
            enter(&mut state, &rules.score(&secret, &guess).to_string());
            answers += 1;
            assert!(answers <= 24);
        }
        assert_eq!(state.assistant.solution(), Some((secret, answers)));
    }
}

#[test]
fn the_solvers_guess_does_not_change_under_an_answer() {
    let mut state = open("mode=solver&rows=123:0H1B,789:0H1B");
    assert_eq!(state.assistant.line.entry.draft.text(), "019");
    act(&mut state, Tap(Peg::Hit, 1));
    let options = crate::state::hint::HintOptions { possible_only: true, ..Default::default() };
    act(&mut state, Hint(HintAction::SetOptions(options)));
    assert_eq!(state.assistant.line.entry.draft.text(), "019");
}

#[test]
fn a_winning_row_that_others_contradict_is_no_solution() {
    assert_eq!(open("rows=123:0H0B,123:3H0B").assistant.solution(), None);
    assert!(open("rows=-123:0H0B,123:3H0B").assistant.solution().is_some_and(|(_, n)| n == 1));
}

#[test]
fn new_rules_keep_the_rows_that_fit_and_undo_brings_back_the_others() {
    let mut state = open("preset=bulls-and-cows&rows=1234:1H0B");
    run(&mut state, Action::ChooseRules(Preset::Mastermind.into()));
    assert_eq!(rows(&state), "1234 1H0B");
    run(&mut state, Action::ChooseRules(Preset::Letters.into()));
    assert_eq!((&*rows(&state), state.assistant.notice), ("", Some(Notice::RowsDropped)));
    act(&mut state, Undo);
    assert_eq!(
        state.assistant.link(),
        "#/assistant?preset=mastermind&max-guesses=10&rows=1234:1H0B"
    );
}

#[test]
fn copied_text_reads_back_as_the_rows_that_are_on() {
    let mut state = open("rows=-123:0H1B,456:1H0B,-789:0H0B,012:0H1B");
    let (text, clues) = (state.assistant.position.text(), state.assistant.position.clues());
    act(&mut state, Sheet(SheetAction::Read(Source::Text(text))));
    act(&mut state, Sheet(SheetAction::Accept));
    assert_eq!((state.assistant.position.rows.len(), state.assistant.position.clues()), (2, clues));
}

#[test]
fn a_file_that_cannot_be_opened_says_so() {
    let mut state = open("");
    act(&mut state, Sheet(SheetAction::Read(Source::Text(String::new()))));
    act(&mut state, Sheet(SheetAction::Read(Source::File("gone.txt".into(), None))));
    let Some(sheet::Sheet::Import(import)) = state.assistant.sheet else { panic!("no dialog") };
    assert_eq!(import.reading, Reading::Unopened);
}

#[test]
fn a_hint_of_one_screen_never_reaches_the_other() {
    let mut state = open("rows=123:0H1B");
    run(&mut state, Action::Navigate("#/play".into()));
    let late = replies(&update(&mut state, Action::Play(PlayAction::Hint(HintAction::Ask))));
    run(&mut state, Action::Navigate("#/assistant".into()));
    late.into_iter().for_each(|reply| run(&mut state, reply));
    assert_eq!(state.assistant.hint.report().unwrap().hint.count, Count::Exact(252));
    assert_eq!(state.play.hint.report(), None);
}

#[test]
fn a_job_that_leaving_stopped_starts_again_on_return() {
    let mut state = open("rows=123:0H1B");
    update(&mut state, Action::Assistant(Switch(0)));
    run(&mut state, Action::Navigate("#/play".into()));
    run(&mut state, Action::Navigate("#/assistant?rows=-123:0H1B".into()));
    assert_eq!(state.assistant.hint.report().unwrap().hint.count, Count::Exact(720));
}

#[test]
fn whatever_is_done_the_link_holds_the_position() {
    let text = |text: &str| Entry(EntryAction::Edit(Edit::Type(text.into())));
    let mut actions = vec![Undo, Clear, CorrectAll, Diagnose, Entry(EntryAction::Submit)];
    actions.extend(["1", "23", "412 ", "1H1B", "2 3", "0-0", "é_"].map(text));
    let edits = [Edit::Erase, Edit::Left, Edit::Tap('4'), Edit::Paste("123 1-3\n234 0-2".into())];
    actions.extend(edits.map(|edit| Entry(EntryAction::Edit(edit))));
    actions.extend([0, 2].into_iter().flat_map(|row| [Select(row), Switch(row), Remove(row)]));
    actions.extend([Convention::Swapped, Convention::SecondCountsAll].map(Convert));
    actions.extend([
        Tap(Peg::Hit, 1),
        Tap(Peg::Blow, 2),
        SetMode(Mode::Solver),
        SetMode(Mode::Enter),
    ]);
    actions.extend([SheetAction::TypeSecret("123".into()), SheetAction::Accept].map(Sheet));
    actions.push(Sheet(SheetAction::Convert(Convention::SecondCountsAll)));
    let (mut dice, mut state, mut most_rows) = (Dice::new(2), open("symbols=1-4"), 0);
    for _ in 0..20_000 {
        act(&mut state, actions[dice.index(actions.len())].clone());
        let fragment = state.assistant.link();
        let read = link::parse(fragment.split_once('?').unwrap().1).unwrap();
        assert_eq!((&read.position, read.mode), (&state.assistant.position, state.assistant.mode));
        most_rows = most_rows.max(read.position.rows.len());
    }
    assert!(most_rows >= 2);
}
