//! How to play, with examples that the engine itself scores.

use super::feedback_pegs::{FeedbackPegs, legend};
use super::look::{Look, unseen};
use crate::i18n::Lang;
use crate::state::notes::Notes;
use crate::state::setup::Setup;
use code_breaker::{Preset, Rules, Scoring};
use yew::prelude::*;

pub fn view(t: Lang, setup: &Setup, tips: [&'static str; 3]) -> Html {
    let scoring = setup.rules.scoring();
    let letters = Rules::from_options([("preset", "letters"), ("scoring", scoring.name())]);
    let with_repeats = letters.ok().filter(|_| setup.rules.guess_repeats()).and_then(|rules| {
        let words = match scoring {
            Scoring::Presence => t.example_presence(),
            Scoring::Standard => t.example_standard(),
        };
        example(t, rules, ["ABCD", "AABB"], words)
    });
    html! {
        <div class="help">
            <p>{ t.help_goal() }</p>
            { legend(t.help_hit(), t.help_blow()) }
            <h3>{ t.example() }</h3>
            { example(t, Preset::CodeBreaker.rules(), ["427", "470"], t.example_plain()) }
            <h3>{ t.this_game() }</h3>
            <p>{ t.rules(setup) }</p>
            { with_repeats }
            <h3>{ t.tips() }</h3>
            <ul>{ for tips.map(|tip| html! { <li>{ tip }</li> }) }</ul>
        </div>
    }
}

fn example(t: Lang, rules: Rules, codes: [&str; 2], words: &'static str) -> Option<Html> {
    let (secret, guess) = (rules.parse_code(codes[0]).ok()?, rules.parse_code(codes[1]).ok()?);
    let feedback = rules.score(&secret, &guess);
    let look = Look::from(Setup { rules, colours: false });
    Some(html! {
        <div class="example">
            <div><b>{ t.example_secret() }</b>{ look.code(&secret) }</div>
            <div>
                <b>{ t.example_guess() }</b>
                { unseen(t.row(codes[1], feedback)) }
                { look.tiles(&guess, &Notes::default()) }
                <FeedbackPegs {t} {feedback} length={look.length} />
            </div>
            <p>{ words }</p>
        </div>
    })
}
