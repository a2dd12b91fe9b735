//! The cases in `tests/data/kinds`: each is `=== options`, a text, `---` and what it comes to.

use code_breaker::notation::{Preview, Reading};
use code_breaker::{Convention, Reader, Rules};
use std::fs;

struct Case {
    reader: Reader,
    options: String,
    text: String,
    expected: String,
}

/// A reader from words like `length=4 marks=XO`.
pub(super) fn reader(options: &str) -> Reader {
    let options: Vec<_> = options.split_whitespace().filter_map(|o| o.split_once('=')).collect();
    let value = |name| options.iter().find(|option| option.0 == name).map(|option| option.1);
    let rules = options.iter().filter(|(name, _)| !["marks", "convention"].contains(name));
    let mut reader = Reader::new(Rules::from_options(rules.copied()).unwrap());
    reader.marks = value("marks").map(|marks| marks.parse().unwrap());
    reader.convention = value("convention").map(|name| Convention::from_name(name).unwrap());
    reader
}

fn cases(name: &str) -> Vec<Case> {
    let file = fs::read_to_string(format!("tests/data/kinds/{name}.txt")).unwrap();
    let case = |case: &str| {
        let (options, rest) = case.split_once('\n').unwrap();
        let (text, expected) = rest.rsplit_once("\n---\n").unwrap();
        let (reader, expected) = (reader(options), expected.trim_end().into());
        Case { reader, options: options.into(), text: text.into(), expected }
    };
    let cases: Vec<_> = file.replace('\r', "").split("\n===").skip(1).map(case).collect();
    assert!(!cases.is_empty(), "{name}");
    cases
}

