//! A game as its rules and moves. Reading plays the moves again, so a record is legal or refused.

use super::json::Json;
use crate::game::{Date, Game, Mode, Opponent, Outcome, Round, Scratch, Side, daily};
use crate::rules::{Clue, Code, MAX_ROWS, Preset, Rules};

/// The version that is written. Every earlier one must stay readable.
pub const VERSION: u64 = 1;
/// Longer than the id of any challenge.
const LONGEST_ID: usize = 250;
/// The end of the year 9999.
const LAST_TIME: u64 = 253_402_300_799_999;

/// Why a stored value cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// It is not what this version would have written.
    Damaged,
    /// A later version wrote it.
    Newer,
}

/// Checks the `version` that every stored value carries.
pub fn check_version(value: &Json) -> Result<(), RecordError> {
    match value.get("version").whole() {
        Some(VERSION) => Ok(()),
        Some(version) if version > VERSION => Err(RecordError::Newer),
        _ => Err(RecordError::Damaged),
    }
}

impl Game {
    /// The game's record.
    pub fn to_json(&self) -> Json<'_> {
        let mut fields = vec![
            ("version", VERSION.into()),
            ("id", self.id.as_str().into()),
            ("mode", self.mode.name().into()),
        ];
        match self.mode {
            Mode::Daily(date) => fields.push(("date", date.to_string().into())),
            Mode::Duel(opponent) => fields.push(("opponent", opponent.name().into())),
            _ => {}
        }
        fields.extend([
            ("late", Json::Flag(self.late)),
            ("rules", write_rules(self.rules()).into()),
            ("colours", Json::Flag(self.colours)),
            ("time", self.time.into()),
            ("sides", Json::List(self.sides.iter().map(write_side).collect())),
        ]);
        Json::object(fields)
    }

    /// Reads a record.
    pub fn from_json(record: &Json) -> Result<Self, RecordError> {
        check_version(record)?;
        replay(record).ok_or(RecordError::Damaged)
    }

    /// Reads a record from its text.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        Self::from_json(&Json::parse(text).map_err(|_| RecordError::Damaged)?)
    }
}

impl Scratch {
    /// Its fields in a record.
    pub fn fields(&self) -> [(&'static str, Json<'_>); 3] {
        [("draft", &self.draft), ("ruled-out", &self.ruled_out), ("certain", &self.certain)]
            .map(|(name, text)| (name, text.as_str().into()))
    }

    /// Reads what [`Self::fields`] wrote.
    pub fn from_json(record: &Json) -> Option<Self> {
        let text = |name| record.get(name).text().map(str::to_owned);
        Some(Self {
            draft: text("draft")?,
            ruled_out: text("ruled-out")?,
            certain: text("certain")?,
        })
    }
}

/// As in a link. Most games are of a preset, whose name is much shorter than its rules.
fn write_rules(rules: &Rules) -> String {
    if let Some(preset) = Preset::of(rules) {
        return ["preset=", preset.name()].concat();
    }
    let pairs = rules.to_options().into_iter().map(|(name, value)| [name, "=", &value].concat());
    pairs.collect::<Vec<_>>().join("&")
}

fn read_rules(text: &str) -> Option<Rules> {
    let name = text.strip_prefix("preset=");
    if let Some(preset) = Preset::ALL.iter().find(|preset| Some(preset.name()) == name) {
        return Some(preset.rules());
    }
    Rules::from_options(text.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")))).ok()
}

fn write_side(Side { round, hints, scratch }: &Side) -> Json<'_> {
    let code = |code: &Code| Json::from(round.rules().format_code(code));
    let guesses = |clues: &[Clue]| Json::List(clues.iter().map(|clue| code(&clue.guess)).collect());
    let mut fields = vec![
        ("secret", code(&round.codemakers_secret())),
        ("given", guesses(&round.clues()[..round.given()])),
        ("guesses", guesses(round.own_clues())),
        ("gave-up", Json::Flag(round.outcome() == Some(Outcome::GaveUp))),
        ("hints", Json::List(hints.iter().map(|&row| (row as u64).into()).collect())),
    ];
    fields.extend(scratch.fields());
    Json::object(fields)
}

fn replay(record: &Json) -> Option<Game> {
    let text = |name| record.get(name).text();
    let mode = match text("mode")? {
        "daily" => Mode::Daily(Date::parse(text("date")?)?),
        "duel" => Mode::Duel(Opponent::from_name(text("opponent")?)?),
        name => Mode::from_name(name)?,
    };
    let rules = read_rules(text("rules")?)?;
    let mut game = Game {
        id: text("id").filter(|id| is_id(id))?.to_owned(),
        mode,
        colours: record.get("colours").flag()?,
        time: record.get("time").whole().filter(|&time| time <= LAST_TIME)?,
        late: record.get("late").flag()?,
        sides: Vec::new(),
    };
    let sides = record.get("sides").list()?;
    if sides.len() != if matches!(mode, Mode::Duel(_)) { 2 } else { 1 } {
        return None;
    }
    let mut guesses = Vec::new();
    for side in sides {
        game.sides.push(unplayed_side(side, rules)?);
        guesses.push(side.get("guesses").list()?.iter());
    }
    while let Some(guess) = game.turn().and_then(|turn| guesses[turn].next()) {
        game.play(read_code(guess, &rules)?).ok()?;
    }
    for (index, side) in sides.iter().enumerate() {
        if side.get("gave-up").flag()? {
            game.turn()?;
            game.sides[index].round.give_up();
        }
    }
    (guesses.iter().all(|rest| rest.len() == 0) && suits_its_mode(&game)).then_some(game)
}

fn unplayed_side(side: &Json, rules: Rules) -> Option<Side> {
    let given = side.get("given").list().filter(|given| given.len() < MAX_ROWS)?;
    let given: Vec<_> =
        given.iter().map(|guess| read_code(guess, &rules)).collect::<Option<_>>()?;
    let row =
        |row: &Json| row.whole().filter(|&row| row <= MAX_ROWS as u64).map(|row| row as usize);
    Some(Side {
        round: Round::puzzle(rules, read_code(side.get("secret"), &rules)?, &given).ok()?,
        hints: side.get("hints").list()?.iter().map(row).collect::<Option<_>>()?,
        scratch: Scratch::from_json(side)?,
    })
}

fn read_code(code: &Json, rules: &Rules) -> Option<Code> {
    rules.parse_code(code.text()?).ok()
}

fn is_id(id: &str) -> bool {
    (1..=LONGEST_ID).contains(&id.len())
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
