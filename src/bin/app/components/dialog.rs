use super::controls::{icon_button, icons};
use super::element::{On, div, el};
use super::send;
use crate::i18n::Lang;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub t: Lang,
    pub title: &'static str,
    pub onclose: Callback<()>,
    pub children: Html,
}

/// A modal dialog. The browser traps the focus, and gives it back afterwards.
#[component]
pub fn Modal(Props { t, title, onclose, children }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let shown = node.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        move || shown.iter().for_each(HtmlDialogElement::close)
    });
    let head = div("dialog-head").child(el("h2", "").child(*title)).child(icon_button(
        icons::CLOSE,
        t.close(),
        send(onclose, ()),
    ));
    el("dialog", "card")
        .node_ref(&node)
        .label(*title)
        .attr("closedby", "any")
        .on(On::onclose, send(onclose, ()))
        .child(head)
        .child(children)
        .html()
}
