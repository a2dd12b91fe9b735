use crate::i18n::Lang;
use code_breaker::Feedback;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub t: Lang,
    pub feedback: Feedback,
    pub length: usize,
}

/// Hits, then blows, then blanks. It is given only the counts, so it cannot betray a position.
#[component]
pub fn FeedbackPegs(&Props { t, feedback, length }: &Props) -> Html {
    let Feedback { hits, blows } = feedback;
    let kind = |index: usize| match index.checked_sub(hits.into()) {
        None => "peg hit",
        Some(rest) if rest < blows.into() => "peg blow",
        Some(_) => "peg",
    };
    html! {
        <span class="feedback" aria-hidden="true" data-text={t.short_feedback(hits, blows)}>
            <span class="pegs">{ for (0..length).map(|index| peg(kind(index))) }</span>
        </span>
    }
}

fn peg(class: &'static str) -> Html {
    html! { <span {class} /> }
}

/// What the two kinds of peg mean.
pub fn legend(hit: &'static str, blow: &'static str) -> Html {
    html! {
        <p class="legend">
            <span>{ peg("peg hit") }{ hit }</span>
            <span>{ peg("peg blow") }{ blow }</span>
        </p>
    }
}
