use super::controls::{icon, icons, phrases, pressable};
use super::element::{div, el, span};
use super::look::Look;
use super::pure::{Pure, View, always_redraw};
use crate::i18n::Lang;
use std::ops::Range;
use yew::prelude::*;

/// More empty rows than any screen has room for.
const MOST_SPARE_ROWS: usize = 20;

#[derive(Properties)]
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

always_redraw!(Props);

/// The card on which a game is played.
pub type Board = Pure<Props>;

impl View for Props {
    fn view(&self) -> Html {
        let Props { t, look, name, rules, onrules, actions, spare, footer, children } = self;
        let spare_row = |number: usize| {
            let slots = span("code").children((0..look.length.min(10)).map(|_| span("")));
            div("row").child(span("number").attr("data-text", number)).child(slots)
        };
        let spare =
            div("spare").decorative().children(spare.clone().take(MOST_SPARE_ROWS).map(spare_row));
        el("section", "card board")
            .label(t.board())
            .child(head(*t, name, rules, onrules.clone(), actions.clone()))
            .child(div("rows").attr("data-columns", look.columns()).child(children).child(spare))
            .child(footer)
            .html()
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
    let picker = pressable("", onclick)
        .attr("aria-haspopup", "dialog")
        .attr("title", t.choose_rules())
        .child(name)
        .child(icon(icons::CHEVRON));
    div("board-head")
        .child(el("h2", "").child(picker))
        .child(el("p", "rules").child(phrases(rules)))
        .child(actions)
        .html()
}
