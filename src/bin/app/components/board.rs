use super::{Look, icon, icons, legend, phrases, use_lang};
use crate::i18n::t;
use crate::state::setup::Setup;
use code_breaker::Code;
use std::ops::Range;
use yew::prelude::*;

/// More empty rows than any screen has room for.
const MOST_SPARE_ROWS: usize = 16;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub look: Look,
    /// A [`BoardHead`].
    pub head: Html,
    /// The numbers of the rows still to come.
    #[prop_or_default]
    pub spare: Range<usize>,
    /// What stays at the bottom, or on a phone held sideways at the side: the keypad, or the result.
    pub footer: Html,
    /// The rows.
    pub children: Html,
}

/// Where a game is played.
#[component]
pub fn Board(BoardProps { look, head, spare, footer, children }: &BoardProps) -> Html {
    let lang = use_lang();
    html! {
        <section class="board" aria-label={t!(lang, "board")}>
            <div class="table">
                { head.clone() }
                <div class="rows" data-columns={look.columns()}>
                    { children.clone() }
                    <SpareRows numbers={spare.clone()} look={look.clone()} />
                </div>
            </div>
            <div class="foot">{ footer.clone() }</div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct SpareRowsProps {
    numbers: Range<usize>,
    look: Look,
}

#[component]
fn SpareRows(SpareRowsProps { numbers, look }: &SpareRowsProps) -> Html {
    html! {
        <div class="spare" aria-hidden="true">
            for number in numbers.clone().take(MOST_SPARE_ROWS) {
                <div class="row">
                    <span class="number" data-text={number.to_string()} />
                    <span class="code">
                        for _ in 0..look.length { <span class={look.tile_class()} /> }
                    </span>
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BoardHeadProps {
    /// The goal, or what else the board is for.
    pub name: AttrValue,
    /// What the name leaves unsaid.
    #[prop_or_default]
    pub rules: AttrValue,
    /// The board whose pegs are explained.
    #[prop_or_default]
    pub legend: Option<Setup>,
    /// Makes the name a button, which opens the picker.
    #[prop_or_default]
    pub onrules: Option<Callback<MouseEvent>>,
    /// A line of small things. A button stands at its start, or with the class `last` at its end.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn BoardHead(props: &BoardHeadProps) -> Html {
    let (lang, BoardHeadProps { name, rules, onrules, children, .. }) = (use_lang(), props);
    html! {
        <div class="board-head">
            <h2>
                if let Some(onclick) = onrules {
                    <button type="button" aria-haspopup="dialog" title={t!(lang, "choose-rules")} {onclick}>
                        { name }
                        { icon(icons::CHEVRON) }
                    </button>
                } else {
                    { name }
                }
            </h2>
            if !rules.is_empty() { <p class="rules">{ phrases(rules) }</p> }
            if let Some(words) = props.legend.clone().map(|setup| lang.legend(&setup.rules, setup.colours)) {
                { legend(words) }
            }
            <div class="board-tools">{ children.clone() }</div>
        </div>
    }
}

/// Some words, and the code that they lead up to.
pub fn labelled_code(words: String, look: &Look, code: Code) -> Html {
    html! { <>{ words }{ " " }{ look.spoken(code) }</> }
}
