//! The codes that could still be the secret.

use super::controls::pressable;
use super::element::{div, el};
use super::hint_panel::Props;
use super::look::Look;
use super::send;
use code_breaker::solver::Report;
use code_breaker::{Code, Count};
use yew::prelude::*;

/// About how many symbols the list shows before it is unfolded.
const FOLDED_SYMBOLS: usize = 48;

pub fn view(
    Props { t, look, onuse, .. }: &Props,
    report: &Report,
    unfolded: bool,
    ontoggle: Callback<MouseEvent>,
) -> Html {
    let codes = &report.examples;
    let folded = FOLDED_SYMBOLS / look.length;
    let shown = if unfolded { codes.len() } else { folded };
    let all = report.hint.count == Count::Exact(codes.len() as u128);
    let title = if all { t.possible_codes() } else { t.some_possible_codes() };
    let label =
        if unfolded { t.fewer().to_owned() } else { t.more(codes.len().saturating_sub(folded)) };
    let chips = div("chips")
        .role("group")
        .label(title)
        .children(codes.iter().take(shown).map(|code| chip(look, code, onuse)))
        .child((codes.len() > folded).then(|| pressable("link", ontoggle).child(label)));
    div("").child(el("h3", "").child(title)).child(chips).html()
}

/// A small code that can be copied into the row.
pub fn chip(look: &Look, code: &Code, onuse: &Callback<Code>) -> Html {
    let content = if look.colours { look.code(code) } else { look.text(code).into() };
    pressable("chip", send(onuse, *code)).child(content).html()
}
