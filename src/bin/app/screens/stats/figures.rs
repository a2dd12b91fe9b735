//! The totals, and the histogram beside the optimum's.

use crate::components::chart::{self, Chart, Column};
use crate::components::controls::{FigureRow, disclosure, figures, line};
use crate::components::element::fragment;
use crate::i18n::Lang;
use crate::state::stats::Stats;
use crate::state::stats::studies::has_optimum;
use crate::state::stats::tally::{Tally, is_fair, mean};
use code_breaker::Rules;
use yew::prelude::*;

pub fn view(t: Lang, stats: &Stats, rules: &Rules) -> Html {
    let names = [t.without_hints(), t.with_hints()];
    let row = |heading: &str, cell: &dyn Fn(&Tally) -> String| -> FigureRow {
        (heading.to_owned(), stats.tallies.iter().map(cell).collect())
    };
    let count = |number: usize| t.number(number as u128);
    let totals = vec![
        row(t.played(), &|tally| count(tally.played)),
        row(t.games_won(), &|tally| count(tally.won)),
        row(t.wins_in_a_row(), &|tally| count(tally.streak)),
        row(t.best_streak(), &|tally| count(tally.best_streak)),
        row(t.mean_guesses(), &|tally| {
            mean(&tally.histogram).map_or("–".into(), |m| t.hundredths(m))
        }),
    ];

    let counted =
        || stats.modes.iter().filter(|mode| stats.only.is_none_or(|only| only == mode.name()));
    let fair = counted().any(|&mode| is_fair(mode));
    let optimum = stats.studies.optimum(rules).filter(|_| fair);
    let mut series: Vec<_> =
        names.into_iter().zip(stats.tallies.iter().map(|t| &t.histogram[..])).collect();
    series.extend(optimum.map(|histogram| (t.optimum(), histogram)));
    series.retain(|(_, histogram)| !histogram.is_empty());
    let about_optimum = match optimum.and_then(mean) {
        Some(mean) => t.optimum_is(&t.decimal(mean, 3)),
        None if !has_optimum(rules) => t.no_optimum().to_owned(),
        None if stats.studies.is_running() => t.proving_optimum().to_owned(),
        None => String::new(),
    };
    let mixed = stats.only.is_none() && counted().any(|&mode| !is_fair(mode));
    fragment()
        .child(figures(t.summary(), &names, totals))
        .child(stats.days.map(|days| line("", t.daily_streak(&t.days(days)))))
        .child((!series.is_empty()).then(|| histogram(t, &series)))
        .child(fair.then(|| line("muted", about_optimum)))
        .child(mixed.then(|| line("muted", t.unfair_left_out())))
        .html()
}

fn histogram(t: Lang, series: &[(&'static str, &[u64])]) -> Html {
    let names: Vec<_> = series.iter().map(|(name, _)| *name).collect();
    let (mut columns, mut rows) = (Vec::new(), Vec::new());
    for index in 0..series.iter().map(|(_, histogram)| histogram.len()).max().unwrap_or(0) {
        let (mut bars, mut cells) = (Vec::new(), Vec::new());
        for (_, histogram) in series {
            let games = histogram.get(index).copied().unwrap_or(0);
            bars.push(100.0 * games as f64 / histogram.iter().sum::<u64>().max(1) as f64);
            cells.push(t.number(games.into()));
        }
        columns.push(Column { number: index + 1, bars });
        rows.push((t.won_in(index + 1), cells));
    }
    let top = (chart::tallest(&columns) / 10.0).ceil().max(1.0) as usize * 10;
    let chart = chart::view(&Chart {
        title: t.wins_chart(),
        description: t.wins_chart_description(),
        series: names.clone(),
        ticks: [top, top / 2, 0].map(|tick| t.percentage(&tick.to_string())),
        top: top as f64,
        signed: false,
        columns,
        axis: t.guesses_to_win(),
    });
    fragment().child(chart).child(disclosure(t.counts(), figures(t.counts(), &names, rows))).html()
}
