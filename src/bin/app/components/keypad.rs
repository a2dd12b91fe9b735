use super::controls::{button, icon, icon_button, icons};
use super::look::{Look, mark_name};
use super::send;
use crate::i18n::Lang;
use crate::state::draft::Edit;
use crate::state::entry::{Entry, EntryAction};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub t: Lang,
    pub look: Look,
    pub entry: Entry,
    /// Symbols to play down, since the row already has them.
    #[prop_or_default]
    pub spent: AttrValue,
    pub submit_label: &'static str,
    pub onaction: Callback<EntryAction>,
    /// Buttons after the one that submits.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Keypad(props: &Props) -> Html {
    let Props { t, look, entry, spent, submit_label, onaction, children } = props;
    let count = look.symbols.len();
    let mut order: Vec<u8> = (0..count as u8).collect();
    if look.symbols == "0123456789" {
        // As on a telephone and a keyboard.
        order.rotate_left(1);
    }
    let lines = if count <= 8 { 1 } else { count.div_ceil(9).max(2) };

    let key = |index: u8| {
        let (symbol, mark) = (look.symbol(index), entry.notes.get(index));
        let (note, tap) = (EntryAction::Mark(index), EntryAction::Edit(Edit::Tap(symbol)));
        let action = if entry.noting { note.clone() } else { tap };
        let oncontextmenu = onaction.reform(move |event: MouseEvent| {
            event.prevent_default();
            note.clone()
        });
        let spent = spent.contains(symbol) && !entry.noting;
        html! {
            <button
                type="button"
                class={classes!(look.tile_class(), "key", spent.then_some("spent"))}
                aria-label={mark.map(|_| t.key(symbol, mark))}
                data-colour={look.colour(symbol)}
                data-mark={mark_name(mark)}
                onclick={send(onaction, action)}
                {oncontextmenu}
            >
                { symbol }
            </button>
        }
    };
    html! {
        <div class={classes!("keypad", entry.noting.then_some("noting"))}>
            <div
                class="keys"
                role="group"
                aria-label={t.keypad()}
                data-columns={count.div_ceil(lines).to_string()}
                data-lines={lines.to_string()}
            >
                { for order.into_iter().map(key) }
            </div>
            <div class="actions">
                { icon_button(icons::ERASE, t.erase(), send(onaction, EntryAction::Edit(Edit::Erase))) }
                <button
                    type="button"
                    class="button square"
                    aria-label={t.notes()}
                    title={t.notes()}
                    aria-pressed={entry.noting.to_string()}
                    onclick={send(onaction, EntryAction::ToggleNoting)}
                >
                    { icon(icons::PENCIL) }
                </button>
                { button("button primary wide", submit_label, send(onaction, EntryAction::Submit)) }
                { children.clone() }
            </div>
        </div>
    }
}
