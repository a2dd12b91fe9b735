use super::controls::{icon_button, icons};
use super::element::{On, div, el};
use super::pure::always_redraw;
use super::send;
use crate::i18n::Lang;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(Properties)]
pub struct Props {
    pub t: Lang,
    pub title: &'static str,
    pub onclose: Callback<()>,
    pub children: Html,
}

always_redraw!(Props);

/// A modal dialog. The browser traps the focus, and gives it back afterwards.
pub struct Modal {
    node: NodeRef,
    shown: Option<HtmlDialogElement>,
}

impl Component for Modal {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { node: NodeRef::default(), shown: None }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if first {
            self.shown =
                self.node.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.shown.iter().for_each(HtmlDialogElement::close);
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { t, title, onclose, children } = context.props();
        let head = div("dialog-head").child(el("h2", "").child(*title)).child(icon_button(
            icons::CLOSE,
            t.close(),
            send(onclose, ()),
        ));
        el("dialog", "card")
            .node_ref(&self.node)
            .label(*title)
            .attr("closedby", "any")
            .on(On::onclose, send(onclose, ()))
            .child(head)
            .child(children)
            .html()
    }
}
