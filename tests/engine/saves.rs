use code_breaker::dice::Dice;
use code_breaker::game::Game;
use code_breaker::save::RecordError;
use code_breaker::save::archive::{Archive, ArchiveError, MOST_BYTES};
use code_breaker::save::json::{Json, JsonError};

/// One record of each kind, as version 1 wrote it.
const VERSION_1: &str = include_str!("../data/saves/games-v1.jsonl");

#[test]
fn records_of_version_1_are_read_whole() {
    let told: Vec<_> = VERSION_1
        .lines()
        .map(|line| {
            let game = Game::from_text(line).unwrap();
            assert_eq!(game.to_json().to_string(), line);
            (game.mode.name(), game.round().clues().len(), game.is_over(), game.winner())
        })
        .collect();
    let expected = [
        ("classic", 2, false, None),
        ("classic", 1, true, None),
        ("adversary", 2, false, None),
        ("puzzle", 4, true, Some(0)),
        ("daily", 1, true, None),
        ("challenge", 1, true, Some(0)),
        ("duel", 2, true, Some(1)),
    ];
    assert_eq!(told, expected);
}

#[test]
fn a_record_that_no_game_could_have_left_is_damaged() {
    let record = VERSION_1.lines().next().unwrap();
    for (sound, unsound) in [
        (r#""version":1"#, r#""version":0"#),
        (r#""secret":"098""#, r#""secret":"099""#),
        (r#""secret":"098""#, r#""secret":98"#),
        (r#""secret":"098""#, r#""secret":"123""#),
        (r#""456""#, r#""123""#),
        (r#""456""#, r#""45""#),
        ("preset=code-breaker", "max-guesses=1"),
        ("preset=code-breaker", "preset=chess"),
        ("classic", "puzzle"),
        ("classic", "daily"),
        (r#""id":""#, r#""id":"<"#),
        (r#""time":"#, r#""time":-"#),
        (r#""hints":[2]"#, r#""hints":"2""#),
    ] {
        assert!(record.contains(sound), "{sound}");
        let damaged = record.replace(sound, unsound);
        assert_eq!(Game::from_text(&damaged), Err(RecordError::Damaged), "{damaged}");
    }
    assert_eq!(Game::from_text(r#"{"version":2}"#), Err(RecordError::Newer));
}

#[test]
fn a_mangled_record_is_refused_or_is_a_game_that_can_be_saved_again() {
    let (mut dice, records) = (Dice::new(3), VERSION_1.lines().collect::<Vec<_>>());
    let marks: Vec<char> = r#"0129"\,:[]{}-eéx "#.chars().collect();
    for _ in 0..50_000 {
        let mut text: Vec<char> = records[dice.index(records.len())].chars().collect();
        let at = dice.index(text.len());
        match dice.index(3) {
            0 => drop(text.remove(at)),
            1 => text.insert(at, marks[dice.index(marks.len())]),
            _ => text[at] = marks[dice.index(marks.len())],
        }
        if let Ok(game) = Game::from_text(&String::from_iter(text)) {
            assert_eq!(Game::from_text(&game.to_json().to_string()), Ok(game));
        }
    }
}

#[test]
fn json_is_read_however_it_is_laid_out_or_escaped() {
    let text =
        "\r\n{ \"a\\u00e9\\n\" :\t[ 1.5e+3 , \"\\ud83d\\ude00\\\"\\/\", true,null, { } ] }\n";
    let value = Json::parse(text).unwrap();
    let items = value.get("aé\n").list().unwrap();
    assert_eq!((items[0].whole(), items[1].text()), (Some(1500), Some("😀\"/")));
    assert_eq!(Json::parse(&value.to_string()), Ok(value));
}

#[test]
fn json_that_is_cut_short_is_told_from_json_that_is_wrong() {
    let record = VERSION_1.lines().next().unwrap();
    for end in 0..record.len() {
        assert_eq!(Json::parse(&record[..end]), Err(JsonError::CutShort), "{end}");
    }
    for (text, line) in [("{\n\"a\": nope}", 2), ("[1,]", 1), ("{}\n\n{}", 3), ("<html>", 1)] {
        assert_eq!(Json::parse(text), Err(JsonError::Malformed(line)), "{text}");
    }
    assert_eq!(Json::parse(&"[".repeat(1_000_000)), Err(JsonError::Malformed(1)));
}

/// The same games and one of every other stored text, as version 1 exported them.
const EXPORT_1: &str = include_str!("../data/saves/export-v1.json");

#[test]
fn an_export_of_version_1_is_read_whole() {
    let archive = Archive::read(EXPORT_1.as_bytes()).unwrap();
    assert_eq!((archive.games.len(), archive.texts.len()), (7, 5));
    assert_eq!(archive.write(), EXPORT_1);
}

#[test]
fn an_export_is_read_however_an_editor_has_left_it() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{EXPORT_1}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let spread = EXPORT_1.replace(",\"", " ,\r\n\t\"").replace("\":", "\" : ");
    for bytes in [
        format!("\u{feff}{EXPORT_1}").into_bytes(),
        EXPORT_1.replace('\n', "\r").into_bytes(),
        EXPORT_1.replace('\n', "").into_bytes(),
        spread.into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(Archive::read(&bytes), Archive::read(EXPORT_1.as_bytes()));
    }
}

#[test]
fn a_file_that_is_refused_has_its_cause_named() {
    use ArchiveError::*;
    let read = |text: &str| Archive::read(text.as_bytes()).err();
    for end in 1..EXPORT_1.trim_end().len() {
        assert_eq!(read(&EXPORT_1[..end]), Some(CutShort), "{end}");
    }
    for (text, error) in [
        (" \r\n".to_owned(), Empty),
        ("123 0H1B".to_owned(), Foreign),
        ("{\\rtf1".to_owned(), Foreign),
        (r#"{"version":1,"games":[]}"#.to_owned(), Foreign),
        (EXPORT_1.replace("games", "plays"), Damaged),
        (EXPORT_1.replacen("\"version\":1", "\"version\":2", 1), Newer),
        (EXPORT_1.replace("1,\"id\":\"c3", "2,\"id\":\"c3"), Newer),
        (EXPORT_1.replace("\"607\"", "\"606\""), BadGame(5)),
        (EXPORT_1.replace("\"607\"", "?"), Malformed(8)),
        (format!("{{\"games\":[{}0]}}", "0,".repeat(4_000_000)), TooMany),
        (" ".repeat(MOST_BYTES + 1), TooLarge),
    ] {
        assert_eq!(read(&text), Some(error));
    }
}
