//! A game as its rules and moves. Reading plays the moves again, so a record is legal or refused.

use super::conventions::{Natural, Text};
use super::plays;
use super::{RecordError, VERSION, is_default, or_default};
use crate::game::{Game, Mode, Opponent, Outcome, Round, Scratch, Side, daily};
use crate::rules::{Code, Item, MAX_ROWS, Preset, Rules, Turn};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

/// Longer than the id of any challenge, apart from its list of codes.
const LONGEST_ID: usize = 250;
/// The end of the year 9999.
const LAST_TIME: u64 = 253_402_300_799_999;

#[derive(Serialize, Deserialize)]
struct StoredGame<'a> {
    version: Natural,
    id: String,
    #[serde(borrow)]
    mode: Text<'a>,
    #[serde(borrow, default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    date: Text<'a>,
    #[serde(borrow, default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    opponent: Text<'a>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    late: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    rating: Option<Natural>,
    #[serde(borrow)]
    rules: Text<'a>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    colours: bool,
    time: Natural,
    #[serde(borrow)]
    sides: Vec<StoredSide<'a>>,
    #[serde(borrow, default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    plays: Vec<Text<'a>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct StoredSide<'a> {
    #[serde(borrow)]
    secret: Text<'a>,
    #[serde(borrow, default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    items: Vec<Text<'a>>,
    #[serde(borrow, default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    given: Vec<Text<'a>>,
    #[serde(borrow, default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    guesses: Vec<Text<'a>>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    gave_up: bool,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    hints: Vec<Natural>,
    #[serde(flatten, with = "StoredScratch")]
    scratch: Scratch,
}

/// How a [`Scratch`] is stored: `#[serde(flatten, with = "StoredScratch")]`.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Scratch", rename_all = "kebab-case")]
pub struct StoredScratch {
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    draft: String,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    ruled_out: String,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    certain: String,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    not_at: String,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    at: String,
}

impl Game {
    /// The game's record.
    pub fn to_text(&self) -> String {
        let (date, opponent) = match self.mode {
            Mode::Daily(date) => (date.to_string(), ""),
            mode => (String::new(), mode.opponent().map_or("", Opponent::name)),
        };
        let mut sides: Vec<_> = self.sides.iter().map(write_side).collect();
        let mut plays = Vec::new();
        if let Some(items) = &self.items {
            // The order of the plays matters, so the guesses are among them.
            for (index, side) in sides.iter_mut().enumerate() {
                side.secret = Text(self.rules().format_code(&items.first_secrets[index]).into());
                side.items = items.hands[index].map(|item| Text(item.name().into())).into();
                side.guesses.clear();
            }
            plays.extend(items.plays().iter().map(|&p| Text(plays::write(self.rules(), p).into())));
        }
        super::write(&StoredGame {
            version: Natural(VERSION),
            id: self.id.clone(),
            mode: Text(self.mode.name().into()),
            date: Text(date.into()),
            opponent: Text(opponent.into()),
            late: self.late,
            rating: self.rating.map(|rating| Natural(rating.into())),
            rules: Text(self.rules().clone().to_query().into()),
            colours: self.colours,
            time: Natural(self.time),
            sides,
            plays,
        })
    }

    /// Reads a record.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        // Thousands are read at once, so a sound record is parsed only once. serde would also take
        // an array for one.
        match serde_json::from_str::<StoredGame>(text) {
            Ok(record) if record.version == Natural(VERSION) && text.trim_end().ends_with('}') => {
                replay(record).ok_or(RecordError::Damaged)
            }
            _ => super::read::<IgnoredAny>(text).and(Err(RecordError::Damaged)),
        }
    }
}

/// Thousands of records are read at once, and most name a preset, which needs no checking.
fn read_rules(text: &str) -> Option<Rules> {
    let name = text.strip_prefix("preset=");
    if let Some(preset) = name.and_then(Preset::from_name) {
        return Some(preset.rules().clone());
    }
    Rules::from_query(text).ok()
}

