//! What holds for every board and for any input at all.

use code_breaker::dice::Dice;
use code_breaker::notation::{MAX_BYTES, canonical};
use code_breaker::{Clue, Code, Event, Fact, Half, PartialClue, Reader, Rules};

/// A random board, often one whose symbols also spell labels and row numbers.
fn random_rules(dice: &mut Dice) -> Rules {
    let alphabets =
        ["0-9", "1-6", "0-1", "A-Z", "A-D", "BW", "H", "0-9A-H", "01HB", "NOUT", "GUES"];
    loop {
        let longest = [3, 6, 20][dice.index(3)];
        let length = (1 + dice.index(longest)).to_string();
        let options = [
            ("length", length.as_str()),
            ("symbols", alphabets[dice.index(alphabets.len())]),
            ("repeats", ["yes", "no"][dice.index(2)]),
            ("scoring", ["standard", "presence"][dice.index(2)]),
        ];
        if let Ok(rules) = Rules::from_options(options) {
            return rules;
        }
    }
}

fn random_game(rules: &Rules, dice: &mut Dice) -> Vec<Clue> {
    let secret = rules.random_secret(dice);
    let clue = |_| {
        let symbols: Vec<u8> =
            (0..rules.length()).map(|_| dice.index(rules.symbol_count()) as u8).collect();
        let guess = Code::new(&symbols).unwrap();
        Clue { guess, feedback: rules.score(&secret, &guess) }
    };
    (0..12).map(clue).collect()
}

#[test]
fn what_is_written_reads_back_the_same() {
    let mut dice = Dice::new(1);
    for _ in 0..2000 {
        let rules = random_rules(&mut dice);
        let clues = random_game(&rules, &mut dice);
        let text = rules.write_transcript(&clues);
        let read = rules.read_transcript(&text).map(|read| read.clues());
        assert_eq!(read, Ok(clues.clone()), "{text}");
        let first = Reader::new(rules).parse_event(text.lines().next().unwrap());
        assert_eq!(first, Ok(clues[0].into()), "{text}");
    }
}

/// One event of each kind, whether or not it suits the board.
fn random_events(rules: &Rules, dice: &mut Dice) -> Vec<Event> {
    let (secret, clue) = (rules.random_secret(dice), random_game(rules, dice)[0]);
    let (guess, feedback) = (clue.guess, clue.feedback);
    let symbol = dice.index(rules.symbol_count()) as u8;
    let position = dice.index(rules.length()) as u8;
    let of_digits = [Fact::Sum { total: 0 }, Fact::Slash { span: 0 }, Fact::high_low([Half::Low])];
    let mut events = vec![
        clue.into(),
        Fact::Present { symbol }.into(),
        Fact::Absent { symbol }.into(),
        Fact::At { position, symbol }.into(),
        Fact::NotAt { position, symbol }.into(),
        Event::Shuffle,
        Event::Change { position, half: [Half::Low, Half::High][dice.index(2)] },
        PartialClue { guess, hits: None, blows: None }.into(),
    ];
    if rules.scoring().tells_blows() {
        events.push(PartialClue { guess, hits: Some(feedback.hits), blows: None }.into());
        events.push(PartialClue { guess, hits: None, blows: Some(feedback.blows) }.into());
    }
    let (at, other) = (position + 1, 1 + dice.index(rules.length()));
    let conditions = format!(
        "even|odd at {at}|above 5|below 5 at {at}|multiple of 7|position {at} above position {other}\
         |position {at} equals position {other}|rising|falling|different|{0} exactly 2|{0} at least 1",
        rules.symbol_char(symbol)
    );
    let lines = conditions.split('|').flat_map(|line| [line.to_owned(), format!("not {line}")]);
    events.extend(lines.filter_map(|line| canonical::parse_fact_or_move(rules, &line)));
    if rules.has_digits() {
        events.extend(of_digits.map(|fact| Event::from(fact.told_of(rules, &secret))));
    }
    events
}

#[test]
fn every_kind_of_event_reads_back_the_same() {
    let mut dice = Dice::new(5);
    for _ in 0..1500 {
        let mut options = random_rules(&mut dice).to_options();
        options.extend((dice.index(3) == 0).then(|| ("scoring", "hits".to_owned())));
        let rules = Rules::from_options(options.iter().map(|(name, value)| (*name, &**value)));
        let reader = Reader::new(rules.unwrap());
        let mut events = random_events(&reader.rules, &mut dice);
        events.retain(|event| reader.rules.check_event(event).is_ok());
        let turn = dice.index(events.len());
        events.rotate_left(turn);
        let text = reader.rules.write_events(&events);
        assert_eq!(reader.read(&text).map(|log| log.events()), Ok(events.clone()), "{text}");
        for (line, event) in text.lines().zip(events) {
            assert_eq!(reader.parse_event(line), Ok(event), "{options:?}: {line}");
            for line in [line.to_owned(), line.to_lowercase(), line.to_uppercase()] {
                assert_eq!(canonical::parse_event(&reader.rules, &line), Some(event), "{line}");
            }
        }
    }
}

