use crate::{command, finish, run};
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// An empty folder, in which commands run.
pub(super) struct Folder(pub(super) PathBuf);

impl Folder {
    pub(super) fn new(name: &str) -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("solve-{name}"));
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub(super) fn run(&self, args: &str) -> crate::Run {
        finish(command(args).current_dir(&self.0), b"")
    }

    /// Runs a script in which `codebreaker` is the program, with temporary files in this folder.
    #[cfg(unix)]
    fn shell(&self, script: &str) -> crate::Run {
        let script = format!("codebreaker() {{ \"$0\" \"$@\"; }}; {script}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_codebreaker")]);
        finish(crate::piped(&mut shell).current_dir(&self.0).env("TMPDIR", &self.0), b"")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    /// The files of the checkpoint in `work`.
    fn checkpoints(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.0.join("work")).into_iter().flatten();
        let paths = files.map(|file| file.unwrap().path());
        paths.filter(|path| path.extension().unwrap() == "checkpoint").collect()
    }
}

#[test]
fn the_best_tree_of_mastermind_is_written_and_verified() {
    let folder = Folder::new("mastermind");
    assert_eq!(
        folder.run("solve --preset mastermind --json --tree tree.json").json(),
        json!({"games": 1296, "total": 5625, "misses": 0, "worst": 6, "guess": "1123", "proven": true})
    );
    assert!(folder.read("tree.json").contains(r#""rules":"preset=mastermind""#));
    let checked = folder.run("verify --json tree.json");
    assert_eq!((checked.status, &checked.json()["total"]), (0, &json!(5625)));
}

#[test]
fn the_openings_of_mastermind_have_their_known_totals() {
    let known = [("1123", 5625), ("1234", 5673), ("1122", 5702), ("1112", 5791), ("1111", 6318)];
    let known = known.map(|(guess, total)| json!({"guess": guess, "total": total, "misses": 0}));
    assert_eq!(run("solve --preset mastermind --rank --json", "").json()["openings"], json!(known));
    run("solve --preset mastermind --opening 6655", "").says(&[
        "Play 6655",
        "5702",
        "best for this opening",
    ]);
}

#[test]
fn a_narrow_search_says_that_it_is_no_proof() {
    assert_eq!(run("solve --width 2 --json", "").json()["proven"], false);
    run("solve --width 2", "").says(&["Not proven"]);
}

#[test]
fn a_transcript_gives_the_position() {
    let found = run("solve --json -", "123 0H1B\n789 0H1B\n567 0H1B\n712 0H1B\n").json();
    assert_eq!((&found["total"], &found["guess"]), (&json!(16), &json!("295")));
    assert_eq!(run("solve --json", "123 0H1B\n").json()["games"], 720);
    assert_eq!(run("solve -", "123 0H1B\n123 0H2B\n").status, 1);
    run("solve -", "123 3H0B\n").refuses("already won");
}

#[test]
fn a_tree_is_also_written_as_text_and_for_graphviz() {
    let folder = Folder::new("formats");
    for name in ["tree.txt", "tree.dot"] {
        folder.run(&format!("solve --length 1 --symbols 1-3 --tree {name}"));
    }
    assert!(folder.read("tree.txt").ends_with("\n1\n  0H0B: 2\n    0H0B: 3\n"));
    let dot = folder.read("tree.dot");
    assert!(dot.ends_with("  n1 -> n2 [label=\"0H0B\"];\n  n2 [label=\"3\"];\n}\n"), "{dot}");
}

#[test]
fn what_cannot_be_solved_is_refused_with_the_cause() {
    run("solve --preset super-mastermind --memory 500", "").refuses("at least 1042 MiB");
    run("solve --opening 112", "").refuses("1 is repeated");
    run("solve --possible-only --opening 123 -", "123 0H1B").refuses("cannot be the secret");
    run("solve --width 0", "").refuses("--width");
    run("solve --part 1/2", "").refuses("--checkpoint");
    run("solve --part 3/2 --checkpoint work", "").refuses("K from 1 to N");
    run("solve --tree no/such/folder.json", "").refuses("cannot write no/such/folder.json");
}

#[test]
fn a_board_that_is_too_large_is_told_which_limit_it_passes() {
    run("solve --preset super-mastermind --length 6", "")
        .refuses("262144 codes are possible, and a search holds at most 65535\n");
    let largest = "solve --length 20 --colours 26 --repeats yes";
    run(largest, "").refuses(&format!(": {} codes are possible", 26_u128.pow(20)));
    run(&format!("{largest} --scoring presence -"), include_str!("../data/large/few-symbols.txt"))
        .refuses("its possible codes could not all be listed");

    let (many_guesses, row) =
        ("solve --length 8 --colours 8 --guess-repeats yes -", "ABCDEFGH 6H2B");
    run(many_guesses, row).refuses("1048576 guesses that a search holds; --possible-only");
    run(&format!("{many_guesses} --possible-only"), row).says(&["28 games"]);
}

#[cfg(unix)]
#[test]
fn a_failed_write_loses_neither_the_earlier_tree_nor_the_new_one() {
    let folder = Folder::new("full");
    fs::write(folder.0.join("tree.json"), "earlier").unwrap();
    // No file can grow beyond one block, as on a full disk.
    let full = folder.shell("trap '' XFSZ; ulimit -f 1; codebreaker solve --tree tree.json");
    assert_eq!(full.says(&["3575"]).status, 2);
    assert_eq!(folder.read("tree.json"), "earlier");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
    let (tree, error) = full.err.split_once('\n').unwrap();
    assert!(error.starts_with("error: cannot write tree.json: File too large"), "{error}");
    run("verify -", tree).says(&["3575"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_tree_that_cannot_be_written_is_saved_as_a_temporary_file() {
    let full = Folder::new("rescued").shell("codebreaker solve --tree /dev/full");
    assert_eq!(full.says(&["3575"]).status, 2);
    let (_, path) = full.err.trim_end().split_once("; the tree is in ").unwrap();
    run("verify -", &fs::read_to_string(path).unwrap()).says(&["3575"]);
}

#[cfg(unix)]
#[test]
fn a_replaced_tree_keeps_its_permissions_and_the_links_to_it() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new("replaced");
    let script = "umask 027; mkdir old; echo earlier >old/tree; chmod 604 old/tree
        ln -s old/tree link; codebreaker solve --tree link; codebreaker solve --tree new";
    folder.shell(script).says(&["3575"]);
    let mode = |name| fs::metadata(folder.0.join(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode("old/tree"), mode("new")), (0o604, 0o640));
    assert!(folder.0.join("link").is_symlink());
    assert_eq!(folder.read("old/tree"), folder.read("new"));
}

#[cfg(unix)]
#[test]
fn a_tree_goes_whole_into_pipes_and_open_files() {
    let folder = Folder::new("streams");
    let totals = folder.run("solve --tree tree.json").out;
    let tree = folder.read("tree.json");
    for (script, expected) in [
        ("codebreaker solve --tree /dev/stdout", format!("{tree}{totals}")),
        ("codebreaker solve --tree /dev/stdout >out; cat out", format!("{tree}{totals}")),
        (
            "echo a >log; codebreaker solve --tree /dev/fd/3 3>>log; cat log",
            format!("{totals}a\n{tree}"),
        ),
        // The pipe is opened again, so that a writer that comes too late fails the test and does not hang it.
        ("mkfifo pipe; codebreaker solve --tree pipe >out & cat pipe; exec 3<>pipe; wait", tree),
    ] {
        assert_eq!(folder.shell(script).out, expected, "{script}");
    }
}

#[test]
fn a_killed_proof_goes_on_to_the_same_tree() {
    let folder = Folder::new("killed");
    let args = "solve --length 4 --symbols 1-8 --threads 1 --checkpoint work --tree tree.json";
    let mut child = command(args).current_dir(&folder.0).spawn().unwrap();
    let has_records = |path: &PathBuf| fs::read_to_string(path).unwrap().lines().count() > 2;
    while !folder.checkpoints().iter().any(has_records) && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    // As if it had been killed in the middle of a line.
    let path = &folder.checkpoints()[0];
    let text = fs::read(path).unwrap();
    fs::write(path, &text[..text.len() - 9]).unwrap();

    assert!(folder.run(args).says(&["Proven best"]).err.contains("going on from"));
    folder.run("solve --length 4 --symbols 1-8 --tree fresh.json");
    assert_eq!(folder.read("tree.json"), folder.read("fresh.json"));
}

#[test]
fn a_checkpoint_of_another_problem_is_refused() {
    let folder = Folder::new("refused");
    folder.run("solve --checkpoint work --part 1/1").says(&["Part 1 of 1 is done"]);
    folder.run("solve --checkpoint work --max-guesses 6").refuses("is for other rules");
    folder.run("solve --checkpoint work --possible-only").refuses("--possible-only");
    fs::write(folder.0.join("game.txt"), "7 in").unwrap();
    folder.run("solve --checkpoint work game.txt").refuses("is for another position");
}

/// A heading and 16 records, from `solve --part 1/1`.
const CHECKPOINT: &str = include_str!("../data/proofs/v1.checkpoint");

/// A folder whose checkpoint is one file.
fn with_checkpoint(name: &str, text: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new(name);
    fs::create_dir(folder.0.join("work")).unwrap();
    fs::write(folder.0.join("work/a.checkpoint"), text).unwrap();
    folder
}

#[test]
fn a_checkpoint_of_version_1_opens_whole_however_it_was_copied() {
    let text = CHECKPOINT.lines().map(|line| format!("{line}\n")).collect::<String>();
    let from_windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    for text in [&text, &from_windows, text.trim_end()] {
        let folder = with_checkpoint("v1", text);
        fs::write(folder.0.join("work/._a.checkpoint"), b"\0\x05\x16\x07\0\x02\0\0Mac OS X\n")
            .unwrap();
        fs::create_dir(folder.0.join("work/folder.checkpoint")).unwrap();
        let run = folder.run("solve --checkpoint work");
        assert_eq!(run.says(&["3575"]).err, "note: going on from 16 records\n");
    }
}

#[test]
fn a_damaged_line_costs_only_itself() {
    let fresh = run("solve --json", "").out;
    let lines: Vec<_> = CHECKPOINT.lines().map(str::as_bytes).collect();
    // Taken at its word, this record would make 012 look better than it is.
    let false_cost = CHECKPOINT.lines().nth(1).unwrap().replace(":497", ":397");
    let overlong = vec![0; 3 << 20];
    for (number, damage, kept) in [
        (1, &lines[0][1..], 16),
        (2, false_cost.as_bytes(), 15),
        (3, &lines[2][..40], 15),
        (9, b"\xff\xfe", 15),
        (16, &overlong, 15),
    ] {
        let mut lines = lines.clone();
        lines[number - 1] = damage;
        let run =
            with_checkpoint("damaged", lines.join(&b'\n')).run("solve --json --checkpoint work");
        let notes = format!(
            "is damaged in line {number}; going on without 1 line\nnote: going on from {kept} records\n"
        );
        assert!(run.err.ends_with(&notes), "{}", run.err);
        assert_eq!(run.out, fresh);
    }
}

#[test]
fn records_that_lost_their_heading_serve_no_other_problem() {
    let folder = with_checkpoint("headless", CHECKPOINT.split_once('\n').unwrap().1);
    let run = folder.run("solve --possible-only --checkpoint work");
    assert!(run.err.ends_with("going on without 16 lines\n"), "{}", run.err);
    assert_eq!(run.out, folder.run("solve --possible-only").out);
}

#[cfg(unix)]
#[test]
fn gnu_parallel_spreads_a_proof_and_a_last_run_joins_it() {
    let folder = Folder::new("parallel");
    let args = "solve --preset mastermind --checkpoint work";
    let parts = Command::new("parallel")
        .args(["--quote", "--halt", "now,fail=1", env!("CARGO_BIN_EXE_codebreaker")])
        .args(format!("{args} --threads 1 --part {{}}/3 ::: 1 2 3").split(' '))
        .current_dir(&folder.0)
        .env("PARALLEL_HOME", &folder.0)
        .output()
        .expect("this test needs GNU Parallel, which ./dev unit installs");
    assert!(parts.status.success(), "{}", String::from_utf8_lossy(&parts.stderr));
    assert_eq!(folder.checkpoints().len(), 3);

    let joined = folder.run(&format!("{args} --tree joined.json"));
    assert!(joined.says(&["5625", "Proven best"]).err.contains("going on from"));
    folder.run("solve --preset mastermind --tree alone.json");
    assert_eq!(folder.read("joined.json"), folder.read("alone.json"));
}
