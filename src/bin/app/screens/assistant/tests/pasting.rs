//! The paste box, and the ways out of a refusal.

use super::*;
use crate::screens::assistant::link::Manner;

impl Page<Assistant> {
    pub(super) fn paste(&self, text: &str) {
        self.edit(Edit::Paste(text.into()));
    }

    fn import(&self, action: ImportAction) {
        self.run(Sheet(SheetAction::Import(action)));
    }

    pub(super) fn accepted(&self) -> String {
        self.run(Sheet(SheetAction::UseImport));
        self.rows()
    }
}

#[test]
fn a_first_paste_brings_its_own_rules_and_a_later_one_offers_them() {
    let text = "1234 1H1B\n5678 0H2B";
    let first = open("");
    first.paste(text);
    assert_eq!(first.accepted(), "1234 1H1B, 5678 0H2B");

    let later = open("rows=123:0H1B");
    later.paste(text);
    assert_eq!(later.accepted(), "123 0H1B");
    later.import(ImportAction::TakeSuggestion);
    assert_eq!(later.accepted(), "1234 1H1B, 5678 0H2B");
}

#[test]
fn a_line_is_mended_in_place_and_marks_are_given_a_meaning() {
    let page = open("rows=123:0H1B");
    page.paste("371: XO\n24: O\n890: OO");
    page.import(ImportAction::SetManner(Manner { marks: "XO".parse().ok(), convention: None }));
    assert_eq!(page.accepted(), "123 0H1B");
    page.import(ImportAction::Mend(2, "246: O".into()));
    assert_eq!(page.accepted(), "371 1H1B, 246 0H1B, 890 0H2B");
}

#[test]
fn the_text_outlasts_its_dialog_and_a_reload() {
    let tab = Tab::new();
    let page = tab.open::<Assistant>("rows=123:0H1B");
    page.paste("456 0H1B\n78 0H0B");
    page.run(Sheet(SheetAction::Close));
    let page = tab.open::<Assistant>("");
    page.run(Sheet(SheetAction::OpenImport));
    assert_eq!(page.state().import.shown(), "456 0H1B\n78 0H0B");
}

#[test]
fn a_list_of_words_becomes_the_possible_codes() {
    let page = open("");
    page.paste("SPIES\nJOINS\nTIRES\nTRICK\nTRIED\nSKIES");
    page.accepted();
    page.enter("TIRES 2");
    assert_eq!(page.state().hint.report().unwrap().hint.count, Count::Exact(3));
}

#[test]
fn a_terminal_log_brings_its_list_and_tells_hits_only() {
    let page = open("");
    page.paste("SPIES\nJOINS\nTIRES\nTRICK\nTRIED\nSKIES\n>TIRES\n>Entry denied.\n>Likeness=2");
    page.accepted();
    assert_eq!(page.setup().rules.scoring(), code_breaker::Scoring::Hits);
    assert_eq!(page.state().position.card, Some(crate::screens::assistant::card::Card::Passwords));
    assert_eq!(page.state().hint.report().unwrap().hint.count, Count::Exact(3));
}

#[test]
fn notes_in_six_colours_are_a_game_of_those_six() {
    let page = open("");
    page.paste("red red blue blue - 1 black\nwhite green yellow black - 2 white");
    page.accepted();
    assert_eq!((page.setup().rules.symbols(), page.setup().colours), ("RGBYWK", true));
}

#[test]
fn a_stated_rule_applies_to_a_first_paste_and_is_offered_for_a_later_one() {
    let text = "Digits may repeat.\n456 0H1B";
    let first = open("");
    first.paste(text);
    assert_eq!((&*first.accepted(), first.setup().rules.repeats()), ("456 0H1B", true));

    let later = open("rows=123:0H1B");
    later.paste(text);
    assert_eq!(later.accepted(), "123 0H1B");
    later.import(ImportAction::TakeSuggestion);
    assert_eq!((&*later.accepted(), later.setup().rules.repeats()), ("456 0H1B", true));
}

