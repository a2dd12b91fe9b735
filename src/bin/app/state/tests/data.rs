//! Export, import and deletion.

use super::*;
use code_breaker::save::archive::ArchiveError;

const EXPORT_1: &str = include_str!("../../../../../tests/data/saves/export-v1.json");

fn import(state: &mut State, text: &str) -> Receipt {
    update(state, Action::Data(DataAction::Import(Ok(text.into()))));
    state.receipt.unwrap().1
}

fn export(state: &mut State) -> String {
    match &update(state, Action::Data(DataAction::Export))[..] {
        [Effect::Download(_, text)] => text.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn all_that_version_1_stored_is_imported_once_and_exported_again() {
    let mut state = open("#/stats");
    assert_eq!(import(&mut state, EXPORT_1), Receipt::Imported { added: 7, known: 0 });
    assert_eq!(import(&mut state, EXPORT_1), Receipt::Imported { added: 0, known: 7 });
    assert_eq!(export(&mut state), EXPORT_1);
    assert_eq!((state.stats.unreadable, state.stats.unfinished.len()), (1, 2));
    assert_eq!(state.settings.theme, Some(settings::Theme::Dark));
    assert_eq!(state.play.entry.draft.text(), "7_9");
    assert_eq!(state.assistant.record().unwrap().rows.len(), 2);
}

#[test]
fn an_import_adds_moves_but_never_takes_any_back() {
    let tab = Tab::new();
    let mut state = tab.open(NO_ZERO);
    let [early, late] = ["012", "034"].map(|code| {
        guess(&mut state, code);
        export(&mut state)
    });
    let mut other = open("#/stats");
    for (file, rows) in [(&early, 1), (&late, 2), (&early, 2)] {
        import(&mut other, file);
        assert_eq!(other.play.round().clues().len(), rows);
    }
}

#[test]
fn a_file_that_is_unsound_or_does_not_fit_changes_nothing() {
    let tab = Tab::new();
    let mut state = tab.open(NO_ZERO);
    guess(&mut state, "012");
    let before = tab.device.texts.borrow().clone();
    let unsound = EXPORT_1.replace("\"hints\":[2]", "\"hints\":2");
    assert_eq!(import(&mut state, &unsound), Receipt::Refused(ArchiveError::BadGame(7)));
    tab.device.room.set(Some(6));
    assert_eq!(import(&mut state, EXPORT_1), Receipt::NoRoom);
    assert_eq!(*tab.device.texts.borrow(), before);
}

#[test]
fn what_storage_has_refused_is_exported_too() {
    let tab = Tab::new();
    tab.device.room.set(Some(0));
    let mut state = tab.open(NO_ZERO);
    guess(&mut state, "012");
    let mut other = open("#/stats");
    import(&mut other, &export(&mut state));
    assert_eq!(other.play.game, state.play.game);
}

#[test]
fn deleting_leaves_nothing_in_storage_or_on_a_screen() {
    let tab = Tab::new();
    let mut state = tab.open("#/stats");
    import(&mut state, EXPORT_1);
    run(&mut state, Action::Data(DataAction::Delete));
    assert!(tab.names(Area::Device).is_empty() && tab.names(Area::Tab).is_empty());
    assert!(!state.play.is_touched() && state.assistant.record().is_none());
    assert_eq!((state.stats.setup(), state.settings.theme), (None, None));
}
