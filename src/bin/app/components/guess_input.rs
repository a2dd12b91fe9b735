use super::controls::pressable;
use super::element::{div, el, span};
use super::look::{Look, row_number};
use super::pure::always_redraw;
use super::send;
use crate::i18n::Lang;
use crate::platform::keyboard;
use crate::state::draft::{Draft, Edit};
use crate::state::entry::EntryAction;
use gloo_events::EventListener;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties)]
pub struct Props {
    pub t: Lang,
    pub look: Look,
    pub draft: Draft,
    /// The row's number, counted from 1.
    pub row: usize,
    #[prop_or_default]
    pub caption: Option<AttrValue>,
    /// The symbols are a secret: nothing shows or tells them.
    #[prop_or_default]
    pub masked: bool,
    /// What has been typed after the code.
    #[prop_or_default]
    pub tail: AttrValue,
    pub onaction: Callback<EntryAction>,
    /// What is drawn after the slots.
    #[prop_or_default]
    pub children: Html,
}

always_redraw!(Props);

const MASK: char = '•';

/// The row being typed. While it is shown, it takes the page's typing.
#[derive(Default)]
pub struct GuessInput {
    field: NodeRef,
    listeners: Vec<EventListener>,
}

impl Component for GuessInput {
    type Message = EntryAction;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, typed: EntryAction) -> bool {
        context.props().onaction.emit(match typed {
            // The field holds only masks, so a change to it can only have removed one.
            EntryAction::Edit(Edit::Replace(text)) if text.contains(MASK) => {
                EntryAction::Edit(Edit::Erase)
            }
            typed => typed,
        });
        false
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Props { draft, tail, masked, .. } = context.props();
        let Some(field) = self.field.cast::<HtmlInputElement>() else { return };
        if self.listeners.is_empty() {
            let link = context.link().clone();
            self.listeners = keyboard::listen(field.clone(), move |typed| link.send_message(typed));
        }
        // Setting the value would cancel what an input method is composing.
        let text = match masked {
            true => draft.symbols().chars().map(|_| MASK).collect(),
            false => [&draft.text(), " ", tail].concat(),
        };
        if !draft.is_composing() && field.value() != text.trim() {
            field.set_value(text.trim());
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { t, look, draft, row, caption, masked, onaction, children, .. } =
            context.props();
        let shown = draft.preview();
        let slot = |(index, &symbol): (usize, &Option<char>)| {
            let wrong = index >= look.length || symbol.is_some_and(|s| !look.symbols.contains(s));
            let symbol = symbol.map(|symbol| if *masked { MASK } else { symbol });
            let text = symbol.map(String::from);
            let at_cursor = index == shown.cursor();
            pressable(look.tile_class(), send(onaction, EntryAction::Edit(Edit::Select(index))))
                .class_if(true, "slot")
                .class_if(wrong, "wrong")
                // The arrow keys reach the slots, so Tab need not.
                .attr("tabindex", "-1")
                .label(t.slot(index + 1, text.as_deref().unwrap_or(t.empty())))
                .attr("aria-current", at_cursor.then_some("true"))
                .attr("data-symbol", text)
                .attr(
                    "data-colour",
                    symbol.filter(|_| !wrong).and_then(|symbol| look.colour(symbol)),
                )
        };
        let input = el("input", "unseen")
            .node_ref(&self.field)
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
}
