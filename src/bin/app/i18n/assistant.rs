//! The assistant's board, its menu and its link.

use super::Lang;
use super::errors::clip;
use crate::state::assistant::link::Damage;
use crate::state::assistant::{Assistant, Notice};
use code_breaker::solver::Convention;

messages! {
    who_guesses { en: "Who guesses", ja: "回答する人", fr: "Qui devine" }
    mode_enter { en: "I guess", ja: "自分が当てる", fr: "Je devine" }
    mode_solver { en: "The solver guesses", ja: "ソルバーが当てる", fr: "Le solveur devine" }
    welcome_enter {
        en: "Stuck in another game? Enter each guess and the feedback it got.",
        ja: "ほかのゲームで行き詰まったら、回答とその判定を1行ずつ入力してください。",
        fr: "Bloqué dans un autre jeu ? Saisissez chaque essai et sa réponse.",
    }
    welcome_solver {
        en: "Think of a code. The solver guesses, and you only answer.",
        ja: "コードを1つ思い浮かべてください。ソルバーの回答を判定するだけです。",
        fr: "Pensez à un code. Le solveur devine, vous ne faites que répondre.",
    }
    hits_title { en: "Hits", ja: "ヒット", fr: "Bien placés" }
    blows_title { en: "Blows", ja: "ブロー", fr: "Mal placés" }
    add_row { en: "Add row", ja: "行を追加", fr: "Ajouter" }
    save_row { en: "Save row", ja: "行を保存", fr: "Enregistrer" }
    answer { en: "Answer", ja: "判定する", fr: "Répondre" }
    edit_row { en: "Edit this row", ja: "この行を編集", fr: "Modifier cette ligne" }
    switch_off { en: "Switch off", ja: "無効にする", fr: "Désactiver" }
    switch_on { en: "Switch on", ja: "有効にする", fr: "Réactiver" }
    remove { en: "Remove", ja: "行を削除", fr: "Supprimer" }
    cancel { en: "Cancel", ja: "キャンセル", fr: "Fermer" }
    undo { en: "Undo", ja: "元に戻す", fr: "Annuler" }
    off { en: "off", ja: "無効", fr: "désactivée" }
    menu { en: "Menu", ja: "メニュー", fr: "Menu" }
    clear_rows { en: "Clear the rows", ja: "すべての行を消す", fr: "Effacer les lignes" }
    link_holds_it {
        en: "The page’s address holds the rules and every row: send it, or come back to it.",
        ja: "このページのアドレスにルールとすべての行が入っています。共有や再開に使えます。",
        fr: "L’adresse de la page contient les règles et toutes les lignes : envoyez-la, ou revenez-y.",
    }
    apply_rules { en: "Apply", ja: "適用", fr: "Appliquer" }

    try_this { en: "Try", ja: "おすすめ", fr: "Essayez" }
    code_is { en: "The code is", ja: "正解は", fr: "Le code est" }
    score_this { en: "How close is it?", ja: "判定は？", fr: "Votre réponse ?" }
    must_be_this { en: "This must be it.", ja: "これが正解のはずです。", fr: "C’est forcément lui." }
    no_answer { en: "No answer yet", ja: "結果がありません", fr: "Pas de résultat" }
    see_why { en: "See why", ja: "詳しく見る", fr: "Voir pourquoi" }

    switched_off(row: usize) {
        en: "Row {row} is off.",
        ja: "{row}行目を無効にしました。",
        fr: "Ligne {row} désactivée.",
    }
    switched_on(row: usize) {
        en: "Row {row} is on.",
        ja: "{row}行目を有効にしました。",
        fr: "Ligne {row} réactivée.",
    }
    removed(row: usize) {
        en: "Row {row} is removed.",
        ja: "{row}行目を削除しました。",
        fr: "Ligne {row} supprimée.",
    }
    corrected { en: "The rows are corrected.", ja: "行を修正しました。", fr: "Lignes corrigées." }
    undone { en: "Undone.", ja: "元に戻しました。", fr: "Annulé." }
    cleared { en: "The rows are cleared.", ja: "すべての行を消しました。", fr: "Lignes effacées." }
    rows_dropped {
        en: "The rows do not fit these rules. Undo brings them back.",
        ja: "このルールに合わないため行を消しました。「元に戻す」で復元できます。",
        fr: "Les lignes ne vont pas avec ces règles. « Annuler » les rétablit.",
    }
    rules_changed { en: "The rules are changed.", ja: "ルールを変更しました。", fr: "Règles modifiées." }
    swapped {
        en: "Rows converted. Swap the numbers of further rows too.",
        ja: "行を変換しました。以降の行も2つの数を入れ替えて入力してください。",
        fr: "Lignes converties. Inversez aussi les nombres des suivantes.",
    }
    subtracted {
        en: "Rows converted. In further rows, blows are the second number minus the hits.",
        ja: "行を変換しました。以降の行は、2つ目の数からヒットを引いてブローにしてください。",
        fr: "Lignes converties. Pour les suivantes, retirez les bien placés du second nombre.",
    }

    damaged_row(row: usize, text: &str) {
        en: "Row {row} of the link, “{text}”, is cut short or does not fit its rules.",
        ja: "リンクの{row}行目「{text}」が途中で切れているか、ルールに合いません。",
        fr: "La ligne {row} du lien, « {text} », est tronquée ou ne va pas avec ses règles.",
    }
    open_the_rest { en: "Open the readable rows", ja: "読める行だけ開く", fr: "Ouvrir les lignes lisibles" }
    ignore_link { en: "Ignore the link", ja: "リンクを無視する", fr: "Ignorer le lien" }

    tip_rows {
        en: "Tap a guess and its two numbers, or type 123 0H1B and press Enter.",
        ja: "回答と2つの数をタップするか、「123 0H1B」と入力してEnterを押します。",
        fr: "Touchez un essai puis ses deux nombres, ou tapez 123 0B 1M puis Entrée.",
    }
    tip_mending {
        en: "Tap a row to edit it, switch it off or remove it.",
        ja: "行を押すと、編集・無効化・削除ができます。",
        fr: "Touchez une ligne pour la modifier, la désactiver ou la supprimer.",
    }
    tip_contradiction {
        en: "If the rows contradict each other, the solver shows which, and what would fit.",
        ja: "行が矛盾しているときは、ソルバーが該当する行と修正案を示します。",
        fr: "Si les lignes se contredisent, le solveur montre lesquelles, et ce qui conviendrait.",
    }
}

