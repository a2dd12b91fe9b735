//! `codebreaker score`: the feedback for one guess.

use crate::console::say;
use crate::failure::Failure;
use crate::{args, panel};

pub fn run(args: &args::ScoreArgs) -> Result<(), Failure> {
    let rules = args.rules.read()?;
    let refuse = |name, text, error| Failure::Refused(format!("the {name} {text:?}: {error}"));
    let secret =
        rules.parse_secret(&args.secret).map_err(|error| refuse("secret", &args.secret, error))?;
    let guess =
        rules.parse_guess(&args.guess).map_err(|error| refuse("guess", &args.guess, error))?;
    let turn = rules.turn(&secret, &guess);
    if args.json {
        say(panel::reply_object(&rules, &turn))
    } else {
        say(panel::reply(&rules, turn.reply))
    }
}
