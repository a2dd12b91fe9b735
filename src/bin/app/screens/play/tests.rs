//! Links, reloads, two tabs, and storage that refuses.

use super::*;
use crate::services::keys::GAME;
use crate::services::storage::Area;
use crate::state::Store;
use crate::state::draft::Edit;
use crate::state::entry::EntryAction;
use crate::state::hint::HintAction;
use crate::state::notes::{NoteMark, Spot};
use crate::state::nudge::NudgeAction;
use crate::state::testing::{NO_ZERO, Page, Tab, open, typed};
use code_breaker::Preset;
use code_breaker::game::Game;
use std::rc::Rc;

impl Page<PlayState> {
    fn enter(&self, action: EntryAction) {
        self.run(PlayAction::Solo(SoloAction::Entry(action)));
    }

    fn guess(&self, code: &str) {
        typed(code).into_iter().for_each(|action| self.enter(action));
    }

    fn choose(&self, action: ChoiceAction) {
        self.send(PlayAction::Choice(action));
    }

    fn game(&self) -> Game {
        self.state().solo.game.clone()
    }

    fn rows(&self) -> usize {
        self.game().round().clues().len()
    }
}

fn saved_games(tab: &Tab) -> usize {
    tab.names(Area::Device).iter().filter(|name| name.starts_with(GAME)).count()
}

#[test]
fn links_are_written_as_they_are_read() {
    for query in [
        "",
        "?preset=mastermind",
        "?preset=mastermind&display=text",
        "?mode=adversary&length=4",
        "?length=20&symbols=A-Z&repeats=yes&max-guesses=200&display=colours",
        "?guess-repeats=yes&leading-zero=no&scoring=presence&max-guesses=none",
        "?strategy=most-parts&possible-only=yes",
    ] {
        let page = open::<PlayState>(query.trim_start_matches('?'));
        assert_eq!(page.link(), ["#/play", query].concat());
    }
}

#[test]
fn only_a_game_in_progress_asks_before_it_is_left() {
    let (page, letters) =
        (open::<PlayState>(NO_ZERO), ChoiceAction::Choose(Preset::Letters.into()));
    page.guess("012");
    page.choose(letters.clone());
    assert!(page.is_asking());
    page.choose(ChoiceAction::Cancel);
    assert_eq!((page.rows(), &*page.link()), (1, "#/play?leading-zero=no"));

    page.send(PlayAction::Solo(SoloAction::GiveUp));
    page.choose(letters);
    assert_eq!((page.is_asking(), page.setup()), (false, Preset::Letters.into()));
}

#[test]
fn keeping_the_game_keeps_the_picker_open() {
    let (page, letters) =
        (open::<PlayState>(NO_ZERO), ChoiceAction::Choose(Preset::Letters.into()));
    page.guess("012");
    [ChoiceAction::Pick, letters.clone(), ChoiceAction::Cancel]
        .into_iter()
        .for_each(|a| page.choose(a));
    assert!(page.state().choice.picking);
    [letters, ChoiceAction::Confirm].into_iter().for_each(|action| page.choose(action));
    assert_eq!((page.state().choice.picking, page.setup()), (false, Preset::Letters.into()));
}

#[test]
fn a_reload_brings_back_the_rows_the_notes_and_the_half_typed_guess() {
    let tab = Tab::new();
    let page = tab.open::<PlayState>(NO_ZERO);
    page.guess("012");
    page.enter(EntryAction::Mark(Spot::anywhere(4)));
    page.enter(EntryAction::Edit(Edit::Type("7_x".into())));
    for again in [tab.open::<PlayState>(NO_ZERO), tab.sibling().restore(), tab.open("")] {
        assert_eq!((again.game(), again.is_asking()), (page.game(), false));
        assert_eq!(again.state().solo.entry.draft.text(), "7_X");
        assert_eq!(again.state().solo.entry.notes, page.state().solo.entry.notes);
    }
}

#[test]
fn a_saved_grid_of_notes_opens_and_is_saved_as_it_was() {
    let record = include_str!("../../../../../tests/data/saves/notes-grid-v1.json").trim();
    let page = open::<PlayState>("");
    let game = Game::from_text(record).unwrap();
    page.services.shelf.save(&game);
    page.follow(&[RESUME, &game.id].concat());
    let notes = page.state().solo.entry.notes;
    assert_eq!(
        [Spot::at(0, 2), Spot::at(2, 3), Spot::at(1, 9), Spot::at(1, 2)]
            .map(|spot| notes.get(spot)),
        [Some(NoteMark::RuledOut), Some(NoteMark::RuledOut), Some(NoteMark::Certain), None]
    );
    (0..3).for_each(|_| page.enter(EntryAction::Mark(Spot::at(0, 1))));
    assert_eq!(page.services.shelf.games().0[0].to_text(), record);
}

#[test]
fn the_lesson_is_offered_until_the_device_has_played_or_declined() {
    let is_offered = |tab: &Rc<Tab>| tab.open::<PlayState>(NO_ZERO).state().solo.offering;
    let answers: [fn(&Page<PlayState>); 2] =
        [|page| page.guess("012"), |page| page.send(PlayAction::Solo(SoloAction::DeclineLesson))];
    for answer in answers {
        let tab = Tab::new();
        assert!(is_offered(&tab) && is_offered(&tab), "seeing the offer is no answer");
        let page = tab.open::<PlayState>(NO_ZERO);
        answer(&page);
        assert!(!page.state().solo.offering && !is_offered(&tab.sibling()));
    }
    assert!(!is_offered(&Tab::of_version_1()));
}

