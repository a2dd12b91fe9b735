//! Reading and copying a game as text, and why a row or a transcript is refused.

use super::Lang;
use code_breaker::notation::{ReadError, Role, RowError};
use code_breaker::{Clue, Feedback, Rules};

messages! {
    paste_or_open { en: "Paste or open a game", ja: "記録を貼る・開く", fr: "Coller ou ouvrir une partie" }
    transcript { en: "Transcript", ja: "ゲームの記録", fr: "Texte de la partie" }
    transcript_help {
        en: "One guess a line, with its feedback in any usual form: 0H1B, 0A1B, 0 bulls 1 cow, 0-1. CSV works too.",
        ja: "1行に1つ、回答と判定を書きます。0H1B、0EAT 1BITE、0ヒット1ブロー、0-1、CSVなどを読めます。",
        fr: "Un essai par ligne, avec sa réponse sous une forme courante : 0 bien placé 1 mal placé, 0-1, 0H1B. Le CSV convient aussi.",
    }
    open_file { en: "Open a file", ja: "ファイルを開く", fr: "Ouvrir un fichier" }
    use_rows { en: "Use these rows", ja: "この行を使う", fr: "Utiliser ces lignes" }
    replace_rows { en: "Replace my rows", ja: "今の行と置き換える", fr: "Remplacer mes lignes" }
    what_was_read { en: "What was read", ja: "読み取った内容", fr: "Ce qui a été lu" }
    skipped_title(text: &str) {
        en: "Skipped as a title or remark: {text}",
        ja: "見出し・備考として除外：{text}",
        fr: "Titre ou remarque ignoré : {text}",
    }
    skipped_header(text: &str) { en: "Header: {text}", ja: "列名：{text}", fr: "En-tête : {text}" }
    skipped_comment(text: &str) {
        en: "Skipped as a comment: {text}",
        ja: "コメントとして除外：{text}",
        fr: "Commentaire ignoré : {text}",
    }
    copy_as_text { en: "Copy as text", ja: "テキストとしてコピー", fr: "Copier en texte" }
    copied { en: "Copied to the clipboard.", ja: "クリップボードにコピーしました。", fr: "Copié dans le presse-papiers." }
    copy_by_hand {
        en: "This browser does not let the page use the clipboard. Copy the text above yourself.",
        ja: "このブラウザーではクリップボードを使えません。上のテキストを手動でコピーしてください。",
        fr: "Ce navigateur refuse l’accès au presse-papiers. Copiez vous-même le texte ci-dessus.",
    }

    file_unreadable {
        en: "The browser could not read this file.",
        ja: "ブラウザーがこのファイルを読み込めませんでした。",
        fr: "Le navigateur n’a pas pu lire ce fichier.",
    }
    too_many_bytes {
        en: "This is larger than 1 MB, the most that can be read.",
        ja: "1 MBを超えているため読み込めません。",
        fr: "Ce texte dépasse 1 Mo, le maximum lisible.",
    }
    too_many_rows {
        en: "A game holds at most 1,000 rows.",
        ja: "1つのゲームは1,000行までです。",
        fr: "Une partie compte au plus 1 000 lignes.",
    }
    at_line(line: usize, cause: &str) { en: "Line {line}: {cause}", ja: "{line}行目：{cause}", fr: "Ligne {line} : {cause}" }
    not_text {
        en: "This is not text in UTF-8, UTF-16 or Windows-1252. If it is Shift-JIS or a workbook, save it as UTF-8 text or CSV.",
        ja: "UTF-8、UTF-16、Windows-1252のテキストではありません。Shift-JISやブックは、UTF-8のテキストかCSVで保存してください。",
        fr: "Ce n’est pas du texte en UTF-8, UTF-16 ou Windows-1252. Enregistrez un classeur ou du Shift-JIS en texte UTF-8 ou en CSV.",
    }
    no_feedback {
        en: "This guess has no feedback. Give both its hits and its blows.",
        ja: "この回答には判定がありません。ヒットとブローの両方が必要です。",
        fr: "Cet essai n’a pas de réponse. Donnez ses bien placés et ses mal placés.",
    }
    no_guess { en: "This feedback has no guess.", ja: "この判定には回答がありません。", fr: "Cette réponse n’a pas d’essai." }
    bad_feedback(text: &str) {
        en: "“{text}” cannot be read as one feedback. Write it like 0H1B.",
        ja: "「{text}」を1つの判定として読めません。0H1Bのように書いてください。",
        fr: "« {text} » ne se lit pas comme une réponse. Écrivez par exemple 0B 1M.",
    }
    lone_b(count: u8) {
        en: "A lone B could be a blow, a bull or a black peg. Write 0H{count}B or {count}H0B.",
        ja: "Bだけでは、ブロー・ブル・黒ピンのどれか分かりません。0H{count}Bか{count}H0Bと書いてください。",
        fr: "Un B seul peut désigner un bien ou un mal placé. Écrivez {count}B 0M ou 0B {count}M.",
    }
    unclear_number {
        en: "The first number could be a row number or part of the guess. Number rows like “1.”",
        ja: "最初の数が行番号か回答の一部か分かりません。行番号は「1.」のように書いてください。",
        fr: "Le premier nombre peut être un numéro de ligne ou une partie de l’essai. Numérotez ainsi : « 1. »",
    }
    unclear_columns {
        en: "The heading does not tell which column is which. Name them guess, hits and blows, or write feedback like 0H1B.",
        ja: "見出しから列の意味が分かりません。列名をguess、hits、blowsにするか、判定を0H1Bのように書いてください。",
        fr: "L’en-tête ne dit pas quelle colonne est laquelle. Nommez-les essai, bien placés et mal placés.",
    }
    unreadable(text: &str) {
        en: "“{text}” cannot be read as a guess and its feedback. Put # before a line that is no row.",
        ja: "「{text}」を回答と判定として読めません。回答でない行は先頭に#を付けてください。",
        fr: "« {text} » ne se lit pas comme un essai et sa réponse. Mettez # devant une ligne qui n’en est pas un.",
    }
    impossible(feedback: &str, guess: &str, reason: &str) {
        en: "No code can give {feedback} for {guess}{reason}.",
        ja: "{guess}が{feedback}になるコードはありません{reason}。",
        fr: "Aucun code ne peut donner {feedback} pour {guess}{reason}.",
    }
    more_than_positions {
        en: ": that is more than there are positions",
        ja: "（合計が桁数を超えています）",
        fr: " : c’est plus qu’il n’y a de positions",
    }
    nowhere_to_go {
        en: ": the one blow has no other place to go",
        ja: "（ブローの記号を移せる位置がありません）",
        fr: " : le seul mal placé n’a pas d’autre place où aller",
    }
    under_these_rules { en: " under these rules", ja: "（このルールの場合）", fr: " avec ces règles" }
    feedback_words(hits: &str, blows: &str) { en: "{hits} and {blows}", ja: "{hits}{blows}", fr: "{hits} et {blows}" }
}

