//! A result as text.

use super::{Route, link, puzzle};
use crate::i18n::{Lang, t};
use code_breaker::game::{Game, Mode, Opponent, Outcome, Round};

/// A circle, a diamond and a square: they differ in shape, and are equally wide in any chat.
const HIT: &str = "🟢";
const BLOW: &str = "🔶";
const NOTHING: &str = "⬜";
/// Fills the last row of a duel's side that did not play it.
const UNPLAYED: &str = "➖";

/// A heading, a line of pegs for each guess, and a link. It holds no symbol of any code.
pub fn result(lang: Lang, game: &Game, site: &str) -> String {
    let mut lines = board(lang, game);
    let route = match game.mode {
        Mode::Daily(_) => Route::Daily,
        Mode::Duel(_) | Mode::ItemDuel(_) => Route::Duel,
        Mode::Puzzle => Route::Puzzles,
        // A challenge's own link would hold its secret.
        Mode::Classic | Mode::Adversary | Mode::Challenge | Mode::Match => Route::Play,
    };
    let pairs = match game.mode {
        Mode::Puzzle => puzzle::pairs(game),
        mode => link::game_pairs(mode, &game.into()),
    };
    lines.push([site, &route.link(&pairs)].concat());
    lines.join("\n")
}

/// The same for a day's code, with its puzzle and the streak.
pub fn day(lang: Lang, [code, riddle]: [&Game; 2], streak: usize, site: &str) -> String {
    let (mut lines, mut text) = (board(lang, code), puzzle::result(lang, riddle));
    text.extend((!riddle.sides[0].hints.is_empty()).then_some(" · 💡"));
    lines.push(t!(lang, "labelled", label = t!(lang, "puzzle-of-the-day"), text = text));
    lines.extend((streak > 0).then(|| format!("🔥 {}", t!(lang, "days", n = streak))));
    lines.push([site, &Route::Today.home()].concat());
    lines.join("\n")
}

fn board(lang: Lang, game: &Game) -> Vec<String> {
    let mut lines = vec![heading(lang, game)];
    let rows = game.sides.iter().map(|side| side.round.clues().len()).max();
    // The pegs of a wrong answer would spoil the next try.
    for row in (game.round().given()..rows.unwrap_or(0)).filter(|_| !game.round().is_missed()) {
        let sides: Vec<_> = game.sides.iter().map(|side| pegs(&side.round, row)).collect();
        lines.push(sides.join(" | "));
    }
    lines
}

/// `Code Breaker · Daily #359 · Mastermind · 5/10`, with X for a game that was not won.
fn heading(lang: Lang, game: &Game) -> String {
    let found_in = |round: &Round| match round.outcome() {
        Some(Outcome::Won) => round.own_clues().len().to_string(),
        _ => "X".to_owned(),
    };
    let round = game.round();
    let limit = round.last_row().map(|last| (last - round.given()).to_string());
    let score = match game.sides.get(1) {
        Some(other) => [&found_in(round), " | ", &found_in(&other.round)].concat(),
        None => [&found_in(round), "/", limit.as_deref().unwrap_or("∞")].concat(),
    };
    let mut parts = vec!["Code Breaker".to_owned()];
    parts.extend(puzzle::mode_name(lang, game));
    let name = lang.rules_name(game.rules());
    parts.extend((name != parts[0]).then_some(name));
    parts.push(score);
    let attempt = puzzle::attempt(game);
    parts.extend((attempt > 1).then(|| t!(lang, "attempt", n = attempt)));
    let hints = game.sides[0].hints.len();
    parts.extend((hints > 0).then(|| format!("💡{hints}")));
    // After giving up, the scores do not tell who has won.
    let gave_up = game.sides.iter().any(|side| side.round.outcome() == Some(Outcome::GaveUp));
    if let (Some(opponent), Some(side), true) = (game.mode.opponent(), game.winner(), gave_up) {
        parts.push(match opponent {
            Opponent::Person => t!(lang, "player-wins", name = lang.side(opponent, side)),
            Opponent::Computer(_) => t!(lang, "computer-wins"),
        });
    }
    parts.join(" · ")
}

fn pegs(round: &Round, row: usize) -> String {
    let length = round.rules().length();
    let Some(clue) = round.clues().get(row) else { return UNPLAYED.repeat(length) };
    clue.reply.pegs(length).into_iter().map(|mark| [NOTHING, BLOW, HIT][mark as usize]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use code_breaker::Preset;
    use time::macros::date;

    #[test]
    fn a_shared_result_marks_hints_and_holds_no_code() {
        let rules = Preset::Letters.rules();
        let code = |text| rules.parse_code(text).unwrap();
        let round = Round::with_secret(rules.clone(), code("ABCA")).unwrap();
        let mut game =
            Game::new(String::new(), Mode::Daily(date!(2026 - 12 - 25)), false, 0, round);
        game.play(code("AAAA")).unwrap();
        game.sides[0].hints.push(2);
        game.play(code("ABCA")).unwrap();
        let expected = [
            "Code Breaker · Daily #359 · Letters · 2/∞ · 💡1",
            "🟢🟢🔶🔶",
            "🟢🟢🟢🟢",
            "https://example.org/#/daily?preset=letters&date=2026-12-25",
        ];
        assert_eq!(result(Lang::ENGLISH, &game, "https://example.org/"), expected.join("\n"));
    }

    #[test]
    fn a_duel_that_was_given_up_names_its_winner() {
        let rules = Preset::default().rules();
        let round = Round::with_secret(rules.clone(), rules.parse_code("123").unwrap()).unwrap();
        let mut game =
            Game::new(String::new(), Mode::Duel(Opponent::Person), false, 0, round.clone());
        game.sides.push(round.into());
        game.sides[0].round.give_up();
        assert!(heading(Lang::ENGLISH, &game).ends_with("X | X · Player 2 wins!"));
    }
}
