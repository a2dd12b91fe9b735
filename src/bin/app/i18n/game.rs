//! The board, its rows and the end of a game.

use super::Lang;
use crate::state::notes::Mark;
use code_breaker::Feedback;
use code_breaker::game::{Outcome, Round};

messages! {
    board { en: "Board", ja: "盤面", fr: "Plateau" }
    guess { en: "Guess", ja: "回答", fr: "Valider" }
    hint { en: "Hint", ja: "ヒント", fr: "Indice" }
    new_game { en: "New game", ja: "新しいゲーム", fr: "Nouvelle partie" }
    give_up { en: "Give up", ja: "あきらめる", fr: "Abandonner" }
    play_again { en: "Play again", ja: "もう一度遊ぶ", fr: "Rejouer" }
    history { en: "History", ja: "履歴", fr: "Historique" }
    reuse_row { en: "Reuse this row", ja: "この行を再利用", fr: "Reprendre cette ligne" }
    your_code { en: "Your code", ja: "入力中のコード", fr: "Votre code" }
    keypad { en: "Keypad", ja: "キーパッド", fr: "Clavier" }
    erase { en: "Delete", ja: "削除", fr: "Effacer" }
    notes { en: "Notes", ja: "メモ", fr: "Notes" }
    notes_help {
        en: "Tap a key: ruled out, certain, unmarked.",
        ja: "キーを押すたびに「除外→確定→なし」",
        fr: "Touchez : exclu, certain, sans note.",
    }
    ruled_out(symbol: char) { en: "{symbol}, ruled out", ja: "{symbol}、除外", fr: "{symbol}, exclu" }
    certain(symbol: char) { en: "{symbol}, certain", ja: "{symbol}、確定", fr: "{symbol}, certain" }
    slot(position: usize, content: &str) {
        en: "Position {position}: {content}",
        ja: "{position}番目：{content}",
        fr: "Position {position} : {content}",
    }
    empty { en: "empty", ja: "空欄", fr: "vide" }
    turn_of(turn: usize, limit: usize) {
        en: "Guess {turn} of {limit}",
        ja: "{turn}回目／{limit}回",
        fr: "Essai {turn} sur {limit}",
    }
    last_turn { en: "Last guess", ja: "最後の1回", fr: "Dernier essai" }
    legend_hit { en: "Hit: right place", ja: "ヒット：位置も正解", fr: "B : bien placé" }
    legend_blow { en: "Blow: wrong place", ja: "ブロー：位置が違う", fr: "M : mal placé" }
    short_feedback(hits: u8, blows: u8) {
        en: "{hits}H {blows}B",
        ja: "{hits}H {blows}B",
        fr: "{hits}B {blows}M",
    }
    row_words(code: &str, hits: &str, blows: &str) {
        en: "{code}: {hits}, {blows}",
        ja: "{code}：{hits}、{blows}",
        fr: "{code} : {hits}, {blows}",
    }
    sentence(words: &str) { en: "{words}.", ja: "{words}。", fr: "{words}." }
    out_of_guesses { en: "Out of guesses.", ja: "回数切れです。", fr: "Plus aucun essai." }
    gave_up { en: "You gave up.", ja: "ギブアップしました。", fr: "Vous avez abandonné." }
    secret_was { en: "The secret was", ja: "正解は", fr: "Le code secret était" }
    game_started {
        en: "A new secret is ready.",
        ja: "新しいゲームを始めました。",
        fr: "Un nouveau code secret est prêt.",
    }
}

plurals! {
    hits(n) { en: "{n} hit" | "{n} hits", ja: "{n}ヒット", fr: "{n} bien placé" | "{n} bien placés" }
    blows(n) { en: "{n} blow" | "{n} blows", ja: "{n}ブロー", fr: "{n} mal placé" | "{n} mal placés" }
    won(n) {
        en: "You won in {n} guess!" | "You won in {n} guesses!",
        ja: "{n}回で正解！",
        fr: "Gagné en {n} essai !" | "Gagné en {n} essais !",
    }
    guesses_left(n) {
        en: "{n} guess left." | "{n} guesses left.",
        ja: "残り{n}回。",
        fr: "Il reste {n} essai." | "Il reste {n} essais.",
    }
}

impl Lang {
    /// `915: 1 hit, 1 blow`
    pub fn row(self, code: &str, feedback: Feedback) -> String {
        self.row_words(code, &self.hits(feedback.hits.into()), &self.blows(feedback.blows.into()))
    }

    pub fn key(self, symbol: char, mark: Option<Mark>) -> String {
        match mark {
            None => symbol.to_string(),
            Some(Mark::RuledOut) => self.ruled_out(symbol),
            Some(Mark::Certain) => self.certain(symbol),
        }
    }

    pub fn outcome(self, outcome: Outcome, round: &Round) -> String {
        match (outcome, round.given() > 0) {
            (Outcome::Won, false) => self.won(round.clues().len()),
            (Outcome::Won, true) => self.puzzle_solved().to_owned(),
            (Outcome::Lost, false) => self.out_of_guesses().to_owned(),
            (Outcome::Lost, true) => self.puzzle_missed().to_owned(),
            (Outcome::GaveUp, _) => self.gave_up().to_owned(),
        }
    }

    /// The last move and where it leaves the round, for a screen reader.
    pub fn last_move(self, round: &Round) -> String {
        let text = |code| round.rules().format_code(&code);
        let outcome = round.outcome();
        let row = round.clues().last().filter(|_| outcome != Some(Outcome::GaveUp));
        let secret = round.revealed_secret().filter(|_| outcome != Some(Outcome::Won));
        let sentences = [
            row.map(|clue| self.sentence(&self.row(&text(clue.guess), clue.feedback))),
            match outcome {
                Some(outcome) => Some(self.outcome(outcome, round)),
                None => round.guesses_left().map(|left| self.guesses_left(left)),
            },
            self.broken_clue(round),
            secret.map(|secret| self.sentence(&format!("{} {}", self.secret_was(), text(secret)))),
        ];
        self.sentences(sentences.into_iter().flatten())
    }
}
