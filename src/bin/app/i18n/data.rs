//! Exporting, importing and deleting what is stored.

use super::Lang;
use crate::state::data::Receipt;
use code_breaker::save::archive::ArchiveError;

messages! {
    your_data { en: "Your data", ja: "データ", fr: "Vos données" }
    data_about {
        en: "Your games are stored in this browser alone. Export them to keep a copy, or to take them to another device.",
        ja: "ゲームはこのブラウザーにだけ保存されます。書き出すと、バックアップやほかの端末への移行ができます。",
        fr: "Vos parties ne sont stockées que dans ce navigateur. Exportez-les pour en garder une copie, ou changer d’appareil.",
    }
    export { en: "Export", ja: "書き出す", fr: "Exporter" }
    import { en: "Import", ja: "読み込む", fr: "Importer" }
    delete_data { en: "Delete my data", ja: "データを削除", fr: "Supprimer mes données" }
    delete_title { en: "Delete your data?", ja: "データを削除しますか？", fr: "Supprimer vos données ?" }
    delete_text {
        en: "Every game, your statistics and your settings will be removed from this browser. Only an export can bring them back.",
        ja: "すべてのゲーム、成績、設定をこのブラウザーから削除します。書き出したファイルがなければ元に戻せません。",
        fr: "Toutes vos parties, vos statistiques et vos réglages seront effacés de ce navigateur. Seul un export permet de les retrouver.",
    }
    delete_all { en: "Delete everything", ja: "すべて削除", fr: "Tout supprimer" }
    deleted { en: "Your data has been deleted.", ja: "データを削除しました。", fr: "Vos données ont été supprimées." }

    nothing_changed { en: "Nothing was changed.", ja: "何も変更していません。", fr: "Rien n’a été modifié." }
    file_too_large {
        en: "This file is over 50 MB, which is more than any export.",
        ja: "ファイルが50 MBを超えています。書き出したファイルがこの大きさになることはありません。",
        fr: "Ce fichier dépasse 50 Mo, ce qui est plus que tout export.",
    }
    file_too_full {
        en: "This file holds more than a browser can store.",
        ja: "このファイルの内容は、ブラウザーに保存できる量を超えています。",
        fr: "Ce fichier contient plus que ce qu’un navigateur peut stocker.",
    }
    file_empty { en: "This file is empty.", ja: "ファイルが空です。", fr: "Ce fichier est vide." }
    file_foreign {
        en: "This file is not an export of Code Breaker.",
        ja: "Code Breakerから書き出したファイルではありません。",
        fr: "Ce fichier n’est pas un export de Code Breaker.",
    }
    file_cut_short {
        en: "This file is cut short. Export or copy it again.",
        ja: "ファイルが途中で切れています。もう一度書き出すか、コピーし直してください。",
        fr: "Ce fichier est tronqué. Exportez-le ou copiez-le de nouveau.",
    }
    file_malformed(line: usize) {
        en: "This file is damaged at line {line}.",
        ja: "ファイルの{line}行目が壊れています。",
        fr: "Ce fichier est abîmé à la ligne {line}.",
    }
    file_damaged {
        en: "This file is damaged: its version, games or settings cannot be read.",
        ja: "ファイルが壊れています。バージョン、ゲーム、設定のいずれかを読み取れません。",
        fr: "Ce fichier est abîmé : sa version, ses parties ou ses réglages sont illisibles.",
    }
    file_newer {
        en: "This file comes from a newer version. Update the page, then import it again.",
        ja: "新しいバージョンで書き出されたファイルです。ページを更新してから読み込んでください。",
        fr: "Ce fichier vient d’une version plus récente. Mettez la page à jour, puis réessayez.",
    }
    file_bad_game(number: usize) {
        en: "Game {number} in this file is damaged.",
        ja: "ファイル内の{number}番目のゲームが壊れています。",
        fr: "La partie n° {number} de ce fichier est abîmée.",
    }
    no_room {
        en: "This browser’s storage is blocked, or too full for these games.",
        ja: "ブラウザーの保存領域が使えないか、空きが足りません。",
        fr: "Le stockage du navigateur est bloqué, ou trop plein pour ces parties.",
    }
}

plurals! {
    games_added(n) {
        en: "{n} game imported." | "{n} games imported.",
        ja: "{n}件のゲームを読み込みました。",
        fr: "{n} partie importée." | "{n} parties importées.",
    }
    games_known(n) {
        en: "{n} was already here." | "{n} were already here.",
        ja: "{n}件は保存済みでした。",
        fr: "{n} était déjà là." | "{n} étaient déjà là.",
    }
    unreadable_games(n) {
        en: "{n} saved game is damaged or from a newer version. It is not counted, but it is kept and exported." | "{n} saved games are damaged or from a newer version. They are not counted, but they are kept and exported.",
        ja: "{n}件の保存データが壊れているか、新しいバージョンのものです。集計には含めませんが、そのまま残し、書き出しにも含めます。",
        fr: "{n} partie enregistrée est abîmée ou d’une version plus récente. Elle n’est pas comptée, mais reste conservée et exportée." | "{n} parties enregistrées sont abîmées ou d’une version plus récente. Elles ne sont pas comptées, mais restent conservées et exportées.",
    }
}

impl Lang {
    pub fn receipt(self, receipt: Receipt) -> String {
        let cause = match receipt {
            Receipt::Imported { added, known } => {
                let known = (known > 0).then(|| self.games_known(known));
                return self.sentences([self.games_added(added)].into_iter().chain(known));
            }
            Receipt::Deleted => return self.deleted().to_owned(),
            Receipt::Unopened => self.file_unreadable().to_owned(),
            Receipt::NoRoom => self.no_room().to_owned(),
            Receipt::Refused(error) => self.archive_error(error),
        };
        self.sentences([cause, self.nothing_changed().to_owned()])
    }

    fn archive_error(self, error: ArchiveError) -> String {
        match error {
            ArchiveError::Malformed(line) => return self.file_malformed(line),
            ArchiveError::BadGame(number) => return self.file_bad_game(number),
            ArchiveError::TooLarge => self.file_too_large(),
            ArchiveError::TooMany => self.file_too_full(),
            ArchiveError::Empty => self.file_empty(),
            ArchiveError::Foreign => self.file_foreign(),
            ArchiveError::CutShort => self.file_cut_short(),
            ArchiveError::Damaged => self.file_damaged(),
            ArchiveError::Newer => self.file_newer(),
        }
        .to_owned()
    }
}
