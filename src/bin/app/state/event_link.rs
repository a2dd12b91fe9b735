//! One line of a board, as a link writes it: `123:0H1B`, `123:1H?B`, `/sum+14/`.

use code_breaker::notation::canonical;
use code_breaker::{Convention, Event, PartialClue, Rules};

/// Stands before and after a fact or a move, so that `/sum+14/` cut short is not `sum+1`.
const FENCE: &str = "/";

pub fn read_event(rules: &Rules, text: &str) -> Option<Event> {
    read_counted(rules, text, None)
}

/// Stricter than a transcript, so that a link which was cut short is never read as another row.
pub fn read_counted(rules: &Rules, text: &str, convention: Option<Convention>) -> Option<Event> {
    if let Some(fact) = text.strip_prefix(FENCE) {
        return canonical::parse_fact_or_move(rules, &fact.strip_suffix(FENCE)?.replace('+', " "));
    }
    let (guess, feedback) = text.split_once(':')?;
    let event = canonical::parse_row(rules, guess, feedback)?.into();
    let event = convention.map_or(Some(event), |convention| convention.event(event))?;
    let turn = event.turn()?;
    let PartialClue { hits, blows, .. } = turn.counts();
    let pegs = hits.unwrap_or(0).checked_add(blows.unwrap_or(0))?.max(turn.matches().unwrap_or(0));
    (usize::from(pegs) <= rules.length()).then_some(event)
}

pub fn write_event(rules: &Rules, event: &Event) -> String {
    let text = rules.format_event(event);
    match event.row() {
        Some(_) => text.replace(' ', ":"),
        None => [FENCE, &text.replace(' ', "+"), FENCE].concat(),
    }
}
