use crate::{Run, command, finish, run};
use serde_json::{Value, json};

/// The secrets 12, 13, 21, 23, 31 and 32, in 1 + 2 + 2 + 3 + 2 + 3 guesses.
fn file() -> Value {
    json!({
        "format": "code-breaker-tree", "version": 1, "rules": "length=2&symbols=1%2D3",
        "tree": {"guess": "12", "next": {
            "0H1B": {"guess": "23", "next": {"0H1B": {"guess": "31"}}},
            "0H2B": {"guess": "21", "next": {}},
            "1H0B": {"guess": "13", "next": {"0H1B": {"guess": "32"}}},
        }},
    })
}

fn verify_with(change: impl FnOnce(&mut Value)) -> Run {
    let mut file = file();
    change(&mut file);
    run("verify --json -", &file.to_string())
}

#[test]
fn a_tree_is_played_against_every_secret() {
    let expected =
        json!({"games": 6, "total": 13, "misses": 0, "worst": 3, "histogram": [1, 3, 2]});
    assert_eq!(verify_with(|_| {}).json(), expected);
    run("verify -", &file().to_string())
        .says(&["6 games in 13 guesses", "not that it is the least"]);

    let text = format!("\u{feff}{:#}", file());
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(finish(&mut command("verify --json -"), &utf16).json(), expected);
}

#[test]
fn a_tree_file_of_version_1_is_read() {
    let found = run("verify --json -", include_str!("../data/proofs/tree-v1.json")).json();
    assert_eq!((&found["games"], &found["total"]), (&json!(28), &json!(82)));
}

#[test]
fn only_the_secrets_that_fit_the_events_are_played() {
    let found = verify_with(|file| file["events"] = json!(["3 in", "13 0H?B"])).json();
    assert_eq!((&found["games"], &found["total"]), (&json!(2), &json!(6)));
}

#[test]
fn a_missed_secret_is_named() {
    let run = verify_with(|file| file["tree"]["next"]["1H0B"]["next"] = json!({}));
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.err.contains("secret 32: it has no guess after 12 1H0B, 13 0H1B"), "{}", run.err);

    let run = verify_with(|file| file["rules"] = "length=2&symbols=1-3&max-guesses=2".into());
    assert_eq!((run.status, &run.json()["misses"]), (1, &json!(2)));
    assert!(run.err.contains("secret 31: it is found only past the guess limit"), "{}", run.err);
}

#[test]
fn an_illegal_tree_is_refused_with_its_fault() {
    let leaf = || json!({"guess": "12"});
    verify_with(|file| file["format"] = "other".into()).refuses("\"code-breaker-tree\"");
    verify_with(|file| file["version"] = 2.into()).refuses("version 2");
    verify_with(|file| file["rules"] = "length=0".into()).refuses("length must be");
    verify_with(|file| file["events"] = json!(["12 2H1B"])).refuses("event 1");
    verify_with(|file| file["events"] = json!(["There is no 3"])).refuses("write it like");
    verify_with(|file| file["events"] = json!(["1 in", "1 out"])).refuses("contradict");
    verify_with(|file| file["tree"] = 7.into()).refuses("expected a node");
    verify_with(|file| file["tree"]["next"]["0H2B"]["guess"] = "22".into())
        .refuses("after 12 0H2B: the guess \"22\" is illegal");
    verify_with(|file| file["tree"]["next"]["2H0B"] = leaf()).refuses("2H0B wins");
    verify_with(|file| file["tree"]["next"]["1H2B"] = leaf()).refuses("\"1H2B\" is no feedback");
    run("verify -", &file().to_string().replace("0H2B", "1H0B")).refuses("1H0B has two nodes");
    run("verify -", "12\n  0H1B: 23\n").refuses("in no known format");
    run("verify -", "# a tree as text").refuses("or in Knuth's notation");
    run("verify no-such-tree.json", "").refuses("cannot read no-such-tree.json");
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_refused() {
    let text = file().to_string();
    for end in 1..text.len() {
        let error =
            code_breaker::proof::TreeFile::read(&text.as_bytes()[..end], &Default::default())
                .unwrap_err();
        assert!(error.to_string().contains("cut short"), "{end}: {error}");
    }
    run("verify -", "").refuses("empty");
}

#[test]
fn a_tree_that_is_too_deep_or_too_large_is_refused() {
    let chain = |guesses: usize| {
        let start =
            r#"{"format":"code-breaker-tree","version":1,"rules":"length=1&symbols=AB","tree":"#;
        let nodes = r#"{"guess":"A","next":{"0H0B":"#.repeat(guesses - 1);
        let text = format!(r#"{start}{nodes}{{"guess":"B"}}{}}}"#, "}}".repeat(guesses - 1));
        run("verify --json -", &text)
    };
    assert_eq!(chain(250).json()["worst"], 250);
    chain(251).refuses("too deep");
    chain(20_000).refuses("too deep");
    finish(&mut command("verify -"), &vec![b' '; (64 << 20) + 1]).refuses("larger than 64 MiB");
    let huge = json!({"guess": "AAAAAAAA"});
    verify_with(|file| {
        (file["rules"], file["tree"]) = ("length=8&colours=9&repeats=yes".into(), huge)
    })
    .refuses("too many secrets");
}
