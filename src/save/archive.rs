//! The file that holds everything a player has stored. It is read whole, or refused.

use super::json::{Json, JsonError};
use super::{RecordError, VERSION, check_version};
use crate::game::Game;
use crate::notation::decode;

/// The largest file that is read.
pub const MOST_BYTES: usize = 50_000_000;
/// Bounds the memory that reading takes. It is some 100,000 games: more than a browser stores.
const MOST_VALUES: usize = 2_000_000;
const FORMAT: &str = "code-breaker";

/// What is exported and imported.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archive {
    /// Every readable game, finished or not.
    pub games: Vec<Game>,
    /// Every other stored text by its name, unreadable records included.
    pub texts: Vec<(String, String)>,
}

/// Why a file is not imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveError {
    /// It has more than [`MOST_BYTES`].
    TooLarge,
    /// It has more values than a browser could store.
    TooMany,
    /// It has nothing in it.
    Empty,
    /// It is no export of this game.
    Foreign,
    /// It ends too early.
    CutShort,
    /// Its JSON goes wrong on this line.
    Malformed(usize),
    /// Its version, its list of games or one of its texts is missing or of the wrong kind.
    Damaged,
    /// A later version wrote it, or one of its games.
    Newer,
    /// The game with this number, counted from 1, is not a legal one.
    BadGame(usize),
}

impl Archive {
    /// The file's text, with a line for each game.
    pub fn write(&self) -> String {
        let text = |(name, text): &(String, String)| (name.clone().into(), text.clone().into());
        let texts = Json::Object(self.texts.iter().map(text).collect());
        let games: Vec<_> = self.games.iter().map(|game| game.to_json().to_string()).collect();
        let games = games.join(",\n");
        format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"texts\":{texts},\n\"games\":[\n{games}\n]}}\n"
        )
    }

    /// Reads a file, in whichever encoding an editor has left it.
    pub fn read(bytes: &[u8]) -> Result<Self, ArchiveError> {
        if bytes.len() > MOST_BYTES {
            return Err(ArchiveError::TooLarge);
        }
        let text = decode::lossy(bytes);
        let file = parse(text.trim_start_matches('\u{feff}').trim_end_matches('\x1a'))?;
        if file.get("format").text() != Some(FORMAT) {
            return Err(ArchiveError::Foreign);
        }
        let unless_newer = |error, otherwise| match error {
            RecordError::Newer => ArchiveError::Newer,
            RecordError::Damaged => otherwise,
        };
        check_version(&file).map_err(|error| unless_newer(error, ArchiveError::Damaged))?;
        let Json::List(games) = file.get("games") else { return Err(ArchiveError::Damaged) };
        let mut archive = Self::default();
        for (number, game) in (1..).zip(games) {
            let game = Game::from_json(game);
            archive.games.push(game.map_err(|e| unless_newer(e, ArchiveError::BadGame(number)))?);
        }
        if let Json::Object(texts) = file.get("texts") {
            for (name, text) in texts {
                let text = text.text().ok_or(ArchiveError::Damaged)?;
                archive.texts.push((name.to_string(), text.to_owned()));
            }
        }
        Ok(archive)
    }
}

fn parse(text: &str) -> Result<Json<'_>, ArchiveError> {
    match text.trim_start().chars().next() {
        None => return Err(ArchiveError::Empty),
        Some('{') => {}
        Some(_) => return Err(ArchiveError::Foreign),
    }
    if text.bytes().filter(|byte| b",[{".contains(byte)).count() > MOST_VALUES {
        return Err(ArchiveError::TooMany);
    }
    Json::parse(text).map_err(|error| match error {
        JsonError::CutShort => ArchiveError::CutShort,
        JsonError::Malformed(line) if text.contains(FORMAT) => ArchiveError::Malformed(line),
        JsonError::Malformed(_) => ArchiveError::Foreign,
    })
}
