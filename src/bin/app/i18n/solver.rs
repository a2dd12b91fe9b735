//! The hint panel. No wording here may claim more than the solver's answer does.

use super::Lang;
use crate::state::hint::Failure;
use code_breaker::solver::{Fact, Split, SureWin, WinChance};
use code_breaker::{Basis, Count, HintError, Strategy, Suggestion};

messages! {
    solver { en: "Solver", ja: "ソルバー", fr: "Solveur" }
    solver_intro {
        en: "Stuck? A nudge tells you one certain fact. A hint suggests a guess and shows what is still possible. The solver sees only your rows, never the secret.",
        ja: "行き詰まったら、「ひと押し」で確実な事実を1つ、「ヒント」でおすすめの回答と残りの候補を確認できます。ソルバーが見るのは履歴だけで、正解は知りません。",
        fr: "Besoin d’aide ? Un coup de pouce donne un seul fait certain. Un indice propose un essai et montre ce qui reste possible. Le solveur ne voit que vos lignes, jamais le secret.",
    }
    solver_done {
        en: "This game is over: there is nothing left to solve.",
        ja: "ゲームは終了しました。",
        fr: "La partie est terminée : il n’y a plus rien à chercher.",
    }
    nudge { en: "Nudge", ja: "ひと押し", fr: "Coup de pouce" }
    thinking { en: "Thinking…", ja: "計算中…", fr: "Calcul en cours…" }
    improving { en: "Still thinking…", ja: "さらに計算中…", fr: "Le calcul continue…" }
    stop { en: "Stop", ja: "停止", fr: "Arrêter" }
    stopped { en: "Stopped.", ja: "停止しました。", fr: "Calcul arrêté." }
    try_again { en: "Try again", ja: "再試行", fr: "Réessayer" }
    think_longer { en: "Think longer", ja: "もっと考える", fr: "Chercher plus loin" }
    may_improve {
        en: "More time may find more.",
        ja: "時間をかけると改善するかもしれません。",
        fr: "Avec plus de temps, il ferait peut-être mieux.",
    }

    about(count: &str) { en: "about {count}", ja: "約{count}", fr: "environ {count}" }
    estimate { en: "Estimate", ja: "推定値", fr: "Estimation" }
    left(count: &str) { en: "{count} left", ja: "残り{count}", fr: "reste {count}" }
    row_by_row { en: "Row by row", ja: "各行の後の候補数", fr: "Ligne par ligne" }

    suggestion { en: "Suggestion", ja: "おすすめ", fr: "Suggestion" }
    use_it { en: "Use", ja: "使う", fr: "Utiliser" }
    proven { en: "Proven best", ja: "最善（証明済み）", fr: "Optimal, prouvé" }
    proven_possible {
        en: "Proven best of the possible codes",
        ja: "候補の中で最善（証明済み）",
        fr: "Optimal parmi les codes possibles, prouvé",
    }
    heuristic { en: "Not proven", ja: "未証明", fr: "Non prouvé" }
    sampled { en: "From samples", ja: "標本による", fr: "Par échantillon" }
    could_be_secret { en: "Could be the secret", ja: "正解の可能性あり", fr: "Peut être le secret" }
    only_a_probe {
        en: "Only a probe, not the secret",
        ja: "探りの一手（正解ではない）",
        fr: "Simple sonde, pas le secret",
    }
    only_code {
        en: "It is the only code that fits every row.",
        ja: "すべての行に当てはまるコードはこれだけです。",
        fr: "C’est le seul code compatible avec toutes les lignes.",
    }
    fits {
        en: "It fits every row so far.",
        ja: "これまでのすべての行に当てはまります。",
        fr: "Il est compatible avec toutes les lignes jouées.",
    }
    the_codes(count: &str) { en: "the {count} codes", ja: "{count}通りの候補", fr: "les {count} codes" }
    a_sample(count: &str) {
        en: "a sample of {count} codes",
        ja: "{count}個の標本",
        fr: "un échantillon de {count} codes",
    }
    average(guesses: &str) {
        en: "With best play you need {guesses} more guesses on average.",
        ja: "最善を尽くすと、あと平均{guesses}回で当たります。",
        fr: "Nombre moyen d’essais en jouant au mieux : {guesses}.",
    }
    at_least(percent: &str) {
        en: "at least {percent}",
        ja: "少なくとも{percent}",
        fr: "au moins {percent}",
    }
    chance_in_limit(percent: &str, wins: &str, of: &str) {
        en: "Chance to win within the limit: {percent}% ({wins} of {of}).",
        ja: "制限内に当たる確率：{percent}%（{of}通り中{wins}通り）。",
        fr: "Chances de gagner dans la limite : {percent} % ({wins} sur {of}).",
    }
    no_fewer {
        en: "No play guarantees fewer.",
        ja: "これより少ない回数は保証できません。",
        fr: "Aucun jeu ne garantit moins.",
    }
    beyond_limit {
        en: "That is more than you have left.",
        ja: "ただし残り回数を超えます。",
        fr: "C’est plus qu’il ne vous en reste.",
    }
    secured_by { en: "Start with", ja: "そのための一手：", fr: "Commencez par" }
    hint_news(code: &str, count: &str) {
        en: "Try {code}. Codes left: {count}.",
        ja: "おすすめは{code}。残りの候補は{count}通り。",
        fr: "Essayez {code}. Codes restants : {count}.",
    }

    chances {
        en: "Chance of each symbol, by position (%)",
        ja: "位置ごとの各記号の確率（%）",
        fr: "Probabilité de chaque symbole, par position (%)",
    }
    position { en: "Position", ja: "位置", fr: "Position" }
    possible_codes { en: "Possible codes", ja: "残りの候補", fr: "Codes possibles" }
    some_possible_codes {
        en: "Some possible codes",
        ja: "残りの候補（一部）",
        fr: "Quelques codes possibles",
    }
    more(count: usize) { en: "+{count} more", ja: "ほか{count}件", fr: "+{count} de plus" }
    fewer { en: "Show fewer", ja: "折りたたむ", fr: "Réduire" }

    absent(symbol: char) {
        en: "{symbol} is not in the secret.",
        ja: "{symbol}は正解に含まれません。",
        fr: "{symbol} n’est pas dans le secret.",
    }
    present(symbol: char) {
        en: "{symbol} is in the secret.",
        ja: "{symbol}は正解に含まれます。",
        fr: "{symbol} est dans le secret.",
    }
    at(symbol: char, position: u8) {
        en: "{symbol} is in position {position}.",
        ja: "{position}番目は{symbol}です。",
        fr: "{symbol} est en position {position}.",
    }
    not_at(symbol: char, position: u8) {
        en: "{symbol} is not in position {position}.",
        ja: "{position}番目は{symbol}ではありません。",
        fr: "{symbol} n’est pas en position {position}.",
    }
    no_fact {
        en: "No certain fact yet. Play another row.",
        ja: "確実に言えることはまだありません。もう1回回答してみましょう。",
        fr: "Aucun fait certain pour l’instant. Jouez une autre ligne.",
    }

    strategy { en: "Strategy", ja: "戦略", fr: "Stratégie" }
    possible_only {
        en: "Suggest only possible codes",
        ja: "正解になりうるコードだけを提案",
        fr: "Ne proposer que des codes possibles",
    }
    follow { en: "Update after every row", ja: "回答のたびに更新", fr: "Mettre à jour après chaque ligne" }
    auto_name { en: "Best available", ja: "おまかせ", fr: "La meilleure" }
    auto_about {
        en: "The proven best guess where time allows, else the strongest one found.",
        ja: "可能なら最善と証明された手、難しければ見つかった中で最も強い手。",
        fr: "L’essai optimal s’il peut être prouvé à temps, sinon le plus fort trouvé.",
    }
    optimal_name { en: "Optimal", ja: "最適", fr: "Optimale" }
    optimal_about {
        en: "The proven best guess, however long the proof takes.",
        ja: "時間がかかっても、最善と証明された手。",
        fr: "L’essai optimal, quel que soit le temps de la preuve.",
    }
    minimax_name { en: "Minimax", ja: "ミニマックス", fr: "Minimax" }
    minimax_about {
        en: "Makes the largest group as small as possible (Knuth).",
        ja: "最大のグループを最も小さくする手（クヌースの方法）。",
        fr: "Réduit au minimum le plus grand groupe (Knuth).",
    }
    expected_size_name { en: "Expected size", ja: "期待サイズ", fr: "Taille moyenne" }
    expected_size_about {
        en: "Leaves the fewest codes on average.",
        ja: "残る候補数の平均が最も小さい手。",
        fr: "Laisse le moins de codes en moyenne.",
    }
    entropy_name { en: "Entropy", ja: "エントロピー", fr: "Entropie" }
    entropy_about {
        en: "Gains the most information on average.",
        ja: "得られる情報量の平均が最も大きい手。",
        fr: "Apporte le plus d’information en moyenne.",
    }
    most_parts_name { en: "Most parts", ja: "最多分割", fr: "Plus de groupes" }
    most_parts_about {
        en: "Splits the codes into the most groups.",
        ja: "候補を最も多くのグループに分ける手。",
        fr: "Répartit les codes en un maximum de groupes.",
    }
    first_name { en: "First possible", ja: "最初の候補", fr: "Premier possible" }
    first_about {
        en: "The first code that is still possible.",
        ja: "残っている候補のうち最初のもの。",
        fr: "Le premier code encore possible.",
    }
    random_name { en: "Random", ja: "ランダム", fr: "Au hasard" }
    random_about {
        en: "Any code that is still possible.",
        ja: "残っている候補から無作為に1つ。",
        fr: "N’importe quel code encore possible.",
    }

    no_worker {
        en: "The solver could not start: its files did not load, or this browser blocks workers. You can keep playing.",
        ja: "ソルバーを起動できません。ファイルを読み込めないか、ブラウザーがワーカーを禁止しています。ゲームは続けられます。",
        fr: "Le solveur n’a pas pu démarrer : ses fichiers n’ont pas été chargés, ou ce navigateur bloque les workers. Vous pouvez continuer à jouer.",
    }
    other_build {
        en: "The solver belongs to another version of this page. Finish your game, then reload.",
        ja: "ソルバーのバージョンがこのページと違います。ゲームを終えてから再読み込みしてください。",
        fr: "Le solveur appartient à une autre version de cette page. Terminez la partie, puis rechargez.",
    }
    crashed {
        en: "The solver stopped unexpectedly. You can keep playing.",
        ja: "ソルバーが予期せず停止しました。ゲームは続けられます。",
        fr: "Le solveur s’est arrêté de façon inattendue. Vous pouvez continuer à jouer.",
    }
    contradiction {
        en: "No code fits all of these rows.",
        ja: "すべての行に当てはまるコードはありません。",
        fr: "Aucun code n’est compatible avec toutes ces lignes.",
    }
    none_found {
        en: "The solver found no code that fits every row, though one may exist.",
        ja: "すべての行に当てはまるコードは見つかりませんでした（存在する可能性はあります）。",
        fr: "Le solveur n’a trouvé aucun code compatible avec toutes les lignes, mais il en existe peut-être un.",
    }
    too_large(strategy: &str, instead: &str) {
        en: "This board is too large for the strategy “{strategy}”. Choose “{instead}”.",
        ja: "この盤面は戦略「{strategy}」には大きすぎます。「{instead}」を選んでください。",
        fr: "Ce plateau est trop grand pour la stratégie « {strategy} ». Choisissez « {instead} ».",
    }
    foreign_clue(row: usize) {
        en: "Row {row} does not fit this board.",
        ja: "{row}行目はこの盤面に合いません。",
        fr: "La ligne {row} ne correspond pas à ce plateau.",
    }
}

