//! The assistant's own dialogs.

use super::{PASTE, View};
use crate::components::controls::{alert, block, line};
use crate::components::dialog::Modal;
use crate::components::{send, transcript};
use crate::state::assistant::AssistantAction as Act;
use crate::state::assistant::link::Damage;
use crate::state::assistant::sheet::{Sheet, SheetAction};
use code_breaker::CodeError;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn view(view: &View) -> Option<Html> {
    let &View { t, assistant, onaction, .. } = view;
    let onsheet = onaction.reform(Act::Sheet);
    let (title, content) = match assistant.sheet.as_ref()? {
        Sheet::Menu => (t.menu(), menu(view)),
        Sheet::Import(import) => {
            let replaces = !assistant.position.rows.is_empty();
            (t.paste_or_open(), transcript::import(t, import, replaces, &onsheet))
        }
        Sheet::Copy(text, copied) => (t.copy_as_text(), transcript::copy(t, text, *copied)),
        Sheet::Secret(text, refusal) => (t.know_secret(), secret(view, text, *refusal, &onsheet)),
        Sheet::BrokenLink(damage) => (t.broken_link(), broken_link(view, damage)),
    };
    // Each is a dialog of its own, so that the browser moves the focus into it.
    let onclose = send(&onsheet, SheetAction::Close);
    Some(Html::from_iter([html! { <Modal key={title} {t} {title} {onclose}>{ content }</Modal> }]))
}

fn menu(view: &View) -> Html {
    let t = view.t;
    let mut items = vec![view.button("button", t.paste_or_open(), PASTE)];
    if !view.assistant.position.rows.is_empty() {
        let secret = SheetAction::TypeSecret(String::new());
        items.push(view.button("button", t.copy_as_text(), Act::Sheet(SheetAction::Copy)));
        items.push(view.button("button", t.know_secret(), Act::Sheet(secret)));
        items.extend(view.review());
        items.push(view.button("button", t.clear_rows(), Act::Clear));
    }
    items.push(line("muted", t.link_holds_it()));
    block("menu", items)
}

fn secret(
    view: &View,
    text: &str,
    refusal: Option<(u32, CodeError)>,
    onsheet: &Callback<SheetAction>,
) -> Html {
    let (t, rules) = (view.t, &view.assistant.position.setup.rules);
    let oninput = onsheet.reform(|event: InputEvent| {
        SheetAction::TypeSecret(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let onsubmit = onsheet.reform(|event: SubmitEvent| {
        event.prevent_default();
        SheetAction::Accept
    });
    let digits = rules.symbols().bytes().all(|symbol| symbol.is_ascii_digit());
    html! {
        <form {onsubmit}>
            <div class="field">
                <label for="secret">{ t.example_secret() }</label>
                <input
                    id="secret"
                    type="text"
                    inputmode={digits.then_some("numeric")}
                    autocomplete="off"
                    spellcheck="false"
                    autofocus=true
                    value={text.to_owned()}
                    {oninput}
                />
                { line("muted", t.secret_help()) }
            </div>
            { refusal.map(|(times, error)| alert(times, t.code_error(error, rules))).unwrap_or_default() }
            <div class="dialog-actions">
                <button type="submit" class="button primary">{ t.check_rows() }</button>
            </div>
        </form>
    }
}

fn broken_link(view: &View, damage: &Damage) -> Html {
    let t = view.t;
    let salvage = matches!(damage, Damage::Row { .. })
        .then(|| view.button("button primary", t.open_the_rest(), Act::Sheet(SheetAction::Accept)));
    let ignore = view.button("button", t.ignore_link(), Act::Sheet(SheetAction::Close));
    let actions = block("dialog-actions", vec![ignore, salvage.unwrap_or_default()]);
    block("", vec![line("", t.damage(damage)), actions])
}
