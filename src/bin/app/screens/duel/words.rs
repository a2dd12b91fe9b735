//! What is said of a duel.

use super::state::Duel;
use crate::i18n::{Lang, t};
use code_breaker::game::{Opponent, Outcome};
use code_breaker::rules::{Difficulty, Duty};

pub fn about(lang: Lang, opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(Difficulty::Easy) => t!(lang, "easy-about"),
        Opponent::Computer(Difficulty::Medium) => t!(lang, "medium-about"),
        Opponent::Computer(Difficulty::Hard) => t!(lang, "hard-about"),
        Opponent::Person => t!(lang, "two-players-about"),
    }
}

/// Who is to do what, or how the duel has ended.
pub fn status(lang: Lang, duel: &Duel) -> String {
    let people = duel.opponent == Opponent::Person;
    let name = |index| lang.side(duel.opponent, index);
    let Some(game) = duel.game() else {
        return match people {
            true if duel.is_picking() => t!(lang, "pick-in-turn", name = name(duel.seat())),
            false if duel.is_picking() => t!(lang, "pick-items"),
            true => t!(lang, "hide-in-turn", name = name(duel.seat())),
            false => t!(lang, "hide-yours"),
        };
    };
    if let Some(side) = duel.chooser() {
        return t!(lang, "choose-position", name = name(1 - side));
    }
    let duty = game.turn().and_then(|caller| game.duty(caller));
    let calls_twice = duty == Some(Duty::Call(2)) && duel.computers_duty().is_none();
    match (game.turn(), game.winner()) {
        _ if duel.awaits_defence() => t!(lang, "may-defend"),
        (Some(side), _) if calls_twice => t!(lang, "two-calls", name = name(side)),
        (Some(side), _) if people && game.duty(1 - side) == Some(Duty::Defend) => lang.sentences([
            t!(lang, "turn-for", name = name(side)),
            t!(lang, "other-may-defend", name = name(1 - side)),
        ]),
        (Some(1), _) if game.round().outcome() == Some(Outcome::Won) => {
            t!(lang, "answering-turn", name = name(1))
        }
        (Some(side), _) if people => t!(lang, "turn-for", name = name(side)),
        (Some(0), _) => t!(lang, "your-turn"),
        (Some(_), _) => t!(lang, "computer-thinks"),
        (None, Some(side)) if people => t!(lang, "player-wins", name = name(side)),
        (None, Some(0)) => t!(lang, "you-win"),
        (None, Some(_)) => t!(lang, "computer-wins"),
        (None, None) => t!(lang, "draw"),
    }
}

/// What has happened since each side had so many events, and the status.
pub fn news(lang: Lang, duel: &Duel, told: [usize; 2]) -> String {
    let mut sentences = Vec::new();
    for (index, side) in duel.game().iter().flat_map(|game| game.sides.iter().enumerate()) {
        for event in side.round.events().iter().skip(told[index]) {
            let (name, row) =
                (lang.side(duel.opponent, index), lang.event(&duel.setup.rules, event));
            sentences.push(match event.turn() {
                Some(_) => t!(lang, "row-of", name = name, row = row),
                None => t!(lang, "told-to", name = name, fact = row),
            });
        }
    }
    sentences.push(status(lang, duel));
    lang.sentences(sentences)
}
