//! A run as a table for spreadsheets, one line for each strategy.
//!
//! The rules, the opening and the seed are given as a link. In cells of their own a spreadsheet
//! would turn `1-6` into a date, drop the zero of `012` and round a seed of twenty digits.

use crate::i18n::Lang;
use crate::state::hint::Failure;
use crate::state::lab::experiment::Experiment;
use crate::state::lab::link;
use crate::state::lab::run::{Run, Stage};

const COLUMNS: &str =
    "strategy,status,games,total,mean,standard_error,worst,over_limit,milliseconds,link";

/// The file as a `data:` address. Nothing in it but its line ends and `#` needs escaping.
pub fn address(t: Lang, run: &Run) -> String {
    // Where the comma is the decimal mark, spreadsheets expect semicolons.
    let separator = if t.point() == ',' { ";" } else { "," };
    let worst = run.series.iter().map(|series| series.tally.worst()).max().unwrap_or(0);
    let mut file = "data:text/csv,".to_owned();
    let mut write = |cells: Vec<String>| file.extend([&cells.join(separator), "%0D%0A"]);

    let mut header: Vec<_> = COLUMNS.split(',').map(String::from).collect();
    header.extend((1..=worst).map(|guesses| format!("won_in_{guesses}")));
    write(header);
    for series in &run.series {
        let status = match series.stage {
            Stage::Done => "complete",
            Stage::Failed(Failure::Refused(_)) => "refused",
            Stage::Failed(_) => "failed",
            Stage::Waiting | Stage::Playing | Stage::Stopped => "stopped",
        };
        let decimal = |value: Option<f64>| value.map(|v| t.decimal(v, 6)).unwrap_or_default();
        let alone = Experiment { strategies: vec![series.strategy], ..run.experiment.clone() };
        let tally = &series.tally;
        let mut cells = vec![
            series.strategy.name().to_owned(),
            status.to_owned(),
            tally.games().to_string(),
            tally.total().to_string(),
            decimal(series.mean()),
            decimal(run.standard_error(series)),
            tally.worst().to_string(),
            tally.over_limit(alone.setup.rules.max_guesses()).to_string(),
            series.milliseconds.to_string(),
            ["%23", &link::write(&alone)[1..]].concat(),
        ];
        cells.extend((1..=worst).map(|guesses| series.won_in(guesses).to_string()));
        write(cells);
    }
    file
}
