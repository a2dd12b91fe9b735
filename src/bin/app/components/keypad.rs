use super::controls::{button, icon, icon_button, icons, pressable};
use super::element::{On, div};
use super::look::{Look, mark_name};
use super::pure::{Pure, View, always_redraw};
use super::send;
use crate::i18n::Lang;
use crate::state::draft::Edit;
use crate::state::entry::{Entry, EntryAction};
use yew::prelude::*;

#[derive(Properties)]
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

always_redraw!(Props);

pub type Keypad = Pure<Props>;

impl View for Props {
    fn view(&self) -> Html {
        let Props { t, look, entry, spent, submit_label, onaction, children } = self;
        let count = look.symbols.len();
        // Zero comes last, as on a telephone and a keyboard.
        let first = usize::from(look.symbols == "0123456789");
        let lines = if count <= 8 { 1 } else { count.div_ceil(9).max(2) };

        let key = |index: u8| {
            let (symbol, mark) = (look.symbol(index), entry.notes.get(index));
            let (note, tap) = (EntryAction::Mark(index), EntryAction::Edit(Edit::Tap(symbol)));
            let action = if entry.noting { note.clone() } else { tap };
            let oncontextmenu = onaction.reform(move |event: Event| {
                event.prevent_default();
                note.clone()
            });
            let spent = spent.contains(symbol) && !entry.noting;
            pressable(look.tile_class(), send(onaction, action))
                .class_if(true, "key")
                .class_if(spent, "spent")
                .label(mark.map(|_| t.key(symbol, mark)))
                .attr("data-colour", look.colour(symbol))
                .attr("data-mark", mark_name(mark))
                .on(On::oncontextmenu, oncontextmenu)
                .child(symbol)
        };
        let keys = div("keys")
            .role("group")
            .label(t.keypad())
            .attr("data-columns", count.div_ceil(lines))
            .attr("data-lines", lines)
            .children((0..count).map(|place| key(((place + first) % count) as u8)));
        let notes = pressable("button square", send(onaction, EntryAction::ToggleNoting))
            .label(t.notes())
            .attr("title", t.notes())
            .attr("aria-pressed", entry.noting)
            .child(icon(icons::PENCIL));
        let erase = send(onaction, EntryAction::Edit(Edit::Erase));
        let actions = div("actions")
            .child(icon_button(icons::ERASE, t.erase(), erase))
            .child(notes)
            .child(button("button primary wide", submit_label, send(onaction, EntryAction::Submit)))
            .child(children);
        div("keypad").class_if(entry.noting, "noting").child(keys).child(actions).html()
    }
}
