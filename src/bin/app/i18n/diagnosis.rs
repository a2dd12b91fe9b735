//! Rows that no code fits. What the solver has not proved is never worded as a proof.

use super::Lang;
use code_breaker::solver::{Convention, Diagnosis};
use code_breaker::{HintError, Scoring};

messages! {
    rows_contradict { en: "The rows contradict each other", ja: "行が矛盾しています", fr: "Les lignes se contredisent" }
    no_code_found { en: "No code found", ja: "コードが見つかりません", fr: "Aucun code trouvé" }
    checking_rows { en: "Checking the rows…", ja: "行を調べています…", fr: "Examen des lignes…" }
    row_number(row: usize) { en: "Row {row}", ja: "{row}行目", fr: "Ligne {row}" }
    row_untrue(row: &str) {
        en: "Row {row} cannot be true under these rules.",
        ja: "{row}行目は、このルールでは成り立ちません。",
        fr: "La ligne {row} ne peut pas être vraie avec ces règles.",
    }
    both_untrue(first: &str, last: &str) {
        en: "Rows {first} and {last} cannot both be true.",
        ja: "{first}行目と{last}行目は両立しません。",
        fr: "Les lignes {first} et {last} ne peuvent pas être vraies toutes les deux.",
    }
    all_untrue(first: &str, last: &str) {
        en: "Rows {first} and {last} cannot all be true.",
        ja: "{first}、{last}行目がすべて正しいことはありえません。",
        fr: "Les lignes {first} et {last} ne peuvent pas être toutes vraies.",
    }
    in_conflict { en: "conflict", ja: "矛盾", fr: "conflit" }
    correct_one {
        en: "Any one of these corrections would do. The nearest come first.",
        ja: "次のどれか1つに直せば解消します（近い順）。",
        fr: "Une seule de ces corrections suffit. Les plus proches d’abord.",
    }
    instead_of(feedback: &str) { en: "not {feedback} but", ja: "{feedback}ではなく", fr: "non pas {feedback} mais" }
    no_single_row {
        en: "Correcting one row’s feedback is not enough. Check the guesses and the rules, or switch off the rows you doubt.",
        ja: "1行の判定を直すだけでは解消しません。回答とルールを確認するか、怪しい行を無効にしてください。",
        fr: "Corriger la réponse d’une seule ligne ne suffit pas. Vérifiez les essais et les règles, ou désactivez les lignes douteuses.",
    }
    not_all_checked {
        en: "This board is too large to check every row and every correction.",
        ja: "盤面が大きいため、すべての行と修正案は調べきれていません。",
        fr: "Ce plateau est trop grand pour vérifier toutes les lignes et toutes les corrections.",
    }

    other_conventions {
        en: "Every row fits if you count another way:",
        ja: "次の数え方なら、すべての行が成り立ちます。",
        fr: "Tout concorde en comptant autrement :",
    }
    allow_repeats { en: "Allow repeats", ja: "重複ありにする", fr: "Permettre les doublons" }
    use_presence { en: "Use presence scoring", ja: "有無判定にする", fr: "Compter par présence" }
    about_presence {
        en: "Every symbol that is anywhere in the secret counts, however often it is played",
        ja: "正解に含まれる記号は、何個使ってもすべて数える",
        fr: "Tout symbole présent dans le secret compte, même joué plusieurs fois",
    }
    use_standard { en: "Use standard scoring", ja: "標準の判定にする", fr: "Compter de façon standard" }
    about_standard {
        en: "Each symbol of the secret answers only once",
        ja: "正解の各記号は1回だけ数える",
        fr: "Chaque symbole du secret ne répond qu’une fois",
    }
    swap { en: "Swap hits and blows", ja: "ヒットとブローを入れ替える", fr: "Inverser les deux nombres" }
    about_swap {
        en: "The game gives the blows first",
        ja: "ブローが先に表示されるゲーム",
        fr: "Le jeu donne d’abord les mal placés",
    }
    second_counts_all {
        en: "Read the second number as all matches",
        ja: "2つ目の数を一致の合計とみなす",
        fr: "Lire le second nombre comme un total",
    }
    about_second_counts_all {
        en: "The game counts the hits in it too",
        ja: "2つ目の数にヒットも含まれるゲーム",
        fr: "Le jeu y compte aussi les bien placés",
    }

    know_secret { en: "I know the secret", ja: "正解を知っている", fr: "Je connais le secret" }
    secret_help {
        en: "Every mis-scored row will be marked with its right feedback.",
        ja: "判定が違う行に、正しい判定を表示します。",
        fr: "Chaque ligne mal notée sera signalée, avec sa bonne réponse.",
    }
    check_rows { en: "Check the rows", ja: "行を調べる", fr: "Vérifier les lignes" }
    should_be(feedback: &str) { en: "should be {feedback}", ja: "正しくは{feedback}", fr: "devrait être {feedback}" }
    all_scored_right(secret: &str) {
        en: "Against {secret}, every row is right.",
        ja: "正解が{secret}なら、すべての行が正しい判定です。",
        fr: "Face à {secret}, toutes les lignes sont justes.",
    }
    correct_all { en: "Correct", ja: "修正", fr: "Corriger" }
    done { en: "Done", ja: "完了", fr: "Terminé" }
}

plurals! {
    mis_scored(n, secret: &str) {
        en: "Against {secret}, {n} row is wrong." | "Against {secret}, {n} rows are wrong.",
        ja: "正解が{secret}なら、{n}行の判定が違います。",
        fr: "Face à {secret}, {n} ligne est fausse." | "Face à {secret}, {n} lignes sont fausses.",
    }
}

impl Lang {
    pub fn impasse_title(self, impasse: HintError) -> &'static str {
        if impasse == HintError::Contradiction {
            self.rows_contradict()
        } else {
            self.no_code_found()
        }
    }

    /// The rows that are proved to clash, else as much as the solver knows.
    pub fn impasse(self, impasse: HintError, diagnosis: Option<&Diagnosis>) -> String {
        let conflict = diagnosis.map_or(&[][..], |diagnosis| &diagnosis.conflict);
        let rows: Vec<_> = conflict.iter().map(|row| (row + 1).to_string()).collect();
        match &rows[..] {
            [] if impasse == HintError::Contradiction => self.contradiction().to_owned(),
            [] => self.none_found().to_owned(),
            [row] => self.row_untrue(row),
            [first, last] => self.both_untrue(first, last),
            [first @ .., last] => {
                self.all_untrue(&first.join(if self == Self::Ja { "、" } else { ", " }), last)
            }
        }
    }

    /// What switching to the convention does, and what the convention is.
    pub fn convention(self, convention: Convention) -> (&'static str, &'static str) {
        match convention {
            Convention::Repeats => (self.allow_repeats(), self.field_repeats()),
            Convention::Scoring(Scoring::Presence) => (self.use_presence(), self.about_presence()),
            Convention::Scoring(Scoring::Standard) => (self.use_standard(), self.about_standard()),
            Convention::Swapped => (self.swap(), self.about_swap()),
            Convention::SecondCountsAll => {
                (self.second_counts_all(), self.about_second_counts_all())
            }
        }
    }
}
