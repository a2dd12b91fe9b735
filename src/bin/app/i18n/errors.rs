//! Why a guess, some rules or a link are refused.

use super::Lang;
use super::rules::symbol_range;
use crate::state::link::LinkError;
use code_breaker::game::challenge::ChallengeError;
use code_breaker::game::{GuessError, Opponent, daily};
use code_breaker::{CodeError, Preset, Rules, RulesError, Strategy};

messages! {
    too_short(symbols: &str) {
        en: "Too short: the code has {symbols}.",
        ja: "短すぎます。コードは{symbols}です。",
        fr: "Trop court : le code a {symbols}.",
    }
    too_long(symbols: &str) {
        en: "Too long: the code has only {symbols}.",
        ja: "長すぎます。コードは{symbols}です。",
        fr: "Trop long : le code n’a que {symbols}.",
    }
    unknown_symbol(symbol: char, symbols: &str) {
        en: "“{symbol}” is not a symbol of this game. Use {symbols}.",
        ja: "「{symbol}」は使えません。使える記号は{symbols}です。",
        fr: "« {symbol} » n’est pas un symbole de ce jeu. Utilisez {symbols}.",
    }
    repeated_symbol(symbol: char) {
        en: "{symbol} is repeated. The symbols must all be different.",
        ja: "{symbol}が重複しています。同じ記号は使えません。",
        fr: "{symbol} est répété. Les symboles doivent être tous différents.",
    }
    leading_zero {
        en: "The secret cannot start with 0.",
        ja: "正解の先頭に0は使えません。",
        fr: "Le secret ne peut pas commencer par 0.",
    }
    already_played(row: usize) {
        en: "You already played that in row {row}.",
        ja: "そのコードは{row}回目に回答済みです。",
        fr: "Vous avez déjà joué ce code à la ligne {row}.",
    }
    game_over { en: "The game is over.", ja: "ゲームは終了しています。", fr: "La partie est terminée." }

    unknown_page(page: &str) {
        en: "There is no page “{page}”.",
        ja: "「{page}」というページはありません。",
        fr: "La page « {page} » n’existe pas.",
    }
    unknown_rule(name: &str) {
        en: "There is no rule named “{name}”.",
        ja: "「{name}」というルールはありません。",
        fr: "Aucune règle ne s’appelle « {name} ».",
    }
    not_one_of(name: &str, value: &str, choices: &str) {
        en: "“{value}” is not a value of {name}. Choose from: {choices}.",
        ja: "{name}に「{value}」は指定できません。指定できる値：{choices}",
        fr: "« {value} » n’est pas une valeur de {name}. Valeurs possibles : {choices}.",
    }
    bad_length(value: &str) {
        en: "The length must be a number from 1 to 20, not “{value}”.",
        ja: "桁数は1〜20の数で指定してください。「{value}」は使えません。",
        fr: "La longueur doit être un nombre de 1 à 20, et non « {value} ».",
    }
    bad_colours(value: &str) {
        en: "The number of colours must be from 1 to 26, not “{value}”.",
        ja: "色の数は1〜26で指定してください。「{value}」は使えません。",
        fr: "Le nombre de couleurs doit aller de 1 à 26, et non « {value} ».",
    }
    bad_limit(value: &str) {
        en: "The guess limit must be a number from 1 to 200, or none, not “{value}”.",
        ja: "回数制限は1〜200の数かnoneで指定してください。「{value}」は使えません。",
        fr: "La limite d’essais doit être un nombre de 1 à 200, ou none, et non « {value} ».",
    }
    no_symbols {
        en: "There are no symbols. Write for example 0-9 or RGBY.",
        ja: "記号がありません。0-9やRGBYのように指定してください。",
        fr: "Il n’y a aucun symbole. Écrivez par exemple 0-9 ou RGBY.",
    }
    lone_digit(digit: char) {
        en: "“{digit}” would be the only symbol. List the symbols themselves, like 1-6, or put colours=6 in a link.",
        ja: "記号が「{digit}」だけになります。1-6のように記号そのものを指定するか、リンクでcolours=6としてください。",
        fr: "« {digit} » serait le seul symbole. Indiquez les symboles eux-mêmes, comme 1-6, ou colours=6 dans un lien.",
    }
    bad_symbol(symbol: char) {
        en: "“{symbol}” cannot be a symbol. Use digits, the letters A to Z, and ranges like 1-6.",
        ja: "「{symbol}」は記号にできません。数字、A〜Z、1-6のような範囲が使えます。",
        fr: "« {symbol} » ne peut pas être un symbole. Utilisez des chiffres, les lettres A à Z et des plages comme 1-6.",
    }
    bad_range(first: char, last: char) {
        en: "{first}-{last} is not a range. Write rising digits or letters, like 1-6 or A-H.",
        ja: "{first}-{last}は範囲になりません。1-6やA-Hのように昇順で指定してください。",
        fr: "{first}-{last} n’est pas une plage. Écrivez-la dans l’ordre croissant, comme 1-6 ou A-H.",
    }
    duplicate_symbol(symbol: char) {
        en: "The symbol {symbol} is listed twice.",
        ja: "記号{symbol}が2回指定されています。",
        fr: "Le symbole {symbol} figure deux fois.",
    }
    too_many_symbols(count: usize) {
        en: "{count} symbols are too many. The most is 26.",
        ja: "記号が{count}種類あります。使えるのは26種類までです。",
        fr: "{count} symboles, c’est trop. Le maximum est 26.",
    }
    symbols_and_colours {
        en: "Give symbols or colours, not both.",
        ja: "symbolsとcoloursは同時に指定できません。",
        fr: "Indiquez symbols ou colours, mais pas les deux.",
    }
    too_few_symbols(length: usize, symbols: usize) {
        en: "A code cannot have {length} different symbols out of {symbols}. Add symbols or allow repeats.",
        ja: "{symbols}種類の記号では、重複なしの{length}桁は作れません。記号を増やすか、重複を許可してください。",
        fr: "Un code ne peut pas avoir {length} symboles différents parmi {symbols}. Ajoutez des symboles ou permettez les doublons.",
    }
    guesses_stricter {
        en: "If the secret may repeat a symbol, a guess must be allowed to as well.",
        ja: "正解に重複を許可する場合は、回答にも許可してください。",
        fr: "Si le secret peut répéter un symbole, un essai doit le pouvoir aussi.",
    }
    only_zero {
        en: "0 is the only symbol, so the secret has to start with it.",
        ja: "記号が0だけなので、先頭の0を禁止できません。",
        fr: "0 est le seul symbole : le secret doit donc commencer par 0.",
    }
}

