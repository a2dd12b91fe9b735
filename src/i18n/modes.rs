//! The adversary, one-shot puzzles, and the names of the modes.

use super::{Lang, Notation, Told, t};
use crate::game::{Mode, Opponent, Round, daily};
use crate::rules::{Difficulty, Item};
use crate::{Preset, Rules};

impl Lang {
    /// `Adversary`, `Daily #359`
    pub fn mode(self, mode: Mode) -> String {
        match mode {
            Mode::Daily(date) => t!(self, "daily-number", number = daily::number(date)),
            Mode::Classic => t!(self, "classic"),
            Mode::Adversary => t!(self, "adversary"),
            Mode::Puzzle => t!(self, "puzzle"),
            Mode::Challenge => t!(self, "challenge-screen"),
            Mode::Match => t!(self, "match"),
            Mode::ItemDuel(opponent) => {
                [t!(self, "item-duel"), self.opponent(opponent)].join(" · ")
            }
            Mode::Duel(opponent) => [t!(self, "duel"), self.opponent(opponent)].join(" · "),
        }
    }

    pub fn opponent(self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Computer(Difficulty::Easy) => t!(self, "easy"),
            Opponent::Computer(Difficulty::Medium) => t!(self, "medium"),
            Opponent::Computer(Difficulty::Hard) => t!(self, "hard"),
            Opponent::Person => t!(self, "two-players"),
        }
    }

    /// An item's name, and what it does.
    pub fn item(self, item: Item) -> (String, String) {
        match item {
            Item::Double => (t!(self, "item-double"), t!(self, "item-double-about")),
            Item::HighLow => (t!(self, "item-high-low"), t!(self, "item-high-low-about")),
            Item::Target => (t!(self, "item-target"), t!(self, "item-target-about")),
            Item::Slash => (t!(self, "item-slash"), t!(self, "item-slash-about")),
            Item::Shuffle => (t!(self, "item-shuffle"), t!(self, "item-shuffle-about")),
            Item::Change => (t!(self, "item-change"), t!(self, "item-change-about")),
        }
    }

    /// The name of a duel's first or second player.
    pub fn side(self, opponent: Opponent, side: usize) -> String {
        match (opponent, side) {
            (Opponent::Person, 0) => t!(self, "player-one"),
            (Opponent::Person, _) => t!(self, "player-two"),
            (Opponent::Computer(_), 0) => t!(self, "you"),
            (Opponent::Computer(_), _) => t!(self, "computer"),
        }
    }

    /// What the goal leaves unsaid: the mode, the game's name and its unusual rules.
    pub fn particulars(self, mode: Option<String>, rules: &Rules) -> String {
        let preset = Preset::behind(rules).filter(|&preset| preset != Preset::default());
        let mut parts = Vec::from_iter(mode);
        parts.extend(preset.map(|preset| self.preset_name(Some(preset))));
        parts.extend((rules.repeats() && rules.codes().is_none()).then(|| t!(self, "repeats")));
        parts.extend(self.unusual_rules(rules));
        parts.join(" · ")
    }

    /// Why a puzzle's answer was wrong.
    pub fn broken_clue(self, round: &Round, notation: Notation) -> Option<String> {
        let answer = round.own_clues().first().filter(|_| round.given() > 0)?.guess;
        let rules = round.rules();
        let Some(index) = round.broken_clue() else {
            let error = rules.check_secret(&answer).err()?;
            return Some(t!(self, "breaks-rules", reason = self.guess_error(error.into(), rules)));
        };
        let feedback = rules.reply(&answer, &round.clues()[index].guess);
        let would_be = self.noted_feedback(Told::of(rules, feedback), notation);
        Some(t!(self, "breaks-row", row = index + 1, wouldbe = would_be))
    }
}
