//! How to play, with examples that the engine itself scores.

use crate::components::{Dialog, FeedbackPegs, Look, legend, use_lang};
use crate::i18n::{Lang, Told, t};
use crate::state::Route;
use crate::state::setup::Setup;
use code_breaker::{Rules, Scoring};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HelpProps {
    pub setup: Setup,
    pub route: Route,
}

#[component]
pub fn Help(HelpProps { setup, route }: &HelpProps) -> Html {
    let lang = use_lang();
    let tips = match route {
        Route::Duel => {
            [t!(lang, "tip-duel-turns"), t!(lang, "tip-duel-fair"), t!(lang, "tip-notes")]
        }
        Route::Solve => {
            [t!(lang, "tip-rows"), t!(lang, "tip-mending"), t!(lang, "tip-contradiction")]
        }
        _ => [t!(lang, "tip-typing"), t!(lang, "tip-editing"), t!(lang, "tip-notes")],
    };
    let scoring = setup.rules.scoring();
    let letters = Rules::from_options([("preset", "letters"), ("scoring", scoring.name())]);
    let about_repeats = lang.repeats_example(scoring);
    let is_usual = matches!(scoring, Scoring::Standard | Scoring::Presence);
    let is_unusual = setup.rules.guess_repeats() || !is_usual;
    let help = html! {
        <div class="help">
            if scoring != Scoring::Each { <p>{ t!(lang, "help-goal") }</p> }
            if is_usual {
                <a class="button small" href={Route::Lesson.home()}>{ t!(lang, "learn-again") }</a>
                { legend([t!(lang, "help-hit"), t!(lang, "help-blow")].map(Some)) }
                <h3>{ t!(lang, "example") }</h3>
                { example(lang, &Rules::default(), "427", "470", t!(lang, "example-plain")) }
            } else {
                { legend(lang.legend(&setup.rules, setup.colours)) }
                <p>{ lang.scoring_words(scoring).1 }</p>
            }
            <h3>{ t!(lang, "this-game") }</h3>
            <p>{ setup.words(lang) }</p>
            if let Some(rules) = letters.ok().filter(|_| is_unusual) {
                { example(lang, &rules, "ABCD", "AABB", about_repeats) }
            }
            <h3>
                { t!(lang, "tips") }
            </h3>
            <ul>
                for tip in tips { <li>{ tip }</li> }
            </ul>
        </div>
    };
    html! { <Dialog title={t!(lang, "how-to-play")}>{ help }</Dialog> }
}

fn example(lang: Lang, rules: &Rules, secret: &str, guess: &str, words: String) -> Html {
    let look = Look::from(&Setup { rules: rules.clone(), colours: false });
    let (Ok(secret), Ok(code)) = (rules.parse_code(secret), rules.parse_code(guess)) else {
        return Html::default();
    };
    let told = Told::of(rules, rules.reply(&secret, &code));
    html! {
        <div class="example">
            <b>{ t!(lang, "example-secret") }</b>
            <div>{ look.spoken(secret) }</div>
            <b>{ t!(lang, "example-guess") }</b>
            <div>
                <span class="unseen">{ lang.row(guess, told) }</span>
                { look.tiles(code) }
                <FeedbackPegs {look} {told} />
            </div>
            <p>{ words }</p>
        </div>
    }
}
