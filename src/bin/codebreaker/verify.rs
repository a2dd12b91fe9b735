//! `codebreaker verify`: plays a tree file against every secret.

use crate::console::{say, say_json};
use crate::failure::Failure;
use crate::{args, input, panel};
use code_breaker::notation::in_words;
use code_breaker::proof::{MAX_TREE_BYTES, Replay, TreeFile};
use code_breaker::{Error, answers::Verification};

pub fn run(args: &args::VerifyArgs) -> Result<(), Failure> {
    let source = Some(args.file.as_path()).filter(|&file| file != "-");
    let file = args.rules.options()?.tree_of(&input::load(source, MAX_TREE_BYTES)?)?;
    let replay = file.verify().map_err(Error::from)?;
    let printed =
        if args.json { say_json(Verification::new(&replay)) } else { say(as_text(&file, &replay)) };
    // The verdict is the status, so a closed pipe must not hide it.
    let Some(secret) = replay.first_miss else { return printed };
    Err(Failure::Missed(format!(
        "the tree misses the secret {}: it is found only past the guess limit ({} in all)",
        file.rules.format_code(&secret),
        in_words(replay.misses as usize, "such secret"),
    )))
}

fn as_text(TreeFile { rules, events, .. }: &TreeFile, Replay { tally, .. }: &Replay) -> String {
    // A total means nothing without all of its rules, and those are the file's word.
    let options =
        rules.to_options().into_iter().filter(|(name, _)| !["codes", "guesses"].contains(name));
    let options: Vec<_> = options.map(|(name, value)| format!("{name}={value}")).collect();
    let mut lines = vec![format!("Board: {} ({}).", rules.describe(), options.join(" "))];
    lines.extend(events.iter().map(|event| format!("After: {}", rules.format_event(event))));
    lines.push(format!(
        "The tree plays {}",
        panel::tally(tally.games(), tally.total(), tally.worst())
    ));
    lines.push("This checks the total, not that it is the least.".to_owned());
    lines.join("\n")
}
