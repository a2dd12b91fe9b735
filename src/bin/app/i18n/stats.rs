//! The statistics.

use super::Lang;
use code_breaker::game::{Game, Mode, Outcome};

messages! {
    statistics { en: "Statistics", ja: "成績", fr: "Statistiques" }
    no_games_yet {
        en: "Finish a game, and your statistics will show here.",
        ja: "ゲームを1回終えると、ここに成績が表示されます。",
        fr: "Terminez une partie, et vos statistiques s’afficheront ici.",
    }
    rules_label { en: "Rules", ja: "ルール", fr: "Règles" }
    mode_label { en: "Mode", ja: "遊び方", fr: "Mode" }
    all_modes { en: "All", ja: "すべて", fr: "Tous" }
    without_hints { en: "No hints", ja: "ヒントなし", fr: "Sans indice" }
    with_hints { en: "With hints", ja: "ヒントあり", fr: "Avec indices" }
    played { en: "Played", ja: "プレイ数", fr: "Jouées" }
    games_won { en: "Won", ja: "勝ち", fr: "Gagnées" }
    wins_in_a_row { en: "Streak", ja: "連勝", fr: "Série" }
    best_streak { en: "Best streak", ja: "最多連勝", fr: "Meilleure série" }
    mean_guesses { en: "Average guesses", ja: "平均回数", fr: "Essais en moyenne" }
    daily_streak(days: &str) {
        en: "Daily streak: {days}",
        ja: "デイリーの連続記録：{days}",
        fr: "Série du code du jour : {days}",
    }

    optimum { en: "Optimum", ja: "最適戦略", fr: "Optimum" }
    wins_chart { en: "Share of wins", ja: "正解までの回数の割合", fr: "Part des victoires" }
    wins_chart_description {
        en: "A histogram of the guesses that your wins took. The table after it has the numbers.",
        ja: "正解までの回数のヒストグラムです。数値はこのあとの表にあります。",
        fr: "Histogramme du nombre d’essais de vos victoires. Le tableau qui suit donne les nombres.",
    }
    optimum_is(mean: &str) {
        en: "The proven best strategy needs {mean} guesses on average.",
        ja: "最適と証明された戦略の平均は{mean}回です。",
        fr: "La stratégie prouvée optimale demande {mean} essais en moyenne.",
    }
    proving_optimum { en: "Proving the optimum…", ja: "最適戦略を計算中…", fr: "Calcul de l’optimum…" }
    no_optimum {
        en: "The optimum is not shown: this board is too large to prove it quickly.",
        ja: "盤面が大きく、すぐには証明できないため、最適戦略は表示していません。",
        fr: "L’optimum n’est pas affiché : ce plateau est trop grand pour le prouver vite.",
    }
    unfair_left_out {
        en: "Guesses in puzzles and against the adversary are left out.",
        ja: "一発パズルといじわる出題者の回数は含みません。",
        fr: "Les essais des énigmes et contre l’adversaire ne sont pas comptés.",
    }

    loss_chart { en: "Average loss per guess", ja: "1手あたりの平均損失", fr: "Perte moyenne par essai" }
    loss_chart_description {
        en: "The average loss of each game, the oldest first. The list after it has the numbers.",
        ja: "各ゲームの平均損失を古い順に示します。数値はこのあとの一覧にあります。",
        fr: "Perte moyenne de chaque partie, de la plus ancienne à la plus récente. La liste qui suit donne les nombres.",
    }
    loss_axis {
        en: "Game. Lower is better: 0 is best play.",
        ja: "ゲーム（低いほどよく、0が最善）",
        fr: "Partie. Plus c’est bas, mieux c’est.",
    }
    mean_loss(loss: &str) { en: "loss {loss}", ja: "損失 {loss}", fr: "perte {loss}" }

    past_games { en: "Past games", ja: "これまでのゲーム", fr: "Parties passées" }
    past_games_about {
        en: "Choose one to open its review.",
        ja: "選ぶと振り返りが開きます。",
        fr: "Choisissez-en une pour ouvrir son analyse.",
    }
    unfinished_games { en: "Unfinished games", ja: "途中のゲーム", fr: "Parties en cours" }
    older { en: "Older", ja: "古いゲーム", fr: "Précédentes" }
    newer { en: "Newer", ja: "新しいゲームへ", fr: "Suivantes" }
    result_won { en: "Won", ja: "勝ち", fr: "Gagnée" }
    result_lost { en: "Lost", ja: "負け", fr: "Perdue" }
    result_drawn { en: "Drawn", ja: "引き分け", fr: "Nulle" }
    result_given_up { en: "Given up", ja: "ギブアップ", fr: "Abandonnée" }
    resume { en: "Resume", ja: "再開", fr: "Reprendre" }
}

plurals! {
    guesses_made(n) { en: "{n} guess" | "{n} guesses", ja: "{n}回", fr: "{n} essai" | "{n} essais" }
}

impl Lang {
    /// The name of a kind of game, whatever its day or its opponent.
    pub fn kind(self, mode: Mode) -> String {
        match mode {
            Mode::Daily(_) => self.daily_screen().to_owned(),
            Mode::Duel(_) => self.duel().to_owned(),
            _ => self.mode(mode),
        }
    }

    /// `Won · 5 guesses`
    pub fn game_result(self, game: &Game) -> String {
        let word = match (game.winner(), game.round().outcome()) {
            _ if !game.is_over() => self.resume(),
            (Some(0), _) => self.result_won(),
            (_, Some(Outcome::GaveUp)) => self.result_given_up(),
            (None, _) if game.sides.len() > 1 => self.result_drawn(),
            _ => self.result_lost(),
        };
        [word, " · ", &self.guesses_made(game.round().own_clues().len())].concat()
    }
}
