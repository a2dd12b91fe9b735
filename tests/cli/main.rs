//! The `codebreaker` program, run as a user or a script runs it.

mod batch;
mod explain;
mod hint;
mod knuth;
mod play;
mod reading;
mod review;
mod scorings;
mod simulate;
mod solve;
mod verify;

use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Stdio};

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }

    #[track_caller]
    fn says(&self, texts: &[&str]) -> &Self {
        for text in texts {
            assert!(self.out.contains(text), "no {text:?} in:\n{}{}", self.out, self.err);
        }
        self
    }

    #[track_caller]
    fn refuses(&self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.err);
        assert!(self.err.contains(cause), "no {cause:?} in:\n{}", self.err);
    }
}

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_codebreaker"));
    piped(command.args(args.split_whitespace()));
    command
}

fn piped(command: &mut Command) -> &mut Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped())
}

fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    // A refusal may come before the input is read.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(args: &str, input: &str) -> Run {
    finish(&mut command(args), input.as_bytes())
}

#[test]
fn score_gives_hits_and_blows() {
    assert_eq!(run("score 957 915", "").out, "1 hit, 1 blow\n");
    assert_eq!(run("score --json 957 ９１５", "").json(), json!({"hits": 1, "blows": 1}));
    assert_eq!(run("score 957 999", "").out, "1 hit, 0 blows\n");
    assert_eq!(run("score --preset letters abcd bbbb", "").out, "1 hit, 3 blows\n");
    assert_eq!(
        run("score --preset letters --scoring standard abcd bbbb", "").out,
        "1 hit, 0 blows\n"
    );
}

#[test]
fn a_bad_code_is_named_with_its_fault() {
    run("score 955 915", "").refuses("the secret \"955\": 5 is repeated");
    run("score --leading-zero no 057 915", "").refuses("cannot start with 0");
    run("score 957 91", "").refuses("the guess \"91\": too short");
    run("score --symbols 1-6 123 127", "").refuses("'7' is not a symbol");
}

#[test]
fn every_rule_is_a_flag_that_the_library_checks() {
    // The values of --codes and --guesses are files.
    for name in code_breaker::RuleOptions::NAMES
        .iter()
        .copied()
        .filter(|name| !["codes", "guesses"].contains(name))
    {
        let expected = code_breaker::Rules::from_options([(name, "?")]).unwrap_err();
        run(&format!("score --{name} ? 957 915"), "").refuses(&expected.to_string());
    }
    run("hint --length -1", "").refuses("length must be a number from 1 to 20");
    run("play --symbols 6", "").refuses("write 1-6");
    run("hint --symbols AB --colours 3", "").refuses("not both");
}

#[test]
fn the_symbols_that_a_refusal_advises_are_accepted() {
    let score = |symbols: &str, code: &str| {
        run(&format!("score --length 1 --symbols {symbols} {code} {code}"), "")
    };
    let digits = (0..10).map(|digit| digit.to_string());
    for typed in
        digits.chain(["", "-1", "1-10", "01-06", "1-99999999999999999999"].map(String::from))
    {
        let refusal = run(&format!("score --symbols={typed} 1 1"), "").err;
        let words = refusal.split([' ', ',', '\n']).filter(|word| *word != typed);
        let is_range = |word: &&str| matches!(word.as_bytes(), [b'0'..=b'9', b'-', _]);
        let ranges: Vec<_> = words.filter(is_range).collect();
        assert!(!ranges.is_empty(), "{typed}: {refusal}");
        for range in ranges {
            assert_eq!(score(range, &range[..1]).status, 0, "{typed}: {refusal}");
        }
    }
    score("-1", "1").refuses("'-' cannot be a symbol");
    score("01-06", "1").refuses("01-06 has a number of several digits");
}

#[test]
fn two_digits_are_two_symbols_with_a_pointer_to_colours() {
    for count in ["10", "27", "99"] {
        run(&format!("score --symbols {count} 123 123"), "").refuses("use --colours, up to 26");
    }
    run("score --symbols 10 --repeats yes 101 110", "").says(&["1 hit, 2 blows"]);
}

#[test]
fn more_than_26_colours_are_26_with_a_notice() {
    let run = run("score --json --colours 30 XYZ ZYA", "");
    assert_eq!(run.json(), json!({"hits": 1, "blows": 1}));
    assert!(run.err.contains("26 colours"), "{}", run.err);
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    for args in [
        "play",
        "score 957 915",
        "hint --strategy first",
        "simulate --strategy first --all",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = finish(command(args).stdout(writer), b"123 0H1B\n");
        let is_reading = |line: &str| line.starts_with("read line") || line.starts_with("rules: ");
        let complaints = run.err.lines().filter(|line| !is_reading(line)).count();
        assert_eq!((run.status, complaints), (0, 0), "{args}: {}", run.err);
    }
}

#[test]
fn a_closed_standard_error_keeps_the_status() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(finish(command("score 957 9").stderr(writer), b"").status, 2);
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_refused() {
    use std::os::unix::ffi::OsStrExt;
    let argument = std::ffi::OsStr::from_bytes(b"9\xff5");
    finish(command("score 957").arg(argument), b"").refuses("UTF-8");
    finish(command("hint").arg(argument), b"").refuses("cannot read 9");
}
