//! A game and its hints, apart from any screen.

use super::*;
use crate::services::jobs::JobError;
use crate::services::settings::SettingsAction;
use crate::state::draft::Edit;
use crate::state::hint::{HintAnswer, HintOptions};
use crate::state::nudge::NudgeStage;
use crate::state::testing::{NO_ZERO, Page, Tab, code, typed};
use crate::state::work::JobState;
use crate::state::{Model, link};
use code_breaker::Strategy;
use code_breaker::job::{Advise, HintNews, Request};

impl Model for Solo {
    type Action = SoloAction;

    fn update(&mut self, action: SoloAction, env: &Env<SoloAction>) {
        Solo::update(self, action, env);
    }
}

fn start(mode: Mode, rules: &str) -> Page<Solo> {
    let setup = link::parse_game(rules).unwrap().setup;
    Tab::new().make(|env| Solo::new(env.new_game(mode, setup), Route::Play, &env.shelf))
}

/// A default game against 427, with one row: 123 has one hit.
fn after_one_row(aid: SettingsAction) -> Page<Solo> {
    let page = start(Mode::Classic, "");
    page.set(aid);
    page.store.change(|solo, env| {
        solo.open(env.set_game("known".into(), Mode::Classic, solo.setup(), code("427")), env);
    });
    page.guess("123");
    page
}

impl Page<Solo> {
    fn guess(&self, code: &str) {
        typed(code).into_iter().for_each(|action| self.send(SoloAction::Entry(action)));
    }

    fn set(&self, action: SettingsAction) {
        self.services.settings.update(|settings| settings.changed(action, &self.services.shelf));
    }

    fn nudge(&self) -> (NudgeStage, Vec<usize>) {
        self.run(SoloAction::Nudge(NudgeAction::Ask));
        let view = self.state().nudge.view();
        (view.stage, view.rows())
    }

    fn saved_hints(&self) -> Vec<usize> {
        self.services.shelf.games().0[0].sides[0].hints.clone()
    }

    fn hint(&self, action: HintAction) {
        self.send(SoloAction::Hint(action));
    }

    fn ask(&self, action: HintAction) {
        self.hint(action);
        assert_eq!(self.jobs.running().len(), 1);
        self.jobs.settle();
    }
}

#[test]
fn a_repeated_guess_costs_no_turn_and_is_kept() {
    let page = start(Mode::Classic, NO_ZERO);
    page.guess("012");
    page.guess("012");
    let solo = page.state();
    assert_eq!((solo.round().guesses_left(), &*solo.entry.draft.text()), (Some(9), "012"));
    assert_eq!(solo.entry.refusal, Some((0, GuessError::AlreadyPlayed { row: 1 })));
}

#[test]
fn an_empty_row_is_neither_played_nor_refused() {
    let page = start(Mode::Classic, NO_ZERO);
    page.guess("");
    assert_eq!((page.state().entry.refusal, page.state().is_touched()), (None, false));
}

#[test]
fn a_key_press_does_not_replay_the_saved_game() {
    let page = start(Mode::Classic, NO_ZERO);
    page.guess("012");
    page.send(SoloAction::Entry(EntryAction::Edit(Edit::Tap('3'))));
    page.send(SoloAction::Entry(EntryAction::Edit(Edit::Tap('4'))));
    assert_eq!(page.services.shelf.replays.get(), 0);
    assert_eq!(page.services.shelf.games().0[0].sides[0].scratch.draft, "34");
}

#[test]
fn a_guess_stops_the_job_for_the_position_before_it() {
    let page = start(Mode::Classic, NO_ZERO);
    page.hint(HintAction::Ask);
    page.guess("012");
    assert_eq!((page.jobs.running(), &page.state().hint.answer), (vec![], &HintAnswer::Unasked));
    page.ask(HintAction::Ask);
    assert_eq!(page.state().hint.report().unwrap().rows.len(), 1);
}

