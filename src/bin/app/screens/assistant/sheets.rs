//! The assistant's own dialogs.

use super::{PASTE, View};
use crate::components::controls::{alert, field, form, line, submit_button, text_input};
use crate::components::dialog::Modal;
use crate::components::element::{div, fragment};
use crate::components::{send, transcript};
use crate::state::assistant::AssistantAction as Act;
use crate::state::assistant::link::Damage;
use crate::state::assistant::sheet::{Sheet, SheetAction};
use code_breaker::CodeError;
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
    let modal = html! { <Modal key={title} {t} {title} {onclose} children={content} /> };
    Some(fragment().child(modal).html())
}

fn menu(view: &View) -> Html {
    let t = view.t;
    let mut menu = div("menu").child(view.button("button", t.paste_or_open(), PASTE));
    if !view.assistant.position.rows.is_empty() {
        let secret = SheetAction::TypeSecret(String::new());
        menu = menu
            .child(view.button("button", t.copy_as_text(), Act::Sheet(SheetAction::Copy)))
            .child(view.button("button", t.know_secret(), Act::Sheet(secret)))
            .child(view.review())
            .child(view.button("button", t.clear_rows(), Act::Clear));
    }
    menu.child(line("muted", t.link_holds_it())).html()
}

fn secret(
    view: &View,
    text: &str,
    refusal: Option<(u32, CodeError)>,
    onsheet: &Callback<SheetAction>,
) -> Html {
    let (t, rules) = (view.t, &view.assistant.position.setup.rules);
    let digits = rules.symbols().bytes().all(|symbol| symbol.is_ascii_digit());
    let input = text_input("secret", text, onsheet.reform(SheetAction::TypeSecret))
        .attr("inputmode", digits.then_some("numeric"))
        .flag("autofocus", true);
    form("", send(onsheet, SheetAction::Accept))
        .child(
            field("secret", t.example_secret()).child(input).child(line("muted", t.secret_help())),
        )
        .child(refusal.map(|(times, error)| alert(times, t.code_error(error, rules))))
        .child(div("dialog-actions").child(submit_button(t.check_rows())))
        .html()
}

fn broken_link(view: &View, damage: &Damage) -> Html {
    let t = view.t;
    let salvage = matches!(damage, Damage::Row { .. })
        .then(|| view.button("button primary", t.open_the_rest(), Act::Sheet(SheetAction::Accept)));
    let ignore = view.button("button", t.ignore_link(), Act::Sheet(SheetAction::Close));
    let actions = div("dialog-actions").child(ignore).child(salvage);
    div("").child(line("", t.damage(damage))).child(actions).html()
}
