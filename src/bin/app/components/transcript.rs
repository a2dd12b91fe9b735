//! A game as text: the dialog that reads one, and the one that copies one.

use super::controls::{alert, block, button, line};
use super::{diagnosis, send};
use crate::i18n::Lang;
use crate::platform::transfer;
use crate::state::assistant::import::{Import, Reading, Source};
use crate::state::assistant::sheet::SheetAction;
use code_breaker::notation::{MAX_BYTES, Row, Skipped, Transcript};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

/// A megabyte can hold half a million comments.
const MOST_SKIPPED: usize = 100;

/// `replaces` tells whether the board has rows that would give way.
pub fn import(t: Lang, import: &Import, replaces: bool, onaction: &Callback<SheetAction>) -> Html {
    let oninput = onaction.reform(|event: InputEvent| {
        SheetAction::Read(Source::Text(
            event.target_unchecked_into::<HtmlTextAreaElement>().value(),
        ))
    });
    let onread = onaction.reform(SheetAction::Read);
    let onchange = move |event: Event| open(&event.target_unchecked_into(), onread.clone());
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
    let text = html! {
        <textarea
            aria-label={t.transcript()}
            placeholder="123 0H1B\n789 0H1B"
            autocapitalize="off"
            spellcheck="false"
            autofocus=true
            value={import.text.clone()}
            {oninput}
        />
    };
    let pick = html! {
        <label class="button"><input type="file" class="unseen" {onchange} />{ t.open_file() }</label>
    };
    let parts = vec![
        line("muted", t.rules(&import.setup)),
        text,
        import.file.clone().map(|name| line("lead", name)).unwrap_or_default(),
        outcome,
        diagnosis::offers(t, conventions, &onaction.reform(SheetAction::Convert)),
        block("dialog-actions", vec![pick, accept.unwrap_or_default()]),
    ];
    block("transcript", parts)
}

fn open(input: &HtmlInputElement, onread: Callback<Source>) {
    if let Some(file) = input.files().and_then(|files| files.get(0)) {
        let name = file.name();
        // One byte too many is all that the reader needs to refuse it.
        transfer::read(&file, MAX_BYTES + 1, move |bytes| onread.emit(Source::File(name, bytes)));
    }
    // The same file may be picked again once it is mended.
    input.set_value("");
}

/// Every line of the text that holds anything, in its order, with what it was taken for.
fn preview(t: Lang, import: &Import, Transcript { rows, skipped }: &Transcript) -> Html {
    let item = |number: usize, class: &'static str, text: String| {
        html! { <li {class} data-text={number.to_string()}>{ text }</li> }
    };
    let passed =
        |Skipped { line, role, text }: &Skipped| item(*line, "muted", t.skipped(*role, text));
    let mut unlisted = skipped[..skipped.len().min(MOST_SKIPPED)].iter().peekable();
    let mut items = Vec::new();
    for &Row { line, clue } in rows {
        while let Some(skipped) = unlisted.next_if(|skipped| skipped.line < line) {
            items.push(passed(skipped));
        }
        items.push(item(
            line,
            "",
            t.row(&import.setup.rules.format_code(&clue.guess), clue.feedback),
        ));
    }
    items.extend(unlisted.map(passed));
    let counts = [
        Some(t.rows_read(rows.len())),
        (!skipped.is_empty()).then(|| t.lines_skipped(skipped.len())),
    ];
    html! {
        <>
            <p class="lead" role="status">{ t.sentences(counts.into_iter().flatten()) }</p>
            <ol role="list" tabindex="0" aria-label={t.what_was_read()}>{ for items }</ol>
        </>
    }
}

/// The text stays at hand, for a browser that keeps its clipboard closed.
pub fn copy(t: Lang, text: &str, copied: Option<bool>) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    let status = copied.map(|copied| if copied { t.copied() } else { t.copy_by_hand() });
    html! {
        <div class="transcript">
            <textarea aria-label={t.transcript()} readonly=true autofocus=true value={text.to_owned()} {onfocus} />
            <p role="status">{ status }</p>
        </div>
    }
}
