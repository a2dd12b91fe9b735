//! Many games at a time.

use crate::{command, finish, run};
use code_breaker::dice::Dice;
use code_breaker::{Preset, Rules};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn random_game(rules: &Rules, dice: &mut Dice) -> String {
    let secret = rules.random_secret(dice);
    let turns = (0..=dice.index(4)).map(|_| rules.turn(&secret, &rules.random_secret(dice)).into());
    rules.write_events(&turns.collect::<Vec<_>>())
}

#[test]
fn answers_are_the_same_alone_in_a_batch_and_on_any_number_of_threads() {
    let dice = &mut Dice::new(3);
    let games = Vec::from_iter((0..30).map(|_| random_game(Preset::Mastermind.rules(), dice)));
    let games = [&games[..], &games[..2]].concat();
    let request = |(id, game)| format!("{}\n", json!({"id": id, "transcript": game}));
    let batch: String = games.iter().enumerate().map(request).collect();
    for name in ["hint", "review", "explain"] {
        let args = format!("{name} --preset mastermind --max-guesses 5");
        let answers = run(&format!("{args} --batch --threads 1"), &batch).out;
        assert_eq!(answers, run(&format!("{args} --batch --threads 4"), &batch).out);
        assert_eq!(lines(&answers).len(), games.len());
        for (id, mut answer) in lines(&answers).into_iter().enumerate() {
            assert_eq!(answer.as_object_mut().unwrap().remove("id").unwrap(), id);
            assert_eq!(answer, run(&format!("{args} --json"), &games[id]).json());
        }
    }
}

#[test]
fn a_bad_line_has_its_own_error_and_the_rest_go_on() {
    let batch = b"\xef\xbb\xbf{\"id\": 12345678901234567890123, \"transcript\": \"123 0H1B\"}\r\n\
        \n{\"id\": 2\n\xff\n{\"id\": [4]}\n{\"id\": 5, \"transcript\": \"123\"}\n\
        {\"id\": 6, \"transcript\": \"123 0H0B\\n123 1H0B\"}\n{\"transcript\": [[\"123\", 0, 0]]}";
    let run = finish(&mut command("hint --batch"), batch);
    assert!(
        run.out.starts_with("{\"id\":12345678901234567890123,\"count\":\"252\""),
        "{}",
        run.out
    );
    let answers = lines(&run.out);
    let causes =
        ["line 3 of the batch", "not UTF-8", "no \"transcript\"", "no feedback", "contradict"];
    for (answer, cause) in answers[1..].iter().zip(causes) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert_eq!((&answers[3]["id"], &answers[5]["conflict"]), (&json!([4]), &json!([1, 2])));
    assert_eq!((run.status, &answers[6]["count"]), (0, &json!("210")));
    assert!(run.err.contains("5 errors among 7 lines"), "{}", run.err);
}

#[test]
fn a_batch_in_utf16_is_read() {
    let text = "\u{feff}{\"id\": \"é\", \"transcript\": \"123 0H1B\"}\r\n";
    let bytes = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let answer = finish(&mut command("hint --batch"), &bytes).json();
    assert_eq!((&answer["id"], &answer["count"]), (&json!("é"), &json!("252")));
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut child = command("hint --batch").spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    for (game, count) in [("", "720"), ("123 0H1B", "252")] {
        writeln!(input, "{}", json!({"transcript": game})).unwrap();
        assert_eq!(lines(&answers.next().unwrap().unwrap())[0]["count"], count);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_illegal_guess_can_be_graded_as_a_wasted_turn() {
    let args = "review --json --preset code-breaker";
    let clean = run(args, "123 0H1B\n789 0H1B").json();
    for illegal in ["4567 0H0B", "45A 0H0B", "45", "445", "4567\n0H0B"] {
        let game = format!("123 0H1B\n{illegal}\n789 0H1B");
        assert_eq!(run(args, &game).status, 2, "{illegal}");
        let rows = &run(&format!("{args} --waste-illegal"), &game).json()["rows"];
        assert_eq!(rows[1]["guess"], illegal.lines().next().unwrap());
        assert_eq!((&rows[1]["grade"], &rows[1]["loss"]), (&json!("wasted"), &json!(1.0)));
        assert_eq!((&rows[1]["illegal"], &rows[1]["after"]), (&json!(true), &json!("252")));
        assert_eq!([&rows[0], &rows[2]], [&clean["rows"][0], &clean["rows"][1]]);
    }
    let lost = run(&format!("{args} --waste-illegal --max-guesses 2"), "123 0H1B\n45");
    assert_eq!(lost.json()["lost"], true);
    run(&format!("{args} --waste-illegal"), "123 0H1B\n456").refuses("no feedback");
}

#[test]
fn a_seed_keeps_its_puzzle_for_as_long_as_the_generator_keeps_its_version() {
    let mut all = String::new();
    for (preset, grade) in
        [("code-breaker", 1), ("code-breaker", 4), ("mastermind", 3), ("six-colours", 2)]
    {
        let puzzle =
            run(&format!("puzzle --json --seed 1 --preset {preset} --grade {grade}"), "").json();
        assert_eq!(puzzle["generator"], 1);
        all += puzzle["transcript"].as_str().unwrap();
    }
    assert_eq!(
        code_breaker::dice::digest(all.as_bytes()),
        12609366342701449554,
        "raise `puzzles::GENERATOR`:\n{all}"
    );
}