#[test]
fn stopping_keeps_the_best_answer_so_far() {
    let page = start(Mode::Classic, NO_ZERO);
    page.hint(HintAction::Ask);
    page.jobs.send_news();
    page.hint(HintAction::Stop);
    assert_eq!((page.jobs.running(), page.state().hint.status()), (vec![], JobState::Stopped));
    assert!(page.state().hint.report().is_some());
}

#[test]
fn a_long_job_announces_its_suggestion_early_and_once() {
    let page = start(Mode::Classic, "");
    page.hint(HintAction::Ask);
    page.jobs.send_news();
    page.hint(HintAction::Reply(JobReply::News(HintNews::Progress(0.5))));
    let early = page.services.news.get();
    assert_eq!(early, Some((0, "Try 012. Codes left: 720.".into())));
    page.jobs.settle();
    assert_eq!(page.services.news.get(), early);
}

#[test]
fn a_finished_hint_is_not_computed_again_until_its_options_change() {
    let page = start(Mode::Classic, NO_ZERO);
    page.ask(HintAction::Ask);
    page.services.to_reveal.set(None);
    page.hint(HintAction::Ask);
    assert_eq!(
        (page.jobs.running(), page.services.to_reveal.get()),
        (vec![], Some(Landmark::Hint))
    );
    page.ask(HintAction::SetOptions(HintOptions {
        strategy: Strategy::First,
        possible_only: false,
    }));
    let solo = page.state();
    let suggestion = solo.hint.report().unwrap().hint.suggestion.unwrap();
    assert_eq!(solo.game.rules().format_code(&suggestion.guess), "102");
}

#[test]
fn thinking_longer_raises_the_budget_and_keeps_the_answer_meanwhile() {
    let page = start(Mode::Classic, "length=8&colours=12&repeats=yes");
    page.ask(HintAction::Ask);
    page.hint(HintAction::ThinkLonger);
    let [Request::Advise(Advise { question })] = &page.jobs.running()[..] else { panic!("no job") };
    assert!(question.budget > Default::default());
    assert!(page.state().hint.report().is_some());
}

#[test]
fn a_nudge_points_before_it_tells_and_the_next_is_new_even_if_nothing_was_noted() {
    let page = after_one_row(SettingsAction::Warn(false));
    page.guess("901");
    page.guess("568");
    let (first, told, next) = (page.nudge(), page.nudge(), page.nudge());
    assert_eq!((first.0, told.0, next.0), (NudgeStage::Rows, NudgeStage::Reason, NudgeStage::Rows));
    assert!(first.1 == told.1 && next.1 != first.1);
    assert_eq!((page.saved_hints(), page.state().hint.report()), (vec![4], None));
}

#[test]
fn the_first_nudge_after_a_guess_is_about_that_guess_though_an_earlier_row_is_easier() {
    let page = after_one_row(SettingsAction::Warn(false));
    page.guess("568");
    page.guess("749");
    let rows = [(); 3].map(|()| page.nudge().1);
    assert_eq!(rows, [[2], [2], [1]]);
}

#[test]
fn a_hint_marks_the_row_that_it_was_for() {
    let page = start(Mode::Classic, NO_ZERO);
    page.guess("012");
    page.ask(HintAction::Ask);
    assert_eq!(page.services.shelf.games().0[0].sides[0].hints, [2]);
}

#[test]
fn what_is_typed_while_the_adversary_thinks_is_played_after_its_reply() {
    let page = start(Mode::Adversary, "");
    page.guess("012");
    page.guess("345");
    page.run(SoloAction::Entry(EntryAction::Edit(Edit::Type("67".into()))));
    let solo = page.state();
    assert_eq!((solo.round().clues().len(), &*solo.entry.draft.text()), (2, "67"));
}

#[test]
fn without_its_worker_the_adversary_still_answers_and_says_so() {
    let page = start(Mode::Adversary, NO_ZERO);
    page.guess("012");
    page.jobs.fail(JobError::NoWorker);
    assert_eq!(page.state().round().clues().len(), 1);
    assert!(matches!(page.state().codemaker, Codemaker::Failed));
}

