//! The adversary, one-shot puzzles, and the names of the modes.

use super::Lang;
use crate::state::setup::Setup;
use code_breaker::Rules;
use code_breaker::game::{Game, Mode, Round, daily};

messages! {
    more_ways { en: "More ways to play", ja: "ほかの遊び方", fr: "Autres façons de jouer" }
    classic { en: "Classic", ja: "クラシック", fr: "Classique" }
    duel { en: "Duel", ja: "対戦", fr: "Duel" }
    adversary { en: "Adversary", ja: "いじわる出題者", fr: "Adversaire" }
    adversary_about {
        en: "No code is fixed: each reply keeps you guessing longest.",
        ja: "正解を決めずに、いちばん長引く答えを返してきます。",
        fr: "Aucun code n’est fixé : chaque réponse vous retarde au mieux.",
    }
    adversary_thinks {
        en: "The adversary is choosing its reply…",
        ja: "出題者が答えを選んでいます…",
        fr: "L’adversaire choisit sa réponse…",
    }
    adversary_failed {
        en: "The solver’s worker failed, so the adversary answered with its last code. It tries again at your next guess.",
        ja: "ソルバーが動かなかったため、直前のコードのまま答えました。次の回答でもう一度試します。",
        fr: "Le solveur est en panne : l’adversaire a répondu avec son dernier code. Il réessaiera au prochain essai.",
    }
    code_that_fits {
        en: "A code that fits every reply:",
        ja: "すべての答えに合うコード：",
        fr: "Un code conforme à toutes les réponses :",
    }
    puzzle { en: "One-shot puzzle", ja: "一発パズル", fr: "Énigme en un coup" }
    puzzle_about {
        en: "Exactly one code fits the clues. Name it in one guess.",
        ja: "手がかりに合うコードは1つだけ。1回で当てましょう。",
        fr: "Un seul code convient aux lignes données. Trouvez-le en un essai.",
    }
    one_guess { en: "One guess", ja: "回答は1回", fr: "Un seul essai" }
    making_puzzle { en: "Making a puzzle…", ja: "パズルを作っています…", fr: "Création de l’énigme…" }
    no_puzzle {
        en: "No puzzle can be proved under these rules: the board is too large, or has too few codes.",
        ja: "このルールでは、答えが1つだと証明できるパズルを作れません。盤面が大きすぎるか、コードが少なすぎます。",
        fr: "Aucune énigme ne peut être prouvée avec ces règles : le plateau est trop grand, ou a trop peu de codes.",
    }
    puzzle_failed {
        en: "The solver’s worker failed, so no puzzle could be made.",
        ja: "ソルバーが動かなかったため、パズルを作れませんでした。",
        fr: "Le solveur est en panne : l’énigme n’a pas pu être créée.",
    }
    next_puzzle { en: "Next puzzle", ja: "次のパズル", fr: "Énigme suivante" }
    puzzle_solved { en: "Solved!", ja: "正解！", fr: "Résolu !" }
    puzzle_missed { en: "That is not the code.", ja: "不正解です。", fr: "Ce n’est pas le code." }
    broken { en: "broken", ja: "不一致", fr: "contredite" }
    breaks_row(code: &str, row: usize, would_be: &str) {
        en: "{code} breaks row {row}, which would have read “{would_be}”.",
        ja: "{code}は{row}行目と合いません。それが正解なら「{would_be}」になるはずです。",
        fr: "{code} contredit la ligne {row}, qui aurait donné « {would_be} ».",
    }
    breaks_rules(code: &str, reason: &str) {
        en: "{code} fits the rows, but not the rules. {reason}",
        ja: "{code}は手がかりには合いますが、ルールに合いません。{reason}",
        fr: "{code} convient aux lignes, mais pas aux règles. {reason}",
    }
    clue_given { en: "Clue", ja: "手がかり", fr: "Donnée" }
    puzzle_review {
        en: "The clues were given, so only the last row is yours to be graded.",
        ja: "手がかりは出題されたものなので、評価するのは最後の回答だけです。",
        fr: "Les premières lignes étaient données : seule votre réponse est notée.",
    }
}

impl Lang {
    /// `Adversary`, `Daily #359`
    pub fn mode(self, mode: Mode) -> String {
        match mode {
            Mode::Daily(date) => return self.daily_number(daily::number(date)),
            Mode::Classic => self.classic(),
            Mode::Adversary => self.adversary(),
            Mode::Puzzle => self.puzzle(),
            Mode::Challenge => self.challenge_screen(),
            Mode::Duel(opponent) => {
                return [self.duel(), " · ", self.opponent_words(opponent).0].concat();
            }
        }
        .to_owned()
    }

    /// The rules in words, after the mode unless that is the plain one.
    pub fn game_rules(self, game: &Game) -> String {
        let rules = self.rules(&Setup::from(game));
        let rules = match (game.mode, rules.rsplit_once(" · ")) {
            (Mode::Classic, _) => return rules,
            // The last phrase is the guess limit, which a puzzle does not use.
            (Mode::Puzzle, Some((board, _))) => board,
            _ => &rules,
        };
        [&self.mode(game.mode), " · ", rules].concat()
    }

    /// Why a puzzle's answer was wrong.
    pub fn broken_clue(self, round: &Round) -> Option<String> {
        let answer = round.own_clues().first().filter(|_| round.given() > 0)?.guess;
        let rules: &Rules = round.rules();
        let code = rules.format_code(&answer);
        let Some(index) = round.broken_clue() else {
            let error = rules.check_secret(&answer).err()?;
            return Some(self.breaks_rules(&code, &self.guess_error(error.into(), rules)));
        };
        let guess = round.clues()[index].guess;
        let would_be = self.row(&rules.format_code(&guess), rules.score(&answer, &guess));
        Some(self.breaks_row(&code, index + 1, &would_be))
    }
}
