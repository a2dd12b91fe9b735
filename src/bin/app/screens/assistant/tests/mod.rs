mod conditions;
mod facts;
mod pasting;
mod recent;
mod words;

use super::AssistantAction::*;
use super::fact_form::{FactForm, FactKind};
use super::import::{ImportAction, Reading, Source};
use super::line::Peg;
use super::link::Guesser;
use super::position::Position;
use super::sheet::SheetAction;
use super::state::Notice;
use super::{Assistant, AssistantAction, link};
use crate::services::files::Unread;
use crate::services::jobs::JobReply;
use crate::state::Screen;
use crate::state::draft::Edit;
use crate::state::entry::EntryAction;
use crate::state::hint::{HintAction, HintOptions};
use crate::state::link::{split, tidy};
use crate::state::notes::Spot;
use crate::state::rules_choice::ChoiceAction;
use crate::state::testing::{self, Page, Tab};
use code_breaker::dice::Dice;
use code_breaker::notation::Fault;
use code_breaker::{CodeError, Convention, Count, HintError, Preset, Rules};

fn open(query: &str) -> Page<Assistant> {
    let page = testing::open(query);
    page.jobs.settle();
    page
}

impl Page<Assistant> {
    fn edit(&self, edit: Edit) {
        self.run(Entry(EntryAction::Edit(edit)));
    }

    fn enter(&self, text: &str) {
        text.chars().for_each(|key| self.edit(Edit::Type(key.into())));
        self.run(Entry(EntryAction::Submit));
    }

    fn rows(&self) -> String {
        self.state().position.text().trim_end().replace('\n', ", ")
    }

    fn refusal(&self) -> Option<Fault> {
        self.state().refusal.as_ref()?.cause.clone()
    }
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
        let page = open("");
        page.enter(text);
        assert_eq!(page.rows(), "123 0H1B", "{text}: {:?}", page.refusal());
    }
}

#[test]
fn a_guess_of_the_wrong_length_is_not_mended_with_its_feedback() {
    for (text, error) in [
        ("12 0H1B", CodeError::TooShort { found: 2, length: 3 }),
        ("1234 0H1B", CodeError::TooLong { found: 4, length: 3 }),
        ("1231 0", CodeError::TooLong { found: 4, length: 3 }),
    ] {
        let page = open("");
        page.enter(text);
        assert_eq!(page.refusal(), Some(Fault::BadGuess(error)), "{text}");
    }
}

#[test]
fn a_guess_without_feedback_is_kept_until_it_has_some() {
    let page = open("");
    page.enter("112");
    assert_eq!(page.refusal(), Some(Fault::NoFeedback));
    page.enter(" 1-0");
    assert_eq!(page.rows(), "112 1H0B");
}

#[test]
fn editing_a_row_sets_the_line_aside_and_leaves_later_rows() {
    let page = open("rows=123:0H1B,456:0H1B");
    page.edit(Edit::Type("78".into()));
    page.run(Select(0));
    page.enter("1H0B");
    page.run(Select(1));
    page.enter("457 0H0B");
    assert_eq!(page.rows(), "123 1H0B, 457 0H0B");
    assert_eq!(page.state().line.entry.draft.text(), "78");
}

#[test]
fn the_solver_finds_every_secret_from_answers_alone() {
    let page = open("symbols=1-4&mode=solver");
    let rules = page.state().position.setup.rules.clone();
    for number in 123..=432 {
        let Ok(secret) = rules.parse_code(&number.to_string()) else { continue };
        if rules.check_secret(&secret).is_err() {
            continue;
        }
        page.run(Clear);
        let mut answers = 0;
        while page.state().solution().is_none() {
            let guess = rules.parse_code(&page.state().line.entry.draft.text()).unwrap();
            page.enter(&rules.score(&secret, &guess).to_string());
            answers += 1;
            assert!(answers <= 24);
        }
        assert_eq!(page.state().solution(), Some((secret, answers)));
    }
}

#[test]
fn the_solvers_guess_does_not_change_under_an_answer() {
    let page = open("mode=solver&rows=123:0H1B,789:0H1B");
    assert_eq!(page.state().line.entry.draft.text(), "019");
    page.run(Tap(Peg::Hit, Some(1)));
    let options = HintOptions { possible_only: true, ..Default::default() };
    page.run(Hint(HintAction::SetOptions(options)));
    assert_eq!(page.state().line.entry.draft.text(), "019");
}