#[test]
fn stored_text_knows_no_vocabulary_and_no_other_board() {
    let lenient = ["123 1 bull", "123 0 1", "123 out", "123 1H", "There is no 7", "LOW HIGH LOW"];
    let foreign = ["1234 0H1B", "X in", "7 at 0", "7 at 4", "high-low LH", "change 4 low", ""];
    for text in lenient.into_iter().chain(foreign) {
        assert_eq!(canonical::parse_event(&Rules::default(), text), None, "{text}");
    }
}

#[test]
fn any_mix_of_notations_is_read_right_on_any_board() {
    let mut dice = Dice::new(2);
    for _ in 0..3000 {
        let rules = random_rules(&mut dice);
        let clues = random_game(&rules, &mut dice);
        let mut pick = |choices: &[&'static str]| choices[dice.index(choices.len())];
        let lead = pick(&["", "{n} ", "{n}. ", "{n},", "#{n} ", "Guess {n}: ", "{n}回目 "]);
        let gap = pick(&["", "", " ", ",", "-"]);
        let arrow = pick(&[" ", ": ", " -> ", ",", "\t"]);
        let reply = pick(&[
            "{h}A{b}B",
            "{h}B{b}W",
            "B{h} C{b}",
            "{h}-{b}",
            "({h}, {b})",
            "{h} {b}",
            "{b} cows {h} bulls",
        ]);
        let row = |(n, clue): (u8, &Clue)| {
            let symbols: Vec<_> =
                rules.format_code(&clue.guess).chars().map(String::from).collect();
            format!("{lead}{}{arrow}{reply}\n", symbols.join(gap))
                .replace("{n}", &n.to_string())
                .replace("{h}", &clue.feedback.hits.to_string())
                .replace("{b}", &clue.feedback.blows.to_string())
        };
        let text: String = (1..).zip(&clues).map(row).collect();
        let read = rules.read_transcript(&text).map(|read| read.clues());
        // With both digits and labels as symbols, "11: B0 C0" may be row 11, and is refused.
        let may_refuse = rules.symbols().contains('0') && rules.symbols().contains('B');
        let right = read.as_ref().map_or(may_refuse, |read| *read == clues);
        assert!(right, "{}\n{text}{read:?}", rules.symbols());
    }
}

#[test]
fn noise_is_refused_at_a_line_it_has_or_accounted_for() {
    let pieces: Vec<&str> = "0|1|2|12|098|123|99999999999999999999999|H|B|A|W|BW|hits|blows|guess|out\
        |no|turn|correct|place|é|ー|ヒット|回目|●|①|\u{feff}|\u{301}|😀| | | |,|,|;|\t|\"|'|-|.|:|#|(|)|=\
        |?|is|one|not|in|at|sum|red|🔴|+|X|位置|бык|e.g|You win!|(s)|sep=|2026-01-02|\n|\n|\n|\n123 0H1B\n|guess,hits,blows\n"
        .split('|')
        .collect();
    let mut dice = Dice::new(3);
    for _ in 0..20_000 {
        let rules = if dice.index(2) == 0 { Rules::default() } else { random_rules(&mut dice) };
        let text: String = (0..dice.index(14)).map(|_| pieces[dice.index(pieces.len())]).collect();
        let lines = 1..=text.lines().count();
        match rules.read_transcript(&text) {
            Ok(read) => {
                crate::spans::check_cover(&text, &read);
                assert!(read.clues().iter().all(|&clue| rules.can_answer(clue)), "{text:?}");
                assert!(
                    read.skipped.iter().all(|skipped| lines.contains(&skipped.line)),
                    "{text:?}"
                );
            }
            Err(refusal) => {
                assert!(refusal.line.is_some_and(|line| lines.contains(&line)), "{text:?}")
            }
        }
        let reader = Reader::new(rules.clone());
        let faults = reader.preview(&text).unwrap().faults().count();
        assert_eq!(faults == 0, reader.read(&text).is_ok(), "{text:?}");
        assert!(
            reader
                .parse_event(&text)
                .ok()
                .and_then(|event| event.clue())
                .is_none_or(|clue| rules.can_answer(clue)),
            "{text:?}"
        );
    }
}

#[test]
fn random_bytes_are_never_a_game() {
    let mut dice = Dice::new(4);
    for _ in 0..5000 {
        let mark: &[u8] = [&b""[..], b"\xff\xfe", b"\xfe\xff"][dice.index(3)];
        let bytes: Vec<u8> =
            mark.iter().copied().chain((0..40).map(|_| dice.bits() as u8)).collect();
        let rows =
            Reader::new(Rules::default()).read_bytes(&bytes).map_or(0, |read| read.entries.len());
        assert_eq!(rows, 0, "{bytes:?}");
    }
}

/// In quadratic time each of these would take minutes.
#[test]
fn a_flood_of_one_thing_is_got_through() {
    for start in ["", "123 ", "guess,hits,blows,note\n123,0,1,\""] {
        for piece in [
            "1", "1 ", ",", "\"", "x\n", "x ", "b,", "1-", "●", "right ", "あ", "123 ", "red ",
            "(", "7 ",
        ] {
            let text = start.to_owned() + &piece.repeat(MAX_BYTES / 4 / piece.len());
            let rows = Rules::default().read_transcript(&text).map_or(0, |read| read.entries.len());
            assert!(rows <= usize::from(!start.is_empty()), "{start:?}, {piece:?}");
        }
    }
}
