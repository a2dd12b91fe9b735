use super::controls::pressable;
use super::element::{div, el, span};
use super::look::{Look, row_number};
use super::send;
use crate::i18n::Lang;
use crate::platform::keyboard;
use crate::state::draft::{Draft, Edit};
use crate::state::entry::EntryAction;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub t: Lang,
    pub look: Look,
    pub draft: Draft,
    /// The row's number, counted from 1.
    pub row: usize,
    #[prop_or_default]
    pub caption: Option<AttrValue>,
    /// What has been typed after the code.
    #[prop_or_default]
    pub tail: AttrValue,
    pub onaction: Callback<EntryAction>,
    /// What is drawn after the slots.
    #[prop_or_default]
    pub children: Html,
}

/// The row being typed. While it is shown, it takes the page's typing.
#[component]
pub fn GuessInput(props: &Props) -> Html {
    let Props { t, look, draft, row, caption, tail, onaction, children } = props;
    let field = use_node_ref();
    use_effect_with((field.clone(), onaction.clone()), |(field, onaction)| {
        let onaction = onaction.clone();
        let listeners =
            field.cast().map(|field| keyboard::listen(field, move |a| onaction.emit(a)));
        move || drop(listeners)
    });
    let mirror = (field.clone(), draft.clone(), tail.clone());
    use_effect(move || {
        let (field, draft, tail) = mirror;
        // Setting the value would cancel what an input method is composing.
        if let Some(field) = field.cast::<HtmlInputElement>().filter(|_| !draft.is_composing()) {
            field.set_value([&draft.text(), " ", &tail].concat().trim());
        }
    });

    let shown = draft.preview();
    let slot = |(index, &symbol): (usize, &Option<char>)| {
        let text = symbol.map(String::from);
        let wrong = index >= look.length || symbol.is_some_and(|s| !look.symbols.contains(s));
        let at_cursor = index == shown.cursor();
        pressable(look.tile_class(), send(onaction, EntryAction::Edit(Edit::Select(index))))
            .class_if(true, "slot")
            .class_if(wrong, "wrong")
            // The arrow keys reach the slots, so Tab need not.
            .attr("tabindex", "-1")
            .label(t.slot(index + 1, text.as_deref().unwrap_or(t.empty())))
            .attr("aria-current", at_cursor.then_some("true"))
            .attr("data-symbol", text)
            .attr("data-colour", symbol.filter(|_| !wrong).and_then(|symbol| look.colour(symbol)))
    };
    let input = el("input", "unseen")
        .node_ref(&field)
        .attr("type", "text")
        .label(t.your_code())
        .attr("autocomplete", "off")
        .attr("autocapitalize", "characters")
        .attr("spellcheck", "false");
    let slots = span("code")
        .attr("data-columns", look.columns())
        .children(shown.slots().iter().enumerate().map(slot));
    div("row draft")
        .child(input)
        .child(row_number(*row))
        .child(slots)
        .child(children)
        .child(caption.as_ref().map(|caption| span("aside").child(caption)))
        .html()
}
