//! The tiles of a played row, with their marks.

use super::Look;
use crate::i18n::{Lang, t};
use crate::services::document;
use crate::state::notes::{Notes, TileMark};
use code_breaker::Turn;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// What is drawn on the tiles of a row.
#[derive(Clone, Default, PartialEq)]
pub struct Drawing {
    pub notes: Notes,
    /// What an explanation supposes.
    pub supposed: Notes,
    /// The symbols that its line names.
    pub named: Vec<u8>,
}

/// With `ontap` the tiles are buttons, which emit their position. A reply that has a mark for each
/// tile leaves no room for notes.
pub fn view(
    lang: Lang,
    look: &Look,
    Turn { guess: code, reply }: Turn,
    drawing: &Drawing,
    ontap: Option<Callback<usize>>,
) -> Html {
    let ontap = ontap.filter(|_| reply.marking().is_none());
    let tile = |(position, &index): (usize, &u8)| {
        let (symbol, supposed) = (look.symbol(index), drawing.supposed.of_tile(position, index));
        let told = reply.marking().and_then(|marking| marking.marks().nth(position));
        let shown =
            supposed.or(told.map(TileMark::from)).or(drawing.notes.of_tile(position, index));
        let [mark, cell] = shown.map(TileMark::names).unwrap_or_default();
        let is_named = drawing.named.contains(&index);
        let label = ontap.as_ref().map(|_| {
            let name = t!(lang, "mark-tile", symbol = symbol.to_string(), position = position + 1);
            name + &shown.map(|it| t!(lang, "between-items") + &it.words(lang)).unwrap_or_default()
        });
        html! {
            <@{if ontap.is_some() { "button" } else { "span" }}
                class={classes!(look.tile_class(), told.map(|_| "scored"), supposed.map(|_| "supposed"), is_named.then_some("named"))}
                aria-label={label}
                // Tab reaches each row once, and the arrow keys go along it.
                tabindex={(ontap.is_some() && position > 0).then_some("-1")}
                data-position={position.to_string()}
                data-symbol={symbol.to_string()}
                data-colour={look.colour(symbol)}
                data-mark={mark}
                data-cell={cell}
            />
        }
    };
    // One listener for the row, since a board can have 20,000 tiles.
    let onclick = ontap.clone().map(|ontap| {
        move |event: MouseEvent| {
            tapped(&event).into_iter().for_each(|position| ontap.emit(position))
        }
    });
    html! {
        <span
            class="code"
            aria-hidden={ontap.is_none().then_some("true")}
            data-columns={look.columns()}
            {onclick}
            onkeydown={ontap.is_some().then(|| Callback::from(move_focus))}
        >
            { for code.symbols().iter().enumerate().map(tile) }
        </span>
    }
}

fn tapped(event: &MouseEvent) -> Option<usize> {
    document::closest(event, ".tile")?.get_attribute("data-position")?.parse().ok()
}

fn move_focus(event: KeyboardEvent) {
    let tile: Element = event.target_unchecked_into();
    let next = match &*event.key() {
        "ArrowLeft" => tile.previous_element_sibling(),
        "ArrowRight" => tile.next_element_sibling(),
        _ => None,
    };
    next.iter().for_each(|next| document::focus(next.unchecked_ref()));
}
