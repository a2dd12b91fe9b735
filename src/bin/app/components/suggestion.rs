//! The suggested guess, with what it rests on and what it promises.

use super::controls::button;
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
        html! {
            <p>
                { t.sure_win(win, *guesses_left) }
                if !secured {
                    { " " }{ t.secured_by() }{ " " }{ chip(look, &win.guess, onuse) }
                }
            </p>
        }
    });
    let basis = if suggestion.basis == Basis::Proven { "badge proven" } else { "badge" };
    let kind = if suggestion.possible { t.could_be_secret() } else { t.only_a_probe() };
    Some(html! {
        <div class="suggestion" role="group" aria-label={t.suggestion()}>
            <div class="suggested">
                <p>{ look.code(&suggestion.guess) }</p>
                { button("button", t.use_it(), send(onuse, suggestion.guess)) }
            </div>
            <p class="badges">
                <span class={basis}>{ t.basis(suggestion.basis, possible_only) }</span>
                { " " }
                <span class="badge">{ kind }</span>
            </p>
            <p>{ t.why(&suggestion, report.hint.count) }</p>
            if let Some(chance) = chance {
                <p>{ t.win_chance(chance) }</p>
            }
            { sure_win }
        </div>
    })
}
