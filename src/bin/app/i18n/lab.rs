//! The lab.

use super::Lang;
use super::errors::clip;
use crate::state::hint::Failure;
use crate::state::lab::experiment::{Fault, MOST_GAMES};
use crate::state::lab::run::Run;
use code_breaker::analysis::Games;
use code_breaker::{Count, HintError, Strategy};

messages! {
    lab_title { en: "Measure the strategies", ja: "戦略を測る", fr: "Mesurer les stratégies" }
    lab_intro {
        en: "Each strategy you choose plays the same secrets, here on your device, and the lab counts its guesses. Press Run to start.",
        ja: "選んだ戦略がこの端末上で同じ正解に挑み、かかった回数を数えます。「実行」で始まります。",
        fr: "Chaque stratégie choisie affronte les mêmes secrets, sur votre appareil, et le labo compte ses essais. Appuyez sur Lancer.",
    }
    experiment { en: "Experiment", ja: "実験", fr: "Expérience" }
    strategies { en: "Strategies", ja: "戦略", fr: "Stratégies" }
    secrets { en: "Secrets", ja: "正解の選び方", fr: "Secrets" }
    random_secrets { en: "A sample", ja: "無作為", fr: "Échantillon" }
    every_secret { en: "Every secret", ja: "全通り", fr: "Tous" }
    all_secrets { en: "every secret", ja: "全通り", fr: "tous les secrets" }
    games { en: "Games", ja: "ゲーム数", fr: "Parties" }
    opening { en: "Opening", ja: "初手", fr: "Ouverture" }
    opening_help { en: "Optional first guess", ja: "省略できます", fr: "Facultative" }
    seed { en: "Seed", ja: "シード", fr: "Graine" }
    seed_help { en: "Empty for a new one", ja: "空欄なら新しく生成", fr: "Vide pour en tirer une" }
    guess_possible_only {
        en: "Guess only possible codes",
        ja: "正解になりうるコードだけを回答",
        fr: "Ne jouer que des codes possibles",
    }
    run { en: "Run", ja: "実行", fr: "Lancer" }

    no_strategy {
        en: "Choose at least one strategy.",
        ja: "戦略を1つ以上選んでください。",
        fr: "Choisissez au moins une stratégie.",
    }
    bad_games(value: &str, most: &str) {
        en: "The number of games must be a whole number from 1 to {most}, not “{value}”.",
        ja: "ゲーム数は1から{most}までの整数にしてください（「{value}」は使えません）。",
        fr: "Le nombre de parties doit être un entier de 1 à {most}, et non « {value} ».",
    }
    bad_seed(value: &str, most: &str) {
        en: "The seed must be a whole number from 0 to {most}, not “{value}”.",
        ja: "シードは0から{most}までの整数にしてください（「{value}」は使えません）。",
        fr: "La graine doit être un entier de 0 à {most}, et non « {value} ».",
    }
    bad_opening {
        en: "The opening cannot be played.",
        ja: "この初手は使えません。",
        fr: "Cette ouverture ne peut pas être jouée.",
    }
    too_many_secrets(count: &str) {
        en: "These rules have {count} secrets. The lab can play every secret only up to about a million.",
        ja: "このルールの正解は{count}通りあります。全通りを試せるのは約100万通りまでです。",
        fr: "Ces règles comptent {count} secrets. Le labo ne peut tous les jouer que jusqu’à un million environ.",
    }
    sample_instead {
        en: "Play a sample instead",
        ja: "無作為に選んで試す",
        fr: "Jouer plutôt un échantillon",
    }
    board_too_large {
        en: "This board is too large for it.",
        ja: "この戦略には盤面が大きすぎます。",
        fr: "Ce plateau est trop grand pour cette stratégie.",
    }
    labelled(label: &str, text: &str) { en: "{label}: {text}", ja: "{label}：{text}", fr: "{label} : {text}" }

    results { en: "Results", ja: "結果", fr: "Résultats" }
    running { en: "Running…", ja: "実行中…", fr: "En cours…" }
    finished { en: "Finished.", ja: "完了しました。", fr: "Terminé." }
    games_played(strategy: &str, played: &str, games: &str) {
        en: "{strategy}: {played} of {games}",
        ja: "{strategy}：{played} / {games}",
        fr: "{strategy} : {played} sur {games}",
    }
    proving(strategy: &str) {
        en: "{strategy}: proving its first game. On a large board this may never end.",
        ja: "{strategy}：最初のゲームを証明中。大きな盤面では終わらないこともあります。",
        fr: "{strategy} : preuve de la première partie. Sur un grand plateau, elle peut ne jamais finir.",
    }
    histogram_title { en: "Share of games", ja: "ゲームの割合", fr: "Part des parties" }
    histogram_description {
        en: "A histogram of the guesses that games took. “Games by number of guesses”, below, has its figures.",
        ja: "かかった回数のヒストグラム。数値は下の「回数別のゲーム数」にあります。",
        fr: "Histogramme du nombre d’essais. Ses chiffres sont plus bas, sous « Parties par nombre d’essais ».",
    }
    guesses_to_win { en: "Guesses to win", ja: "当てるまでの回数", fr: "Essais pour gagner" }
    percentage(number: &str) { en: "{number}%", ja: "{number}%", fr: "{number} %" }
    summary { en: "Summary", ja: "集計", fr: "Résumé" }
    mean { en: "Mean", ja: "平均", fr: "Moyenne" }
    worst { en: "Worst", ja: "最多", fr: "Pire" }
    won_within(limit: usize) { en: "Won within {limit}", ja: "{limit}回以内", fr: "En {limit} au plus" }
    total_guesses { en: "Total guesses", ja: "合計回数", fr: "Total des essais" }
    time { en: "Time", ja: "時間", fr: "Durée" }
    error_note {
        en: "± is the standard error of a mean that depends on chance.",
        ja: "±は、偶然に左右される平均の標準誤差です。",
        fr: "± est l’erreur type d’une moyenne qui dépend du hasard.",
    }
    counts { en: "Games by number of guesses", ja: "回数別のゲーム数", fr: "Parties par nombre d’essais" }
    won_in(guesses: usize) { en: "Won in {guesses}", ja: "{guesses}回", fr: "Gagnées en {guesses}" }
    download_csv { en: "Download CSV", ja: "CSVを保存", fr: "Télécharger le CSV" }
    copy_run_link { en: "Copy link", ja: "リンクをコピー", fr: "Copier le lien" }
    run_link_copied { en: "Link copied.", ja: "コピーしました。", fr: "Lien copié." }
    copy_the_address {
        en: "Copying is blocked. The page’s address is the link.",
        ja: "コピーできません。このページのアドレスがリンクです。",
        fr: "Copie refusée. L’adresse de la page est le lien.",
    }
}