#[test]
fn a_guess_that_contradicts_a_row_is_held_back_once() {
    let page = after_one_row(SettingsAction::Warn(true));
    let seen = || (page.state().round().clues().len(), page.state().entry.warning);
    assert!(page.saved_hints().is_empty());
    page.guess("890");
    assert_eq!((seen(), page.saved_hints()), ((1, Some(0)), vec![2]));
    page.send(SoloAction::Entry(EntryAction::Submit));
    assert_eq!(seen(), (2, None));
    // It fits the first row, but not the second.
    page.guess("189");
    assert_eq!(seen(), (2, Some(1)));
    page.guess("567");
    assert_eq!(seen(), (2, Some(0)), "another guess gets a warning of its own");
}

#[test]
fn a_guess_that_passes_without_a_warning_was_helped_too() {
    let page = after_one_row(SettingsAction::Warn(true));
    page.guess("145");
    assert_eq!((page.state().round().clues().len(), page.saved_hints()), (2, vec![2]));
}

#[test]
fn without_the_aid_nothing_is_held_back_or_counted() {
    let page = after_one_row(SettingsAction::Warn(false));
    page.guess("890");
    assert_eq!((page.state().round().clues().len(), page.saved_hints()), (2, vec![]));
}

#[test]
fn what_one_row_crosses_out_is_no_hint() {
    let page = after_one_row(SettingsAction::CrossOut(true));
    page.guess("890");
    page.guess("427");
    assert!(page.state().game.is_over() && page.saved_hints().is_empty());
}

#[test]
fn whole_games_of_nudges_and_notes_end_and_name_no_position_in_vain() {
    use crate::state::nudge;
    use code_breaker::reasons::{Inference, Nudge, Reason, Says, phrases};
    let games = (0..12).map(|_| ("", None)).chain([("", Some("627")), ("preset=mastermind", None)]);
    for (seed, (rules, secret)) in (0..).zip(games) {
        let page = start(Mode::Classic, rules);
        let (setup, dice) = (Solo::setup(&page.state()), &mut code_breaker::dice::Dice::new(seed));
        let code = |text| setup.rules.parse_code(text).unwrap();
        let hidden = secret.map_or_else(|| setup.rules.random_secret(dice), code);
        page.store.change(|solo, _| solo.game.sides[0].round.switch_secret(hidden));
        for turn in 0..5 {
            let given = ["123", "063", "156"].get(turn).filter(|_| secret.is_some());
            let guess = given.map_or_else(|| setup.rules.random_secret(dice), |text| code(text));
            for action in typed(&setup.rules.format_code(&guess)) {
                page.run(SoloAction::Entry(action));
            }
            while page.state().is_open() {
                page.run(SoloAction::Nudge(NudgeAction::Ask));
                if page.state().nudge.view().stage == NudgeStage::Rows {
                    page.run(SoloAction::Nudge(NudgeAction::Ask));
                }
                let told = page.state().nudge.view().nudge.unwrap();
                let Nudge::Next(steps) = &*told else { break };
                // Every position is named only to show that a symbol is out.
                let lines = steps.iter().map(|step| &step.line);
                let others = lines.filter(|line| !matches!(line.reason, Reason::FewPlaces { .. }));
                let recalled = |line: &Inference| {
                    let given = line.given.iter().copied().filter(|&it| line.reason.recalls(it));
                    phrases(&given.collect::<Vec<_>>())
                };
                for phrase in others.flat_map(recalled) {
                    if let Says::NotAt(places) = phrase.says {
                        assert!(places.len() < setup.rules.length(), "{seed}: {told:?}");
                    }
                }
                page.run(SoloAction::Entry(EntryAction::Note(nudge::facts(&told))));
                page.run(SoloAction::Nudge(NudgeAction::Close));
            }
        }
    }
}
