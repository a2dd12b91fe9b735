//! What the player is told when a game cannot be saved or read.

use super::Lang;
use code_breaker::save::RecordError;

messages! {
    not_saved {
        en: "Games are not being saved: storage is blocked or full.",
        ja: "保存領域が使えないか満杯のため、保存されていません。",
        fr: "Parties non enregistrées : stockage bloqué ou plein.",
    }
    save_damaged {
        en: "A saved game is damaged and could not be opened. It is kept as it is.",
        ja: "保存されたゲームが壊れていて開けません。データはそのまま残しています。",
        fr: "Une partie enregistrée est abîmée et n’a pas pu être ouverte. Elle est conservée telle quelle.",
    }
    save_newer {
        en: "A saved game comes from a newer version and could not be opened. It is kept as it is.",
        ja: "保存されたゲームが新しいバージョンのもので開けません。データはそのまま残しています。",
        fr: "Une partie enregistrée vient d’une version plus récente et n’a pas pu être ouverte. Elle est conservée telle quelle.",
    }
}

impl Lang {
    pub fn record_error(self, error: RecordError) -> &'static str {
        match error {
            RecordError::Damaged => self.save_damaged(),
            RecordError::Newer => self.save_newer(),
        }
    }
}
