use super::row_tiles::{self, Drawing};
use super::{FeedbackPegs, Look, row_number, use_lang, use_services};
use crate::i18n::{Said, Told, t};
use crate::state::entry::EntryAction;
use crate::state::notes::{Notes, TileMark};
use code_breaker::rules::Event;
use code_breaker::{Count, Reply, Turn};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// Has the style sheet leave out the rows that are not lit.
const TIGHT: &str = "data-tight";

#[derive(PartialEq, Properties)]
pub struct HistoryProps {
    pub look: Look,
    pub events: Vec<Event>,
    /// The codes left after each row, as far as the solver has told.
    #[prop_or_default]
    pub counts: Vec<Option<Count>>,
    #[prop_or_default]
    pub notes: Notes,
    #[prop_or_default]
    pub remarks: Vec<Remark>,
    /// The line of an explanation that is being read.
    #[prop_or_default]
    pub line: Option<Rc<Said>>,
    /// Makes the tiles buttons that mark them.
    #[prop_or_default]
    pub onmark: Option<Callback<EntryAction>>,
    /// Makes the rows' numbers buttons, which emit their index.
    #[prop_or_default]
    pub onreuse: Option<Callback<usize>>,
    /// In place of those two, makes whole rows buttons.
    #[prop_or_default]
    pub onedit: Option<Callback<usize>>,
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

/// The rows played, scrolled to the newest or to those that a line reads.
#[component]
pub fn History(props: &HistoryProps) -> Html {
    let HistoryProps { look, events, counts, notes, remarks, line, onmark, onreuse, onedit } =
        props;
    let (lang, scroller) = (use_lang(), use_node_ref());
    use_effect_with((scroller.clone(), events.len(), line.clone()), |(scroller, rows, _)| {
        scroller.cast().filter(|_| *rows > 0).iter().for_each(scroll);
    });
    let line = line.clone().unwrap_or_default();
    let (notes, supposed) = (notes.with(&line.known), Notes::default().with(&line.supposed));
    let row = |(index, &event): (usize, &Event)| {
        let mut remark = remarks.get(index).cloned().unwrap_or_default();
        let is_lit = line.rows.contains(&index);
        if is_lit {
            (remark.kind, remark.text) = ("lit", t!(lang, "look-here"));
        }
        let named = line.symbols().filter(|_| is_lit || line.rows.is_empty()).collect();
        html! {
            <Row
                key={index}
                look={look.clone()}
                {index}
                {event}
                count={counts.get(index).copied().flatten()}
                drawing={if event.is_win() { Drawing::default() } else { Drawing { notes, supposed, named } }}
                {remark}
                onmark={onmark.clone()}
                onreuse={onreuse.clone()}
                onedit={onedit.clone()}
            />
        }
    };
    // Without buttons in it, the area itself must take the focus to scroll by keyboard.
    let tabindex = (onmark.is_none() && onedit.is_none() && !events.is_empty()).then_some("0");
    let class = classes!("history", (!line.rows.is_empty()).then_some("has-lit"));
    html! {
        <div ref={scroller} {class} {tabindex}>
            // Safari drops the role of a list without bullets unless it is stated.
            <ol role="list" aria-label={t!(lang, "history")}>
                { for events.iter().enumerate().map(row) }
            </ol>
        </div>
    }
}

fn scroll(area: &Element) {
    // It is laid out from the bottom, so that the newest row stays in view as it shrinks.
    area.set_scroll_top(0);
    _ = area.remove_attribute(TIGHT);
    let Ok(lit) = area.query_selector_all(".lit") else { return };
    let ends = [0, lit.length().saturating_sub(1)].map(|index| lit.get(index));
    let [Some(first), Some(last)] = ends else { return };
    let place = |row: &web_sys::Node| row.unchecked_ref::<Element>().get_bounding_client_rect();
    if place(&last).bottom() - place(&first).top() + 1.5 > place(area).height() {
        _ = area.set_attribute(TIGHT, "");
    }
    area.set_scroll_top((place(&first).top() - place(area).top()).floor().min(0.0) as i32);
}

#[derive(PartialEq, Properties)]
struct RowProps {
    look: Look,
    index: usize,
    event: Event,
    count: Option<Count>,
    drawing: Drawing,
    remark: Remark,
    onmark: Option<Callback<EntryAction>>,
    onreuse: Option<Callback<usize>>,
    onedit: Option<Callback<usize>>,
}

#[component]
fn Row(props: &RowProps) -> Html {
    let &RowProps { ref look, index, event, count, ref drawing, ref remark, .. } = props;
    let (lang, services) = (use_lang(), use_services());
    let told = event.turn().filter(|_| remark.kind != "answer");
    // A fact or a move is drawn in words, so only a row needs others for a screen reader.
    let mut words = match told {
        Some(_) => lang.event(&look.rules, &event),
        None => event.turn().map(|row| look.text(&row.guess)).unwrap_or_default(),
    };
    let left = |count| t!(lang, "count-left", count = lang.short_count(count));
    let mut aside = count.map(|count| ("aside left", left(count)));
    if !remark.text.is_empty() {
        words.extend([" (", &remark.text, ")"]);
        aside = Some(("remark", remark.text.clone()));
    }
    let ontap = props.onmark.as_ref().zip(event.turn()).map(|(onmark, row)| {
        let (look, notes) = (look.clone(), drawing.notes);
        onmark.reform(move |position: usize| {
            let symbol = row.guess.symbols()[position];
            let mark = TileMark::after(notes.of_tile(position, symbol));
            let text = mark.map_or_else(|| t!(lang, "marked-nothing"), |mark| mark.words(lang));
            let label = look.symbol(symbol).to_string();
            services.announce(t!(lang, "labelled", label = label, text = text));
            EntryAction::MarkTile { position, symbol, mark }
        })
    });
    let class = classes!("row", remark.kind, event.is_win().then_some("won"));
    let content = html! {
        <>
            if let Some(onreuse) = props.onreuse.as_ref().filter(|_| told.is_some()) {
                <button
                    class="number"
                    aria-label={t!(lang, "reuse-row", row = index + 1)}
                    title={t!(lang, "reuse-row", row = index + 1)}
                    data-fills-row=""
                    data-text={(index + 1).to_string()}
                    onclick={onreuse.reform(move |_| index)}
                />
            } else {
                { row_number(index + 1) }
            }
            if let Some(row) = event.turn() {
                { row_tiles::view(lang, look, told.unwrap_or(Turn { reply: Reply::UNKNOWN, ..row }), drawing, ontap) }
            } else {
                <span class="told">{ look.event(lang, event) }</span>
            }
            if let Some(row) = told {
                <FeedbackPegs look={look.clone()} told={Told::of(&look.rules, row.reply)} />
            }
            <span class="unseen">{ words }</span>
            if let Some((class, text)) = aside {
                <span {class} aria-hidden="true" data-text={text} />
            }
        </>
    };
    html! {
        <li>
            if let Some(onedit) = &props.onedit {
                <button
                    {class}
                    data-fills-row=""
                    title={t!(lang, "edit-row")}
                    aria-current={remark.current.then_some("true")}
                    onclick={onedit.reform(move |_| index)}
                >
                    { content }
                </button>
            } else {
                <div {class}>{ content }</div>
            }
        </li>
    }
}
