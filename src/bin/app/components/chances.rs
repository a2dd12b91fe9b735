//! The table of each symbol's chance at each position.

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
        html! { <td data-heat={heat(share, even)}>{ text }</td> }
    };
    let row = |(index, shares): (usize, &Vec<f32>)| {
        html! { <tr><th scope="row">{ index + 1 }</th>{ for shares.iter().map(cell) }</tr> }
    };
    let column = |symbol: char| {
        html! { <th scope="col">{ unseen(symbol.to_string()) }<span aria-hidden="true">{ look.tile(symbol, None) }</span></th> }
    };
    html! {
        <div>
            <h3>{ t.chances() }</h3>
            if let Some(samples) = chances.samples {
                <p class="muted">{ t.sample_note(samples as usize, &t.number(samples.into())) }</p>
            }
            <div class="chances" role="group" aria-label={t.chances()} tabindex="0">
                <table>
                    <thead>
                        <tr><th scope="col">{ unseen(t.position()) }</th>{ for look.symbols.chars().map(column) }</tr>
                    </thead>
                    <tbody>{ for chances.shares.iter().enumerate().map(row) }</tbody>
                </table>
            </div>
        </div>
    }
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
