//! The lists of games: those to go on with, and a page of past ones under a chart of their losses.

use super::card;
use crate::components::chart::{self, Chart, Column};
use crate::components::controls::{alert, line, list, pressable};
use crate::components::element::{Element, div, el, span};
use crate::components::send;
use crate::i18n::Lang;
use crate::state::review::Record;
use crate::state::stats::studies::has_loss;
use crate::state::stats::tally::is_hinted;
use crate::state::stats::{PAGE, StatsAction};
use crate::state::{Action, State};
use code_breaker::game::Game;
use yew::prelude::*;

pub fn unfinished(state: &State, dispatch: &Callback<Action>) -> Option<Element> {
    let (t, games) = (state.settings.lang(), &state.stats.unfinished);
    let item = |game: &Game| {
        let onclick = send(dispatch, Action::Resume(game.id.clone()));
        item(state, game, t.rules_name(game.rules()), String::new(), onclick)
    };
    (!games.is_empty()).then(|| {
        card(t.unfinished_games()).child(
            list(t.unfinished_games()).class_if(true, "games few").children(games.iter().map(item)),
        )
    })
}

pub fn past(state: &State, dispatch: &Callback<Action>) -> Option<Element> {
    let (t, stats) = (state.settings.lang(), &state.stats);
    let (mut items, mut columns) = (list(t.past_games()).class_if(true, "games"), Vec::new());
    let newest = stats.total().checked_sub(stats.skipped).filter(|&newest| newest > 0)?;
    for (number, game) in (1..=newest).rev().zip(stats.page()) {
        let loss = stats.studies.loss(game);
        let words = loss.map(|loss| {
            t.mean_loss(&[if loss.exact { "" } else { "≈" }, &t.hundredths(loss.mean)].concat())
        });
        let onclick = send(dispatch, Action::OpenReview(Record::of(game, 0)));
        let hinted = if is_hinted(game) { t.with_hints() } else { "" };
        items = items.child(
            item(state, game, hinted, words.unwrap_or_default(), onclick).attr("data-text", number),
        );
        if has_loss(game) {
            columns.insert(0, Column { number, bars: loss.iter().map(|loss| loss.mean).collect() });
        }
    }
    // Never disabled, which would take the focus away at the last page.
    let turn = |label: &'static str, action, possible: bool| {
        pressable("button small", send(dispatch, Action::Stats(action)))
            .attr("aria-disabled", !possible)
            .child(label)
    };
    let pages = (stats.total() > PAGE).then(|| {
        div("days").child(turn(t.older(), StatsAction::Older, newest > PAGE)).child(turn(
            t.newer(),
            StatsAction::Newer,
            stats.skipped > 0,
        ))
    });
    let past = card(t.past_games())
        .child(stats.studies.failure.map(|failure| alert(0, t.study_failure(failure))))
        .child((!columns.is_empty()).then(|| losses(t, columns)))
        .child(pages)
        .child(line("muted", t.past_games_about()))
        .child(items);
    Some(past)
}

fn item(
    state: &State,
    game: &Game,
    note: &str,
    aside: String,
    onclick: Callback<MouseEvent>,
) -> Element {
    let t = state.settings.lang();
    let mut about =
        vec![t.mode(game.mode), t.date(state.env.host.date(game.time)), note.to_owned()];
    about.retain(|part| !part.is_empty());
    let row = pressable("game", onclick)
        .child(el("b", "").child(t.game_result(game)))
        .child(" ")
        .child(span("aside").child(aside))
        .child(" ")
        .child(el("small", "").child(about.join(" · ")));
    el("li", "").child(row)
}

fn losses(t: Lang, columns: Vec<Column>) -> Html {
    let top = (chart::tallest(&columns) * 5.0).ceil().max(1.0) / 5.0;
    chart::view(&Chart {
        title: t.loss_chart(),
        description: t.loss_chart_description(),
        series: Vec::new(),
        ticks: [top, top / 2.0, 0.0].map(|tick| t.decimal(tick, 1)),
        top,
        signed: false,
        columns,
        axis: t.loss_axis(),
    })
}
