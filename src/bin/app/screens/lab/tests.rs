use super::run::SeriesStage;
use super::*;
use crate::services::jobs::{JobError, JobReply};
use crate::state::testing::{Page, Tab};
use code_breaker::HintError;
use code_breaker::analysis::{Simulator, simulate};
use code_breaker::job::{Request, Simulate, Simulated};

fn open(query: &str, cores: usize) -> Page<Lab> {
    let tab = Tab::new();
    tab.device.cores.set(cores);
    let page = tab.open(query);
    assert_eq!(page.jobs.running(), [], "a link starts nothing");
    page
}

fn run(query: &str, cores: usize) -> LabRun {
    let page = open(query, cores);
    page.run(LabAction::Run);
    page.store.change(|lab, _| lab.run.take()).unwrap()
}

fn assert_adds_up_to_the_simulation(run: &LabRun) {
    for series in &run.series {
        let whole = simulate(&run.experiment.plan(series.strategy), 1, &|_| {}).unwrap();
        assert_eq!((series.stage, &series.tally), (SeriesStage::Done, &whole));
    }
}

#[test]
fn any_number_of_workers_adds_up_to_the_simulation() {
    for (cores, games) in [(1, 101), (4, 101), (64, 101), (8, 2)] {
        let run = run(&format!("strategy=entropy,random&opening=987&games={games}&seed=5"), cores);
        assert_adds_up_to_the_simulation(&run);
    }
}

#[test]
fn links_mean_what_they_always_have_and_are_written_as_they_are_read() {
    let fixture = include_str!("../../../../../tests/browser/fixtures/lab-links.tsv");
    for line in fixture.lines().skip(1) {
        let (link, totals) = line.split_once('\t').unwrap();
        let run = run(link.strip_prefix("#/lab?").unwrap(), 3);
        let found: Vec<_> = run.series.iter().map(|s| s.tally.total().to_string()).collect();
        assert_eq!((&*link::write(&run.experiment), &*found.join(" ")), (link, totals));
    }
}

#[test]
fn a_strategy_that_refuses_does_not_sink_the_others() {
    let run = run("length=7&symbols=1-8&repeats=yes&strategy=first,random,minimax&games=1", 1);
    let refusal = JobError::Refused(HintError::TooLarge { strategy: Strategy::First });
    let stages: Vec<_> = run.series.iter().map(|series| series.stage).collect();
    assert_eq!(stages, [SeriesStage::Done, SeriesStage::Failed(refusal), SeriesStage::Done]);
}

#[test]
fn only_a_mean_that_depends_on_chance_has_a_standard_error() {
    let run = run("length=1&symbols=1-4&strategy=random,first&games=all", 1);
    assert!(run.standard_error(&run.series[0]).is_some());
    assert_eq!((run.series[1].mean(), run.standard_error(&run.series[1])), (Some(2.5), None));
}

#[test]
fn a_core_is_left_for_hints_where_there_are_several() {
    let started = |cores| {
        let page = open("", cores);
        page.send(LabAction::Run);
        page.jobs.running().len()
    };
    assert_eq!([0, 1, 2, 4].map(started), [1, 1, 1, 3]);
}

#[test]
fn a_damaged_link_names_its_fault_and_changes_nothing() {
    let page = open("games=7&seed=1", 1);
    let before = page.state().form.clone();
    for (query, fault) in [
        ("games=0", FormError::Games("0".into())),
        ("games=1,5", FormError::Games("1,5".into())),
        ("games=4294967296", FormError::Games("4294967296".into())),
        ("seed=18446744073709551616", FormError::Seed("18446744073709551616".into())),
        ("games=5&seed=", FormError::Seed(String::new())),
    ] {
        page.follow(query);
        assert_eq!((&page.state().damage, &page.state().form), (&Some(fault), &before));
    }
}

