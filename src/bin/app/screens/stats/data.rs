//! Export, import and deletion.

use super::card;
use crate::components::controls::{alert, button, file_picker, line};
use crate::components::element::{div, el};
use crate::components::send;
use crate::i18n::Lang;
use crate::platform::transfer;
use crate::state::Action;
use crate::state::data::{DataAction, Receipt};
use code_breaker::save::archive::{ArchiveError, MOST_BYTES};
use web_sys::File;
use yew::prelude::*;

pub fn view(t: Lang, receipt: Option<(u32, Receipt)>, dispatch: &Callback<Action>) -> Html {
    let onaction = dispatch.reform(Action::Data);
    let onread = onaction.reform(DataAction::Import);
    let onfile = Callback::from(move |file: File| {
        if file.size() > MOST_BYTES as f64 {
            return onread.emit(Err(Receipt::Refused(ArchiveError::TooLarge)));
        }
        let onread = onread.clone();
        transfer::read(&file, MOST_BYTES, move |bytes| onread.emit(bytes.ok_or(Receipt::Unopened)));
    });
    let actions = div("days")
        .child(button("button", t.export(), send(&onaction, DataAction::Export)))
        .child(file_picker(t.import(), onfile))
        .child(button("button danger", t.delete_data(), send(&onaction, DataAction::AskToDelete)));
    let (done, refused) = match receipt {
        Some((_, done @ (Receipt::Imported { .. } | Receipt::Deleted))) => {
            (Some(t.receipt(done)), None)
        }
        refused => (None, refused.map(|(number, refusal)| alert(number, t.receipt(refusal)))),
    };
    card(t.your_data())
        .child(line("muted", t.data_about()))
        .child(actions)
        .child(refused)
        .child(el("p", "status").role("status").child(done))
        .html()
}
