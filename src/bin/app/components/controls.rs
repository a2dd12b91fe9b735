//! Buttons, fields and messages that several views share.

use web_sys::{HtmlInputElement, HtmlSelectElement};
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
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

pub fn button(class: &'static str, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

pub fn icon_button(path: &'static str, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="button square" aria-label={label} title={label} {onclick}>
            { icon(path) }
        </button>
    }
}

/// A `div`. One function for all of them is a smaller download than a macro for each.
///
/// Yew matches children from the last, so a part that comes and goes must keep its place as an
/// empty `Html`, or the parts before it are made anew and lose the focus.
#[inline(never)]
pub fn block(class: &'static str, parts: Vec<Html>) -> Html {
    html! { <div {class}>{ for parts }</div> }
}

/// A [`block`] with a name for screen readers.
#[inline(never)]
pub fn group(class: &'static str, label: AttrValue, parts: Vec<Html>) -> Html {
    html! { <div {class} role="group" aria-label={label}>{ for parts }</div> }
}

/// A paragraph.
pub fn line(class: &'static str, text: impl Into<AttrValue>) -> Html {
    fn paragraph(class: &'static str, text: AttrValue) -> Html {
        html! { <p {class}>{ text }</p> }
    }
    paragraph(class, text.into())
}

pub fn checkbox(label: &'static str, checked: bool, onchange: Callback<bool>) -> Html {
    let onchange =
        onchange.reform(|e: Event| e.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="check"><input type="checkbox" {checked} {onchange} />{ label }</label>
    }
}

pub fn text_field(
    id: &'static str,
    label: &'static str,
    help: &'static str,
    inputmode: &'static str,
    value: &str,
    oninput: Callback<String>,
) -> Html {
    let oninput =
        oninput.reform(|e: InputEvent| e.target_unchecked_into::<HtmlInputElement>().value());
    let help_id = [id, "-help"].concat();
    html! {
        <div class="field">
            <label for={id}>{ label }</label>
            <input
                {id}
                type="text"
                value={value.to_owned()}
                aria-describedby={help_id.clone()}
                autocomplete="off"
                spellcheck="false"
                {inputmode}
                {oninput}
            />
            <small id={help_id}>{ help }</small>
        </div>
    }
}

/// A labelled list of `(value, text)`.
pub fn select(
    id: &'static str,
    label: &'static str,
    choices: &[(&'static str, &'static str)],
    chosen: &str,
    onchange: Callback<String>,
) -> Html {
    let onchange =
        onchange.reform(|e: Event| e.target_unchecked_into::<HtmlSelectElement>().value());
    let option = |&(value, text): &(&'static str, &'static str)| {
        // A new element for a new state: a list that the user has touched ignores `selected`.
        let selected = value == chosen;
        html! { <option key={format!("{value}{selected}")} {value} {selected}>{ text }</option> }
    };
    html! {
        <div class="field">
            <label for={id}>{ label }</label>
            <select {id} {onchange}>{ for choices.iter().map(option) }</select>
        </div>
    }
}

/// Keeps a place for something that comes and goes. Yew pairs siblings up from the last, so a bare
/// `Option` would have those before it made anew, and lose their focus.
pub fn slot(content: Option<Html>) -> Html {
    content.unwrap_or_default()
}

/// Something that is shown once it is asked for.
pub fn disclosure(label: &'static str, content: Html) -> Html {
    html! { <details class="disclosure"><summary>{ label }</summary>{ content }</details> }
}

/// Terms, each with what is said of it.
pub fn terms(class: &'static str, terms: &[(&'static str, &str)]) -> Html {
    let term = |&(name, text): &(&'static str, &str)| {
        html! { <div><dt>{ name }</dt><dd>{ text.to_owned() }</dd></div> }
    };
    html! { <dl {class}>{ for terms.iter().map(term) }</dl> }
}

/// A refusal. Each `number` is a new element, which a screen reader announces.
pub fn alert(number: u32, text: String) -> Html {
    Html::from_iter([html! { <p key={number} class="alert" role="alert">{ text }</p> }])
}

/// Text like `a · b · c`, which breaks only between its parts if it can.
pub fn phrases(text: &str) -> Html {
    let phrase = |text: &str| html! { <><span class="phrase">{ text.trim_end() }</span>{ " " }</> };
    text.split_inclusive("· ").map(phrase).collect()
}
