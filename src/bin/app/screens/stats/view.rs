use super::data::YourData;
use super::{Stats, StatsAction, figures, games, progress, words};
use crate::components::{
    Confirm, Disclosure, PastGame, Select, use_about, use_lang, use_navigate, use_open,
    use_refresh, use_services, use_store,
};
use crate::i18n::{Lang, t};
use crate::state::link::{self, FRONT_DOOR};
use crate::state::setup::Setup;
use crate::state::{About, Route};
use code_breaker::Preset;
use code_breaker::game::Game;
use yew::prelude::*;

#[component]
pub fn StatsScreen() -> Html {
    let store = use_store((), |(), env| Stats::open(env));
    let (lang, dispatch, stats) = (use_lang(), store.dispatch(), &*store.state());
    let setup = stats.chosen_setup().unwrap_or_default();
    use_about(Route::Stats, About { link: Route::Stats.home(), setup, ..About::default() });
    use_refresh(dispatch.reform(|()| StatsAction::Refresh));
    let (services, navigate) = (use_services(), use_navigate());
    let shared = services.clone();
    let onresume = navigate.reform(move |game: Game| {
        shared.shelf.bring_forward(&game);
        link::to_saved(&game)
    });
    let onpast = use_open().reform(|game| html! { <PastGame {game} /> });
    html! {
        <>
            <div class="stats">
                <div class="beside">
                    if !stats.setups.is_empty() { { progress::view(lang, stats) } }
                    <section
                        class="card"
                        aria-label={t!(lang, "statistics")}
                        aria-busy={stats.studies.is_running().to_string()}
                    >
                        <h2>{ t!(lang, "statistics") }</h2>
                        if stats.unreadable > 0 {
                            <p class="notice" role="status">
                                { t!(lang, "unreadable-games", n = stats.unreadable) }
                            </p>
                        }
                        if let Some(setup) = stats.chosen_setup() {
                            <Disclosure label={t!(lang, "details")}>
                                <div class="tables">
                                    { choices(lang, stats, &dispatch) }
                                    <p class="muted">{ setup.words(lang) }</p>
                                    { figures::view(lang, stats, &setup.rules) }
                                </div>
                            </Disclosure>
                        } else {
                            <p class="muted">{ t!(lang, "no-games-yet") }</p>
                            <a class="button primary" href={FRONT_DOOR}>
                                { t!(lang, "play-screen") }
                            </a>
                        }
                    </section>
                    <YourData receipt={stats.receipt} dispatch={&dispatch} />
                </div>
                <div class="beside">
                    { games::unfinished(&services, stats, &onresume) }
                    { games::past(&services, stats, &onpast, &dispatch) }
                    { games::puzzles(&services, stats) }
                </div>
            </div>
            if stats.asking_to_delete {
                <Confirm
                    title={t!(lang, "delete-title")}
                    text={t!(lang, "delete-text")}
                    no={t!(lang, "cancel")}
                    yes={t!(lang, "delete-all")}
                    final_step=true
                    onanswer={dispatch.reform(StatsAction::Delete)}
                />
            }
        </>
    }
}

fn choices(lang: Lang, stats: &Stats, dispatch: &Callback<StatsAction>) -> Html {
    let name = |setup: &Setup| match Preset::behind(&setup.rules) {
        Some(_) => lang.rules_name(&setup.rules),
        None => setup.words(lang),
    };
    let rules = stats.setups.iter().enumerate().map(|(index, s)| (index.to_string(), name(s)));
    let mut modes = vec![(String::new(), t!(lang, "all-modes"))];
    modes.extend(stats.modes.iter().map(|&mode| (mode.name().to_owned(), words::kind(lang, mode))));
    html! {
        <div class="fields">
            <Select
                id="stats-rules"
                label={t!(lang, "rules-label")}
                choices={rules.collect::<Vec<_>>()}
                chosen={stats.chosen.to_string()}
                onchange={dispatch.reform(|index: String| StatsAction::Rules(index.parse().unwrap_or(0)))}
            />
            <Select
                id="stats-mode"
                label={t!(lang, "mode-label")}
                choices={modes}
                chosen={stats.only.unwrap_or_default()}
                onchange={dispatch.reform(StatsAction::Mode)}
            />
        </div>
    }
}
