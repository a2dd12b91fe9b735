//! The names of the screens.

use super::Lang;
use crate::state::screen::Screen;

messages! {
    screens { en: "Screens", ja: "画面", fr: "Écrans" }
    play_screen { en: "Play", ja: "プレイ", fr: "Jouer" }
    assistant_screen { en: "Assistant", ja: "アシスタント", fr: "Assistant" }
    lab_screen { en: "Lab", ja: "ラボ", fr: "Labo" }
}

impl Lang {
    pub fn screen(self, screen: Screen) -> &'static str {
        match screen {
            Screen::Play => self.play_screen(),
            Screen::Assistant => self.assistant_screen(),
            Screen::Lab => self.lab_screen(),
        }
    }
}
