use super::look::Look;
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
        html! {
            // The arrow keys reach the slots, so Tab need not.
            <button
                type="button"
                tabindex="-1"
                class={classes!(look.tile_class(), "slot", wrong.then_some("wrong"))}
                aria-label={t.slot(index + 1, text.as_deref().unwrap_or(t.empty()))}
                aria-current={at_cursor.then_some("true")}
                data-symbol={text}
                data-colour={symbol.filter(|_| !wrong).and_then(|symbol| look.colour(symbol))}
                onclick={send(onaction, EntryAction::Edit(Edit::Select(index)))}
            />
        }
    };
    html! {
        <div class="row draft">
            <input
                ref={field}
                type="text"
                class="unseen"
                aria-label={t.your_code()}
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
            />
            <span class="number" aria-hidden="true" data-text={row.to_string()} />
            <span class="code" data-columns={look.columns()}>
                { for shown.slots().iter().enumerate().map(slot) }
            </span>
            { children.clone() }
            if let Some(caption) = caption {
                <span class="aside">{ caption }</span>
            }
        </div>
    }
}
