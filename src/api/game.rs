//! Reads the game that a call is about.

use super::{Error, Options};
use crate::notation::{Preview, canonical, decode};
use crate::rules::MAX_ROWS;
use crate::{Code, Entry, Event, Fault, HintError, Log, Question, Reader, Refusal, Rules, Turn};

/// A game so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Position {
    /// A transcript: rows in any notation, with facts and moves.
    Text(String),
    /// Each guess with its reply, such as `("123", "0H1B")`. Nothing in them is passed over.
    Rows(Vec<(String, String)>),
}

impl From<&str> for Position {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Position {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// A position as it was read.
#[derive(Clone, Debug)]
pub struct Game {
    pub rules: Rules,
    /// An illegal guess stands in it as a guess of blanks, which uses a turn and tells nothing.
    pub log: Log,
    /// The line and the text of each such guess.
    pub illegal: Vec<(usize, String)>,
}

impl Game {
    pub(super) fn of(position: Position, options: &Options) -> Result<Self, Error> {
        match position {
            Position::Text(text) => {
                let reader = options.reader_of(&text)?;
                Self::read(&reader, text.as_bytes(), options.choices.wastes_illegal).map_err(
                    |refusal| Error::of_refusal(options.choices.language, &reader.rules, &refusal),
                )
            }
            Position::Rows(rows) => Self::of_rows(&rows, options),
        }
    }

    pub fn empty(rules: Rules) -> Self {
        Self { rules, log: Log::default(), illegal: Vec::new() }
    }

    /// Reads a file. With `wastes_illegal`, a guess that the rules forbid is no reason to refuse it.
    pub fn read(reader: &Reader, bytes: &[u8], wastes_illegal: bool) -> Result<Self, Refusal> {
        let (mut game, mut read) = (Self::empty(reader.rules.clone()), reader.read_bytes(bytes));
        let mut text = String::new();
        if wastes_illegal {
            // There is no line 0, so this only gives every line the same end.
            text = Preview::replace_line(&decode(bytes)?, 0, "");
        }
        while let Err(Refusal { line: Some(line), fault, .. }) = &read
            && let Some(typed) = text.lines().nth(line - 1)
            && game.illegal.len() < MAX_ROWS
        {
            let is_forbidden = |code| game.rules.check_guess(&code).is_err();
            let is_below_illegal = game.illegal.last().is_some_and(|last| last.0 + 1 == *line);
            match fault {
                Fault::BadGuess(_) | Fault::LostZero { .. } | Fault::UnknownColour { .. } => {}
                Fault::NoFeedback if game.rules.parse_guess(typed).is_ok_and(is_forbidden) => {}
                Fault::NoGuess if is_below_illegal => {}
                _ => break,
            }
            game.illegal
                .extend((*fault != Fault::NoGuess).then(|| (*line, typed.trim().to_owned())));
            text = Preview::replace_line(&text, *line, "");
            read = reader.read(&text);
        }
        game.log = read?;
        Ok(game.with_wasted_turns())
    }

    fn of_rows(rows: &[(String, String)], options: &Options) -> Result<Self, Error> {
        if rows.len() > MAX_ROWS {
            return Err(Error::input(Fault::TooManyRows));
        }
        let is_board_given =
            ["preset", "codes", "length"].iter().any(|it| options.given().contains(it));
        let mut game = Self::empty(if is_board_given {
            options.rules()?
        } else {
            let lines = rows.iter().map(|(guess, reply)| format!("{guess} {reply}\n"));
            options.reader_of(&lines.collect::<String>())?.rules
        });
        for (line, (guess, reply)) in (1..).zip(rows) {
            let event = read_row(&game.rules, guess, reply, options);
            let tells_nothing_illegally = |event: &Event| {
                let guess = event.turn().map(|turn| turn.guess);
                guess.is_some_and(|it| {
                    *event == Event::unscored(it) && game.rules.check_guess(&it).is_err()
                })
            };
            let is_illegal = matches!(event, Err(Fault::BadGuess(_)))
                || event.as_ref().is_ok_and(tells_nothing_illegally);
            if is_illegal && options.choices.wastes_illegal {
                game.illegal.push((line, guess.clone()));
            } else {
                let refuse = |fault| Error::input(format!("row {line}: {fault}"));
                game.log.entries.push(Entry { line, event: event.map_err(refuse)? });
            }
        }
        Ok(game.with_wasted_turns())
    }

    fn with_wasted_turns(mut self) -> Self {
        let length = self.rules.length();
        let event = self.rules.turn(&Code::zeros(length), &Code::blanks(length)).into();
        self.log.entries.extend(self.illegal.iter().map(|&(line, _)| Entry { line, event }));
        self.log.entries.sort_by_key(|entry| entry.line);
        self
    }

    /// Each row, with its text if its guess was illegal.
    pub fn turns(&self) -> impl Iterator<Item = (Turn, Option<&str>)> {
        self.log.entries.iter().filter_map(|entry| {
            let illegal = self.illegal.iter().find(|(line, _)| *line == entry.line);
            Some((entry.event.turn()?, illegal.map(|(_, text)| text.as_str())))
        })
    }

    /// The error, with the line of the event that it is about.
    pub fn locate(&self, error: HintError) -> Error {
        let mut located = Error::from(error);
        if let HintError::TooLargeForEvent { event } | HintError::ForeignEvent { event, .. } = error
        {
            located.message = format!("line {}: {error}", self.log.entries[event - 1].line);
        }
        located
    }

    pub fn question(&self, options: &Options) -> Question {
        let choices = &options.choices;
        Question {
            strategy: choices.strategy,
            possible_only: choices.possible_only,
            seed: choices.seed,
            budget: choices.budget,
            ..Question::of_events(&self.rules, self.log.events())
        }
    }
}

fn read_row(rules: &Rules, guess: &str, reply: &str, options: &Options) -> Result<Event, Fault> {
    let guess = rules.parse_guess(guess).map_err(Fault::BadGuess)?;
    let reply = match canonical::parse_reply(rules, reply) {
        Some(reply) => reply,
        // The reader would pass over the sign of -1, which a log may have for "no reply".
        None if reply.contains(char::is_numeric) && reply.contains(['-', '.']) => {
            return Err(Fault::BadFeedback { text: reply.to_owned(), unknown: None });
        }
        None => rules.parse_reply(reply)?,
    };
    let mut event = Event::from(Turn { guess, reply });
    if let Some(convention) = options.choices.convention {
        event = convention.event(event).ok_or(Fault::BreaksConvention { convention })?;
    }
    let impossible = event.turn().filter(|&turn| !rules.takes_row(turn));
    impossible.map_or(Ok(event), |turn| Err(Fault::impossible(turn)))
}