#[test]
fn another_mode_displaces_no_game() {
    let (tab, queries) = (Tab::new(), [NO_ZERO, "mode=adversary&leading-zero=no"]);
    let page = tab.restore::<PlayState>();
    let played = queries.map(|query| {
        page.follow(query);
        page.guess("012");
        assert_eq!(page.rows(), 1);
        page.game()
    });
    for (query, game) in queries.into_iter().zip(played) {
        page.follow(query);
        assert_eq!([page.game(), tab.open::<PlayState>(query).game()], [game.clone(), game]);
    }
}

#[test]
fn a_link_with_other_rules_asks_first_and_the_game_that_is_left_stays_saved() {
    let tab = Tab::new();
    tab.open::<PlayState>(NO_ZERO).guess("012");
    let page = tab.open::<PlayState>("preset=letters");
    assert_eq!(
        (page.rows(), page.state().choice.pending.clone()),
        (1, Some(Preset::Letters.into()))
    );
    page.choose(ChoiceAction::Confirm);
    assert!(!tab.open::<PlayState>("preset=letters").is_asking());
    assert_eq!(saved_games(&tab), 1);
}

#[test]
fn two_tabs_on_one_game_take_turns_in_it() {
    let tab = Tab::new();
    let first = tab.open::<PlayState>(NO_ZERO);
    first.guess("012");
    let second = tab.sibling().open::<PlayState>(NO_ZERO);
    // Neither hears of the other's move before it makes its own.
    first.guess("034");
    second.guess("056");
    first.send(PlayAction::Solo(SoloAction::Refresh));
    assert_eq!((first.rows(), second.rows(), saved_games(&tab)), (3, 3, 1));
}

#[test]
fn a_hint_for_the_position_before_another_tabs_move_is_dropped() {
    let tab = Tab::new();
    let first = tab.open::<PlayState>(NO_ZERO);
    first.guess("012");
    first.send(PlayAction::Solo(SoloAction::Hint(HintAction::Ask)));
    tab.sibling().open::<PlayState>(NO_ZERO).guess("034");
    first.jobs.settle();
    assert_eq!((first.rows(), first.state().solo.hint.report()), (2, None));
}

#[test]
fn two_tabs_on_two_games_each_come_back_to_their_own() {
    let one = Tab::new();
    let two = one.sibling();
    let (first, second) = (one.open::<PlayState>(NO_ZERO), two.open::<PlayState>(NO_ZERO));
    first.guess("012");
    second.guess("034");
    assert_eq!(one.open::<PlayState>(NO_ZERO).game(), first.game());
    assert_eq!(two.open::<PlayState>(NO_ZERO).game(), second.game());
}

#[test]
fn with_full_storage_the_game_goes_on_and_is_saved_once_there_is_room() {
    let tab = Tab::new();
    let page = tab.open::<PlayState>(NO_ZERO);
    page.guess("012");
    tab.device.room.set(Some(0));
    page.guess("034");
    page.guess("056");
    assert_eq!((page.rows(), page.services.shelf.refusals.get()), (3, Some(2)));
    tab.device.room.set(None);
    page.guess("078");
    assert_eq!(
        (tab.open::<PlayState>(NO_ZERO).rows(), page.services.shelf.refusals.get()),
        (4, None)
    );
}

#[test]
fn a_game_that_was_left_is_taken_up_again() {
    let tab = Tab::new();
    let page = tab.open::<PlayState>(NO_ZERO);
    page.guess("012");
    let left = page.game();
    page.choose(ChoiceAction::Choose(Preset::Letters.into()));
    page.choose(ChoiceAction::Confirm);
    page.follow(&[RESUME, &left.id].concat());
    assert_eq!([page.game(), tab.restore::<PlayState>().game()], [left.clone(), left]);
}

#[test]
fn a_finished_game_stays_until_another_is_started() {
    let tab = Tab::new();
    let page = tab.open::<PlayState>(NO_ZERO);
    page.send(PlayAction::Solo(SoloAction::GiveUp));
    for again in [tab.open::<PlayState>(NO_ZERO), tab.open(""), tab.sibling().restore()] {
        assert_eq!(again.game(), page.game());
    }
    let setup = page.setup();
    page.choose(ChoiceAction::Choose(setup));
    assert!(tab.open::<PlayState>(NO_ZERO).state().solo.is_open());
}

#[test]
fn a_reload_keeps_the_hint_on_show_and_whether_it_follows() {
    let tab = Tab::new();
    let page = tab.open::<PlayState>(NO_ZERO);
    page.guess("012");
    let nudges = [NudgeAction::Ask, NudgeAction::Ask].map(SoloAction::Nudge);
    let hints = [HintAction::Ask, HintAction::SetFollow(true)].map(SoloAction::Hint);
    for action in nudges.into_iter().chain(hints) {
        page.run(PlayAction::Solo(action));
        let again = tab.open::<PlayState>(NO_ZERO);
        again.jobs.settle();
        assert_eq!(again.state().solo.hint.view(), page.state().solo.hint.view());
        assert_eq!(again.state().solo.nudge.view(), page.state().solo.nudge.view());
    }
}

#[test]
fn a_game_that_another_tab_has_deleted_is_not_written_back() {
    let tab = Tab::new();
    let page = tab.open::<PlayState>(NO_ZERO);
    page.guess("012");
    tab.sibling().restore::<PlayState>().services.shelf.clear();
    page.enter(EntryAction::Mark(Spot::anywhere(4)));
    assert!(tab.names(Area::Device).is_empty() && tab.names(Area::Tab).is_empty());
    assert!(Store::<PlayState>::of_screen(&page.services) != page.store);
}

#[test]
fn what_version_1_stored_opens() {
    let page = Tab::of_version_1().open::<PlayState>(NO_ZERO);
    page.jobs.settle();
    assert_eq!((page.rows(), page.state().solo.hint.report().unwrap().hint.count.value()), (2, 34));
}
