use super::controls::{block, button, group, icon_button, icons};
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
            html! {
                <button
                    type="button"
                    class="tile key"
                    aria-label={label}
                    aria-pressed={chosen.to_string()}
                    onclick={send(&pad.ontap, (peg, count as u8))}
                >
                    { count }
                </button>
            }
        };
        let keys = block("", (0..=pad.length).map(key).collect());
        group("counts", title.into(), vec![html! { <span><span {class} />{ title }</span> }, keys])
    };
    let actions = vec![
        icon_button(icons::ERASE, t.erase(), send(pad.onentry, EntryAction::Edit(Edit::Erase))),
        button("button primary wide", pad.submit_label, send(pad.onentry, EntryAction::Submit)),
    ];
    let hits = line(Peg::Hit, "peg hit", t.hits_title());
    let blows = line(Peg::Blow, "peg blow", t.blows_title());
    block("keypad answers", vec![hits, blows, block("actions", actions)])
}
