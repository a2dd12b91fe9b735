//! Results and challenges that are sent to other people.

use super::Lang;
use code_breaker::game::{Game, Mode, Outcome, Round};

messages! {
    share { en: "Share", ja: "シェア", fr: "Partager" }
    share_result { en: "Share your result", ja: "結果をシェア", fr: "Partager le résultat" }
    share_sheet { en: "Share…", ja: "共有…", fr: "Partager…" }
    share_text { en: "Text to send", ja: "送る内容", fr: "Texte à envoyer" }
    share_copy { en: "Copy", ja: "コピー", fr: "Copier" }
    share_copied { en: "Copied.", ja: "コピーしました。", fr: "Copié." }
    share_by_hand {
        en: "The browser did not allow copying. Select the text and copy it yourself.",
        ja: "ブラウザーがコピーを許可しませんでした。上の文を選択してコピーしてください。",
        fr: "Le navigateur a refusé la copie. Sélectionnez le texte et copiez-le vous-même.",
    }

    challenge_friend { en: "Challenge a friend", ja: "友だちに出題する", fr: "Défier un ami" }
    challenge_with_this {
        en: "Challenge a friend with this code",
        ja: "このコードを友だちに出題する",
        fr: "Défier un ami avec ce code",
    }
    use_last_code {
        en: "Use the game just played",
        ja: "今のゲームのコードを使う",
        fr: "Reprendre la partie terminée",
    }
    challenge_secret { en: "Secret code", ja: "正解にするコード", fr: "Code secret" }
    challenge_secret_help {
        en: "Your friend gets a link, and has to find this code.",
        ja: "リンクを受け取った人が、このコードを当てます。",
        fr: "Votre ami reçoit un lien, et doit trouver ce code.",
    }
    make_link { en: "Make the link", ja: "リンクを作る", fr: "Créer le lien" }
    challenge_link_about {
        en: "The link holds the rules and the secret. Nobody can read it at a glance, but it is not encrypted.",
        ja: "リンクにはルールと正解が入っています。見ただけでは読めませんが、暗号化はされていません。",
        fr: "Le lien contient les règles et le secret. Il est illisible au premier regard, mais n’est pas chiffré.",
    }
    challenge_about {
        en: "Someone has set you this code.",
        ja: "あなた宛てに出題されたコードです。",
        fr: "Quelqu’un a choisi ce code pour vous.",
    }
    challenge_back { en: "Challenge back", ja: "出題し返す", fr: "Défier à mon tour" }
    challenge_damaged {
        en: "This challenge was cut short or altered on its way. Ask for the whole link again.",
        ja: "この挑戦状のリンクは、途中で切れているか書き換えられています。もう一度送ってもらってください。",
        fr: "Ce défi a été tronqué ou modifié en route. Redemandez le lien entier.",
    }
    challenge_newer {
        en: "This challenge comes from a newer version, or was altered. Update the page, or ask for the link again.",
        ja: "この挑戦状は新しいバージョンで作られたか、書き換えられています。ページを更新するか、もう一度送ってもらってください。",
        fr: "Ce défi vient d’une version plus récente, ou a été modifié. Mettez la page à jour, ou redemandez le lien.",
    }
}

impl Lang {
    /// `Code Breaker · Daily #359 · Mastermind · 5/10`, with X for a game that was not won.
    pub fn share_heading(self, game: &Game) -> String {
        let found_in = |round: &Round| match round.outcome() {
            Some(Outcome::Won) => round.own_clues().len().to_string(),
            _ => "X".to_owned(),
        };
        let round = game.round();
        let limit = round.last_row().map(|last| (last - round.given()).to_string());
        let score = match game.sides.get(1) {
            Some(other) => [&found_in(round), " | ", &found_in(&other.round)].concat(),
            None => [&found_in(round), "/", limit.as_deref().unwrap_or("∞")].concat(),
        };
        let mut parts = vec!["Code Breaker".to_owned()];
        parts.extend((game.mode != Mode::Classic).then(|| self.mode(game.mode)));
        let name = self.rules_name(game.rules());
        parts.extend((name != parts[0]).then(|| name.to_owned()));
        parts.push(score);
        parts.join(" · ")
    }
}
