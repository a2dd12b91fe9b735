use super::controls::{icon, icons, phrases};
use super::look::Look;
use crate::i18n::Lang;
use std::ops::Range;
use yew::prelude::*;

/// More empty rows than any screen has room for.
const MOST_SPARE_ROWS: usize = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub t: Lang,
    pub look: Look,
    pub name: &'static str,
    /// The rules in words.
    pub rules: AttrValue,
    pub onrules: Callback<MouseEvent>,
    /// The buttons beside the name.
    pub actions: Html,
    /// The numbers of the rows still to come.
    pub spare: Range<usize>,
    /// What stays at the bottom: the keypad, or the result.
    pub footer: Html,
    /// The rows.
    pub children: Html,
}

/// The card on which a game is played.
#[component]
pub fn Board(props: &Props) -> Html {
    let Props { t, look, name, rules, onrules, actions, spare, footer, children } = props;
    let spare_row = |number: usize| {
        html! {
            <div class="row">
                <span class="number" data-text={number.to_string()} />
                <span class="code">{ for (0..look.length.min(10)).map(|_| html! { <span /> }) }</span>
            </div>
        }
    };
    html! {
        <section class="card board" aria-label={t.board()}>
            { head(*t, name, rules, onrules.clone(), actions.clone()) }
            <div class="rows" data-columns={look.columns()}>
                { children.clone() }
                <div class="spare" aria-hidden="true">
                    { for spare.clone().take(MOST_SPARE_ROWS).map(spare_row) }
                </div>
            </div>
            { footer.clone() }
        </section>
    }
}

/// The name of the rules, which opens their picker, above the rules in words.
pub fn head(
    t: Lang,
    name: &'static str,
    rules: &str,
    onclick: Callback<MouseEvent>,
    actions: Html,
) -> Html {
    html! {
        <div class="board-head">
            <h2>
                <button type="button" aria-haspopup="dialog" title={t.choose_rules()} {onclick}>
                    { name }{ icon(icons::CHEVRON) }
                </button>
            </h2>
            <p class="rules">{ phrases(rules) }</p>
            { actions }
        </div>
    }
}
