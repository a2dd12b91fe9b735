//! The review, in words for someone who has never heard of entropy.

use super::Lang;
use crate::state::hint::Failure;
use crate::state::review::Summary;
use code_breaker::analysis::Grade;

messages! {
    review { en: "Review", ja: "振り返り", fr: "Analyse" }
    reviewing { en: "Grading each guess…", ja: "各回答を評価中…", fr: "Évaluation des essais…" }
    graded_guesses { en: "Graded guesses", ja: "各回答の評価", fr: "Essais évalués" }
    nothing_to_grade {
        en: "No guess was played, so there is nothing to grade.",
        ja: "回答がないため、評価するものはありません。",
        fr: "Aucun essai n’a été joué : il n’y a rien à évaluer.",
    }

    skill { en: "Skill", ja: "実力", fr: "Choix" }
    luck { en: "Luck", ja: "運", fr: "Chance" }
    codes_possible { en: "Codes left", ja: "候補数", fr: "Codes" }
    cost(guesses: &str) { en: "cost {guesses}", ja: "{guesses}回の損", fr: "perte {guesses}" }
    saved(guesses: &str) { en: "saved {guesses}", ja: "{guesses}回の得", fr: "gain {guesses}" }
    no_loss { en: "no loss", ja: "損なし", fr: "sans perte" }
    even_luck { en: "even", ja: "損得なし", fr: "neutre" }
    best_was { en: "Best here:", ja: "ここでの最善手：", fr: "Le meilleur ici :" }
    strongest_found { en: "Strongest found:", ja: "見つかった最強の手：", fr: "Le plus fort trouvé :" }
    best_without_limit {
        en: "Best for the guesses you had left. With no limit:",
        ja: "残り回数を考えると最善です。回数制限がなければ：",
        fr: "Le meilleur pour les essais qui restaient. Sans limite :",
    }
    told_nothing {
        en: "Its reply was known in advance.",
        ja: "結果は回答する前から分かっていました。",
        fr: "Sa réponse était connue d’avance.",
    }
    not_the_secret(row: usize) {
        en: "Row {row} had ruled it out as the secret.",
        ja: "正解でないことは{row}行目で分かっていました。",
        fr: "La ligne {row} excluait que ce soit le secret.",
    }
    good_probe(row: usize) {
        en: "Row {row} had ruled it out as the secret, but it was a useful probe.",
        ja: "正解でないことは{row}行目で分かっていましたが、有効な探りの一手です。",
        fr: "La ligne {row} excluait que ce soit le secret, mais c’était une sonde utile.",
    }
    estimate_note {
        en: "Rows marked “Estimate” had too many codes left to work out exactly. They are graded by how evenly the guess splits those codes, against the strongest guess the solver found.",
        ja: "「推定値」の行は、候補が多すぎて正確には計算できません。候補をどれだけ均等に分けるかを、ソルバーが見つけた最も強い手と比べて評価しています。",
        fr: "Aux lignes marquées « Estimation », il restait trop de codes pour un calcul exact. L’essai y est jugé sur sa façon de répartir ces codes en groupes égaux, face au plus fort trouvé par le solveur.",
    }

    chart_title { en: "Guesses saved and lost", ja: "得した回数・損した回数", fr: "Essais gagnés et perdus" }
    chart_description {
        en: "A bar chart of skill and luck in each row. The list that follows has the same figures.",
        ja: "各行の実力と運の棒グラフ。同じ数値がこの後の一覧にあります。",
        fr: "Diagramme du choix et de la chance à chaque ligne. La liste qui suit donne les mêmes chiffres.",
    }
    row_axis { en: "Row", ja: "行", fr: "Ligne" }

    best_play_needs(guesses: &str) {
        en: "Best play needs {guesses} guesses on average.",
        ja: "最善を尽くすと平均{guesses}回かかります。",
        fr: "En jouant au mieux, il faut en moyenne {guesses} essais.",
    }
    choices_cost(guesses: &str) {
        en: "Your choices added {guesses}",
        ja: "あなたの選択で{guesses}回増え",
        fr: "Vos choix en ont ajouté {guesses}",
    }
    choices_saved(guesses: &str) {
        en: "Your choices saved {guesses}",
        ja: "あなたの選択で{guesses}回減り",
        fr: "Vos choix en ont épargné {guesses}",
    }
    choices_perfect {
        en: "Your choices lost nothing",
        ja: "あなたの選択に損はなく",
        fr: "Vos choix n’ont rien coûté",
    }
    luck_cost(guesses: &str) {
        en: ", and bad luck added {guesses}.",
        ja: "、不運で{guesses}回増えました。",
        fr: ", et la malchance en a ajouté {guesses}.",
    }
    luck_saved(guesses: &str) {
        en: ", and good luck saved {guesses}.",
        ja: "、幸運で{guesses}回減りました。",
        fr: ", et la chance en a épargné {guesses}.",
    }
    luck_even {
        en: ", and luck made no difference.",
        ja: "、運の影響はありませんでした。",
        fr: ", et la chance n’a rien changé.",
    }

    how_to_read { en: "How guesses are graded", ja: "評価のしくみ", fr: "Comment les essais sont évalués" }
    skill_about {
        en: "How many more guesses your choice needs than the best one, on average over every secret that was still possible. The reply you got has no part in it.",
        ja: "あなたの手が最善手より何回多くかかるかを、その時点の候補すべてで平均した値。実際の結果には左右されません。",
        fr: "Les essais que votre choix demande en plus du meilleur, en moyenne sur tous les secrets encore possibles. La réponse reçue n’y entre pas.",
    }
    luck_about {
        en: "How much more, or less, the reply helped than an average reply to the same guess.",
        ja: "実際の結果が、同じ手への平均的な結果よりどれだけ有利（不利）だったか。",
        fr: "Ce que la réponse a apporté de plus, ou de moins, qu’une réponse moyenne au même essai.",
    }
    grade_best { en: "Best", ja: "最善", fr: "Optimal" }
    grade_good { en: "Good", ja: "好手", fr: "Bon" }
    grade_inaccuracy { en: "Inaccuracy", ja: "疑問手", fr: "Imprécision" }
    grade_mistake { en: "Mistake", ja: "悪手", fr: "Erreur" }
    grade_wasted { en: "Wasted", ja: "無駄", fr: "Inutile" }
    best_about {
        en: "No guess was better, or none for the guesses you had left.",
        ja: "これより良い手はありません（残り回数を考えた場合を含む）。",
        fr: "Aucun essai n’était meilleur, ou aucun pour les essais qui restaient.",
    }
    good_about { en: "Cost less than 0.1 guesses.", ja: "損は0.1回未満。", fr: "Coûte moins de 0,1 essai." }
    inaccuracy_about { en: "Cost less than 0.3.", ja: "損は0.3回未満。", fr: "Coûte moins de 0,3." }
    mistake_about { en: "Cost 0.3 or more.", ja: "損は0.3回以上。", fr: "Coûte 0,3 ou plus." }

    how_would_the_solver {
        en: "How would the solver have played?",
        ja: "ソルバーならどう解いた？",
        fr: "Comment le solveur aurait-il joué ?",
    }
    solvers_game { en: "The solver’s game", ja: "ソルバーのプレイ", fr: "La partie du solveur" }
    replay_about {
        en: "Against the same secret. Like you, it sees only the replies.",
        ja: "正解は同じです。あなたと同じく、見えるのは判定結果だけです。",
        fr: "Contre le même secret. Comme vous, il ne voit que les réponses.",
    }
    next_guess { en: "Next guess", ja: "次の一手", fr: "Essai suivant" }
    show_all { en: "Show all", ja: "すべて表示", fr: "Tout afficher" }
    start_over { en: "Start over", ja: "最初から", fr: "Recommencer" }
    past_the_limit {
        en: "That is past the guess limit.",
        ja: "回数制限は超えています。",
        fr: "C’est au-delà de la limite.",
    }

    study_no_worker {
        en: "The solver could not start: its files did not load, or this browser blocks workers.",
        ja: "ソルバーを起動できません。ファイルを読み込めないか、ブラウザーがワーカーを禁止しています。",
        fr: "Le solveur n’a pas pu démarrer : ses fichiers n’ont pas été chargés, ou ce navigateur bloque les workers.",
    }
    study_crashed {
        en: "The solver stopped unexpectedly.",
        ja: "ソルバーが予期せず停止しました。",
        fr: "Le solveur s’est arrêté de façon inattendue.",
    }
}

