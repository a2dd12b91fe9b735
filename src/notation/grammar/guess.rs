//! The grammar of a guess: `098`, `0 9 8`, `[R, G, B, Y]`, `41__`, `red red blue`.

use super::dialect::Dialect;
use crate::notation::lex::{Token, Tokens};
use crate::notation::words::{Colour, Cue, Word};
use crate::rules::{Code, MAX_LENGTH};

/// Shorter codes cannot be told from the other numbers of a sentence.
const SHORTEST_AMONG_WORDS: usize = 3;

/// With more letters than this on the board, ordinary words are codes.
const FEW_LETTERS: usize = 8;

/// A guess among some tokens.
#[derive(Clone, Debug)]
pub struct Guess {
    pub code: Code,
    /// The index of its first token, and of the token after its last.
    pub start: usize,
    pub end: usize,
    /// How many symbols stand together.
    pub group: usize,
    /// What stands between the groups, if there are several.
    pub gap: Option<String>,
    pub in_colours: bool,
}

/// The digits and letters that touch at the start of `tokens`.
pub fn group<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    touching(tokens, Token::is_alphanumeric)
}

fn touching<'t, 'a>(tokens: &'t [Token<'a>], is_peg: fn(&Token<'a>) -> bool) -> &'t [Token<'a>] {
    let joined =
        (0..tokens.len()).take_while(|&at| is_peg(&tokens[at]) && (at == 0 || tokens[at].glued));
    &tokens[..joined.count()]
}

/// The marks at the start of `tokens`, without those that only wrap each symbol.
pub fn gap(tokens: &[Token]) -> String {
    let marks = tokens.iter().take_while(|token| token.is_mark()).map(|token| token.text);
    let gap: String = marks.filter(|mark| !matches!(*mark, "\"" | "'" | "=")).collect();
    if matches!(&*gap, ")(" | "][" | "」「") { String::new() } else { gap }
}

/// Reads the guess that begins at the token `start`.
pub fn read(dialect: &Dialect, tokens: &[Token], start: usize) -> Option<Guess> {
    let before = &tokens[..start];
    tokens.get(start).filter(|first| !first.is_mark() || first.text == "_")?;
    // Else the first of too many colours would pass for a bullet, and a blank for emphasis.
    let after_colour = before.iter().rfind(|t| !t.is_mark()).is_some_and(|t| t.colour.is_some());
    let is_peg = |token: &Token| token.is_alphanumeric() || token.text == "_";
    let with_blanks =
        || in_symbols(dialect, tokens, start, is_peg).filter(|_| !before.ends_in("_"));
    (in_colours(dialect, tokens, start).filter(|_| !after_colour))
        .or_else(|| in_symbols(dialect, tokens, start, Token::is_alphanumeric))
        .or_else(with_blanks)
}

/// The colours at the start of `tokens` with one gap between them, each with where it ends.
pub fn colours(tokens: &[Token]) -> Vec<(Colour, usize)> {
    let (mut colours, mut end, mut between) = (Vec::new(), 0, None);
    while colours.len() <= 2 * MAX_LENGTH
        && let [next, rest @ ..] = tokens[end..].skip_marks()
        && let Some(colour) = next.colour
    {
        let apart = (gap(&tokens[end..]), next.glued);
        if end > 0 && *between.get_or_insert_with(|| apart.clone()) != apart {
            break;
        }
        end = tokens.len() - rest.len();
        colours.push((colour, end));
    }
    colours
}

fn in_colours(dialect: &Dialect, tokens: &[Token], start: usize) -> Option<Guess> {
    let colours = tokens.get(start)?.colour.map(|_| colours(&tokens[start..]))?;
    let (guess, more) = colours.split_at_checked(dialect.length())?;
    // Key pegs may follow, unless they could be more of the guess.
    let is_key =
        |&(colour, _): &(Colour, _)| colour.is_key() && dialect.symbol_of(colour).is_none();
    let symbols: Option<Vec<u8>> = guess.iter().map(|&(c, _)| dialect.symbol_of(c)).collect();
    let code = Code::new(&symbols?).filter(|_| more.iter().all(is_key))?;
    let end = start + guess.last()?.1;
    Some(Guess { code, start, end, group: dialect.length(), gap: None, in_colours: true })
}

/// Reads groups of one size with one gap between them: anything less even may hold a row number.
fn in_symbols<'a>(
    dialect: &Dialect,
    tokens: &[Token<'a>],
    start: usize,
    is_peg: fn(&Token<'a>) -> bool,
) -> Option<Guess> {
    let first = touching(&tokens[start..], is_peg);
    let (mut symbols, mut end, mut between) = (first.folded(), start + first.len(), None);
    let group = Some(symbols.len()).filter(|&size| size > 0)?;
    while symbols.len() < dialect.length() {
        let marks = tokens[end..].iter().take_while(|t| t.is_mark() && !is_peg(t)).count();
        let (gap, next) =
            (gap(&tokens[end..end + marks]), touching(&tokens[end + marks..], is_peg));
        let separates = matches!(&*gap, "" | "," | ";" | "-" | "|" | "/" | "・" | "·" | "│")
            || gap == "." && dialect.length() > 2;
        let text = next.folded();
        if !separates || text.len() != group || *between.get_or_insert(gap.clone()) != gap {
            return None;
        }
        symbols += &text;
        end += marks + next.len();
    }
    let code =
        dialect.rules.parse_guess(&symbols).ok().filter(|_| !tokens[start..end].only_marks())?;
    Some(Guess { code, start, end, group, gap: between, in_colours: false })
}

/// The codes that `tokens` mention among other words.
pub fn mentioned(dialect: &Dialect, tokens: &[Token]) -> Vec<Guess> {
    let (mut codes, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let found = read(dialect, tokens, at).filter(|guess| is_code(dialect, tokens, guess));
        at = found.as_ref().map_or(at + group(&tokens[at..]).len().max(1), |guess| guess.end);
        codes.extend(found);
    }
    codes
}

fn is_code(dialect: &Dialect, tokens: &[Token], guess: &Guess) -> bool {
    let (before, after) = (&tokens[..guess.start], &tokens[guess.end..]);
    let own = &tokens[guess.start..guess.end];
    let is_word = || match dialect.rules.codes() {
        _ if own.iter().any(Token::is_digits) => false,
        Some(_) => dialect.rules.check_guess(&guess.code).is_err(),
        None => {
            let letters = dialect.rules.symbols().bytes().filter(u8::is_ascii_alphabetic).count();
            let prompted = before.ends_in(":>\"'?") && after.first().is_none_or(Token::is_mark);
            let known = own.len() == 1 && !own[0].means(Word::Unknown);
            let small = own.iter().any(Token::has_small_letters);
            own[0].is_talk() || small && (known || letters > FEW_LETTERS) && !prompted
        }
    };
    // A guess in pieces may have one more piece on either side.
    let is_piece = |tokens: &[Token]| group(tokens).folded().len() == guess.group;
    let last = before.iter().rposition(|token| !token.is_mark());
    let runs_on = last
        .is_some_and(|at| Some(gap(&before[at + 1..])) == guess.gap && is_piece(&before[at..=at]))
        || Some(gap(after)) == guess.gap && is_piece(after.skip_marks());
    let is_other = own[0].has(Cue::NoCode) || runs_on || is_word();
    guess.in_colours && dialect.length() > 1
        || dialect.length() >= SHORTEST_AMONG_WORDS && !is_other
}

/// What was meant as a guess, if `tokens` end with one group of symbols after a prompt or nothing.
pub fn attempt<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let end = tokens.iter().rposition(|token| !token.is_mark())? + 1;
    let apart = tokens[..end].iter().rposition(|token| !token.glued || !token.is_alphanumeric());
    let start = apart.map_or(0, |at| at + usize::from(!tokens[at].is_alphanumeric()));
    let (lead, group) = tokens[..end].split_at(start);
    let prompted = lead.word_count() > 0
        && lead.last().is_some_and(|last| !last.is_digits() && !last.means(Word::Unknown))
        && group.first()?.is_digits();
    (prompted || lead.only_marks()).then_some(group).filter(|group| !group.is_empty())
}
