use super::element::{el, span};
use super::pure::{Pure, View};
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
pub type FeedbackPegs = Pure<Props>;

impl View for Props {
    fn view(&self) -> Html {
        let &Props { t, feedback, length } = self;
        let Feedback { hits, blows } = feedback;
        let kind = |index: usize| match index.checked_sub(hits.into()) {
            None => "peg hit",
            Some(rest) if rest < blows.into() => "peg blow",
            Some(_) => "peg",
        };
        let pegs = span("pegs").children((0..length).map(|index| span(kind(index))));
        span("feedback")
            .decorative()
            .attr("data-text", t.short_feedback(hits, blows))
            .child(pegs)
            .html()
    }
}

/// Places the component, from one function so that the code for it is there once.
pub fn pegs(t: Lang, feedback: Feedback, length: usize) -> Html {
    html! { <FeedbackPegs {t} {feedback} {length} /> }
}

/// What the two kinds of peg mean.
pub fn legend(hit: &'static str, blow: &'static str) -> Html {
    let entry = |class, words: &'static str| span("").child(span(class)).child(words);
    el("p", "legend").child(entry("peg hit", hit)).child(entry("peg blow", blow)).html()
}