plurals! {
    you_took(n) {
        en: "You found it in {n} guess." | "You found it in {n} guesses.",
        ja: "{n}回で当てました。",
        fr: "Vous avez trouvé en {n} essai." | "Vous avez trouvé en {n} essais.",
    }
    solver_took(n) {
        en: "The solver found it in {n} guess." | "The solver found it in {n} guesses.",
        ja: "ソルバーは{n}回で当てました。",
        fr: "Le solveur a trouvé en {n} essai." | "Le solveur a trouvé en {n} essais.",
    }
}

impl Lang {
    pub fn grade(self, grade: Grade) -> &'static str {
        match grade {
            Grade::Best => self.grade_best(),
            Grade::Good => self.grade_good(),
            Grade::Inaccuracy => self.grade_inaccuracy(),
            Grade::Mistake => self.grade_mistake(),
            Grade::Wasted => self.grade_wasted(),
        }
    }

    pub fn grade_about(self, grade: Grade) -> &'static str {
        match grade {
            Grade::Best => self.best_about(),
            Grade::Good => self.good_about(),
            Grade::Inaccuracy => self.inaccuracy_about(),
            Grade::Mistake => self.mistake_about(),
            Grade::Wasted => self.told_nothing(),
        }
    }

    /// The size of a gain or a loss, unless it is none.
    fn amount(self, guesses: f64, exact: bool, in_words: bool) -> Option<String> {
        Some(match guesses.abs() {
            ..1e-9 => return None,
            ..0.005 => ["<", &self.hundredths(0.01)].concat(),
            size if exact => self.hundredths(size),
            size if in_words => self.about(&self.hundredths(size)),
            size => ["≈", &self.hundredths(size)].concat(),
        })
    }

    /// `saved 0.47` or `cost 0.26`, unless it is neither.
    pub fn effect(self, saved: f64, exact: bool) -> Option<String> {
        let amount = self.amount(saved, exact, false)?;
        Some(if saved > 0.0 { self.saved(&amount) } else { self.cost(&amount) })
    }

    pub fn closing(self, &Summary { won_in, expected, loss, luck, exact }: &Summary) -> String {
        let skill = match self.amount(loss, exact, true) {
            None => self.choices_perfect().to_owned(),
            Some(amount) if loss > 0.0 => self.choices_cost(&amount),
            Some(amount) => self.choices_saved(&amount),
        };
        let luck = match self.amount(luck, exact, true) {
            None => self.luck_even().to_owned(),
            Some(amount) if luck > 0.0 => self.luck_saved(&amount),
            Some(amount) => self.luck_cost(&amount),
        };
        let par = self.amount(expected, exact, true).map(|guesses| self.best_play_needs(&guesses));
        let sentences = [won_in.map(|guesses| self.you_took(guesses)), par, Some(skill + &luck)];
        self.sentences(sentences.into_iter().flatten())
    }

    pub fn replay_result(self, guesses: usize, limit: Option<usize>) -> String {
        let late = limit.filter(|&limit| limit < guesses).map(|_| self.past_the_limit().to_owned());
        self.sentences([Some(self.solver_took(guesses)), late].into_iter().flatten())
    }

    /// A failure where no game is being played.
    pub fn study_failure(self, failure: Failure) -> String {
        match failure {
            Failure::NoWorker => self.study_no_worker().to_owned(),
            Failure::Crashed => self.study_crashed().to_owned(),
            _ => self.failure(failure),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Lang::En;

    #[test]
    fn a_small_loss_is_not_shown_as_none_and_rounding_noise_is() {
        let effect = |saved, exact| En.effect(saved, exact).unwrap_or_default();
        assert_eq!([effect(-0.001, true), effect(1e-15, true)], ["cost <0.01", ""]);
        assert_eq!([effect(0.4653, true), effect(-0.26, false)], ["saved 0.47", "cost ≈0.26"]);
    }
}
