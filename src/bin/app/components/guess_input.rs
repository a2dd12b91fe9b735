use super::typing::use_typing;
use super::{Look, row_number, use_action, use_lang};
use crate::i18n::t;
use crate::state::draft::{BLANK, Draft, Edit};
use crate::state::entry::EntryAction;
use crate::state::notes::TileMark;
use code_breaker::Marking;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const MASK: char = '•';

#[derive(PartialEq, Properties)]
pub struct GuessInputProps {
    pub look: Look,
    pub draft: Draft,
    /// The row's number, counted from 1.
    pub row: usize,
    /// What the field is called, unless it holds a guess.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// The number of the refusal that stands. Each one shakes the row.
    #[prop_or_default]
    pub refused: Option<u32>,
    /// The symbols are a secret: nothing shows or tells them.
    #[prop_or_default]
    pub masked: bool,
    /// What has been typed after the code.
    #[prop_or_default]
    pub tail: AttrValue,
    /// The marks that the slots wear. A tap then changes one, so Tab stops at each.
    #[prop_or_default]
    pub marking: Option<Marking>,
    pub onaction: Callback<EntryAction>,
    /// What is drawn after the slots.
    #[prop_or_default]
    pub children: Html,
}

/// The row being typed. While it is shown, it takes the page's typing.
#[component]
pub fn GuessInput(props: &GuessInputProps) -> Html {
    let GuessInputProps {
        look,
        draft,
        row,
        label,
        refused,
        masked,
        tail,
        marking,
        onaction,
        children,
    } = props;
    let (lang, field) = (use_lang(), use_node_ref());
    let ontype = use_action(onaction, |typed| match typed {
        // The field holds only masks, so a change to it can only have removed one.
        EntryAction::Edit(Edit::Replace(text)) if text.contains(MASK) => {
            EntryAction::Edit(Edit::Erase)
        }
        typed => typed,
    });
    use_typing(&field, ontype);

    // Not `value={…}`: setting that would cancel what an input method is composing.
    let text = match masked {
        true => draft.symbols().chars().map(|_| MASK).collect(),
        false => [&draft.text(), " ", tail].concat(),
    };
    let mirror = (!draft.is_composing()).then(|| field.clone());
    use_effect(move || {
        let field = mirror.and_then(|field| field.cast::<HtmlInputElement>());
        if let Some(field) = field.filter(|field| field.value() != text.trim()) {
            field.set_value(text.trim());
        }
    });

    let shown = draft.preview();
    let slot = |(index, &symbol): (usize, &Option<char>)| {
        let wrong =
            index >= look.length || symbol.is_some_and(|s| s != BLANK && !look.symbols.contains(s));
        let symbol = symbol.map(|symbol| if *masked { MASK } else { symbol });
        let content = match symbol {
            None => t!(lang, "slot-empty"),
            Some(BLANK) => t!(lang, "blank-peg"),
            Some(symbol) => symbol.into(),
        };
        let told = marking.and_then(|marking| marking.marks().nth(index));
        let content = content
            + &told.map(|it| t!(lang, "between-items") + &lang.mark(it)).unwrap_or_default();
        let [mark, cell] = told.map(|told| TileMark::from(told).names()).unwrap_or_default();
        html! {
            // The arrow keys reach the slots, so Tab need not.
            <button
                class={classes!(look.tile_class(), "slot", wrong.then_some("wrong"), told.map(|_| "scored"))}
                tabindex={told.is_none().then_some("-1")}
                data-mark={mark}
                data-cell={cell}
                aria-label={t!(lang, "slot", position = index + 1, content = content)}
                aria-current={(index == shown.cursor()).then_some("true")}
                data-symbol={symbol.map(String::from)}
                data-colour={symbol.filter(|_| !wrong).and_then(|symbol| look.colour(symbol))}
                onclick={onaction.reform(move |_| EntryAction::Edit(Edit::Select(index)))}
            />
        }
    };
    html! {
        <div class="row draft" data-refused={refused.map(|number| (number % 2).to_string())}>
            <input
                ref={field}
                class="unseen"
                type="text"
                aria-label={label.clone().unwrap_or_else(|| t!(lang, "your-code").into())}
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
            />
            { row_number(*row) }
            <span class="code" data-columns={look.columns()}>
                { for shown.slots().iter().enumerate().map(slot) }
            </span>
            { children.clone() }
        </div>
    }
}
