//! A game as text: the dialog that reads one, and the one that copies one.

use super::controls::{alert, button, file_picker, line, list};
use super::element::{Element, On, div, el, fragment};
use super::{diagnosis, send};
use crate::i18n::Lang;
use crate::platform::transfer;
use crate::state::assistant::import::{Import, Reading, Source};
use crate::state::assistant::sheet::SheetAction;
use code_breaker::notation::{MAX_BYTES, Row, Skipped, Transcript};
use web_sys::{File, HtmlTextAreaElement};
use yew::prelude::*;

/// A megabyte can hold half a million comments.
const MOST_SKIPPED: usize = 100;

/// `replaces` tells whether the board has rows that would give way.
pub fn import(t: Lang, import: &Import, replaces: bool, onaction: &Callback<SheetAction>) -> Html {
    let oninput = onaction.reform(|event: Event| {
        SheetAction::Read(Source::Text(
            event.target_unchecked_into::<HtmlTextAreaElement>().value(),
        ))
    });
    let onread = onaction.reform(SheetAction::Read);
    let onfile = Callback::from(move |file: File| open(&file, onread.clone()));
    let outcome = match &import.reading {
        Reading::Nothing => line("muted", t.transcript_help()),
        Reading::Read(transcript) => preview(t, import, transcript),
        Reading::Refused(error) => alert(0, t.read_error(error, &import.setup.rules)),
        Reading::Unopened => alert(0, t.file_unreadable().to_owned()),
    };
    let conventions = import.offers.as_ref().map_or(&[][..], |offers| &offers.conventions);
    let accept = import.position().map(|_| {
        let label = if replaces { t.replace_rows() } else { t.use_rows() };
        button("button primary", label, send(onaction, SheetAction::Accept))
    });
    let text = text_area(t, &import.text)
        .attr("placeholder", "123 0H1B\n789 0H1B")
        .attr("autocapitalize", "off")
        .attr("spellcheck", "false")
        .on(On::oninput, oninput);
    let pick = file_picker(t.open_file(), onfile);
    div("transcript")
        .child(line("muted", t.rules(&import.setup)))
        .child(text)
        .child(import.file.clone().map(|name| line("lead", name)))
        .child(outcome)
        .child(diagnosis::offers(t, conventions, &onaction.reform(SheetAction::Convert)))
        .child(div("dialog-actions").child(pick).child(accept))
        .html()
}

fn open(file: &File, onread: Callback<Source>) {
    let name = file.name();
    // One byte too many is all that the reader needs to refuse it.
    transfer::read(file, MAX_BYTES + 1, move |bytes| onread.emit(Source::File(name, bytes)));
}

/// Every line of the text that holds anything, in its order, with what it was taken for.
fn preview(t: Lang, import: &Import, Transcript { rows, skipped }: &Transcript) -> Html {
    let item = |number: usize, class: &'static str, text: String| {
        el("li", class).attr("data-text", number).child(text)
    };
    let passed =
        |Skipped { line, role, text }: &Skipped| item(*line, "muted", t.skipped(*role, text));
    let mut unlisted = skipped[..skipped.len().min(MOST_SKIPPED)].iter().peekable();
    let mut items = list(t.what_was_read()).attr("tabindex", "0");
    for &Row { line, clue } in rows {
        while let Some(skipped) = unlisted.next_if(|skipped| skipped.line < line) {
            items = items.child(passed(skipped));
        }
        items = items.child(item(
            line,
            "",
            t.row(&import.setup.rules.format_code(&clue.guess), clue.feedback),
        ));
    }
    let items = items.children(unlisted.map(passed));
    let counts = [
        Some(t.rows_read(rows.len())),
        (!skipped.is_empty()).then(|| t.lines_skipped(skipped.len())),
    ];
    let counts = el("p", "lead").role("status").child(t.sentences(counts.into_iter().flatten()));
    fragment().child(counts).child(items).html()
}

/// The text stays at hand, for a browser that keeps its clipboard closed.
pub fn copy(t: Lang, text: &str, copied: Option<bool>) -> Html {
    let onfocus = |event: Event| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    let status = copied.map(|copied| if copied { t.copied() } else { t.copy_by_hand() });
    let text = text_area(t, text).flag("readonly", true).on(On::onfocus, onfocus.into());
    div("transcript").child(text).child(el("p", "").role("status").child(status)).html()
}

fn text_area(t: Lang, text: &str) -> Element {
    el("textarea", "").label(t.transcript()).flag("autofocus", true).value(text)
}
