//! The names of the screens.

use super::Lang;
use crate::state::screen::Screen;

messages! {
    screens { en: "Screens", ja: "画面", fr: "Écrans" }
    play_screen { en: "Play", ja: "プレイ", fr: "Jouer" }
    daily_screen { en: "Daily", ja: "デイリー", fr: "Du jour" }
    challenge_screen { en: "Challenge", ja: "挑戦状", fr: "Défi" }
    assistant_screen { en: "Assistant", ja: "アシスタント", fr: "Assistant" }
    stats_screen { en: "Stats", ja: "成績", fr: "Stats" }
    lab_screen { en: "Lab", ja: "ラボ", fr: "Labo" }
}

impl Lang {
    /// The document's title.
    pub fn title(self, screen: Screen) -> String {
        [self.screen(screen), " · Code Breaker"].concat()
    }

    pub fn screen(self, screen: Screen) -> &'static str {
        match screen {
            Screen::Play => self.play_screen(),
            Screen::Daily => self.daily_screen(),
            Screen::Challenge => self.challenge_screen(),
            Screen::Assistant => self.assistant_screen(),
            Screen::Duel => self.duel(),
            Screen::Lab => self.lab_screen(),
            Screen::Stats => self.stats_screen(),
        }
    }
}