/// Fails with every case in a file for which `outcome` is not the expected text.
#[track_caller]
fn check(name: &str, outcome: impl Fn(&Case) -> String) {
    let mut wrong = String::new();
    for case in cases(name) {
        let found = outcome(&case);
        // A refusal is given by how it begins.
        let begins = case.expected.starts_with("line ") && found.starts_with(&case.expected);
        if found.trim_end() != case.expected && !begins {
            wrong +=
                &format!("\n{}\n--- expected\n{}\n--- found\n{found}\n", case.text, case.expected);
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

fn events_or_refusal(Case { reader, text, .. }: &Case) -> String {
    let preview = reader.preview(text).unwrap();
    match reader.read(text) {
        Ok(log) => {
            assert_eq!((preview.events(), preview.faults().count()), (log.events(), 0), "{text}");
            reader.rules.write_events(&log.events())
        }
        Err(refusal) => {
            let fault = (refusal.line.unwrap(), &refusal.fault);
            assert!(preview.faults().any(|found| found == fault), "{text}");
            refusal.to_string()
        }
    }
}

#[test]
fn the_logs_of_programs_are_read() {
    check("programs", events_or_refusal);
}

#[test]
fn riddles_are_read() {
    check("riddles", events_or_refusal);
}

#[test]
fn marks_and_shared_symbols_are_read_or_refused() {
    check("tiles", events_or_refusal);
}

#[test]
fn facts_are_read_or_refused() {
    check("facts", events_or_refusal);
}

/// Each way to put a statement beside a clue, with whether the statement comes first.
fn beside_a_clue(statement: &str) -> Vec<(String, bool)> {
    let clues =
        ["815 0H1B", "815: one digit is correct but misplaced", "Guess: 815\n0 bulls, 1 cow"];
    let before =
        ["{s}\n{c}", "{s}. {c}", "{s}; {c}", "{s}, {c}", "({s}) {c}", "Can you crack it? {s}. {c}"];
    let after = [
        "{c}\n{s}",
        "{c}. {s}.",
        "{c}; {s}",
        "{c}, {s}",
        "{c} ({s})",
        "{c} - {s}",
        "{c} {s}",
        "{c}\nGood luck! {s}",
    ];
    let forms = before.map(|form| (form, true)).into_iter().chain(after.map(|form| (form, false)));
    let texts = forms.flat_map(|(form, first)| {
        clues.map(|clue| (form.replace("{c}", clue).replace("{s}", statement), first))
    });
    texts.collect()
}

#[test]
fn a_statement_that_is_no_fact_is_refused_wherever_it_stands() {
    let claims = fs::read_to_string("tests/data/kinds/claims.txt").unwrap();
    let texts = claims.lines().flat_map(beside_a_clue).map(|(text, _)| text);
    let read: Vec<_> = texts.filter(|text| reader("").read(text).is_ok()).collect();
    assert!(read.is_empty(), "{:#?}", &read[..read.len().min(40)]);
}

#[test]
fn a_fact_in_words_is_read_and_never_lost_wherever_it_stands() {
    let (reader, mut wrong) = (reader(""), Vec::new());
    for line in fs::read_to_string("tests/data/kinds/statements.tsv").unwrap().lines() {
        let (statement, facts) = line.split_once('\t').unwrap();
        let facts = facts.replace("; ", "\n");
        for (text, first) in beside_a_clue(statement) {
            let expected =
                if first { format!("{facts}\n815 0H1B\n") } else { format!("815 0H1B\n{facts}\n") };
            let is_sentence =
                [format!("{statement}."), format!("{statement}\n"), format!("\n{statement}")];
            match reader.read(&text).map(|log| reader.rules.write_events(&log.events())) {
                Ok(read) if read == expected => {}
                Err(_) if !is_sentence.iter().any(|sentence| text.contains(sentence)) => {}
                read => wrong
                    .push(format!("{text:?}: {:?}", read.map_err(|refusal| refusal.to_string()))),
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong[..wrong.len().min(20)].join("\n"));
}

#[test]
fn a_refusal_names_the_line_at_fault() {
    check("refusals", events_or_refusal);
}

fn board(Reader { rules, colours, .. }: &Reader) -> String {
    let repeats = if rules.repeats() { "repeats" } else { "distinct" };
    let (length, symbols, scoring) = (rules.length(), rules.symbols(), rules.scoring().name());
    let mut words = vec![format!("{length} of {symbols} {repeats} {scoring}")];
    words.extend(rules.codes().map(|codes| format!("{} codes", codes.len())));
    words.extend(colours.iter().map(|colour| colour.name().to_owned()));
    words.join(" ")
}

#[test]
fn a_text_suggests_its_rules() {
    check("suggestions", |Case { reader, text, .. }| {
        reader.suggest(text).as_ref().map_or("none".into(), board)
    });
}

#[test]
fn a_text_is_read_under_its_own_rules_where_none_are_given() {
    check("own-rules", |Case { reader, options, text, .. }| {
        let given: Vec<_> =
            options.split_whitespace().filter_map(|option| option.split('=').next()).collect();
        let reader = reader.fitted(text, &given);
        match reader.read(text) {
            Ok(log) => format!("{}\n{}", board(&reader), reader.rules.write_events(&log.events())),
            Err(refusal) => refusal.to_string(),
        }
    });
}

#[test]
fn a_preview_accounts_for_each_line_and_goes_on_after_a_fault() {
    check("previews", |Case { reader, text, .. }| {
        let lines = reader.preview(text).unwrap().lines.into_iter().map(|line| {
            let reading = match line.reading {
                Reading::Events(events) => reader.rules.write_events(&events).replace('\n', " "),
                Reading::Fault(fault) => fault.to_string().chars().take(26).collect(),
                other => format!("{other:?}"),
            };
            format!("{} {}\n", line.number, reading.trim_end())
        });
        lines.collect()
    });
}

#[test]
fn a_preview_is_mended_by_a_line_and_by_marks() {
    let (mut reader, text) = (reader(""), "123 XX\r\n\r\n45 O\r\n789 O");
    assert_eq!(reader.preview(text).unwrap().unknown_marks(), Some("XO"));
    reader.marks = Some("XO".parse().unwrap());
    let mended = reader.preview(&Preview::replace_line(text, 3, "456 ---")).unwrap();
    assert_eq!(reader.rules.write_events(&mended.events()), "123 2H0B\n456 0H0B\n789 0H1B\n");
    assert_eq!((mended.unknown_marks(), mended.lines[1].text.as_str()), (None, "456 ---"));
}

#[test]
fn a_preview_gives_up_on_a_text_that_is_all_faults() {
    let preview = reader("").preview(&"12 1H0B\n".repeat(200)).unwrap();
    assert_eq!((preview.faults().count(), &preview.lines[199].reading), (50, &Reading::Unread));
}

#[test]
fn a_text_that_is_too_much_work_is_refused_but_the_longest_game_is_not() {
    let read =
        |text: String| reader("").read(&text).map(|log| log.entries.len()).map_err(|r| r.line);
    let turn = "You have some guesses left.\nEnter your guess: 123\nYou have 0 bulls and 1 cow.\n";
    assert_eq!(read(turn.repeat(1000)), Ok(1000));
    assert_eq!(read("# a note\n".repeat(100_000) + turn), Ok(1));
    assert!(matches!(read("Good luck\n".repeat(90_000) + turn), Err(Some(1000..))));
}

#[test]
fn only_a_note_may_make_a_line_very_long() {
    let (reader, words) = (reader(""), "and so on ".repeat(600));
    assert_eq!(reader.read(&format!("# {words}\n123 0H1B # {words}")).unwrap().entries.len(), 1);
    assert_eq!(reader.read(&format!("123 0H1B\n{words}")).unwrap_err().line, Some(2));
}
