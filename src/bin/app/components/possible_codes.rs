use super::controls::pressable;
use super::element::{div, el};
use super::look::Look;
use super::send;
use crate::i18n::Lang;
use code_breaker::solver::Report;
use code_breaker::{Code, Count};
use std::rc::Rc;
use yew::prelude::*;

/// About how many symbols the list shows before it is unfolded.
const FOLDED_SYMBOLS: usize = 48;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub t: Lang,
    pub look: Look,
    pub report: Rc<Report>,
    pub onuse: Callback<Code>,
}

#[component]
pub fn PossibleCodes(Props { t, look, report, onuse }: &Props) -> Html {
    let unfolded = use_state(|| false);
    let codes = &report.examples;
    let folded = FOLDED_SYMBOLS / look.length;
    let shown = if *unfolded { codes.len() } else { folded };
    let all = report.hint.count == Count::Exact(codes.len() as u128);
    let title = if all { t.possible_codes() } else { t.some_possible_codes() };
    let label =
        if *unfolded { t.fewer().to_owned() } else { t.more(codes.len().saturating_sub(folded)) };
    let onclick = Callback::from(move |_| unfolded.set(!*unfolded));
    let chips = div("chips")
        .role("group")
        .label(title)
        .children(codes.iter().take(shown).map(|code| chip(look, code, onuse)))
        .child((codes.len() > folded).then(|| pressable("link", onclick).child(label)));
    div("").child(el("h3", "").child(title)).child(chips).html()
}

/// A small code that can be copied into the row.
pub fn chip(look: &Look, code: &Code, onuse: &Callback<Code>) -> Html {
    let content = if look.colours { look.code(code) } else { look.text(code).into() };
    pressable("chip", send(onuse, *code)).child(content).html()
}
