//! Rules in words, and the form that sets them.

use super::Lang;
use crate::state::setup::Setup;
use code_breaker::{Preset, Rules, Scoring};

messages! {
    custom_rules { en: "Custom rules", ja: "カスタムルール", fr: "Règles libres" }
    choose_rules { en: "Choose the rules", ja: "ルールを選ぶ", fr: "Choisir les règles" }
    code_breaker { en: "Code Breaker", ja: "ヒット＆ブロー", fr: "Code Breaker" }
    bulls_and_cows { en: "Bulls & Cows", ja: "ブルズ＆カウズ", fr: "Taureaux et vaches" }
    mastermind { en: "Mastermind", ja: "マスターマインド", fr: "Mastermind" }
    super_mastermind { en: "Super Mastermind", ja: "スーパーマスターマインド", fr: "Super Mastermind" }
    six_colours { en: "Six colours", ja: "6色", fr: "Six couleurs" }
    letters { en: "Letters", ja: "アルファベット", fr: "Lettres" }

    out_of(what: &str, symbols: &str) {
        en: "{what} from {symbols}",
        ja: "{symbols}から{what}",
        fr: "{what} parmi {symbols}",
    }
    repeats { en: "repeats allowed", ja: "重複あり", fr: "doublons permis" }
    no_repeats { en: "no repeats", ja: "重複なし", fr: "sans doublon" }
    guess_repeats {
        en: "repeats in guesses only",
        ja: "回答のみ重複あり",
        fr: "doublons dans les essais seulement",
    }
    no_leading_zero { en: "no leading zero", ja: "先頭に0なし", fr: "pas de zéro initial" }
    presence_scoring { en: "presence scoring", ja: "有無判定", fr: "décompte par présence" }
    no_limit { en: "no guess limit", ja: "回数制限なし", fr: "essais illimités" }
    colours_capped {
        en: "There are only 26 colours, so this game uses 26.",
        ja: "色は26色までなので、このゲームでは26色を使います。",
        fr: "Il n’existe que 26 couleurs : cette partie en utilise donc 26.",
    }

    field_length { en: "Length", ja: "桁数", fr: "Longueur" }
    field_length_help { en: "1 to 20", ja: "1〜20", fr: "De 1 à 20" }
    field_symbols { en: "Symbols", ja: "使う記号", fr: "Symboles" }
    field_symbols_help {
        en: "Like 0-9, A-H or RGBY",
        ja: "例：0-9、A-H、RGBY",
        fr: "Ex. : 0-9, A-H, RGBY",
    }
    field_limit { en: "Guess limit", ja: "回数制限", fr: "Limite d’essais" }
    field_limit_help {
        en: "1 to 200; empty for none",
        ja: "1〜200（空欄で無制限）",
        fr: "De 1 à 200 ; vide : aucune",
    }
    field_scoring { en: "Scoring", ja: "判定方法", fr: "Décompte" }
    standard { en: "Standard", ja: "標準", fr: "Standard" }
    presence { en: "Presence", ja: "有無判定", fr: "Par présence" }
    field_repeats {
        en: "The secret may repeat a symbol",
        ja: "正解に同じ記号を使える",
        fr: "Le secret peut répéter un symbole",
    }
    field_guess_repeats {
        en: "A guess may repeat a symbol",
        ja: "回答に同じ記号を使える",
        fr: "Un essai peut répéter un symbole",
    }
    field_leading_zero {
        en: "The secret may start with 0",
        ja: "正解の先頭に0を使える",
        fr: "Le secret peut commencer par 0",
    }
    field_display {
        en: "Show symbols as colours",
        ja: "記号を色で表示する",
        fr: "Afficher les symboles en couleurs",
    }
    start { en: "Start", ja: "開始", fr: "Commencer" }
}

plurals! {
    digits(n) { en: "{n} digit" | "{n} digits", ja: "{n}桁の数字", fr: "{n} chiffre" | "{n} chiffres" }
    different_digits(n) {
        en: "{n} digit" | "{n} different digits",
        ja: "重複なしの{n}桁",
        fr: "{n} chiffre" | "{n} chiffres différents",
    }
    symbols(n) { en: "{n} symbol" | "{n} symbols", ja: "{n}文字", fr: "{n} symbole" | "{n} symboles" }
    pegs(n) { en: "{n} peg" | "{n} pegs", ja: "ピン{n}本", fr: "{n} pion" | "{n} pions" }
    colours(n) { en: "{n} colour" | "{n} colours", ja: "{n}色", fr: "{n} couleur" | "{n} couleurs" }
    guesses(n) { en: "{n} guess" | "{n} guesses", ja: "{n}回まで", fr: "{n} essai" | "{n} essais" }
    possible_secrets(n, count: &str) {
        en: "{count} possible secret" | "{count} possible secrets",
        ja: "正解の候補は{count}通り",
        fr: "{count} secret possible" | "{count} secrets possibles",
    }
}

impl Lang {
    pub fn rules_name(self, rules: &Rules) -> &'static str {
        self.preset_name(Preset::of(rules))
    }

    pub fn preset_name(self, preset: Option<Preset>) -> &'static str {
        match preset {
            None => self.custom_rules(),
            Some(Preset::CodeBreaker) => self.code_breaker(),
            Some(Preset::BullsAndCows) => self.bulls_and_cows(),
            Some(Preset::Mastermind) => self.mastermind(),
            Some(Preset::SuperMastermind) => self.super_mastermind(),
            Some(Preset::SixColours) => self.six_colours(),
            Some(Preset::Letters) => self.letters(),
        }
    }

    /// `3 different digits · 10 guesses`
    pub fn rules(self, &Setup { ref rules, colours }: &Setup) -> String {
        let length = rules.length();
        let repeats = if rules.repeats() { self.repeats() } else { self.no_repeats() }.to_owned();
        let mut parts = match (colours, rules.symbols() == "0123456789") {
            (true, _) => vec![self.pegs(length), self.colours(rules.symbol_count()), repeats],
            (_, true) if rules.repeats() => vec![self.digits(length), repeats],
            (_, true) => vec![self.different_digits(length)],
            _ => vec![self.out_of(&self.symbols(length), &symbol_range(rules)), repeats],
        };
        let unusual = [
            (rules.guess_repeats() != rules.repeats(), self.guess_repeats()),
            (!rules.leading_zero() && rules.symbols().contains('0'), self.no_leading_zero()),
            (rules.scoring() == Scoring::Presence, self.presence_scoring()),
        ];
        parts
            .extend(unusual.iter().filter(|(holds, _)| *holds).map(|(_, words)| words.to_string()));
        parts.push(rules.max_guesses().map_or(self.no_limit().to_owned(), |n| self.guesses(n)));
        parts.join(" · ")
    }
}

/// `0–9`, `RGBY`
pub(super) fn symbol_range(rules: &Rules) -> String {
    let symbols = rules.to_options().into_iter().find(|(name, _)| *name == "symbols");
    symbols.map(|(_, range)| range.replace('-', "–")).unwrap_or_default()
}
