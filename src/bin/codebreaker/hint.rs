//! `codebreaker hint`: the next guess in a game that was written down.

use crate::console::{self, Progress, say};
use crate::failure::Failure;
use crate::{args, diagnosis, panel};
use code_breaker::notation::{MAX_BYTES, ReadError, Role, RowError, Transcript};
use code_breaker::{Basis, Budget, Hint, HintError, Question, Rules, Strategy, solver};
use serde_json::{Value, json};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

pub fn run(args: &args::Hint) -> Result<(), Failure> {
    let rules = args.rules.read()?;
    let budget = (0..args.think_longer).try_fold(Budget::default(), |budget, _| budget.longer());
    let budget =
        budget.ok_or_else(|| Failure::refused("--think-longer can be given four times at most"))?;
    let transcript = read(&rules, args.file.as_deref())?;
    let mut question = Question::new(rules, transcript.clues());
    question.strategy = args.solver.strategy;
    question.possible_only = args.solver.possible_only;
    question.seed = args::seed(args.seed, question.strategy == Strategy::Random)?;
    question.budget = budget;
    match if args.json { as_json(&question) } else { as_text(&question) } {
        Ok(answer) => say(answer),
        Err(error) => {
            // The JSON object says that no code fits, which takes a proof.
            if error == HintError::Contradiction || error == HintError::NoneFound && !args.json {
                diagnosis::report(&question, &transcript, args.json)?;
            }
            Err(error.into())
        }
    }
}

fn read(rules: &Rules, file: Option<&Path>) -> Result<Transcript, Failure> {
    let file = file.filter(|&file| file != "-");
    let source = file.map_or("standard input".into(), Path::to_string_lossy);
    let bytes =
        load(file).map_err(|error| Failure::Refused(format!("cannot read {source}: {error}")))?;
    let transcript = rules.read_transcript_bytes(&bytes).map_err(|error| refusal(rules, &error))?;
    for title in transcript.skipped.iter().filter(|skipped| skipped.role == Role::Title) {
        console::notice(format_args!("note: line {} is no row: {:?}", title.line, title.text));
    }
    Ok(transcript)
}

/// At most one byte more than the reader takes, so that endless input is refused too.
fn load(file: Option<&Path>) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> = match file {
        Some(file) => Box::new(File::open(file)?),
        None => Box::new(io::stdin()),
    };
    if file.is_none() && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        console::notice(format_args!(
            "Type each guess and its feedback, like 123 0H1B, then {end}."
        ));
    }
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn refusal(rules: &Rules, error: &ReadError) -> Failure {
    let advice = match error {
        // Most often the transcript is right, and the flags for its board were left out.
        ReadError::Line {
            cause: RowError::BadGuess(_) | RowError::LostZero { .. } | RowError::UnclearNumber,
            ..
        } => vec![format!(
            "The board is {}; --help tells how to choose another.",
            panel::board(rules)
        )],
        ReadError::Impossible { transcript, .. } => solver::conventions(rules, &transcript.clues())
            .into_iter()
            .map(diagnosis::offer)
            .collect(),
        _ => Vec::new(),
    };
    Failure::Refused([vec![error.to_string()], advice].concat().join("\n"))
}

fn as_text(question: &Question) -> Result<String, HintError> {
    let report = panel::think(question)?;
    let more =
        if report.can_think_longer { "\nAdding --think-longer may improve on this." } else { "" };
    Ok(panel::describe(question, &report) + more)
}

fn as_json(question: &Question) -> Result<String, HintError> {
    let progress = Progress::new("Thinking");
    let hint = solver::hint_with_progress(question, &mut |share| progress.show(share))?;
    Ok(object(&question.rules, &hint).to_string())
}

fn object(rules: &Rules, Hint { count, suggestion, .. }: &Hint) -> Value {
    json!({
        "count": count.value().to_string(),
        "count_exact": count.is_exact(),
        "guess": suggestion.map(|suggestion| rules.format_code(&suggestion.guess)),
        "basis": suggestion.map_or(Basis::Proven, |suggestion| suggestion.basis).name(),
        "possible": suggestion.is_some_and(|suggestion| suggestion.possible),
        "solved": suggestion.is_none(),
    })
}
