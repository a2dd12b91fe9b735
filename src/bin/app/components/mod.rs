//! Views that take props and emit callbacks. They know how codes look, and no rules.

pub mod board;
pub mod chances;
pub mod chart;
pub mod controls;
pub mod diagnosis;
pub mod dialog;
pub mod element;
pub mod feedback_pad;
pub mod feedback_pegs;
pub mod guess_input;
pub mod help;
pub mod hint_panel;
pub mod history;
pub mod keypad;
pub mod look;
pub mod navigation;
pub mod possible_codes;
pub mod pure;
pub mod review_row;
pub mod rules_picker;
pub mod settings;
pub mod suggestion;
pub mod transcript;

use yew::prelude::*;

/// A callback that ignores its event and sends `message`.
pub fn send<E, M: Clone + 'static>(callback: &Callback<M>, message: M) -> Callback<E> {
    callback.reform(move |_| message.clone())
}
