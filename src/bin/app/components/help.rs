//! How to play, with examples that the engine itself scores.

use super::controls::line;
use super::element::{div, el};
use super::feedback_pegs::{legend, pegs};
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
    let title = |text: &'static str| el("h3", "").child(text);
    div("help")
        .child(line("", t.help_goal()))
        .child(legend(t.help_hit(), t.help_blow()))
        .child(title(t.example()))
        .child(example(t, Preset::CodeBreaker.rules(), ["427", "470"], t.example_plain()))
        .child(title(t.this_game()))
        .child(line("", t.rules(setup)))
        .child(with_repeats)
        .child(title(t.tips()))
        .child(el("ul", "").children(tips.iter().map(|&tip| el("li", "").child(tip))))
        .html()
}

fn example(t: Lang, rules: Rules, codes: [&str; 2], words: &'static str) -> Option<Html> {
    let (secret, guess) = (rules.parse_code(codes[0]).ok()?, rules.parse_code(codes[1]).ok()?);
    let feedback = rules.score(&secret, &guess);
    let look = Look::from(Setup { rules, colours: false });
    let named = |name: &'static str| div("").child(el("b", "").child(name));
    let secret = named(t.example_secret()).child(look.code(&secret));
    let guess = named(t.example_guess())
        .child(unseen(t.row(codes[1], feedback)))
        .child(look.tiles(&guess, &Notes::default()))
        .child(pegs(t, feedback, look.length));
    Some(div("example").child(secret).child(guess).child(line("", words)).html())
}
