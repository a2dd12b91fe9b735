//! The statistics of one set of rules, beside its past games and the player's data.

mod data;
mod figures;
mod games;

use crate::components::controls::{anchor, line, select};
use crate::components::element::{Element, div, el, fragment};
use crate::i18n::Lang;
use crate::state::screen::Screen;
use crate::state::stats::{Stats, StatsAction};
use crate::state::{Action, State};
use code_breaker::Preset;
use yew::prelude::*;

pub fn view(state: &State, dispatch: &Callback<Action>) -> Html {
    let (t, stats) = (state.settings.lang(), &state.stats);
    let content = match stats.setup() {
        Some(setup) => fragment()
            .child(choices(t, stats, &dispatch.reform(Action::Stats)))
            .child(line("muted", t.rules(&setup)))
            .child(figures::view(t, stats, &setup.rules)),
        None => fragment().child(line("muted", t.no_games_yet())).child(anchor(
            "button primary",
            t.play_screen(),
            state.link(Screen::Play),
        )),
    };
    let unreadable = (stats.unreadable > 0)
        .then(|| el("p", "notice").role("status").child(t.unreadable_games(stats.unreadable)));
    let figures = card(t.statistics())
        .attr("aria-busy", stats.studies.is_running())
        .child(unreadable)
        .child(content);
    div("stats")
        .key("stats")
        .child(div("beside").child(figures).child(data::view(t, state.receipt, dispatch)))
        .child(
            div("beside")
                .child(games::unfinished(state, dispatch))
                .child(games::past(state, dispatch)),
        )
        .html()
}

fn card(title: &'static str) -> Element {
    el("section", "card").label(title).child(el("h2", "").child(title))
}

fn choices(t: Lang, stats: &Stats, onaction: &Callback<StatsAction>) -> Html {
    let (mut rules, mut modes) = (Vec::new(), vec![(String::new(), t.all_modes().to_owned())]);
    for (index, setup) in stats.setups.iter().enumerate() {
        let name = Preset::of(&setup.rules).map(|preset| t.preset_name(Some(preset)).to_owned());
        rules.push((index.to_string(), name.unwrap_or_else(|| t.rules(setup))));
    }
    modes.extend(stats.modes.iter().map(|&mode| (mode.name().to_owned(), t.kind(mode))));
    let field = |id, label, choices: &[(String, String)], chosen: &str, onchange| {
        let choices: Vec<_> = choices.iter().map(|(value, text)| (&**value, &**text)).collect();
        select(id, label, &choices, chosen, onchange)
    };
    let onrules = onaction.reform(|index: String| StatsAction::Rules(index.parse().unwrap_or(0)));
    let onmode = onaction.reform(StatsAction::Mode);
    div("fields")
        .child(field("stats-rules", t.rules_label(), &rules, &stats.chosen.to_string(), onrules))
        .child(field("stats-mode", t.mode_label(), &modes, stats.only.unwrap_or(""), onmode))
        .html()
}
