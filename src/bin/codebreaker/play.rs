//! `codebreaker play`: one round in the terminal.

use crate::console::say;
use crate::failure::Failure;
use crate::{args, panel, review};
use code_breaker::dice::Dice;
use code_breaker::game::{GuessError, Outcome, Round};
use code_breaker::i18n::Lang;
use code_breaker::rules::fold;
use code_breaker::{Event, Question, Rules, Scoring, Turn};
use std::io::{self, BufRead, IsTerminal, Read, Write};

/// Longer than any guess, and short enough that endless input cannot fill the memory.
const LONGEST_LINE: u64 = 4096;

/// The most codes of a list that the rules spell out.
const LONGEST_LIST: usize = 100;

/// What a player can ask for in place of a guess.
#[derive(Clone, Copy)]
enum Keyword {
    Hint,
    History,
    Help,
    GiveUp,
    Quit,
}

const REQUESTS: [(Keyword, &str, &str); 5] = [
    (Keyword::Hint, "hint", "the solver's advice; ? does the same"),
    (Keyword::History, "history", "the rows played so far"),
    (Keyword::Help, "help", "the rules and this list"),
    (Keyword::GiveUp, "give up", "end the game and see the secret"),
    (Keyword::Quit, "quit", "leave"),
];

pub fn run(args: &args::PlayArgs) -> Result<(), Failure> {
    let rules = args.rules.read()?;
    let mut dice = match args.seed {
        Some(seed) => Dice::new(seed),
        None => Dice::from_entropy(args::entropy()?),
    };
    let mut round = Round::new(rules.clone(), &mut dice);
    say(goal(&rules))?;
    let [hint, help, give_up] = ["hint", "help", "give up"].map(|word| spelled(&rules, word));
    say(format_args!("Type a guess, or: {hint} (or ?), {help}, {give_up}.\n"))?;
    while round.outcome().is_none() {
        let Some(line) = prompt(&round)? else { return Ok(()) };
        let Ok(line) = str::from_utf8(&line) else {
            say("  Not played: that is not UTF-8 text.")?;
            continue;
        };
        let line = line.trim_start_matches('\u{feff}').trim();
        match request(&rules, line) {
            Some(Keyword::Hint) => say(advice(&round))?,
            Some(Keyword::History) => say(history(&round))?,
            Some(Keyword::Help) => say(help_text(&rules))?,
            Some(Keyword::GiveUp) => round.give_up(),
            Some(Keyword::Quit) => return Ok(()),
            None if line.is_empty() => {}
            None => match guess(&mut round, line) {
                Ok(clue) => say(format_args!("  {}", row(&rules, &clue)))?,
                Err(error) => say(format_args!("  Not played: {error}."))?,
            },
        }
    }
    say(ending(&round))?;
    offer_review(&round)
}

/// Only a person is asked: a script's next line is no answer.
fn offer_review(round: &Round) -> Result<(), Failure> {
    if round.clues().is_empty() || !io::stdin().is_terminal() {
        return Ok(());
    }
    let answer = ask(format_args!("Review the game? [y/N] "))?.unwrap_or_default();
    if answer.trim_ascii().first().is_some_and(|first| first.eq_ignore_ascii_case(&b'y')) {
        let events: Vec<Event> = round.clues().iter().map(|&clue| clue.into()).collect();
        let rows = review::think(round.rules(), &events, code_breaker::Budget::default())?;
        say(review::describe(round.rules(), &events, &rows))?;
    }
    Ok(())
}

fn prompt(round: &Round) -> Result<Option<Vec<u8>>, Failure> {
    let limit = round.rules().max_guesses().map_or(String::new(), |limit| format!(" of {limit}"));
    ask(format_args!("Guess {}{limit}> ", round.clues().len() + 1))
}

/// The next line, or `None` at the end of input.
fn ask(question: std::fmt::Arguments) -> Result<Option<Vec<u8>>, Failure> {
    io::stdout().write_fmt(question)?;
    io::stdout().flush()?;
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let failed = |error| Failure::Refused(format!("cannot read standard input: {error}"));
    let size = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(failed)?;
    if size as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').map_err(failed)?;
    }
    // Only a terminal echoes the end of the line.
    if size == 0 || !input.is_terminal() {
        say("")?;
    }
    Ok((size > 0).then_some(line))
}

