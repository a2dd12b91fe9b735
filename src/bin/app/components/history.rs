use super::controls::{list, pressable};
use super::element::{div, el, span};
use super::feedback_pegs::pegs;
use super::look::{Look, row_number, unseen};
use super::pure::{Pure, View};
use super::send;
use crate::i18n::Lang;
use crate::state::notes::Notes;
use code_breaker::{Clue, Count};
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub t: Lang,
    pub look: Look,
    pub clues: Vec<Clue>,
    /// The codes left after each row, as far as the solver has told.
    #[prop_or_default]
    pub counts: Vec<Option<Count>>,
    #[prop_or_default]
    pub notes: Notes,
    #[prop_or_default]
    pub remarks: Vec<Remark>,
    /// Makes the rows buttons with this title, which emit their index.
    #[prop_or_default]
    pub onpick: Option<(&'static str, Callback<usize>)>,
}

/// Something said of one row.
#[derive(Clone, Default, PartialEq)]
pub struct Remark {
    /// A class for the row.
    pub kind: &'static str,
    pub text: String,
    /// The row is the one being worked on.
    pub current: bool,
}

/// The rows played, scrolled to the newest.
pub struct History {
    /// Made once, so that the rows can see that their props have not changed.
    onpick: Callback<usize>,
    scroller: NodeRef,
    /// How many rows there were when it was last scrolled.
    scrolled: usize,
}

impl Component for History {
    /// The index of a row that was picked.
    type Message = usize;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let onpick = context.link().callback(|index| index);
        Self { onpick, scroller: NodeRef::default(), scrolled: 0 }
    }

    fn update(&mut self, context: &Context<Self>, index: usize) -> bool {
        if let Some((_, onpick)) = &context.props().onpick {
            onpick.emit(index);
        }
        false
    }

    /// A key press must not go through a thousand rows because the callback is a new one.
    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        fn drawn(props: &Props) -> impl PartialEq {
            let Props { t, look, clues, counts, notes, remarks, onpick } = props;
            (t, look, clues, counts, notes, remarks, onpick.as_ref().map(|(title, _)| title))
        }
        drawn(context.props()) != drawn(old)
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let rows = context.props().clues.len();
        if std::mem::replace(&mut self.scrolled, rows) != rows
            && let Some(scroller) = self.scroller.cast::<Element>()
        {
            // It is laid out from the bottom, so that the newest row stays in view as it shrinks.
            scroller.set_scroll_top(0);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { t, look, clues, counts, notes, remarks, onpick } = context.props();
        let row = |(index, &clue): (usize, &Clue)| {
            let count = counts.get(index).copied().flatten();
            let remark = remarks.get(index).cloned().unwrap_or_default();
            let onpick = onpick.as_ref().map(|&(title, _)| (title, self.onpick.clone()));
            let (t, look, notes) = (*t, look.clone(), *notes);
            html! { <Row ..RowProps { t, look, index, clue, count, notes, remark, onpick } /> }
        };
        // Without buttons in it, the area itself must take the focus to scroll by keyboard.
        let tabindex = (onpick.is_none() && !clues.is_empty()).then_some("0");
        let rows = list(t.history()).children(clues.iter().enumerate().map(row));
        div("history").node_ref(&self.scroller).attr("tabindex", tabindex).child(rows).html()
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    t: Lang,
    look: Look,
    index: usize,
    clue: Clue,
    count: Option<Count>,
    notes: Notes,
    remark: Remark,
    onpick: Option<(&'static str, Callback<usize>)>,
}

/// A component, so that a change to one of a thousand rows redraws only that one.
type Row = Pure<RowProps>;

impl View for RowProps {
    fn view(&self) -> Html {
        let &RowProps { t, ref look, index, clue, count, ref notes, ref remark, ref onpick } = self;
        let Clue { guess, feedback } = clue;
        let mut words = t.row(&look.text(&guess), feedback);
        let mut aside = count.map(|count| ("aside left", t.left(&t.short_count(count))));
        if !remark.text.is_empty() {
            words.extend([" (", &remark.text, ")"]);
            aside = Some(("remark", remark.text.clone()));
        }
        let row = match onpick {
            Some((title, onpick)) => pressable("row", send(onpick, index))
                .attr("title", *title)
                .attr("aria-current", remark.current.then_some("true")),
            None => div("row"),
        };
        let row = row
            .class_if(!remark.kind.is_empty(), remark.kind)
            .child(unseen(words))
            .child(row_number(index + 1))
            .child(look.tiles(&guess, notes))
            .child(pegs(t, feedback, look.length))
            .child(aside.map(|(class, text)| span(class).decorative().attr("data-text", text)));
        el("li", "").child(row).html()
    }
}
