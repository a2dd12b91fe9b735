//! A mark for each position, shared symbols, and a second list to guess from.

use crate::run;
use crate::solve::Folder;
use serde_json::json;

const LETTERS: &str = "--length 5 --symbols A-Z --repeats yes";

#[test]
fn the_leftmost_copies_get_the_blows_and_an_anagram_has_not_won() {
    let reply =
        |args: &str| run(&format!("score --json {LETTERS} {args}"), "").json()["reply"].clone();
    assert_eq!(reply("--scoring each abide speed"), "--B-B");
    assert_eq!(reply("--scoring each abide eerie"), "---BH");
    assert_eq!(reply("--scoring shared crate react"), "5");
    assert_eq!(reply("--scoring shared crate crate"), "win");
}

#[test]
fn a_second_list_gives_probes_and_its_tree_is_verified() {
    let folder = Folder::new("guesses");
    let write = |name: &str, text: &str| std::fs::write(folder.0.join(name), text).unwrap();
    write("secrets.txt", "batch catch hatch latch match patch watch");
    write("guesses.txt", "clamp\r\nwhelp\r\n");
    let total = |lists: &str| {
        let solved = folder.run(&format!("solve --json --scoring each --tree tree.json {lists}"));
        assert_eq!(folder.run("verify --json tree.json").json()["total"], solved.json()["total"]);
        solved.json()["total"].clone()
    };
    // One by one; then CLAMP, which leaves BATCH, HATCH and WATCH together, or WHELP.
    assert_eq!(total("--codes secrets.txt"), 28);
    assert_eq!(total("--codes secrets.txt --guesses guesses.txt"), 17);
    assert!(!folder.run("verify tree.json").out.contains("CLAMP"));
    folder.run("hint --guesses guesses.txt").refuses("codes");
}

#[test]
fn the_puzzle_of_a_board_with_no_second_grade_has_one_answer() {
    let puzzle = run("puzzle --scoring each --seed 1", "").out;
    assert_eq!(run("hint --json --scoring each", &puzzle).json()["count"], json!("1"));
    run("puzzle --scoring each --grade 2 --seed 1", "").refuses("try another grade");
}

#[test]
fn anagrams_are_played_one_by_one() {
    let hint = run("hint --json --length 6 --symbols 1-6 --scoring shared", "").json();
    // No sure win is claimed from a depth that was too great to count.
    assert_eq!((&hint["average"], &hint["basis"]), (&json!(360.5), &json!("proven")));
    assert!(hint["sure_win"].is_null() || hint["sure_win"]["guesses"] == 720, "{hint}");
}
