//! The keys under the board: the guess's, or once that is whole, the feedback's.

use super::Act;
use super::feedback_pad::FeedbackPad;
use crate::components::Keypad;
use crate::i18n::{Lang, t};
use crate::screens::assistant::Assistant;
use crate::screens::assistant::card::Card;
use crate::screens::assistant::fact_form::{FactForm, FactKind};
use crate::screens::assistant::line::InputLine;
use crate::screens::assistant::sheet::SheetAction;
use crate::state::entry::EntryAction;
use crate::state::nudge::NudgeAction;
use yew::prelude::*;

pub fn view(
    lang: Lang,
    assistant: &Assistant,
    line: &InputLine,
    onentry: &Callback<EntryAction>,
    dispatch: &Callback<Act>,
) -> Html {
    let look = assistant.position.look();
    let form = FactForm::new(&look.rules, None, FactKind::Symbol);
    let fact = html! {
        if assistant.edited().is_none() {
            <button class="button" onclick={dispatch.reform(move |_| Act::Sheet(SheetAction::Fact(form)))}>
                if assistant.position.card == Some(Card::Numer0n) {
                    { t!(lang, "add-item") }
                } else {
                    { t!(lang, "add-fact") }
                }
            </button>
        }
    };
    let submit_label = match assistant.edited() {
        Some(_) => t!(lang, "save-row"),
        None if line.locked => t!(lang, "answer"),
        None => t!(lang, "add-row"),
    };
    html! {
        if line.answering() {
            <FeedbackPad
                {look}
                numbers={line.numbers()}
                reply={line.reply()}
                unknown={line.unknown.filter(|_| line.typed.is_empty())}
                disabled={!line.has_guess() && assistant.impasse().is_some()}
                {submit_label}
                ontap={dispatch.reform(|(peg, count)| Act::Tap(peg, count))}
                onreply={dispatch.reform(Act::Reply)}
                {onentry}
            >
                if line.locked { { fact } }
            </FeedbackPad>
        } else {
            <Keypad
                {look}
                notes={if line.entry.noting { assistant.position.notes } else { assistant.position.notes_and_marks() }}
                blank={assistant.position.takes_blanks()}
                ruled_out={assistant.position.ruled_out()}
                noting={line.entry.noting}
                {submit_label}
                onaction={onentry}
            >
                { fact }
                if assistant.edited().is_none() && !assistant.position.rows.is_empty() {
                    <button class="button" onclick={dispatch.reform(|_| Act::Nudge(NudgeAction::Ask))}>
                        { t!(lang, "nudge") }
                    </button>
                }
            </Keypad>
        }
    }
}