impl Lang {
    pub fn guess_error(self, error: GuessError, rules: &Rules) -> String {
        match error {
            GuessError::Code(error) => self.code_error(error, rules),
            GuessError::AlreadyPlayed { row } => self.already_played(row),
            GuessError::Over => self.game_over().to_owned(),
        }
    }

    pub fn code_error(self, error: CodeError, rules: &Rules) -> String {
        match error {
            CodeError::TooShort { length, .. } => self.too_short(&self.symbols(length)),
            CodeError::TooLong { length, .. } => self.too_long(&self.symbols(length)),
            CodeError::UnknownSymbol { symbol } => {
                self.unknown_symbol(symbol, &symbol_range(rules))
            }
            CodeError::RepeatedSymbol { symbol } => self.repeated_symbol(symbol),
            CodeError::LeadingZero => self.leading_zero().to_owned(),
        }
    }

    pub fn rules_error(self, error: &RulesError) -> String {
        use RulesError::*;
        match *error {
            UnknownRule { ref name } => self.unknown_rule(&clip(name)),
            UnknownPreset { ref value } => {
                let presets: Vec<_> = Preset::ALL.iter().map(|preset| preset.name()).collect();
                self.bad_choice("preset", value, &presets)
            }
            BadLength { ref value } => self.bad_length(&clip(value)),
            BadColours { ref value } => self.bad_colours(&clip(value)),
            BadMaxGuesses { ref value } => self.bad_limit(&clip(value)),
            BadScoring { ref value } => {
                self.bad_choice("scoring", value, &["standard", "presence"])
            }
            NotYesOrNo { name, ref value } => self.bad_choice(name, value, &["yes", "no"]),
            NoSymbols => self.no_symbols().to_owned(),
            LoneDigit { digit } => self.lone_digit(digit),
            BadSymbol { symbol } => self.bad_symbol(symbol),
            BadRange { first, last } => self.bad_range(first, last),
            DuplicateSymbol { symbol } => self.duplicate_symbol(symbol),
            TooManySymbols { count } => self.too_many_symbols(count),
            SymbolsAndColours => self.symbols_and_colours().to_owned(),
            TooFewSymbols { length, symbols } => self.too_few_symbols(length, symbols),
            GuessesStricterThanSecret => self.guesses_stricter().to_owned(),
            OnlyZero => self.only_zero().to_owned(),
        }
    }

    pub fn link_error(self, error: &LinkError) -> String {
        match error {
            LinkError::UnknownPage(page) => self.unknown_page(&clip(page)),
            LinkError::BadDisplay(value) => self.bad_choice("display", value, &["text", "colours"]),
            LinkError::BadStrategy(value) => {
                let names: Vec<_> = Strategy::ALL.iter().map(|strategy| strategy.name()).collect();
                self.bad_choice("strategy", value, &names)
            }
            LinkError::BadMode(value) => {
                self.bad_choice("mode", value, &["classic", "adversary", "puzzle"])
            }
            LinkError::BadOpponent(value) => {
                self.bad_choice("opponent", value, &Opponent::ALL.map(Opponent::name))
            }
            LinkError::Rules(error) => self.rules_error(error),
            LinkError::BadDate(value) => self.bad_date(&clip(value)),
            LinkError::NotForDaily(name) => self.not_for_daily(&clip(name)),
            LinkError::DayToCome(date) => self.day_to_come(&self.date(*date)),
            LinkError::BeforeFirstDay => self.before_first_day(&self.date(daily::FIRST_DAY)),
            LinkError::Challenge(ChallengeError::Damaged) => self.challenge_damaged().to_owned(),
            LinkError::Challenge(ChallengeError::Newer) => self.challenge_newer().to_owned(),
        }
    }

    fn bad_choice(self, name: &str, value: &str, choices: &[&str]) -> String {
        self.not_one_of(name, &clip(value), &choices.join(", "))
    }
}

/// Enough of the user's text to recognise it by.
pub(super) fn clip(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.to_owned(),
    }
}
