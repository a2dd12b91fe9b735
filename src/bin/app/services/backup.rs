//! All that is stored, as one file: exporting it and importing it.

use super::matches::{self, MATCH};
use super::shelf::{CURRENT, GAME, Shelf};
use super::{Services, files};
use code_breaker::game::Game;
use code_breaker::game::matches::Match;
use code_breaker::save::archive::Archive;
use std::collections::BTreeMap;

/// How many of a file's games were new to the device, and how many it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub known: usize,
}

pub fn export(shelf: &Shelf) -> String {
    let (games, mut texts) = shelf.games();
    let is_kept = |name: &str| {
        name.starts_with(CURRENT) || name.starts_with(MATCH) || shelf.reader(name).is_some()
    };
    texts.extend(shelf.entries().into_iter().filter(|(name, _)| is_kept(name)));
    Archive { games, texts }.write()
}

pub fn download(services: &Services) {
    let name = format!("code-breaker-{}.json", services.clock.today());
    files::download(&name, &export(&services.shelf), "application/json");
}

/// Adds what the device lacks: all of it, or nothing if there is no room.
pub fn import(archive: Archive, shelf: &Shelf) -> Option<Imported> {
    let mut texts = BTreeMap::new();
    for (name, text) in archive.texts {
        if let Some(theirs) =
            name.starts_with(MATCH).then(|| Match::from_text(&text).ok()).flatten()
        {
            let (name, own) = matches::find(shelf, &theirs.key());
            if own.is_none_or(|own| own.latest().number < theirs.latest().number) {
                texts.insert(name, text);
            }
            continue;
        }
        // An unreadable game is kept, but unreadable settings would stand in the way of new ones.
        let wanted = match shelf.reader(&name) {
            Some(can_read) => can_read(&text),
            None => [GAME, CURRENT, MATCH].iter().any(|start| name.starts_with(start)),
        };
        if wanted && shelf.get(&name).is_none() {
            texts.entry(name).or_insert(text);
        }
    }
    let mut games = BTreeMap::<&str, (String, &Game)>::new();
    for game in &archive.games {
        let mut place = shelf.find(&game.id);
        let own = games.get(&*game.id).map(|(_, earlier)| *earlier).or(place.game.as_ref());
        if own.is_none_or(|own| is_further(game, own)) {
            // The file's own unreadable records keep their names too.
            while texts.contains_key(&place.name) {
                place.name.push('+');
            }
            games.insert(&game.id, (place.name, game));
        }
    }
    let added = games.len();
    texts.extend(games.into_values().map(|(name, game)| (name, game.to_text())));
    shelf.persist();
    shelf.put_all(&texts).then_some(Imported { added, known: archive.games.len() - added })
}

/// No import undoes a result, but a day that was won in time counts before a late replay of it.
fn is_further(game: &Game, own: &Game) -> bool {
    let rows = |game: &Game| game.sides.iter().map(|side| side.round.events().len()).sum::<usize>();
    let won_in_time = game.winner().is_some() && !game.late;
    own.late && won_in_time || !own.is_over() && (game.is_over() || rows(game) > rows(own))
}
