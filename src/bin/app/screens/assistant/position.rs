//! A game that is played elsewhere: rules, rows and notes. One step of undo is one of these.

use super::card::Card;
use crate::components::{Look, MOST_WORD_KEYS};
use crate::services::dictionary;
use crate::state::event_link::{read_event, write_event};
use crate::state::notes::Notes;
use crate::state::record::in_their_places;
use crate::state::setup::Setup;
use code_breaker::rules::{MAX_ROWS, since_last_move};
use code_breaker::{Code, Convention, Event, Fact, PartialClue, Question, Reply, Rules, Turn};

/// A line of the board: a guess with its feedback, a fact or a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardRow {
    pub event: Event,
    /// The solver is told only of rows that are on.
    pub on: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub setup: Setup,
    pub card: Option<Card>,
    pub rows: Vec<BoardRow>,
    /// Facts about the secret as it is now.
    pub notes: Notes,
}

/// Where one of [`Position::events`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Row(usize),
    Note(Fact),
}

impl Position {
    pub fn new(setup: Setup, events: &[Event]) -> Self {
        let rows = events
            .iter()
            .map(|&event| BoardRow { event: with_holes(&setup, event), on: true })
            .collect();
        Self { setup, card: None, rows, notes: Notes::default() }
    }

    pub fn cleared(&self) -> Self {
        Self { card: self.card, ..Self::new(self.setup.clone(), &[]) }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.notes == Notes::default()
    }

    /// Whether the user has entered anything: rows, notes or a list of codes.
    pub fn has_work(&self) -> bool {
        !self.is_empty() || self.setup.rules.codes().is_some()
    }

    /// Whether `other` in its place would take something of that off the board.
    pub fn is_lost_to(&self, other: &Self) -> bool {
        let codes = self.setup.rules.codes();
        self != other && (!self.is_empty() || codes.is_some() && codes != other.setup.rules.codes())
    }

    /// Whether the secret is one of the dictionary's words. Links and saves hold only the board.
    pub fn has_dictionary(&self) -> bool {
        self.card == Some(Card::Words) && dictionary::suits(&self.setup.rules)
    }

    pub fn lacks_words(&self) -> bool {
        self.has_dictionary() && dictionary::on(&self.setup.rules).is_none()
    }

    /// The rules as the solver is told them: with the dictionary's words, once they have come.
    pub fn solved_as(&self) -> Setup {
        let listed = dictionary::on(&self.setup.rules).filter(|_| self.has_dictionary());
        Setup { rules: listed.unwrap_or_else(|| self.setup.rules.clone()), ..self.setup }
    }

    pub fn look(&self) -> Look {
        Look { notation: self.card.map(Card::notation), ..Look::from(&self.solved_as()) }
    }

    /// The rows that are on, with their indices.
    pub fn rows_on(&self) -> impl Iterator<Item = (usize, Event)> {
        self.rows.iter().enumerate().filter(|(_, row)| row.on).map(|(i, row)| (i, row.event))
    }

    /// All that the solver is told: the rows that are on, then the notes.
    pub fn events(&self) -> Vec<Event> {
        let notes = self.notes.facts(&self.setup.rules).into_iter().map(Event::Fact);
        self.rows_on().map(|(_, event)| event).chain(notes).collect()
    }

    /// The rows alone, for an explanation.
    pub fn numbered_events(&self) -> Vec<Event> {
        in_their_places(&self.setup.rules, self.rows.iter().map(|row| row.on.then_some(row.event)))
    }

    pub fn origins(&self) -> Vec<Origin> {
        let notes = self.notes.facts(&self.setup.rules).into_iter().map(Origin::Note);
        self.rows_on().map(|(index, _)| Origin::Row(index)).chain(notes).collect()
    }

    pub fn question(&self) -> Question {
        Question::of_events(self.solved_as().rules, self.events())
    }

    /// That, unless the solver has to wait for the dictionary.
    pub fn ready_question(&self) -> Option<Question> {
        (!self.lacks_words()).then(|| self.question())
    }

    /// The notes, with all that the marks of the rows say.
    pub fn notes_and_marks(&self) -> Notes {
        let (mut notes, events) = (self.notes, self.events());
        let rows = since_last_move(&events).iter().filter_map(Event::turn);
        rows.flat_map(|row| row.facts()).for_each(|fact| notes.note(fact));
        notes
    }

    /// Whether `code` fits all that was told since the last move.
    pub fn agrees_with(&self, code: &Code) -> bool {
        let holds = |event: &Event| event.holds_for(&self.setup.rules, code);
        since_last_move(&self.events()).iter().all(holds)
    }

    /// The codes of a short list that the rows and facts rule out.
    pub fn ruled_out(&self) -> Vec<Code> {
        let codes = self.setup.rules.codes().filter(|codes| codes.len() <= MOST_WORD_KEYS);
        codes.into_iter().flatten().copied().filter(|code| !self.agrees_with(code)).collect()
    }

    /// Whether the game has holes that a guess can leave empty, and no colour for that.
    pub fn takes_blanks(&self) -> bool {
        (self.setup.colours || self.card.is_none()) && self.setup.hole().is_none()
    }

