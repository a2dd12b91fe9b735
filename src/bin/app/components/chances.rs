//! The table of each symbol's chance at each position.

use super::controls::{heading, line, table};
use super::element::{div, el, span};
use super::look::{Look, unseen};
use crate::i18n::Lang;
use code_breaker::solver::Chances;
use yew::prelude::*;

pub fn view(t: Lang, look: &Look, chances: &Chances) -> Html {
    let even = 1.0 / look.symbols.len() as f32;
    let cell = |&share: &f32| {
        // Samples can miss a symbol that is possible, so only a count earns the dash.
        let impossible = share == 0.0 && chances.samples.is_none();
        let text = if impossible { "–".to_owned() } else { t.percent(share.into()) };
        el("td", "").attr("data-heat", heat(share, even)).child(text)
    };
    let row = |(index, shares): (usize, &Vec<f32>)| {
        el("tr", "").child(heading("row").child(index + 1)).children(shares.iter().map(cell))
    };
    let column = |symbol: char| {
        let tile = span("").decorative().child(look.tile(symbol, None));
        heading("col").child(unseen(symbol.to_string())).child(tile)
    };
    let note = chances
        .samples
        .map(|samples| line("muted", t.sample_note(samples as usize, &t.number(samples.into()))));
    let head = el("tr", "")
        .child(heading("col").child(unseen(t.position())))
        .children(look.symbols.chars().map(column));
    let body = el("tbody", "").children(chances.shares.iter().enumerate().map(row));
    div("")
        .child(el("h3", "").child(t.chances()))
        .child(note)
        .child(table("chances", t.chances(), head, body))
        .html()
}

/// The shade of a cell, beside the share that every symbol would have if all were `even`.
fn heat(share: f32, even: f32) -> &'static str {
    match share {
        0.0 => "none",
        0.6.. => "top",
        _ if share > 1.4 * even => "high",
        _ if share > 0.7 * even => "even",
        _ => "low",
    }
}