plurals! {
    still_possible(n, total: &str) {
        en: " of {total} code still possible" | " of {total} codes still possible",
        ja: "通りが候補（全{total}通り）",
        fr: " sur {total} code encore possible" | " sur {total} codes encore possibles",
    }
    splits(n, codes: &str, largest: &str) {
        en: "Leaves {codes} in one group of {largest}." | "Splits {codes} into {n} groups, the largest of {largest}.",
        ja: "{codes}を{n}グループに分けます（最大{largest}）。",
        fr: "Laisse {codes} en un seul groupe de {largest}." | "Répartit {codes} en {n} groupes, dont le plus grand en compte {largest}.",
    }
    sure_win_in(n) {
        en: "A sure win in {n} guess." | "A sure win in {n} guesses.",
        ja: "あと{n}回以内で必ず当たります。",
        fr: "Victoire assurée en {n} essai." | "Victoire assurée en {n} essais.",
    }
    sample_note(n, count: &str) {
        en: "Estimated from {count} sample." | "Estimated from {count} samples.",
        ja: "{count}個の標本からの推定です。",
        fr: "Estimation sur {count} échantillon." | "Estimation sur {count} échantillons.",
    }
}

impl Lang {
    /// Every digit of an exact count; an estimate in round figures.
    pub fn count(self, count: Count) -> String {
        match count {
            Count::Exact(count) => self.number(count),
            Count::Estimate(count) => self.about(&self.rough(count)),
        }
    }

