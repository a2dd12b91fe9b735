//! Buttons, fields and messages that several views share.

use super::element::{Element, On, div, el, fragment, span};
use web_sys::{File, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// Line drawings on a 24 by 24 grid.
pub mod icons {
    pub const CHEVRON: &str = "m7 10 5 5 5-5";
    pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
    pub const ERASE: &str = "M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6-7zM12 9.5l5 5m0-5-5 5";
    pub const HELP: &str =
        "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8m0 3v.01";
    pub const SETTINGS: &str =
        "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0";
    pub const PENCIL: &str = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
}

pub fn icon(path: &'static str) -> Html {
    el("svg", "icon")
        .attr("viewBox", "0 0 24 24")
        .decorative()
        .child(el("path", "").attr("d", path))
        .html()
}

/// A button with nothing in it yet.
pub fn pressable(class: &'static str, onclick: Callback<MouseEvent>) -> Element {
    el("button", class).attr("type", "button").onclick(onclick)
}

pub fn button(class: &'static str, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    pressable(class, onclick).child(label).html()
}

/// A link that looks like a button.
pub fn anchor(class: &'static str, label: &'static str, href: String) -> Html {
    el("a", class).attr("href", href).child(label).html()
}

/// A form whose submitting loads no page.
pub fn form(class: &'static str, onsubmit: Callback<Event>) -> Element {
    let onsubmit = onsubmit.reform(|event: Event| {
        event.prevent_default();
        event
    });
    el("form", class).on(On::onsubmit, onsubmit)
}

pub fn submit_button(label: &'static str) -> Element {
    el("button", "button primary").attr("type", "submit").child(label)
}

pub fn icon_button(path: &'static str, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    pressable("button square", onclick).label(label).attr("title", label).child(icon(path)).html()
}

/// A paragraph.
pub fn line(class: &'static str, text: impl Into<AttrValue>) -> Html {
    fn paragraph(class: &'static str, text: AttrValue) -> Html {
        el("p", class).child(text).html()
    }
    paragraph(class, text.into())
}

pub fn checkbox(label: &'static str, checked: bool, onchange: Callback<bool>) -> Html {
    el("label", "check").child(tick_box(checked, onchange)).child(label).html()
}

/// A checkbox that takes effect at once, above what it does.
pub fn switch(
    label: &'static str,
    about: &'static str,
    on: bool,
    onchange: Callback<bool>,
) -> Html {
    let label = el("label", "check").child(tick_box(on, onchange).role("switch")).child(label);
    div("switch").child(label).child(el("small", "").child(about)).html()
}

fn tick_box(checked: bool, onchange: Callback<bool>) -> Element {
    let onchange =
        onchange.reform(|e: Event| e.target_unchecked_into::<HtmlInputElement>().checked());
    el("input", "").attr("type", "checkbox").checked(checked).on(On::onchange, onchange)
}

/// A label, to be followed by the control with this `id`.
pub fn field(id: &'static str, label: &'static str) -> Element {
    div("field").child(el("label", "").attr("for", id).child(label))
}

pub fn text_input(id: &'static str, value: &str, oninput: Callback<String>) -> Element {
    let oninput = oninput.reform(|e: Event| e.target_unchecked_into::<HtmlInputElement>().value());
    el("input", "")
        .attr("id", id)
        .attr("type", "text")
        .value(value)
        .attr("autocomplete", "off")
        .attr("spellcheck", "false")
        .on(On::oninput, oninput)
}

pub fn text_field(
    id: &'static str,
    label: &'static str,
    help: &'static str,
    inputmode: &'static str,
    value: &str,
    oninput: Callback<String>,
) -> Html {
    let help_id = [id, "-help"].concat();
    let input = text_input(id, value, oninput)
        .attr("aria-describedby", help_id.clone())
        .attr("inputmode", inputmode);
    field(id, label).child(input).child(el("small", "").attr("id", help_id).child(help)).html()
}

/// A labelled list of `(value, text)`.
pub fn select(
    id: &'static str,
    label: &'static str,
    choices: &[(&str, &str)],
    chosen: &str,
    onchange: Callback<String>,
) -> Html {
    let onchange =
        onchange.reform(|e: Event| e.target_unchecked_into::<HtmlSelectElement>().value());
    let option = |&(value, text): &(&str, &str)| {
        // A new element for a new state: a list that the user has touched ignores `selected`.
        let selected = value == chosen;
        el("option", "")
            .key(&format!("{value}{selected}"))
            .attr("value", value.to_owned())
            .flag("selected", selected)
            .child(text.to_owned())
    };
    let list = el("select", "").attr("id", id).on(On::onchange, onchange);
    field(id, label).child(list.children(choices.iter().map(option))).html()
}

/// Something that is shown once it is asked for.
pub fn disclosure(label: &'static str, content: Html) -> Html {
    el("details", "disclosure").child(el("summary", "").child(label)).child(content).html()
}

/// Terms, each with what is said of it.
pub fn terms(class: &'static str, terms: &[(&'static str, &str)]) -> Html {
    let term = |&(name, text): &(&'static str, &str)| {
        div("").child(el("dt", "").child(name)).child(el("dd", "").child(text.to_owned()))
    };
    el("dl", class).children(terms.iter().map(term)).html()
}

/// A table's cell that heads a `"row"` or a `"col"`.
pub fn heading(scope: &'static str) -> Element {
    el("th", "").attr("scope", scope)
}

/// A table of a `tr` and a `tbody`, in an area that the keyboard can scroll.
pub fn table(class: &'static str, label: &'static str, head: Element, body: Element) -> Html {
    let table = el("table", "").child(el("thead", "").child(head)).child(body);
    div(class).role("group").label(label).attr("tabindex", "0").child(table).html()
}

/// A row of [`figures`]: its heading and its cells.
pub type FigureRow = (String, Vec<String>);

/// A table of numbers, with a heading for each column and each row.
pub fn figures(label: &'static str, columns: &[&'static str], rows: Vec<FigureRow>) -> Html {
    let row = |(title, cells): FigureRow| {
        let cells = cells.into_iter().map(|cell| el("td", "").child(cell));
        el("tr", "").child(heading("row").child(title)).children(cells)
    };
    let columns = columns.iter().map(|name| heading("col").child(*name));
    let head = el("tr", "").child(el("td", "")).children(columns);
    table("figures", label, head, el("tbody", "").children(rows.into_iter().map(row)))
}

/// A button that asks for a file.
pub fn file_picker(label: &'static str, onfile: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            onfile.emit(file);
        }
        // The same file may be picked again once it is mended.
        input.set_value("");
    };
    let input = el("input", "unseen").attr("type", "file").on(On::onchange, onchange.into());
    el("label", "button").child(input).child(label).html()
}

/// An `ol`. Safari drops the role of a list without bullets unless it is stated.
pub fn list(label: &'static str) -> Element {
    el("ol", "").role("list").label(label)
}

/// A refusal. Each `number` is a new element, which a screen reader announces.
pub fn alert(number: u32, text: String) -> Html {
    fragment().child(el("p", "alert").key(&number.to_string()).role("alert").child(text)).html()
}

/// Text like `a · b · c`, which breaks only between its parts if it can.
pub fn phrases(text: &str) -> Html {
    let phrase =
        |text: &str| fragment().child(span("phrase").child(text.trim_end().to_owned())).child(" ");
    fragment().children(text.split_inclusive("· ").map(phrase)).html()
}