#[test]
fn new_rules_keep_the_rows_that_fit_and_undo_brings_back_the_others() {
    let page = open("preset=bulls-and-cows&rows=1234:1H0B");
    page.run(Choice(ChoiceAction::Choose(Preset::Mastermind.into())));
    assert_eq!(page.rows(), "1234 1H0B");
    page.run(Choice(ChoiceAction::Choose(Preset::Letters.into())));
    assert_eq!((&*page.rows(), page.state().notice), ("", Some(Notice::RowsDropped)));
    page.run(Undo);
    assert_eq!(page.link(), "#/assistant?preset=mastermind&max-guesses=10&rows=1234:1H0B");
}

#[test]
fn copied_text_reads_back_as_the_rows_that_are_on() {
    let page = open("rows=-123:0H1B,456:1H0B,-789:0H0B,012:0H1B");
    let (text, clues) = (page.state().position.text(), page.state().position.events());
    page.run(Sheet(SheetAction::Read(Source::Text(text))));
    page.run(Sheet(SheetAction::UseImport));
    assert_eq!((page.state().position.rows.len(), page.state().position.events()), (2, clues));
}

#[test]
fn a_winning_row_that_others_contradict_is_no_solution() {
    let solution = |query| open(query).state().solution();
    assert_eq!(solution("rows=123:0H0B,123:3H0B"), None);
    assert!(solution("rows=-123:0H0B,123:3H0B").is_some_and(|(_, guesses)| guesses == 1));
}

