//! The bookkeeping that a player can turn on in the settings.

use super::notes::{Notes, Spot};
use code_breaker::{Code, Rules, Scoring, Turn};

/// Whether the keys show what the rows say. With a mark for each position they always do.
pub fn is_aided(rules: &Rules, is_wanted: bool) -> bool {
    is_wanted || rules.scoring() == Scoring::Each
}

/// The player's notes, with what each row alone rules out crossed out as well.
pub fn crossed_out(mut notes: Notes, rules: &Rules, clues: &[Turn]) -> Notes {
    for clue in clues {
        match clue.reply.marking() {
            Some(_) => clue.facts().into_iter().for_each(|fact| notes.note(fact)),
            None => ruled_out_by(rules, clue).for_each(|spot| notes.cross_out(spot)),
        }
    }
    notes
}

fn ruled_out_by(rules: &Rules, clue: &Turn) -> impl Iterator<Item = Spot> {
    let (guess, counts) = (clue.guess.symbols(), clue.counts());
    let [hits, blows, matches] =
        [counts.hits, counts.blows, clue.matches()].map(|n| n.map(usize::from));
    let copies = |symbol: u8| guess.iter().filter(|&&played| played == symbol).count();
    // Then the row has every symbol of the secret.
    let whole = matches == Some(guess.len())
        && match rules.scoring() {
            Scoring::Standard | Scoring::Shared => true,
            Scoring::Presence => guess.iter().all(|&symbol| copies(symbol) == 1),
            _ => false,
        };
    let tells_blows = rules.scoring().tells_blows();
    let is_ruled_out = move |&Spot { symbol, position }: &Spot| match (copies(symbol), position) {
        (0, None) => whole,
        (0, Some(_)) => false,
        (_, None) => tells_blows && matches == Some(0),
        (_, Some(position)) if guess[usize::from(position)] == symbol => hits == Some(0),
        // Anywhere else it would be a blow, unless the secret has it again and each copy is a hit.
        (copies, Some(_)) => {
            tells_blows && blows == Some(0) && !(rules.repeats() && Some(copies) <= hits)
        }
    };
    Spot::all(rules).filter(is_ruled_out)
}

/// The index of the first row that shows a guess cannot be the secret.
pub fn contradicted_row(rules: &Rules, clues: &[Turn], guess: &Code) -> Option<usize> {
    clues.iter().position(|clue| !clue.holds_for(rules, guess))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::notes::NoteMark;
    use code_breaker::Preset;
    use code_breaker::dice::Dice;

    #[test]
    fn nothing_that_is_true_of_the_secret_is_crossed_out() {
        let mut dice = Dice::new(12);
        let scored =
            |scoring| Rules::from_options([("preset", "mastermind"), ("scoring", scoring)]);
        let others = ["presence", "hits", "each", "shared"].map(|scoring| scored(scoring).unwrap());
        for rules in Preset::ALL.iter().map(|preset| preset.rules().clone()).chain(others) {
            for _ in 0..2000 {
                let [secret, guess] = [(); 2].map(|()| rules.random_secret(&mut dice));
                let clue = rules.turn(&secret, &guess);
                let notes = crossed_out(Notes::default(), &rules, &[clue]);
                for (position, &symbol) in secret.symbols().iter().enumerate() {
                    let marks =
                        [Spot::anywhere(symbol), Spot::at(position, symbol)].map(|s| notes.get(s));
                    assert!(
                        !marks.contains(&Some(NoteMark::RuledOut)),
                        "{secret:?} after {clue:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn each_row_is_read_alone_and_the_players_own_marks_stay() {
        let (rules, mut own) = (Rules::default(), Notes::default());
        own.set(Spot::anywhere(6), Some(NoteMark::Certain));
        let clues = rules.read_transcript("123 0H1B\n456 0H0B\n789 1H0B").unwrap().clues();
        let clues = Vec::from_iter(clues.into_iter().map(Turn::from));
        let scratch = crossed_out(own, &rules, &clues).write(&rules, String::new());
        assert_eq!([scratch.ruled_out, scratch.certain], ["45", "6"]);
        assert_eq!(scratch.not_at, "145689/245679/345678");
    }
}