plurals! {
    codes_left(n, count: &str) {
        en: "{count} code left" | "{count} codes left",
        ja: "残り{count}通り",
        fr: "Reste {count} code" | "Reste {count} codes",
    }
    found_in(n) {
        en: "Found in {n} guess!" | "Found in {n} guesses!",
        ja: "{n}回で見つかりました！",
        fr: "Trouvé en {n} essai !" | "Trouvé en {n} essais !",
    }
}

impl Lang {
    pub fn notice(self, notice: Notice, assistant: &Assistant) -> String {
        let position = &assistant.position;
        let text = |code| position.setup.rules.format_code(&code);
        let words = match notice {
            Notice::Row(clue) => return self.sentence(&self.row(&text(clue.guess), clue.feedback)),
            Notice::Switched(row, true) => return self.switched_on(row),
            Notice::Switched(row, false) => return self.switched_off(row),
            Notice::Removed(row) => return self.removed(row),
            Notice::Read(rows) => return self.rows_read(rows),
            Notice::Checked => {
                let Some(secret) = assistant.secret else { return String::new() };
                return match position.corrections(&secret).iter().flatten().count() {
                    0 => self.all_scored_right(&text(secret)),
                    wrong => self.mis_scored(wrong, &text(secret)),
                };
            }
            Notice::Diagnosed => {
                let Some(impasse) = assistant.impasse() else { return String::new() };
                return self.impasse(impasse, assistant.inquiry.diagnosis.as_ref());
            }
            Notice::Solved => {
                let Some((code, guesses)) = assistant.solution() else { return String::new() };
                let code = self.sentence(&[self.code_is(), " ", &text(code)].concat());
                return self.sentences([code, self.found_in(guesses)]);
            }
            Notice::Corrected => self.corrected(),
            Notice::Undone => self.undone(),
            Notice::Cleared => self.cleared(),
            Notice::RowsDropped => self.rows_dropped(),
            Notice::Converted(Convention::Swapped) => self.swapped(),
            Notice::Converted(Convention::SecondCountsAll) => self.subtracted(),
            Notice::Converted(Convention::Repeats | Convention::Scoring(_)) => self.rules_changed(),
        };
        words.to_owned()
    }

    pub fn damage(self, damage: &Damage) -> String {
        match damage {
            Damage::Game(error) => self.link_error(error),
            Damage::Mode(value) => self.not_one_of("mode", &clip(value), "enter, solver"),
            Damage::TooManyRows => self.too_many_rows().to_owned(),
            Damage::Row { number, text, .. } => self.damaged_row(*number, &clip(text)),
        }
    }
}