#[test]
fn a_diagnosis_names_the_rows_of_the_board_when_some_are_off() {
    let page = open("preset=bulls-and-cows&rows=-5678:1H0B,4321:2H1B,-9012:0H0B,1234:2H0B");
    let diagnosis = page.state().inquiry.diagnosis.clone().unwrap();
    assert_eq!(diagnosis.conflict, [1, 3]);
    assert_eq!(diagnosis.suspects.iter().map(|suspect| suspect.row).collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn a_change_to_the_rows_stops_the_diagnosis_of_the_earlier_ones() {
    let page = open("rows=123:0H0B,456:0H0B,789:0H0B");
    page.send(Diagnose);
    page.run(Remove(2));
    assert_eq!(page.state().inquiry.diagnosis, None);
}

#[test]
fn a_refusal_takes_back_the_interim_reports() {
    let page = open("rows=456:0H0B");
    page.send(Switch(0));
    page.jobs.send_news();
    assert!(page.state().hint.report().is_some());
    page.send(Hint(HintAction::Reply(JobReply::Answer(Err(HintError::NoneFound)))));
    assert_eq!(page.state().hint.report(), None);
}

#[test]
fn a_file_that_cannot_be_opened_says_so() {
    let page = open("");
    page.run(Sheet(SheetAction::Read(Source::Text(String::new()))));
    page.run(Sheet(SheetAction::Read(Source::File("gone.txt".into(), Err(Unread::Failed)))));
    assert_eq!(page.state().import.reading, Reading::Unopened);
}

#[test]
fn a_job_that_leaving_stopped_starts_again_on_return() {
    let page = open("rows=123:0H1B");
    page.send(Switch(0));
    page.send(Leave);
    assert_eq!(page.jobs.running(), []);
    page.follow("rows=-123:0H1B");
    page.jobs.settle();
    assert_eq!(page.state().hint.report().unwrap().hint.count, Count::Exact(720));
}

fn any_action(dice: &mut Dice) -> AssistantAction {
    let edit = |edit| Entry(EntryAction::Edit(edit));
    let mut actions = vec![Undo, Clear, CorrectAll, Diagnose, Entry(EntryAction::Submit)];
    let texts = ["1", "23", "412 ", "1H1B", "2 3", "0-0", "é_"];
    actions.extend(texts.map(|text| edit(Edit::Type(text.into()))));
    let edits = [Edit::Erase, Edit::Left, Edit::Tap('4'), Edit::Paste("123 1-3\n234 0-2".into())];
    actions.extend(edits.map(edit));
    actions.extend([0, 2].into_iter().flat_map(|row| [Select(row), Switch(row), Remove(row)]));
    actions.extend([Convention::Swapped, Convention::SecondCountsAll].map(Convert));
    actions.extend([Tap(Peg::Hit, Some(1)), Tap(Peg::Blow, Some(2))]);
    actions.extend([Guesser::Solver, Guesser::Enter].map(SetMode));
    actions.extend([SheetAction::TypeSecret("123".into()), SheetAction::Accept].map(Sheet));
    let convert = SheetAction::Import(ImportAction::Convert(Convention::SecondCountsAll));
    actions.extend([convert, SheetAction::UseImport].map(Sheet));
    let rules = Rules::from_options([("symbols", "1-4")]).unwrap();
    let kinds = FactKind::all(&Position::new(Preset::default().into(), &[]));
    let form = FactForm::new(&rules, None, kinds[dice.index(kinds.len())]);
    actions.extend([Sheet(SheetAction::Fact(form)), Tap(Peg::Blow, None)]);
    actions.push(Entry(EntryAction::Mark(Spot::at(dice.index(3), dice.index(4) as u8))));
    actions.swap_remove(dice.index(actions.len()))
}

#[test]
fn whatever_is_done_the_link_holds_the_position() {
    let (mut dice, page, mut most_rows) = (Dice::new(2), open("symbols=1-4"), 0);
    for _ in 0..10_000 {
        page.run(any_action(&mut dice));
        let assistant = page.state();
        let read = link::parse(split(&tidy(&assistant.about().link)).1).unwrap();
        assert_eq!((&read.position, read.mode), (&assistant.position, assistant.mode));
        most_rows = most_rows.max(read.position.rows.len());
    }
    assert!(most_rows >= 2);
}

/// Keys of an AZERTY keyboard: the characters of its top row come without Shift.
fn azerty(page: &Page<Assistant>, keys: &str) {
    for key in keys.chars() {
        let digit = "à&é\"'(-è_ç".chars().zip('0'..).find(|(typed, _)| *typed == key);
        page.edit(
            digit.map_or(Edit::Type(key.into()), |(typed, digit)| Edit::DigitKey(digit, typed)),
        );
    }
    page.run(Entry(EntryAction::Submit));
}

#[test]
fn an_azerty_key_is_a_digit_only_where_a_digit_is_meant() {
    for (keys, row) in [
        ("123 1-1", "123 1H1B"),
        ("1-2-3 (1, 1)", "123 1H1B"),
        ("123 1 bien placé, 2 mal placés", "123 1H2B"),
        ("&é- àHéB", "126 0H2B"),
        ("&é\" &-&", "123 1H1B"),
        ("&é\" & bien placé", "123 1H0B"),
    ] {
        let page = open("");
        azerty(&page, keys);
        assert_eq!(page.rows(), row, "{keys}: {:?}", page.refusal());
    }
}

#[test]
fn saving_a_row_that_is_off_leaves_it_off() {
    let page = open("rows=-123:0H1B");
    page.run(Select(0));
    page.enter("1H0B");
    assert_eq!(page.rows(), "# 123 1H0B");
}

#[test]
fn a_half_entered_guess_is_there_again_after_the_solver_has_had_the_line() {
    let page = open("");
    page.edit(Edit::Type("78".into()));
    page.run(SetMode(Guesser::Solver));
    assert_eq!(page.state().line.entry.draft.text(), "012");
    page.run(SetMode(Guesser::Enter));
    page.enter("9 0H1B");
    assert_eq!(page.rows(), "789 0H1B");
}

#[test]
fn a_link_replaces_rows_only_if_the_user_agrees_and_undo_outlasts_a_reload() {
    let tab = Tab::new();
    let page = tab.open::<Assistant>("rows=123:0H1B");
    for (answer, rows) in [(SheetAction::Close, "123 0H1B"), (SheetAction::Accept, "456 1H0B")] {
        page.follow("rows=456:1H0B");
        assert_eq!((page.is_asking(), &*page.rows()), (true, "123 0H1B"));
        page.run(Sheet(answer));
        assert_eq!(page.rows(), rows);
    }
    let reloaded = tab.open::<Assistant>("rows=456:1H0B");
    reloaded.run(Undo);
    assert_eq!(reloaded.rows(), "123 0H1B");
}

#[test]
fn a_reload_keeps_the_feedback_that_was_tapped() {
    let tab = Tab::new();
    let page = tab.open::<Assistant>("");
    page.edit(Edit::Type("123".into()));
    page.run(Tap(Peg::Hit, Some(1)));
    let reloaded = tab.open::<Assistant>("");
    reloaded.run(Tap(Peg::Blow, Some(0)));
    reloaded.enter("");
    assert_eq!(reloaded.rows(), "123 1H0B");
}

#[test]
fn the_paste_box_takes_a_link_in_a_message() {
    let page = open("");
    let link = "#/assistant?preset=mastermind&rows=1122:1H0B,-1344:0H1B";
    page.edit(Edit::Paste(format!("Look (https://example.org/{link}).\nAny idea?")));
    page.run(Sheet(SheetAction::UseImport));
    assert_eq!(page.link(), link);
}

#[test]
fn what_version_1_stored_opens() {
    let page = Tab::of_version_1().open::<Assistant>("");
    assert_eq!(
        (page.state().line.tapped, &*page.state().line.entry.draft.text()),
        ([Some(1), None], "012")
    );
    page.run(Undo);
    assert!(page.rows().starts_with("1234 0H2B, 5566 1H1B"));
}