#[test]
fn a_number_may_be_typed_in_groups_or_full_width() {
    for typed in ["1,200", " 1 200 ", "1\u{202f}200", "１２００"] {
        let page = open("", 1);
        page.send(LabAction::Edit(Field::Games, typed.into()));
        page.send(LabAction::Run);
        assert_eq!(page.state().run.as_ref().map(|run| run.games), Some(1200), "{typed}");
    }
}

#[test]
fn stopping_ends_the_jobs_and_keeps_what_was_done_as_a_sample() {
    let page = open("strategy=first,minimax&games=all", 3);
    page.send(LabAction::Run);
    page.jobs.send_news();
    page.send(LabAction::Stop);
    assert_eq!(page.jobs.running(), []);

    let lab = page.state();
    let run = lab.run.as_ref().unwrap();
    assert_eq!(run.series.iter().map(|s| s.tally.games()).collect::<Vec<_>>(), [360, 0]);
    assert!(run.standard_error(&run.series[0]).is_some());
}

#[test]
fn a_run_goes_on_behind_another_screen_and_is_there_on_return() {
    let page = open("strategy=random", 2);
    page.send(LabAction::Run);
    let link = page.link();
    page.jobs.settle();
    page.follow(link.strip_prefix("#/lab?").unwrap());
    assert_eq!(page.state().run.as_ref().unwrap().series[0].tally.games(), 1000);
}

#[test]
fn strategies_take_turns_and_still_add_up_to_the_simulation() {
    let page = open("strategy=random,first,optimal&games=500&seed=3", 1);
    let games = || -> Vec<_> {
        page.state().run.as_ref().unwrap().series.iter().map(|s| s.tally.games()).collect()
    };
    page.send(LabAction::Run);
    for _ in 0..3 {
        page.send(LabAction::Running(RunAction::Simulated(0, first_game(&page))));
        page.send(LabAction::Running(RunAction::TimeIsUp));
    }
    assert_eq!(games(), [1, 1, 1]);
    page.jobs.settle();
    assert_adds_up_to_the_simulation(page.state().run.as_ref().unwrap());
}

/// What the worker would tell of the first game of its job.
fn first_game(page: &Page<Lab>) -> JobReply<Simulate> {
    let [Request::Simulate(Simulate { plan, games })] = &page.jobs.running()[..] else {
        panic!("no job")
    };
    let tally = Simulator::new(plan).unwrap().play(games.start..games.start + 1, &|| {}).unwrap();
    JobReply::News(Simulated { tally, milliseconds: 1 })
}

#[test]
fn a_proof_that_does_not_end_holds_up_no_other_strategy() {
    let page = open("strategy=random,optimal", 1);
    let playing = || page.state().run.as_ref().unwrap().playing().unwrap().strategy;
    page.send(LabAction::Run);
    page.send(LabAction::Running(RunAction::TimeIsUp));
    assert_eq!(playing(), Strategy::Random, "its first game is waited for");
    page.send(LabAction::Running(RunAction::Simulated(0, first_game(&page))));
    assert_eq!(playing(), Strategy::Optimal);
    page.send(LabAction::Running(RunAction::TimeIsUp));
    assert_eq!(playing(), Strategy::Random);
}

#[test]
fn a_reload_keeps_the_results() {
    let tab = Tab::new();
    let page = tab.open::<Lab>("strategy=random,first&games=20");
    page.run(LabAction::Run);
    let tallies = |lab: &Lab| -> Vec<_> {
        lab.run.as_ref().unwrap().series.iter().map(|s| (s.stage, s.tally.clone())).collect()
    };
    let again = tab.open::<Lab>(page.link().strip_prefix("#/lab?").unwrap());
    assert_eq!(tallies(&again.state()), tallies(&page.state()));
}

#[test]
fn what_version_1_stored_opens() {
    let page = Tab::of_version_1().open::<Lab>("");
    let lab = page.state();
    let games = lab.run.as_ref().unwrap().series.iter().map(|s| (s.stage, s.tally.games()));
    assert_eq!(games.collect::<Vec<_>>(), [(SeriesStage::Done, 300); 3]);
}
