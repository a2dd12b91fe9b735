//! A run as a histogram and as tables, with the strategies side by side.

use super::csv;
use crate::components::chart::{self, Column};
use crate::components::controls::{
    FigureRow as Row, alert, button, disclosure, figures, line, phrases, terms,
};
use crate::components::element::{div, el, fragment};
use crate::components::hint_panel::{job, progress};
use crate::components::send;
use crate::i18n::Lang;
use crate::state::hint::Failure;
use crate::state::lab::experiment::STRATEGIES;
use crate::state::lab::run::{Run, Series, Stage};
use crate::state::lab::{Lab, LabAction};
use code_breaker::Strategy;
use std::ops::RangeInclusive;
use yew::prelude::*;

pub fn view(t: Lang, lab: &Lab, onaction: &Callback<LabAction>) -> Html {
    let run = lab.run.as_ref();
    let status = match (run, run.and_then(Run::playing)) {
        (None, _) => "",
        (_, Some(_)) => t.running(),
        _ if lab.copied == Some(true) => t.run_link_copied(),
        _ if lab.copied == Some(false) => t.copy_the_address(),
        (Some(run), _) if run.series.iter().any(|s| s.stage == Stage::Stopped) => t.stopped(),
        _ => t.finished(),
    };
    let body = match run {
        Some(run) => results(t, run, onaction),
        None => introduction(t),
    };
    let title = if run.is_some() { t.results() } else { t.lab_title() };
    let head = div("results-head")
        .child(el("h2", "").child(title))
        .child(el("p", "muted").role("status").child(status));
    fragment().child(head).child(body).html()
}

fn introduction(t: Lang) -> Html {
    let strategies = terms("glossary", &STRATEGIES.map(|strategy| t.strategy_words(strategy)));
    fragment().child(line("", t.lab_intro())).child(strategies).html()
}

fn results(t: Lang, run: &Run, onaction: &Callback<LabAction>) -> Html {
    let refused = |series: &&Series| matches!(series.stage, Stage::Failed(Failure::Refused(_)));
    let shown: Vec<_> = run.series.iter().filter(|series| !refused(series)).collect();
    let job = run.playing().map(|series| {
        let (name, played) = (t.strategy_words(series.strategy).0, series.tally.games());
        let text = match (played, series.strategy) {
            (0, Strategy::Optimal) => t.proving(name),
            _ => t.games_played(name, &t.number(played.into()), &t.number(run.games.into())),
        };
        let share = (played > 0).then(|| played as f32 / run.games as f32);
        job(true, progress(&text, share), Some((t.stop(), send(onaction, LabAction::Stop))))
    });
    let failures = run.series.iter().map(|series| match series.stage {
        Stage::Failed(failure) => alert(0, t.lab_failure(series.strategy, failure)),
        _ => Html::default(),
    });
    let findings = guess_range(&shown).map(|range| {
        let errors = shown.iter().any(|series| run.standard_error(series).is_some());
        fragment()
            .child(histogram(t, &shown, range.clone()))
            .child(table(t, t.summary(), &shown, summary(t, run, &shown)))
            .child(errors.then(|| line("muted", t.error_note())))
            .child(disclosure(t.counts(), table(t, t.counts(), &shown, counts(t, &shown, range))))
            .child(job.is_none().then(|| exports(t, run, onaction)))
    });
    fragment()
        .child(el("p", "muted").child(phrases(&t.run_in_words(run))))
        .child(job)
        .child(div("failures").children(failures))
        .child(findings)
        .html()
}

/// From the shortest game to the longest, once there is one.
fn guess_range(shown: &[&Series]) -> Option<RangeInclusive<usize>> {
    let worst = shown.iter().map(|series| series.tally.worst()).max()?;
    let best = (1..=worst).find(|&guesses| shown.iter().any(|s| s.won_in(guesses) > 0))?;
    Some(best..=worst)
}

fn histogram(t: Lang, shown: &[&Series], range: RangeInclusive<usize>) -> Html {
    // Shares and not counts, so that a strategy that was stopped early can still be compared.
    let percent = |series: &Series, guesses| {
        100.0 * series.won_in(guesses) as f64 / series.tally.games().max(1) as f64
    };
    let bars = |guesses| shown.iter().map(|series| percent(series, guesses)).collect();
    let columns: Vec<_> = range.map(|number| Column { number, bars: bars(number) }).collect();
    let top = (chart::tallest(&columns) / 10.0).ceil() as usize * 10;
    chart::view(&chart::Chart {
        title: t.histogram_title(),
        description: t.histogram_description(),
        series: shown.iter().map(|series| t.strategy_words(series.strategy).0).collect(),
        ticks: [top, top / 2, 0].map(|tick| t.percentage(&tick.to_string())),
        top: top as f64,
        signed: false,
        columns,
        axis: t.guesses_to_win(),
    })
}

fn row(heading: &str, shown: &[&Series], cell: &dyn Fn(&Series) -> String) -> Row {
    let cell =
        |series: &&Series| if series.tally.games() > 0 { cell(series) } else { "–".into() };
    (heading.to_owned(), shown.iter().map(cell).collect())
}

fn summary(t: Lang, run: &Run, shown: &[&Series]) -> Vec<Row> {
    let mean = |series: &Series| {
        let mean = t.decimal(series.mean().unwrap_or(0.0), 4);
        match run.standard_error(series) {
            Some(error) => [&mean, " ±\u{a0}", &t.decimal(error, 4)].concat(),
            None => mean,
        }
    };
    let mut rows = vec![
        row(t.mean(), shown, &mean),
        row(t.worst(), shown, &|series| series.tally.worst().to_string()),
    ];
    if let Some(limit) = run.experiment.setup.rules.max_guesses() {
        rows.push(row(&t.won_within(limit), shown, &|Series { tally, .. }| {
            // Rounded down, so that only a clean sheet reads 100.
            let won = (tally.games() - tally.over_limit(Some(limit))) * 10_000 / tally.games();
            t.percentage(&t.decimal(won as f64 / 100.0, 2))
        }));
    }
    rows.push(row(t.games(), shown, &|series| t.number(series.tally.games().into())));
    rows.push(row(t.total_guesses(), shown, &|series| t.number(series.tally.total().into())));
    rows.push(row(t.time(), shown, &|series| t.duration(series.milliseconds)));
    rows
}

fn counts(t: Lang, shown: &[&Series], range: RangeInclusive<usize>) -> Vec<Row> {
    range.map(|n| row(&t.won_in(n), shown, &|series| t.number(series.won_in(n).into()))).collect()
}

fn table(t: Lang, name: &'static str, shown: &[&Series], rows: Vec<Row>) -> Html {
    let names: Vec<_> = shown.iter().map(|series| t.strategy_words(series.strategy).0).collect();
    figures(name, &names, rows)
}

fn exports(t: Lang, run: &Run, onaction: &Callback<LabAction>) -> Html {
    let download = el("a", "button small")
        .attr("href", csv::address(t, run))
        .attr("download", "code-breaker-lab.csv")
        .child(t.download_csv());
    let copy = button("button small", t.copy_run_link(), send(onaction, LabAction::CopyLink));
    div("exports").child(download).child(copy).html()
}