#[test]
fn rules_that_are_chosen_for_a_first_paste_replace_those_that_it_suggested() {
    let page = open("");
    page.paste("1234 1H1B\n2345 0H2B");
    page.run(Pick(None));
    page.run(Choice(ChoiceAction::Choose(Preset::Mastermind.into())));
    assert!(page.state().sheet.is_some());
    assert_eq!(page.accepted(), "1234 1H1B, 2345 0H2B");
    assert_eq!(page.state().position.setup, Preset::Mastermind.into());
}

#[test]
fn blank_pegs_are_named_on_a_first_paste() {
    let page = open("");
    page.paste("52.. 1H0B\n.34. 0H1B\n1166 0H1B");
    let Reading::Lines(preview) = &page.state().import.reading else { panic!("not read") };
    assert_eq!(preview.faults().next(), Some((1, &Fault::BlankPegs)));
}

#[test]
fn plain_feedback_needs_no_worker_and_means_what_the_reader_says() {
    for query in ["", "preset=mastermind", "length=4&scoring=hits", "length=10"] {
        for feedback in ["1", "01", "10", "1 2", "1H2B", "0h1b", "2H", "2H0B", "1H?B", "99"] {
            let page = open(query);
            let rules = page.setup().rules;
            let guess = &rules.symbols()[..rules.length()];
            page.send(Entry(EntryAction::Edit(Edit::Type(format!("{guess} {feedback}")))));
            let [hits, blows] = page.state().line.numbers();
            let read = rules.parse_feedback(feedback).ok();
            assert!(
                hits.is_none() || read.map(|f| (f.hits, f.blows)) == hits.zip(blows),
                "{query} {feedback}"
            );
        }
    }
    let page = open("");
    testing::typed("123 0H1B").into_iter().for_each(|action| page.send(Entry(action)));
    assert_eq!(page.rows(), "123 0H1B");
}

#[test]
fn what_is_typed_while_a_line_is_read_waits_its_turn() {
    let page = open("");
    for text in ["123 1 cow", "7 in", "456 0H0B"] {
        text.chars().for_each(|key| page.send(Entry(EntryAction::Edit(Edit::Type(key.into())))));
        page.send(Entry(EntryAction::Submit));
    }
    assert_eq!(page.rows(), "");
    page.jobs.settle();
    assert_eq!(page.rows(), "123 0H1B, 7 in, 456 0H0B");
}

#[test]
fn the_newest_text_is_used_however_soon_it_is_accepted() {
    let page = open("rows=123:0H1B");
    for text in ["456 0H1B\n789 0H0B", "456 0H1B\n789 1H0B"] {
        page.send(Sheet(SheetAction::Read(Source::Text(text.into()))));
    }
    assert_eq!(page.accepted(), "456 0H1B, 789 1H0B");
}

#[test]
fn without_a_worker_the_strict_form_still_reads_and_the_paste_box_says_why_not() {
    use crate::services::jobs::JobError::NoWorker;
    let page = open("rows=123:0H1B");
    testing::typed("7 in").into_iter().for_each(|action| page.send(Entry(action)));
    page.jobs.fail(NoWorker);
    assert_eq!(page.rows(), "123 0H1B, 7 in");

    page.jobs.settle();
    page.send(Sheet(SheetAction::Read(Source::Text("456 0H1B\n789 0H0B".into()))));
    page.jobs.fail(NoWorker);
    assert_eq!(page.state().import.reading, Reading::Failed(NoWorker));
    assert_eq!(page.state().import.shown(), "456 0H1B\n789 0H0B");
}

#[test]
fn impossible_feedback_is_named_as_such_and_brings_its_convention() {
    let page = open("");
    page.paste("123 0-1\n019 1-3\n918 2-2");
    page.import(ImportAction::Convert(Convention::SecondCountsAll));
    assert_eq!(page.accepted(), "123 0H1B, 019 1H2B, 918 2H0B");
}
