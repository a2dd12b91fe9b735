use super::feedback_pegs::FeedbackPegs;
use super::look::{Look, unseen};
use super::send;
use crate::i18n::Lang;
use crate::state::notes::Notes;
use code_breaker::{Clue, Code, Count};
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub t: Lang,
    pub look: Look,
    pub clues: Vec<Clue>,
    /// The codes left after each row, as far as the solver has told.
    #[prop_or_default]
    pub counts: Vec<Option<Count>>,
    #[prop_or_default]
    pub notes: Notes,
    /// Makes the rows buttons.
    #[prop_or_default]
    pub onreuse: Option<Callback<Code>>,
}

/// The rows played, scrolled to the newest.
#[component]
pub fn History(props: &Props) -> Html {
    let Props { t, look, clues, counts, notes, onreuse } = props;
    let scroller = use_node_ref();
    use_effect_with((scroller.clone(), clues.len()), |(scroller, _)| {
        if let Some(scroller) = scroller.cast::<Element>() {
            // It is laid out from the bottom, so that the newest row stays in view as it shrinks.
            scroller.set_scroll_top(0);
        }
    });

    let row = |(index, &Clue { guess, feedback }): (usize, &Clue)| {
        let count = counts.get(index).copied().flatten();
        let content = html! {
            <>
                { unseen(t.row(&look.text(&guess), feedback)) }
                <span class="number" aria-hidden="true" data-text={(index + 1).to_string()} />
                { look.tiles(&guess, notes) }
                <FeedbackPegs t={*t} {feedback} length={look.length} />
                if let Some(count) = count {
                    <span class="aside left" aria-hidden="true" data-text={t.left(&t.short_count(count))} />
                }
            </>
        };
        let row = match onreuse {
            Some(onreuse) => html! {
                <button type="button" class="row" title={t.reuse_row()} onclick={send(onreuse, guess)}>
                    { content }
                </button>
            },
            None => html! { <div class="row">{ content }</div> },
        };
        html! { <li>{ row }</li> }
    };
    // Without buttons in it, the area itself must take the focus to scroll by keyboard.
    let tabindex = (onreuse.is_none() && !clues.is_empty()).then_some("0");
    html! {
        <div class="history" ref={scroller} {tabindex}>
            // Safari drops the role of a list without bullets unless it is stated.
            <ol role="list" aria-label={t.history()}>{ for clues.iter().enumerate().map(row) }</ol>
        </div>
    }
}
