//! The lab through `update` alone, with the real simulator in the workers' place.

use super::LabAction;
use super::experiment::{Fault, Field};
use super::run::{Run, Stage};
use crate::state::hint::Failure;
use crate::state::lane::Lane;
use crate::state::testing::{self, replies};
use crate::state::{Action, Effect, State, update};
use code_breaker::analysis::simulate;
use code_breaker::{HintError, Strategy};

fn open(query: &str, cores: usize) -> State {
    let mut state = testing::open(&format!("#/lab?{query}"));
    assert_eq!(
        update(&mut state, Action::Lab(LabAction::Cores(cores))),
        [],
        "a link starts nothing"
    );
    state
}

fn act(state: &mut State, action: LabAction) -> Vec<Effect> {
    update(state, Action::Lab(action))
}

fn finish(state: &mut State, effects: Vec<Effect>) -> Run {
    testing::settle(state, effects);
    state.lab.run.clone().unwrap()
}

fn run(query: &str, cores: usize) -> Run {
    let state = &mut open(query, cores);
    let effects = act(state, LabAction::Run);
    finish(state, effects)
}

fn lanes(effects: &[Effect]) -> Vec<Lane> {
    let lane = |effect: &Effect| match effect {
        Effect::StartJob(_, job) => Some(Lane::of(job)),
        _ => None,
    };
    effects.iter().filter_map(lane).collect()
}

#[test]
fn any_number_of_workers_adds_up_to_the_simulation() {
    for (cores, games) in [(1, 101), (4, 101), (64, 101), (8, 2)] {
        let run = run(&format!("strategy=entropy,random&opening=987&games={games}&seed=5"), cores);
        for series in &run.series {
            let whole = simulate(&run.experiment.plan(series.strategy), 1, &|_| {}).unwrap();
            assert_eq!((series.stage, &series.tally), (Stage::Done, &whole));
        }
    }
}

#[test]
fn a_core_is_left_for_hints_where_there_are_several() {
    let started = |cores| lanes(&act(&mut open("", cores), LabAction::Run));
    assert_eq!([0, 1, 2].map(started), [[Lane::Lab(0)]; 3]);
    assert_eq!(started(4), [0, 1, 2].map(Lane::Lab));
}

#[test]
fn links_mean_what_they_always_have_and_are_written_as_they_are_read() {
    let fixture = include_str!("../../../../../tests/browser/fixtures/lab-links.tsv");
    for line in fixture.lines().skip(1) {
        let (link, totals) = line.split_once('\t').unwrap();
        let run = run(link.strip_prefix("#/lab?").unwrap(), 3);
        let found: Vec<_> = run.series.iter().map(|s| s.tally.total().to_string()).collect();
        assert_eq!((&*super::link::write(&run.experiment), &*found.join(" ")), (link, totals));
    }
}

#[test]
fn a_damaged_link_names_its_fault_and_changes_nothing() {
    let mut state = open("games=7&seed=1", 1);
    let before = state.lab.form.clone();
    for (query, fault) in [
        ("games=0", Fault::Games("0".into())),
        ("games=1,5", Fault::Games("1,5".into())),
        ("games=4294967296", Fault::Games("4294967296".into())),
        ("seed=18446744073709551616", Fault::Seed("18446744073709551616".into())),
        ("games=5&seed=", Fault::Seed(String::new())),
    ] {
        assert_eq!(update(&mut state, Action::Navigate(format!("#/lab?{query}"))), []);
        assert_eq!((&state.lab.damage, &state.lab.form), (&Some(fault), &before));
    }
}

#[test]
fn a_number_may_be_typed_in_groups_or_full_width() {
    for typed in ["1,200", " 1 200 ", "1\u{202f}200", "１２００"] {
        let mut state = open("", 1);
        act(&mut state, LabAction::Edit(Field::Games, typed.into()));
        act(&mut state, LabAction::Run);
        assert_eq!(state.lab.run.map(|run| run.games), Some(1200), "{typed}");
    }
}

#[test]
fn a_strategy_that_refuses_does_not_sink_the_others() {
    let run = run("length=7&symbols=1-8&repeats=yes&strategy=first,random,minimax&games=1", 1);
    let refusal = Failure::Refused(HintError::TooLarge { strategy: Strategy::First });
    let stages: Vec<_> = run.series.iter().map(|series| series.stage).collect();
    assert_eq!(stages, [Stage::Done, Stage::Failed(refusal), Stage::Done]);
}

#[test]
fn stopping_keeps_what_was_done_as_a_sample_and_drops_late_replies() {
    let mut state = open("strategy=first,minimax&games=all", 3);
    let mut replies = replies(&act(&mut state, LabAction::Run)).into_iter();
    update(&mut state, replies.next().unwrap());
    let released = [0, 1].map(|worker| Effect::Release(Lane::Lab(worker)));
    assert_eq!(act(&mut state, LabAction::Stop), released);
    assert!(replies.all(|late| update(&mut state, late).is_empty()));

    let run = state.lab.run.unwrap();
    assert_eq!(run.series.iter().map(|s| s.tally.games()).collect::<Vec<_>>(), [360, 0]);
    assert!(run.standard_error(&run.series[0]).is_some());
}

#[test]
fn only_a_mean_that_depends_on_chance_has_a_standard_error() {
    let run = run("length=1&symbols=1-4&strategy=random,first&games=all", 1);
    assert!(run.standard_error(&run.series[0]).is_some());
    assert_eq!((run.series[1].mean(), run.standard_error(&run.series[1])), (Some(2.5), None));
}

#[test]
fn a_run_goes_on_behind_another_screen_and_is_there_on_return() {
    let mut state = open("strategy=random", 2);
    let effects = act(&mut state, LabAction::Run);
    let link = state.lab.link();
    update(&mut state, Action::Navigate("#/play".into()));
    let run = finish(&mut state, effects);
    update(&mut state, Action::Navigate(link));
    assert_eq!((run.series[0].tally.games(), state.lab.run), (1000, Some(run)));
}
