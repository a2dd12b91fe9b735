//! `codebreaker explain`: what the rows make certain, and why.

use crate::console::{say, say_json};
use crate::failure::Failure;
use crate::{args, batch, diagnosis, transcript};
use code_breaker::i18n::{Lang, t};
use code_breaker::{Ending, Rules, Solver, answers, explain};

pub fn run(args: &args::ExplainArgs) -> Result<(), Failure> {
    let (lang, args) = (args.language.language, &args.transcript);
    let mut options = args.options()?;
    options.choices.language = lang;
    if args.batch {
        return batch::run(args.file.as_deref(), options, Solver::explain);
    }
    let game = transcript::read(&options, args.file.as_deref())?;
    let (rules, question) = (&game.rules, game.question(&options));
    let explanation = explain(&question)
        .map_err(|error| diagnosis::explain(error, &game, &options, args.json))?;
    let answer = answers::Explanation::new(&game, &explanation, lang);
    if args.json {
        say_json(answer)?;
    } else {
        // The steps name rows by these numbers.
        for (row, event) in (1_usize..).zip(&question.events) {
            let label = t!(lang, "row-number", row = row);
            say(t!(lang, "labelled", label = label, text = rules.format_event(event)))?;
        }
        say(describe(lang, rules, &answer.steps, &explanation.ending))?;
    }
    match explanation.ending {
        Ending::Contradiction => Err(Failure::Contradiction),
        Ending::Solved(_) | Ending::Open(_) => Ok(()),
    }
}

fn describe(lang: Lang, rules: &Rules, steps: &[answers::Step], ending: &Ending) -> String {
    let words = lang.reasons(rules, false);
    let width = steps.len().to_string().len();
    let mut lines = vec![String::new()];
    for (number, step) in (1..).zip(steps) {
        let text = step.text.replace('\n', &format!("\n{:width$}  ", ""));
        lines.push(format!("{number:>width$}. {text}"));
    }
    match ending {
        Ending::Solved(code) => {
            let code = rules.format_code(code);
            lines.push(lang.sentence(&[t!(lang, "code-is"), code].join(" ")));
        }
        // The last step has said that no code fits.
        Ending::Contradiction => {}
        Ending::Open(open) => {
            lines.push(words.open(open));
            lines.extend(words.choices(open));
        }
    }
    words.plain(&lines.join("\n"))
}
