use super::{Look, use_settings};
use crate::i18n::{Notation, Told, t};
use code_breaker::Mark;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FeedbackPegsProps {
    pub look: Look,
    pub told: Told,
}

/// Hits, then blows, then blanks, unless the reply has a mark for each position.
#[component]
pub fn FeedbackPegs(&FeedbackPegsProps { ref look, told }: &FeedbackPegsProps) -> Html {
    let settings = use_settings();
    let (lang, notation) = (settings.lang(), look.notation.unwrap_or(settings.notation));
    let marks = told.reply.pegs(look.length);
    let is_win = marks.iter().all(|&mark| mark == Mark::Hit);
    let (words, short) = match (told.reply.marking(), notation) {
        (Some(_), _) | (_, Notation::Words) if is_win => (t!(lang, "cracked"), None),
        (Some(_), _) => (String::new(), Some(String::new())),
        _ => (lang.noted_feedback(told, notation), None),
    };
    let class = |&mark: &Mark| match mark {
        Mark::Hit => "peg hit",
        Mark::Blow => "peg blow",
        Mark::Miss if told.reply.is_whole() => "peg",
        Mark::Miss => "peg unknown",
    };
    html! {
        <span
            class={classes!("feedback", notation.is_in_words().then_some("in-words"))}
            aria-hidden="true"
            data-text={words}
            data-short={short.unwrap_or_else(|| lang.short_feedback(told, notation))}
        >
            <span class="pegs">
                for mark in &marks { <span class={class(mark)} /> }
            </span>
        </span>
    }
}

/// What the two kinds of peg mean.
pub fn legend([hit, blow]: [Option<String>; 2]) -> Html {
    html! {
        <p class="legend">
            if let Some(hit) = hit { <span><span class="peg hit" />{ hit }</span> }
            if let Some(blow) = blow { <span><span class="peg blow" />{ blow }</span> }
        </p>
    }
}
