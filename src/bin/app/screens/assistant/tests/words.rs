//! A mark for each position, and word games.

use super::*;
use crate::screens::assistant::card::Card;
use crate::services::dictionary;
use code_breaker::Scoring;

const WORDS: &str = "dictionary=english&length=5&symbols=A-Z&repeats=yes";

fn with_dictionary() {
    dictionary::load("CRANE CRATE GRATE MOIST REACT TRACE\nCRABS SALET").unwrap();
}

fn count(page: &Page<Assistant>) -> Count {
    page.state().hint.report().unwrap().hint.count
}

#[test]
fn taps_on_the_tiles_give_the_marks_and_outlast_a_reload() {
    let tab = Tab::new();
    let page = tab.open::<Assistant>("game=green-yellow-grey&length=4&repeats=yes&scoring=each");
    page.edit(Edit::Type("1122".into()));
    [0, 0, 2, 3, 3, 3].into_iter().for_each(|position| page.edit(Edit::Select(position)));
    let reloaded = tab.open::<Assistant>(split(&page.link()).1);
    reloaded.enter("");
    assert_eq!(reloaded.rows(), "1122 H-B-");
}

#[test]
fn a_link_names_the_dictionary_and_any_word_is_a_row() {
    with_dictionary();
    let page = open(&format!("{WORDS}&scoring=each"));
    page.enter("ZRAZE -HH-H");
    assert_eq!(count(&page), Count::Exact(4));
    let link = page.link();
    assert!(link.contains("dictionary=english") && !link.contains("CRANE"), "{link}");
    assert_eq!(count(&open(split(&link).1)), Count::Exact(4));
}

#[test]
fn rows_that_only_an_unlisted_word_fits_are_not_called_wrong() {
    with_dictionary();
    let page = open(&format!("{WORDS}&scoring=each&rows=CRANE:HHH--"));
    let unlisted = page.state().inquiry.diagnosis.clone().unwrap().unlisted;
    let rules = page.state().position.setup.rules.clone();
    assert_eq!(unlisted.guesses, [rules.parse_code("CRABS").unwrap()]);
    assert!(page.state().inquiry.may_be_unlisted());
    page.enter("CRAMP HHHHH");
    assert_eq!(page.state().solution(), Some((rules.parse_code("CRAMP").unwrap(), 2)));
}

#[test]
fn an_anagram_has_not_won_jotto() {
    with_dictionary();
    let page = open(&format!("{WORDS}&scoring=shared"));
    page.enter("CRATE 5");
    assert_eq!((count(&page), page.state().solution()), (Count::Exact(2), None));
    page.enter("REACT win");
    assert!(page.state().solution().is_some());
}

#[test]
fn a_first_paste_finds_its_card_and_its_scoring() {
    with_dictionary();
    for (text, card, scoring, rows) in [
        ("9021 🟩⬛🟨⬛\n3456 ⬛⬛🟨🟩", Card::Tiles, Scoring::Each, "9021 H-B-, 3456 --BH"),
        ("crane 🟩🟩🟩⬜🟩", Card::Words, Scoring::Each, "CRANE HHH-H"),
        ("CRANE 1 1 3\nMOIST 0 1 4", Card::Words, Scoring::Standard, "CRANE 1H1B, MOIST 0H1B"),
    ] {
        let page = open("");
        page.paste(text);
        assert_eq!(page.accepted(), rows);
        let position = page.state().position.clone();
        assert_eq!((position.card, position.setup.rules.scoring()), (Some(card), scoring));
    }
}