    /// With `event` in place of a row, or else after the last.
    pub fn with(&self, index: Option<usize>, event: Event) -> Self {
        let (mut next, event) = (self.clone(), with_holes(&self.setup, event));
        if let Some(row) = index.and_then(|index| next.rows.get_mut(index)) {
            row.event = event;
            return next;
        }
        // The notes spoke of the secret before the move, so they take their place before it.
        if event.is_move() {
            let notes = std::mem::take(&mut next.notes).facts(&self.setup.rules).into_iter();
            let room = MAX_ROWS.saturating_sub(self.rows.len() + 1);
            next.rows
                .extend(notes.take(room).map(|fact| BoardRow { event: fact.into(), on: true }));
        }
        next.rows.push(BoardRow { event, on: true });
        next
    }

    /// The same rows and notes under other rules, if each can be written there.
    pub fn under(&self, setup: Setup) -> Option<Self> {
        let (old, new) = (&self.setup.rules, &setup.rules);
        let carry = |event| read_event(new, &write_event(old, &retold(event, old, new)));
        let mut next = Self { setup: setup.clone(), ..self.cleared() };
        for &BoardRow { event, on } in &self.rows {
            next.rows.push(BoardRow { event: with_holes(&next.setup, carry(event)?), on });
        }
        for fact in self.notes.facts(old) {
            if let Some(Event::Fact(fact)) = carry(fact.into()) {
                next.notes.note(fact);
            }
        }
        Some(next)
    }

    /// The same with another list of codes. Its rows may have letters that the list no longer has.
    pub fn under_list(&self, setup: &Setup) -> Option<Self> {
        let (old, new) = (self.setup.rules.symbols(), setup.rules.symbols());
        let mut options = setup.rules.codes().map(|_| setup.rules.to_options())?;
        let (_, symbols) = options.iter_mut().find(|(name, _)| *name == "symbols")?;
        *symbols =
            ('0'..='Z').filter(|&symbol| old.contains(symbol) || new.contains(symbol)).collect();
        self.under(Setup { rules: Rules::from_options(options).ok()?, ..setup.clone() })
    }

    /// Only a row that is off can resist conversion, and it stays as it was written.
    pub fn converted(mut self, convention: Convention) -> Self {
        self.setup.rules = convention.rules(self.setup.rules);
        for BoardRow { event, .. } in &mut self.rows {
            *event = convention.event(*event).unwrap_or(*event);
        }
        self
    }

    /// For each row, what `secret` answers if that is not what the row says. What came before a
    /// move spoke of another secret.
    pub fn corrections(&self, secret: &Code) -> Vec<Option<Event>> {
        let rules = &self.setup.rules;
        let moved = self.rows.iter().rposition(|row| row.on && row.event.is_move());
        let correct = |(index, &BoardRow { event, .. }): (usize, &BoardRow)| {
            let right = match (event, event.turn()) {
                (Event::Fact(fact), _) => fact.told_of(rules, secret).into(),
                (_, Some(turn)) => turn.told_of(rules, secret).into(),
                _ => event,
            };
            (right != event && moved < Some(index)).then_some(right)
        };
        self.rows.iter().enumerate().map(correct).collect()
    }

    /// The rows that `secret` answers otherwise.
    pub fn mis_scored(&self, secret: &Code) -> Vec<usize> {
        let corrections = self.corrections(secret).into_iter().enumerate();
        corrections.filter_map(|(index, right)| right.and(Some(index))).collect()
    }

    /// A transcript. Rows that are off become comments, so it reads back as the same events.
    pub fn text(&self) -> String {
        let rules = &self.setup.rules;
        let mut text = String::new();
        for row in &self.rows {
            text.extend([if row.on { "" } else { "# " }, &rules.format_event(&row.event), "\n"]);
        }
        text + &rules.write_events(&Event::list(&self.notes.facts(rules)))
    }
}

/// Where the secret may have empty holes, a blank in a guess is one of those, and matches them.
fn with_holes(setup: &Setup, event: Event) -> Event {
    let filled = event.turn().zip(setup.hole()).and_then(|(row, hole)| {
        let pegs =
            row.guess.symbols().iter().map(|&peg| if peg == Code::BLANK { hole } else { peg });
        Some(Turn { guess: Code::new(&pegs.collect::<Vec<_>>())?, ..row }.into())
    });
    filled.unwrap_or(event)
}

/// Blows go where the new rules never tell them, and are unknown where the old ones did not.
fn retold(event: Event, old: &Rules, new: &Rules) -> Event {
    if let Event::Turn(turn) = event
        && old.scoring() != new.scoring()
    {
        // Marks still tell their hits and blows, but a sum does not.
        return if matches!(turn.reply, Reply::Shared(1..)) {
            event
        } else {
            retold(turn.counts().into(), old, new)
        };
    }
    match (event.row(), old.scoring().tells_blows(), new.scoring().tells_blows()) {
        (Some(row), true, false) => PartialClue { blows: Some(0), ..row }.into(),
        (Some(row), false, true) => PartialClue { blows: None, ..row }.into(),
        _ => event,
    }
}