/// A word that is also a legal guess, as HINT can be, is the guess; `/hint` never is.
fn request(rules: &Rules, line: &str) -> Option<Keyword> {
    let letters =
        |text: &str| -> String { text.chars().map(fold).filter(|&c| !"/ -".contains(c)).collect() };
    let typed = letters(line);
    match typed.as_str() {
        _ if is_guess(rules, line) => None,
        "?" => Some(Keyword::Hint),
        "EXIT" => Some(Keyword::Quit),
        _ => REQUESTS.iter().find(|(_, word, _)| letters(word) == typed).map(|entry| entry.0),
    }
}

fn is_guess(rules: &Rules, text: &str) -> bool {
    rules.parse_code(text).and_then(|code| rules.check_guess(&code)).is_ok()
}

/// How to type a request on this board.
fn spelled(rules: &Rules, word: &str) -> String {
    if is_guess(rules, word) { format!("/{word}") } else { word.to_owned() }
}

fn guess(round: &mut Round, text: &str) -> Result<Turn, GuessError> {
    let guess = round.rules().parse_code(text)?;
    Ok(Turn { guess, reply: round.play(guess)? })
}

fn row(rules: &Rules, clue: &Turn) -> String {
    let pegs = clue.reply.pegs(rules.length()).into_iter();
    let pegs: String = pegs.map(|mark| ["·", "○", "●"][mark as usize]).collect();
    let guess = rules.format_code(&clue.guess);
    format!("{pegs}  {guess}: {}", panel::reply(rules, clue.reply))
}

fn history(round: &Round) -> String {
    let rows = round.clues().iter().zip(1..);
    let rows: Vec<_> =
        rows.map(|(clue, n)| format!("{n:>3}. {}", row(round.rules(), clue))).collect();
    if rows.is_empty() { "  No guesses yet.".to_owned() } else { rows.join("\n") }
}

fn advice(round: &Round) -> String {
    let question = Question::of_turns(round.rules(), round.clues());
    let text = match panel::think(&question) {
        Ok(report) => panel::describe(Lang::ENGLISH, &question, &report),
        Err(error) => format!("No hint: {error}."),
    };
    format!("  {}", text.replace('\n', "\n  "))
}

fn goal(rules: &Rules) -> String {
    let zero = if rules.leading_zero() || !rules.symbols().contains('0') {
        ""
    } else {
        ", not starting with 0"
    };
    let limit =
        rules.max_guesses().map_or(String::new(), |n| format!(" You have {}.", panel::guesses(n)));
    let among = if rules.codes().is_some() { "one from " } else { "" };
    let hit = "A hit (●) is a symbol in its right place";
    let legend = match rules.scoring() {
        Scoring::Hits => format!("{hit}; nothing is told of the others."),
        Scoring::Shared => {
            "Each ○ is a symbol of the secret, in its right place or not.".to_owned()
        }
        _ => format!("{hit}, and a blow (○) one in a wrong place."),
    };
    let mut text = format!("Find the secret: {among}{}{zero}.{limit}\n{legend}", rules.describe());
    if rules.scoring() == Scoring::Each {
        text += "\nEach position gets its own mark.";
    }
    if let Some(codes) = rules.codes().filter(|codes| codes.len() <= LONGEST_LIST) {
        let codes: Vec<_> = codes.iter().map(|code| rules.format_code(code)).collect();
        text += &format!("\nThe codes: {}", codes.join(" "));
    }
    if rules.guess_repeats() && !rules.repeats() {
        text += "\nYour guesses may repeat a symbol.";
    }
    if rules.scoring() == Scoring::Presence {
        text += "\nEvery misplaced copy of a symbol that the secret has counts as a blow.";
    }
    text
}

fn help_text(rules: &Rules) -> String {
    let lines = REQUESTS.map(|(_, word, does)| format!("\n  {:<9} {does}", spelled(rules, word)));
    goal(rules) + &lines.concat()
}

fn ending(round: &Round) -> String {
    let secret = round.revealed_secret().map(|secret| round.rules().format_code(&secret));
    let verdict = match round.outcome() {
        Some(Outcome::Won) => format!("You won in {}!", panel::guesses(round.clues().len())),
        Some(Outcome::Lost) => "No guesses left.".to_owned(),
        _ => "You gave up.".to_owned(),
    };
    format!("\n{verdict} The secret was {}.", secret.unwrap_or_default())
}
