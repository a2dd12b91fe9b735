use crate::{command, finish, run};
use std::collections::HashSet;

fn secret(args: &str) -> String {
    let out = run(args, "/give up\n").out;
    out.split_once("You gave up. The secret was ")
        .unwrap()
        .1
        .trim()
        .trim_end_matches('.')
        .to_owned()
}

#[test]
fn a_seed_decides_the_secret_and_without_one_it_is_fresh() {
    let secrets = |args| (0..4).map(|_| secret(args)).collect::<HashSet<_>>().len();
    assert_eq!(secrets("play --length 9 --seed 5"), 1);
    assert!(secrets("play --length 9") > 1);
}

#[test]
fn a_game_is_won_by_its_secret() {
    let secret = secret("play --seed 5");
    let rotated = format!("{}{}", &secret[1..], &secret[..1]);
    let run = run("play --seed 5", &format!("{rotated}\r\nhistory\n {secret} \n"));
    run.says(&[&format!("  1. ○○○  {rotated}: 0 hits, 3 blows"), "You won in 2 guesses!"]);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

#[test]
fn a_limit_allows_exactly_so_many_guesses() {
    let args = "play --seed 5 --max-guesses 2";
    let run = run(args, "012\n013\n014\n");
    run.says(&["013: ", &format!("No guesses left. The secret was {}.", secret(args))]);
    assert!(!run.out.contains("014"));
}

#[test]
fn a_refused_guess_costs_no_turn() {
    let input = [&b"012\n012\n12\n1234\n112\n12x\n\xff\n\n"[..], &[b'1'; 10_000], b"\n"].concat();
    let run = finish(&mut command("play --seed 5"), &input);
    run.says(&[
        "already played in row 1",
        "too short",
        "too long",
        "1 is repeated",
        "'x' is not",
        "UTF-8",
    ]);
    assert_eq!(run.out.matches("Not played").count(), 7);
    assert!(run.out.ends_with("Guess 2 of 10> \n"), "{}", run.out);
}

#[test]
fn leaving_is_quiet_and_keeps_the_secret() {
    for input in ["", "012", "quit\n013\n"] {
        let run = run("play --seed 5", input);
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        assert!(!run.out.contains("The secret was") && !run.out.contains("013"), "{}", run.out);
    }
}

#[test]
fn following_the_hints_wins() {
    let mut input = String::new();
    for _ in 0..7 {
        let out = run("play --seed 9", &format!("{input}?\n")).out;
        if let Some((_, advice)) = out.split_once("Play ") {
            input += &format!("{}\n", &advice[..3]);
        }
    }
    run("play --seed 9", &input).says(&["You won"]);
}

#[test]
fn a_request_that_is_a_legal_code_is_a_guess() {
    let args = "play --seed 1 --length 4 --symbols HINTS";
    run(args, "hint\n").says(&["/hint", "HINT: "]);
    run(args, "/hint\nHELP\n").says(&["120 of 120 codes still possible", "the rows played so far"]);
}
