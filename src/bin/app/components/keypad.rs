use super::{IconButton, Look, icons, notes_grid, use_lang};
use crate::i18n::{Lang, t};
use crate::state::draft::{BLANK, Edit};
use crate::state::entry::EntryAction;
use crate::state::notes::{NoteMark, Notes, Spot};
use code_breaker::Code;
use yew::prelude::*;

/// The codes of a longer list are typed, symbol by symbol.
pub const MOST_WORD_KEYS: usize = 40;

#[derive(PartialEq, Properties)]
pub struct KeypadProps {
    pub look: Look,
    /// Without them there is no pencil.
    #[prop_or_default]
    pub notes: Option<Notes>,
    /// The keys mark symbols instead of typing them, and the grid is shown.
    #[prop_or_default]
    pub noting: bool,
    /// Symbols to play down, since the row already has them.
    #[prop_or_default]
    pub spent: AttrValue,
    /// There is a key for a blank peg.
    #[prop_or_default]
    pub blank: bool,
    /// The codes of a list that cannot be the secret.
    #[prop_or_default]
    pub ruled_out: Vec<Code>,
    /// The key that the lesson points to.
    #[prop_or_default]
    pub next: Option<char>,
    pub submit_label: AttrValue,
    pub onaction: Callback<EntryAction>,
    /// Buttons after the one that submits.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Keypad(props: &KeypadProps) -> Html {
    let &KeypadProps { ref look, noting, ref spent, next, ref submit_label, ref onaction, .. } =
        props;
    let (lang, notes) = (use_lang(), props.notes.unwrap_or_default());
    let blank = props.blank && !noting;
    let count = look.symbols.len() + usize::from(blank);
    let lines = if count <= 8 { 1 } else { count.div_ceil(9).max(2) };

    let key = |index: u8| {
        let (symbol, mark) = (look.symbol(index), notes.of_symbol(index));
        let cells: Vec<_> =
            (0..look.length).map(|position| notes.get(Spot::at(position, index))).collect();
        let has_cells = mark != Some(NoteMark::RuledOut) && cells.iter().any(Option::is_some);
        let cells = if has_cells { &cells[..] } else { &[] };
        let onclick = onaction.reform(move |_| match noting {
            true => EntryAction::Mark(Spot::anywhere(index)),
            false => EntryAction::Edit(Edit::Tap(symbol)),
        });
        let oncontextmenu = props.notes.map(|_| {
            onaction.reform(move |event: MouseEvent| {
                event.prevent_default();
                EntryAction::Mark(Spot::anywhere(index))
            })
        });
        let spent = spent.contains(symbol) && !noting;
        html! {
            <button
                class={classes!(look.tile_class(), "key", spent.then_some("spent"), (next == Some(symbol)).then_some("next"))}
                aria-label={key_label(lang, symbol.into(), mark, cells)}
                data-colour={look.colour(symbol)}
                data-mark={mark.map(NoteMark::name)}
                data-cell={cells.contains(&Some(NoteMark::Certain)).then_some(NoteMark::Certain.name())}
                {onclick}
                {oncontextmenu}
            >
                { symbol }
                if has_cells {
                    <span class="cells">
                        for cell in cells { <span data-cell={cell.map(NoteMark::name)} /> }
                    </span>
                }
            </button>
        }
    };
    let words = look.rules.codes().filter(|codes| codes.len() <= MOST_WORD_KEYS && !noting);
    let word = |code: &Code| {
        let (label, text) = (look.text(code), look.text(code));
        let onclick = onaction.reform(move |_| EntryAction::Edit(Edit::Replace(text.clone())));
        let mark = props.ruled_out.contains(code).then_some(NoteMark::RuledOut);
        html! {
            <button
                class="tile key"
                data-fills-row=""
                data-mark={mark.map(NoteMark::name)}
                aria-label={key_label(lang, label.clone(), mark, &[])}
                {onclick}
            >
                { label }
            </button>
        }
    };
    html! {
        <div class={classes!("keypad", noting.then_some("noting"))}>
            if noting { { notes_grid::view(lang, look, notes, onaction) } }
            if let Some(words) = words {
                <div class="word-keys" role="group" aria-label={t!(lang, "keypad")}>
                    { for words.iter().map(word) }
                </div>
            } else {
                <div
                    class="keys"
                    role="group"
                    aria-label={t!(lang, "keypad")}
                    data-columns={count.div_ceil(lines).to_string()}
                    data-lines={lines.to_string()}
                >
                    { for look.keys().map(key) }
                    if blank {
                        <button
                            class={classes!(look.tile_class(), "key")}
                            aria-label={t!(lang, "blank-peg")}
                            data-symbol={Code::BLANK_CHAR.to_string()}
                            onclick={onaction.reform(|_| EntryAction::Edit(Edit::Tap(BLANK)))}
                        />
                    }
                </div>
            }
            <div class="actions">
                <IconButton
                    path={icons::ERASE}
                    label={t!(lang, "erase")}
                    onclick={onaction.reform(|_| EntryAction::Edit(Edit::Erase))}
                />
                if props.notes.is_some() {
                    <IconButton
                        path={icons::PENCIL}
                        label={t!(lang, "notes")}
                        pressed={noting}
                        onclick={onaction.reform(|_| EntryAction::ToggleNoting)}
                    />
                }
                <button
                    class="button primary wide"
                    onclick={onaction.reform(|_| EntryAction::Submit)}
                >
                    { submit_label }
                </button>
                { props.children.clone() }
            </div>
        </div>
    }
}

/// `7, certain, not at position 1`, for a key that has any mark.
fn key_label(
    lang: Lang,
    name: String,
    mark: Option<NoteMark>,
    cells: &[Option<NoteMark>],
) -> Option<String> {
    let mut parts = vec![name];
    parts.extend(mark.map(|mark| mark.words(lang)));
    parts.extend((1..).zip(cells).filter_map(|(position, cell): (usize, _)| match (*cell)? {
        NoteMark::RuledOut => Some(t!(lang, "noted-not-at", position = position)),
        NoteMark::Certain => Some(t!(lang, "noted-at", position = position)),
    }));
    (parts.len() > 1).then(|| parts.join(&t!(lang, "between-items")))
}
