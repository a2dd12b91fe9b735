//! The suggested guess, with what it rests on and what it promises.

use super::controls::{button, line};
use super::element::{div, el, fragment, span};
use super::hint_panel::Props;
use super::possible_codes::chip;
use super::send;
use code_breaker::solver::{Report, SureWin};
use code_breaker::{Basis, Count};
use yew::prelude::*;

pub fn view(props: &Props, report: &Report) -> Option<Html> {
    let Props { t, look, guesses_left, onuse, .. } = props;
    let suggestion = report.hint.suggestion?;
    let possible_only = props.hint.options.possible_only;
    let undecided = report.hint.count != Count::Exact(1);

    // A sure win within the limit by this very guess already says that the chance is 100%.
    let secured = report.sure_win.is_some_and(|win| win.guess == suggestion.guess);
    let chance = suggestion.chance.filter(|chance| chance.wins < chance.of || !secured);
    let sure_win = report.sure_win.filter(|_| undecided).map(|win| {
        // A probe might win faster, and with possible codes alone none was tried.
        let win = SureWin { least: win.least && !possible_only, ..win };
        let by = (!secured).then(|| {
            fragment()
                .child(" ")
                .child(t.secured_by())
                .child(" ")
                .child(chip(look, &win.guess, onuse))
        });
        el("p", "").child(t.sure_win(win, *guesses_left)).child(by)
    });
    let basis = if suggestion.basis == Basis::Proven { "badge proven" } else { "badge" };
    let kind = if suggestion.possible { t.could_be_secret() } else { t.only_a_probe() };
    let suggested = div("suggested")
        .child(el("p", "").child(look.code(&suggestion.guess)))
        .child(button("button", t.use_it(), send(onuse, suggestion.guess)));
    let badges = el("p", "badges")
        .child(span(basis).child(t.basis(suggestion.basis, possible_only)))
        .child(" ")
        .child(span("badge").child(kind));
    let view = div("suggestion")
        .role("group")
        .label(t.suggestion())
        .child(suggested)
        .child(badges)
        .child(line("", t.why(&suggestion, report.hint.count)))
        .child(chance.map(|chance| line("", t.win_chance(chance))))
        .child(sure_win);
    Some(view.html())
}