plurals! {
    rows_read(n) { en: "{n} row read." | "{n} rows read.", ja: "{n}行を読み取りました。", fr: "{n} essai lu." | "{n} essais lus." }
    lines_skipped(n) {
        en: "{n} line skipped." | "{n} lines skipped.",
        ja: "{n}行を除外しました。",
        fr: "{n} ligne ignorée." | "{n} lignes ignorées.",
    }
    lost_zero(n, guess: &str) {
        en: "{guess} is one digit short. A spreadsheet may have dropped a leading 0."
            | "{guess} is {n} digits short. A spreadsheet may have dropped a leading 0.",
        ja: "{guess}は{n}桁足りません。表計算ソフトが先頭の0を消した可能性があります。",
        fr: "Il manque un chiffre à {guess}. Un tableur a peut-être supprimé un 0 initial."
            | "Il manque {n} chiffres à {guess}. Un tableur a peut-être supprimé un 0 initial.",
    }
}

impl Lang {
    /// `1 hit and 2 blows`
    pub fn feedback(self, feedback: Feedback) -> String {
        self.feedback_words(&self.hits(feedback.hits.into()), &self.blows(feedback.blows.into()))
    }

    pub fn skipped(self, role: Role, text: &str) -> String {
        match role {
            Role::Title => self.skipped_title(text),
            Role::Header => self.skipped_header(text),
            Role::Comment => self.skipped_comment(text),
        }
    }

    /// Why a row was not added; without a cause, the board is full.
    pub fn refusal(self, cause: Option<&RowError>, rules: &Rules) -> String {
        cause.map_or(self.too_many_rows().to_owned(), |cause| self.row_error(cause, rules))
    }

    pub fn read_error(self, error: &ReadError, rules: &Rules) -> String {
        match error {
            ReadError::TooLarge => self.too_many_bytes().to_owned(),
            ReadError::TooManyRows => self.too_many_rows().to_owned(),
            ReadError::NotText { line } => self.at_line(*line, self.not_text()),
            ReadError::Line { line, cause } => self.at_line(*line, &self.row_error(cause, rules)),
            ReadError::Impossible { line, clue, .. } => {
                self.at_line(*line, &self.impossible_clue(clue, rules))
            }
        }
    }

    fn row_error(self, error: &RowError, rules: &Rules) -> String {
        match error {
            RowError::BadGuess(error) => self.code_error(*error, rules),
            RowError::LostZero { guess, missing } => self.lost_zero(*missing, guess),
            RowError::NoFeedback => self.no_feedback().to_owned(),
            RowError::NoGuess => self.no_guess().to_owned(),
            RowError::BadFeedback { text } => self.bad_feedback(text),
            RowError::LoneB { count } => self.lone_b(*count),
            RowError::UnclearNumber => self.unclear_number().to_owned(),
            RowError::UnclearColumns => self.unclear_columns().to_owned(),
            RowError::Unreadable { text } => self.unreadable(text),
            RowError::Impossible { clue } => self.impossible_clue(clue, rules),
        }
    }

    fn impossible_clue(self, &Clue { guess, feedback }: &Clue, rules: &Rules) -> String {
        let (hits, blows) = (usize::from(feedback.hits), usize::from(feedback.blows));
        let reason = if hits + blows > rules.length() {
            self.more_than_positions()
        } else if blows == 1 && hits + 1 == rules.length() {
            self.nowhere_to_go()
        } else {
            self.under_these_rules()
        };
        self.impossible(&self.feedback(feedback), &rules.format_code(&guess), reason)
    }
}
