use super::Look;
use crate::i18n::{Lang, t};
use crate::state::entry::EntryAction;
use crate::state::notes::{NoteMark, Notes, Spot, TileMark};
use yew::prelude::*;

/// A cell for each symbol at each position, which a tap crosses out, pins or clears.
pub fn view(lang: Lang, look: &Look, notes: Notes, onaction: &Callback<EntryAction>) -> Html {
    let cell = |position: usize, index: u8| {
        let (spot, symbol) = (Spot::at(position, index), look.symbol(index).to_string());
        let symbol_is_out = notes.of_symbol(index).filter(|&mark| mark == NoteMark::RuledOut);
        let mark = notes.get(spot).or(symbol_is_out);
        let mut label = t!(lang, "cell", symbol = symbol, position = position + 1);
        label.extend(mark.map(|mark| t!(lang, "between-items") + &mark.words(lang)));
        html! {
            <td>
                <button
                    class="cell"
                    aria-label={label}
                    data-cell={mark.map(NoteMark::name)}
                    onclick={onaction.reform(move |_| EntryAction::Mark(spot))}
                />
            </td>
        }
    };
    html! {
        <div class="notes-grid" role="group" aria-label={t!(lang, "notes-grid")}>
            <p class="muted">{ t!(lang, "notes-help") }</p>
            <div>
                <table>
                    <thead>
                        <tr>
                            <th scope="col"><span class="unseen">{ t!(lang, "position") }</span></th>
                            for (index, symbol) in look.keys().map(|index| (index, look.symbol(index))) {
                                <th scope="col">
                                    <span class="unseen">{ symbol }</span>
                                    <span aria-hidden="true">{ look.marked_tile(symbol, notes.of_symbol(index).map(TileMark::from)) }</span>
                                </th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for position in 0..look.length {
                            <tr>
                                <th scope="row">{ t!(lang, "nth", n = position + 1) }</th>
                                { for look.keys().map(|index| cell(position, index)) }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
        </div>
    }
}
