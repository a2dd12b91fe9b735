use super::controls::{button, icon_button, icons, pressable};
use super::element::{div, span};
use super::send;
use crate::i18n::Lang;
use crate::state::assistant::line::Peg;
use crate::state::draft::Edit;
use crate::state::entry::EntryAction;
use yew::prelude::*;

pub struct Pad<'a> {
    pub length: usize,
    /// The hits and the blows chosen so far.
    pub numbers: [Option<u8>; 2],
    pub submit_label: &'static str,
    pub ontap: Callback<(Peg, u8)>,
    pub onentry: &'a Callback<EntryAction>,
}

/// Takes the keypad's place once the guess is whole.
pub fn view(t: Lang, pad: &Pad) -> Html {
    let line = |peg: Peg, class: &'static str, title: &'static str| {
        let key = |count: usize| {
            let label = if peg == Peg::Hit { t.hits(count) } else { t.blows(count) };
            let chosen = pad.numbers[peg as usize] == Some(count as u8);
            pressable("tile key", send(&pad.ontap, (peg, count as u8)))
                .label(label)
                .attr("aria-pressed", chosen)
                .child(count)
        };
        let keys = div("").children((0..pad.length + 1).map(key));
        let name = span("").child(span(class)).child(title);
        div("counts").role("group").label(title).child(name).child(keys)
    };
    let erase = send(pad.onentry, EntryAction::Edit(Edit::Erase));
    let actions = div("actions").child(icon_button(icons::ERASE, t.erase(), erase)).child(button(
        "button primary wide",
        pad.submit_label,
        send(pad.onentry, EntryAction::Submit),
    ));
    div("keypad answers")
        .child(line(Peg::Hit, "peg hit", t.hits_title()))
        .child(line(Peg::Blow, "peg blow", t.blows_title()))
        .child(actions)
        .html()
}