    /// A count for a narrow place.
    pub fn short_count(self, count: Count) -> String {
        match count {
            Count::Exact(count) if count < 1_000_000 => self.number(count),
            _ => ["≈", &self.rough(count.value())].concat(),
        }
    }

    /// The strategy's name and what it plays.
    pub fn strategy_words(self, strategy: Strategy) -> (&'static str, &'static str) {
        match strategy {
            Strategy::Auto => (self.auto_name(), self.auto_about()),
            Strategy::Optimal => (self.optimal_name(), self.optimal_about()),
            Strategy::Minimax => (self.minimax_name(), self.minimax_about()),
            Strategy::ExpectedSize => (self.expected_size_name(), self.expected_size_about()),
            Strategy::Entropy => (self.entropy_name(), self.entropy_about()),
            Strategy::MostParts => (self.most_parts_name(), self.most_parts_about()),
            Strategy::First => (self.first_name(), self.first_about()),
            Strategy::Random => (self.random_name(), self.random_about()),
        }
    }

    pub fn basis(self, basis: Basis, possible_only: bool) -> &'static str {
        match basis {
            Basis::Proven if possible_only => self.proven_possible(),
            Basis::Proven => self.proven(),
            Basis::Heuristic => self.heuristic(),
            Basis::Sampled => self.sampled(),
        }
    }

    pub fn why(self, suggestion: &Suggestion, count: Count) -> String {
        if count == Count::Exact(1) && suggestion.possible {
            return self.only_code().to_owned();
        }
        let average = suggestion.average.map(|average| self.average(&self.hundredths(average)));
        self.sentences([self.split(suggestion.split)].into_iter().chain(average))
    }

    fn split(self, Split { codes, groups, largest, sampled }: Split) -> String {
        if codes <= 1 {
            return self.fits().to_owned();
        }
        let codes = self.number(codes.into());
        let codes = if sampled { self.a_sample(&codes) } else { self.the_codes(&codes) };
        self.splits(groups as usize, &codes, &self.number(largest.into()))
    }

    pub fn win_chance(self, WinChance { wins, of, proven }: WinChance) -> String {
        let percent = self.percent(f64::from(wins) / f64::from(of.max(1)));
        let percent = if proven || wins == of { percent } else { self.at_least(&percent) };
        self.chance_in_limit(&percent, &self.number(wins.into()), &self.number(of.into()))
    }

    pub fn sure_win(self, win: SureWin, guesses_left: Option<usize>) -> String {
        let guesses = win.guesses as usize;
        let sentences = [
            Some(self.sure_win_in(guesses)),
            (win.least && guesses > 2).then(|| self.no_fewer().to_owned()),
            guesses_left.filter(|&left| left < guesses).map(|_| self.beyond_limit().to_owned()),
        ];
        self.sentences(sentences.into_iter().flatten())
    }

    pub fn fact(self, fact: Option<Fact>, name: impl Fn(u8) -> char) -> String {
        match fact {
            None => self.no_fact().to_owned(),
            Some(Fact::Absent { symbol }) => self.absent(name(symbol)),
            Some(Fact::Present { symbol }) => self.present(name(symbol)),
            Some(Fact::At { position, symbol }) => self.at(name(symbol), position + 1),
            Some(Fact::NotAt { position, symbol }) => self.not_at(name(symbol), position + 1),
        }
    }

    pub fn failure(self, failure: Failure) -> String {
        let name = |strategy| self.strategy_words(strategy).0;
        match failure {
            Failure::NoWorker => self.no_worker().to_owned(),
            Failure::OtherBuild => self.other_build().to_owned(),
            Failure::Crashed => self.crashed().to_owned(),
            Failure::Refused(HintError::Contradiction) => self.contradiction().to_owned(),
            Failure::Refused(HintError::NoneFound) => self.none_found().to_owned(),
            Failure::Refused(HintError::ForeignClue { row }) => self.foreign_clue(row),
            Failure::Refused(HintError::TooLarge { strategy }) => {
                self.too_large(name(strategy), name(Strategy::Auto))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Lang::En;
    use super::*;

    #[test]
    fn an_estimate_never_reads_as_a_count() {
        assert_eq!(En.count(Count::Exact(12_345)), "12,345");
        assert_eq!(En.count(Count::Estimate(12_345)), "about 12,000");
        assert_eq!(En.short_count(Count::Estimate(40)), "≈40");
    }

    #[test]
    fn an_unproven_chance_reads_as_a_lower_bound() {
        let chance = |proven| En.win_chance(WinChance { wins: 80, of: 96, proven });
        assert_eq!(chance(true), "Chance to win within the limit: 83% (80 of 96).");
        assert_eq!(chance(false), "Chance to win within the limit: at least 83% (80 of 96).");
    }
}