fn write_side(Side { round, hints, scratch }: &Side) -> StoredSide<'static> {
    let code = |code: &Code| Text(round.rules().format_code(code).into());
    let guesses = |clues: &[Turn]| clues.iter().map(|clue| code(&clue.guess)).collect();
    StoredSide {
        secret: code(&round.codemakers_secret()),
        items: Vec::new(),
        given: guesses(&round.clues()[..round.given()]),
        guesses: guesses(round.own_clues()),
        gave_up: round.outcome() == Some(Outcome::GaveUp),
        hints: hints.iter().map(|&row| Natural(row as u64)).collect(),
        scratch: scratch.clone(),
    }
}

fn replay(record: StoredGame) -> Option<Game> {
    let StoredGame { id, late, colours, time: Natural(time), sides, .. } = record;
    let mode = match &*record.mode.0 {
        "daily" => Mode::Daily(daily::parse_date(&record.date.0)?),
        "duel" => Mode::Duel(Opponent::from_name(&record.opponent.0)?),
        "item-duel" => Mode::ItemDuel(Opponent::from_name(&record.opponent.0)?),
        name => Mode::from_name(name)?,
    };
    let rules = read_rules(&record.rules.0)?;
    let players = if mode.opponent().is_some() { 2 } else { 1 };
    if !is_id(&id, &rules) || time > LAST_TIME || sides.len() != players {
        return None;
    }
    let rating = record.rating.map(|Natural(rating)| u16::try_from(rating)).transpose().ok()?;
    let mut game = Game { id, mode, colours, time, late, rating, sides: Vec::new(), items: None };
    for side in &sides {
        game.sides.push(unplayed_side(side, rules.clone())?);
    }
    if matches!(mode, Mode::ItemDuel(_)) {
        rules.allows_items().then_some(())?;
        game.deal([read_hand(&sides[0])?, read_hand(&sides[1])?]);
        for play in &record.plays {
            game.make(plays::read(&rules, &play.0)?).ok()?;
        }
    }
    let mut guesses: Vec<_> = sides.iter().map(|side| side.guesses.iter()).collect();
    while let Some(guess) = game.turn().and_then(|turn| guesses[turn].next()) {
        game.play(read_code(guess, &rules)?).ok()?;
    }
    for (index, side) in sides.iter().enumerate() {
        if side.gave_up {
            game.turn()?;
            game.sides[index].round.give_up();
        }
    }
    (guesses.iter().all(|rest| rest.len() == 0) && suits_its_mode(&game)).then_some(game)
}

fn unplayed_side(side: &StoredSide, rules: Rules) -> Option<Side> {
    if side.given.len() >= MAX_ROWS {
        return None;
    }
    let given: Vec<_> =
        side.given.iter().map(|guess| read_code(guess, &rules)).collect::<Option<_>>()?;
    let row = |&Natural(row): &Natural| (row <= MAX_ROWS as u64).then_some(row as usize);
    Some(Side {
        round: Round::puzzle(rules.clone(), read_code(&side.secret, &rules)?, &given).ok()?,
        hints: side.hints.iter().map(row).collect::<Option<_>>()?,
        scratch: side.scratch.clone(),
    })
}

fn read_hand(side: &StoredSide) -> Option<[Item; 3]> {
    Item::hand(&side.items.iter().map(|name| Item::from_name(&name.0)).collect::<Option<Vec<_>>>()?)
}

fn read_code(code: &Text, rules: &Rules) -> Option<Code> {
    rules.parse_code(&code.0).ok()
}

fn is_id(id: &str, rules: &Rules) -> bool {
    // A token takes under two characters for each of the list's symbols and commas.
    let listed = rules.guesses().map_or(0, |codes| 2 * codes.len() * (rules.length() + 1));
    (1..=LONGEST_ID + listed).contains(&id.len())
        && id.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-')
}

fn suits_its_mode(game: &Game) -> bool {
    let own_id = match game.mode {
        Mode::Daily(date) => {
            Preset::of(game.rules()).is_some_and(|p| game.id == daily::id(date, p))
        }
        _ => !game.id.starts_with("daily-"),
    };
    own_id && game.sides.iter().all(|side| (side.round.given() > 0) == (game.mode == Mode::Puzzle))
}
