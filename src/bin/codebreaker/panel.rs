//! Rules, feedback and the solver's report in words that claim no more than is known.

use crate::console::StatusBar;
use code_breaker::i18n::{Lang, Told, t};
use code_breaker::notation::in_words;
use code_breaker::solver::{self, Report, SureWin};
use code_breaker::{Count, Event, Hint, HintError, Question, Reply, Rules, Suggestion};

/// The columns that the list of possible codes may fill.
const EXAMPLES_WIDTH: usize = 58;

/// `1 hit, 2 blows`, `1 hit` where blows are not told, or as a transcript has it.
pub fn reply(rules: &Rules, reply: Reply) -> String {
    match reply {
        Reply::Counts { .. } => Lang::ENGLISH.reply(Told::of(rules, reply)),
        _ => rules.format_reply(reply),
    }
}

/// `1 guess`, `2 guesses`.
pub fn guesses(count: usize) -> String {
    format!("{count} {}", if count == 1 { "guess" } else { "guesses" })
}

/// `720 games in 3575 guesses: 4.9653 on average, 7 at worst.`
pub fn tally(games: u64, total: u64, worst: usize) -> String {
    let mean = total as f64 / games as f64;
    let (games, total) = (in_words(games as usize, "game"), guesses(total as usize));
    format!("{games} in {total}: {mean:.4} on average, {worst} at worst.")
}

/// Asks the solver, with a progress bar while it thinks.
pub fn think(question: &Question) -> Result<Report, HintError> {
    let progress = StatusBar::new("Thinking");
    solver::summary(question, &|share| progress.show(share))
}

/// The report, one finding a line.
pub fn describe(lang: Lang, question: &Question, report: &Report) -> String {
    let (rules, hint) = (&question.rules, &report.hint);
    let Some(suggestion) = hint.suggestion else { return solved(lang, question) };
    let mut lines = vec![count(lang, hint, rules), advice(lang, question, hint, &suggestion)];
    let mut details = Vec::new();
    if question.guesses_left() == Some(1) && !suggestion.possible {
        details.push(t!(lang, "last-guess-is-a-probe"));
    }
    let is_open = hint.count != Count::Exact(1);
    if is_open {
        details.push(lang.why(&suggestion));
        details.extend(suggestion.chance.map(|chance| match chance.wins == chance.of {
            true => t!(lang, "win-is-certain"),
            false => lang.win_chance(chance),
        }));
        details.extend(report.sure_win.map(|win| sure_win(lang, question, win, &suggestion)));
        details.extend(hint.assumes_equal_odds.then(|| t!(lang, "equal-odds")));
    }
    lines.extend(details.iter().map(|detail| format!("  {detail}")));
    lines.extend(examples(lang, report, rules).filter(|_| is_open));
    lines.join("\n")
}

fn solved(lang: Lang, question: &Question) -> String {
    let mut rows = question.events.iter().filter_map(Event::row).zip(1_usize..);
    let Some((win, guesses)) = rows.find(|&(row, _)| Event::from(row).is_win()) else {
        return String::new();
    };
    t!(lang, "solved-in", n = guesses, secret = question.rules.format_code(&win.guess))
}

fn count(lang: Lang, hint: &Hint, rules: &Rules) -> String {
    let all = rules.secret_count();
    let of_all = t!(lang, "still-possible", n = all, total = lang.number(all));
    let count = lang.sentence(&(lang.count(hint.count) + &of_all));
    let caveat = hint.count.is_floor().then(|| t!(lang, "may-be-far-more"));
    lang.sentences([count].into_iter().chain(caveat))
}

fn advice(lang: Lang, question: &Question, hint: &Hint, suggestion: &Suggestion) -> String {
    lang.sentences([
        t!(lang, "play-guess", guess = question.rules.format_code(&suggestion.guess)),
        lang.sentence(&lang.basis(suggestion.basis, question.possible_only)),
        // The page's words for the last turn point to its own buttons.
        lang.gist(hint, suggestion, false, question.possible_only),
    ])
}

fn sure_win(lang: Lang, question: &Question, win: SureWin, suggestion: &Suggestion) -> String {
    let start = (win.guess != suggestion.guess)
        .then(|| t!(lang, "sure-win-starts-with", guess = question.rules.format_code(&win.guess)));
    lang.sentences([lang.sure_win(win, question.guesses_left())].into_iter().chain(start))
}

fn examples(lang: Lang, report: &Report, rules: &Rules) -> Option<String> {
    let fitting = report.examples.iter().take(EXAMPLES_WIDTH / (rules.length() + 1));
    let shown: Vec<_> = fitting.map(|code| rules.format_code(code)).collect();
    let label = match report.hint.count == Count::Exact(shown.len() as u128) {
        true => t!(lang, "possible-codes"),
        false => t!(lang, "some-possible-codes"),
    };
    (!shown.is_empty()).then(|| t!(lang, "labelled", label = label, text = shown.join(" ")))
}