plurals! {
    on_workers(n) { en: "{n} worker" | "{n} workers", ja: "ワーカー{n}個", fr: "{n} worker" | "{n} workers" }
}

impl Lang {
    pub fn fault(self, fault: &Fault) -> String {
        match fault {
            Fault::Link(error) => self.link_error(error),
            Fault::NoStrategy => self.no_strategy().to_owned(),
            Fault::Games(value) => self.bad_games(&clip(value), &self.number(MOST_GAMES.into())),
            Fault::Seed(value) => self.bad_seed(&clip(value), &u64::MAX.to_string()),
            Fault::Opening(error, rules) => {
                self.sentences([self.bad_opening().to_owned(), self.code_error(*error, rules)])
            }
            Fault::TooManySecrets(count) => {
                self.too_many_secrets(&self.short_count(Count::Exact(*count)))
            }
        }
    }

    pub fn lab_failure(self, strategy: Strategy, failure: Failure) -> String {
        let reason = match failure {
            Failure::Refused(HintError::TooLarge { .. }) => self.board_too_large().to_owned(),
            _ => self.study_failure(failure),
        };
        self.labelled(self.strategy_words(strategy).0, &reason)
    }

    /// What was run, which the form may no longer say.
    pub fn run_in_words(self, run: &Run) -> String {
        let (experiment, rules) = (&run.experiment, &run.experiment.setup.rules);
        let mut parts = vec![self.rules(&experiment.setup)];
        if experiment.games == Games::All {
            parts.push(self.all_secrets().to_owned());
        }
        if let Some(opening) = &experiment.opening {
            parts.push(self.labelled(self.opening(), &rules.format_code(opening)));
        }
        if experiment.possible_only {
            parts.push(self.guess_possible_only().to_owned());
        }
        parts.push(self.labelled(self.seed(), &experiment.seed.to_string()));
        parts.push(self.on_workers(run.workers()));
        parts.join(" · ")
    }

    pub fn duration(self, milliseconds: u32) -> String {
        match milliseconds {
            0 => "<1\u{a0}ms".to_owned(),
            1..1000 => format!("{milliseconds}\u{a0}ms"),
            _ => self.decimal(f64::from(milliseconds) / 1000.0, 1) + "\u{a0}s",
        }
    }
}
