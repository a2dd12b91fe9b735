//! What the links of all screens share, such as `preset=mastermind&length=5`, read and written.
//!
//! yew-router cannot read every released link: `#play` and `#/play/` are both the Play screen.

use super::day::OfTheDay;
use super::hint::HintOptions;
use super::route::{Pairs, Route};
use super::setup::Setup;
use crate::i18n::{Lang, clip, t};
use code_breaker::game::challenge::ChallengeError;
use code_breaker::game::{Date, Game, Mode, Opponent, daily};
use code_breaker::rules::LONGEST_WITH_ITEMS;
use code_breaker::{CodeError, Preset, RuleOptions, Rules, RulesError, Strategy, Technique};

/// The address that names nothing, and so means whatever was played last.
pub const FRONT_DOOR: &str = "#/";
/// Begins the query that goes on with a saved game, before its id.
pub const RESUME: &str = "resume=";
/// A challenge's id is this and its token, so that a link always opens the same game.
pub const CHALLENGE_ID: &str = "challenge-";

/// With a longer list of codes, leaving parameters out saves little and slows each key press.
const LONGEST_SHORT_LIST: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct GameLink {
    pub setup: Setup,
    pub hint: HintOptions,
    pub names_rules: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    UnknownPage(String),
    BadDisplay(String),
    BadStrategy(String),
    BadMode(String),
    BadOpponent(String),
    Rules(RulesError),
    BadDate(OfTheDay, String),
    /// A parameter that the daily code does not take.
    NotForDaily(String),
    DayToCome(OfTheDay, Date),
    BeforeFirstDay,
    Challenge(ChallengeError),
    NoSuchPuzzle(String),
    BadGrade(String),
    BadTechnique(String),
    /// A row of a puzzle that cannot be read.
    BadRow(String),
    /// The number of a puzzle's row that is its answer.
    AnswerGiven(usize),
    NoItemsHere,
    Match(ChallengeError),
    /// The explorer's opening cannot be played under these rules.
    BadOpening(CodeError, Rules),
    BadReply(String),
    BadGoal(String),
}

impl LinkError {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            Self::UnknownPage(page) => t!(lang, "unknown-page", page = clip(page)),
            Self::BadDisplay(value) => lang.bad_choice("display", value, &["text", "colours"]),
            Self::BadStrategy(value) => {
                let names: Vec<_> = Strategy::ALL.iter().map(|strategy| strategy.name()).collect();
                lang.bad_choice("strategy", value, &names)
            }
            Self::BadMode(value) => {
                lang.bad_choice("mode", value, &["classic", "adversary", "puzzle"])
            }
            Self::BadOpponent(value) => {
                lang.bad_choice("opponent", value, &Opponent::ALL.map(Opponent::name))
            }
            Self::Rules(error) => lang.rules_error(error),
            Self::BadDate(_, value) => t!(lang, "bad-date", value = clip(value)),
            Self::NotForDaily(name) => t!(lang, "not-for-daily", name = clip(name)),
            Self::DayToCome(OfTheDay::Code(_), date) => {
                t!(lang, "day-to-come", date = lang.date(*date))
            }
            Self::BeforeFirstDay => {
                t!(lang, "before-first-day", date = lang.date(daily::FIRST_DAY))
            }
            Self::NoSuchPuzzle(number) => t!(lang, "no-such-puzzle", number = clip(number)),
            Self::DayToCome(OfTheDay::Puzzle, date) => {
                t!(lang, "puzzle-to-come", date = lang.date(*date))
            }
            Self::BadGrade(value) => lang.bad_choice("grade", value, &["1", "2", "3", "4", "5"]),
            Self::BadTechnique(value) => {
                let names: Vec<_> = Technique::ALL.iter().map(|it| it.name()).collect();
                lang.bad_choice("technique", value, &names)
            }
            Self::BadRow(text) => t!(lang, "bad-puzzle-row", text = clip(text)),
            Self::AnswerGiven(row) => t!(lang, "answer-given", row = *row),
            Self::NoItemsHere => t!(lang, "no-items-here", length = LONGEST_WITH_ITEMS),
            Self::BadOpening(error, rules) => {
                lang.sentences([t!(lang, "bad-opening"), lang.code_error(*error, rules)])
            }
            Self::BadGoal(value) => lang.bad_choice("goal", value, &["total", "worst"]),
            Self::BadReply(text) => t!(lang, "bad-reply", text = clip(text)),
            Self::Match(ChallengeError::Damaged) => t!(lang, "match-damaged"),
            Self::Match(ChallengeError::Newer) => t!(lang, "match-newer"),
            Self::Challenge(ChallengeError::Damaged) => t!(lang, "challenge-damaged"),
            Self::Challenge(ChallengeError::Newer) => t!(lang, "challenge-newer"),
        }
    }
}

impl OfTheDay {
    /// Reads a link's date, which must have begun. `today` is no date, but whichever day it is.
    pub fn read_date(self, text: &str, today: Date) -> Result<Option<Date>, LinkError> {
        match daily::parse_date(text.trim()) {
            None if text.trim().eq_ignore_ascii_case("today") => Ok(None),
            None => Err(LinkError::BadDate(self, text.into())),
            Some(date) if date > today => Err(LinkError::DayToCome(self, date)),
            date => Ok(date),
        }
    }
}

impl From<RulesError> for LinkError {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

/// However much of its end is cut off, what remains after `#/` names no other game.
pub fn to_challenge(token: &str) -> String {
    ["#/challenge?", token].concat()
}

/// The token at the start of a query. Whatever follows it was added on its way.
pub fn token(query: &str) -> String {
    query.chars().take_while(char::is_ascii_alphanumeric).collect::<String>().to_ascii_lowercase()
}

/// The list of matches, with these rules for a new one.
pub fn to_new_match(setup: &Setup) -> String {
    Route::Matches.link(&named_setup_pairs(setup))
}

/// Starts a classic game. One that is in progress stays saved.
pub fn to_new_game(setup: &Setup) -> String {
    Route::Play.link(&[vec![("new", "yes".to_owned())], setup_pairs(setup)].concat())
}

/// Goes on with a game that this device has saved.
pub fn to_saved(game: &Game) -> String {
    let route = match game.mode {
        Mode::Daily(_) => return Route::Daily.link(&game_pairs(game.mode, &game.into())),
        Mode::Challenge => return to_challenge(game.id.trim_start_matches(CHALLENGE_ID)),
        Mode::Duel(_) | Mode::ItemDuel(_) => Route::Duel,
        Mode::Match => Route::Matches,
        Mode::Puzzle => Route::Puzzles,
        Mode::Classic | Mode::Adversary => Route::Play,
    };
    [&route.home(), "?", RESUME, &game.id].concat()
}

/// Goes on with the classic game, or the adversary's.
pub fn to_mode(mode: Mode) -> String {
    [&Route::Play.home(), "?", RESUME, mode.name()].concat()
}

/// [`setup_pairs`], for a screen that keeps its rules unless a link names some.
pub fn named_setup_pairs(setup: &Setup) -> Pairs {
    let pairs = setup_pairs(setup);
    if pairs.is_empty() { vec![("preset", Preset::default().name().to_owned())] } else { pairs }
}

/// A fragment without what chat programs and trackers add to a link's end.
pub fn tidy(fragment: &str) -> String {
    let is_ours =
        |pair: &&str| !["utm_", "fbclid=", "gclid="].iter().any(|name| pair.starts_with(name));
    let (path, query) = split(fragment);
    // In `1H?B` and `?H1B` it is an unknown number; elsewhere a tracker has added a second query.
    let query = query.replace("H?B", "H%3FB").replace(":?H", ":%3FH");
    let pairs: Vec<_> = query.split(['&', '?']).filter(is_ours).collect();
    without_tail(&["#", path, "?", &pairs.join("&")].concat()).to_owned()
}

/// Cuts off the end of the sentence that a link stood in, such as `).`, `”` or `です。`.
fn without_tail(link: &str) -> &str {
    // A bracket that was opened in the link is a part of it.
    let ours: &[u8] =
        if link.contains('<') || link.contains("%3C") { b"#/=+-*_>" } else { b"#/=+-*_" };
    let is_ours = |byte: u8| byte.is_ascii_alphanumeric() || ours.contains(&byte);
    // Marks may be any two characters.
    let has_marks = link.rsplit(['?', '&']).next().is_some_and(|pair| pair.starts_with("marks="));
    let mut end = link.len();
    while let Some(&last) = link.as_bytes()[..end].last() {
        // The browser has escaped all that is not ASCII.
        let escape = link.get(end.saturating_sub(3)..end).and_then(|it| it.strip_prefix('%'));
        let escaped = escape.and_then(|digits| u8::from_str_radix(digits, 16).ok());
        let (byte, length) = escaped.map_or((last, 1), |byte| (byte, 3));
        if is_ours(byte) || has_marks && !byte.is_ascii() {
            break;
        }
        end -= length;
    }
    let (head, tail) = link.split_at(end);
    // A word, or all of a value, was meant as a value, and is refused by name.
    let is_a_word = form_urlencoded::parse(tail.as_bytes())
        .any(|(tail, _)| tail.chars().all(char::is_alphanumeric));
    if is_a_word || head.ends_with('=') { link } else { head }
}

/// A fragment's path, such as `/play`, and its query.
pub fn split(fragment: &str) -> (&str, &str) {
    let fragment = fragment.trim_start_matches('#');
    fragment.split_once('?').unwrap_or((fragment, ""))
}

/// Whether a link asks for more colours than there are.
pub fn caps_colours(query: &str) -> bool {
    let mut options = RuleOptions::default();
    form_urlencoded::parse(query.as_bytes())
        .for_each(|(name, value)| drop(options.set(&name, &value)));
    options.colours_capped()
}

/// The last value of a parameter, in lower case, and the query without it.
pub fn take_parameter(query: &str, wanted: &str) -> (Option<String>, String) {
    let (mut found, mut rest) = (None, Vec::new());
    for pair in query.split('&') {
        match form_urlencoded::parse(pair.as_bytes()).next() {
            Some((name, value)) if name == wanted => {
                found = Some(value.trim().to_ascii_lowercase())
            }
            _ => rest.push(pair),
        }
    }
    (found, rest.join("&"))
}

pub fn parse_game(query: &str) -> Result<GameLink, LinkError> {
    let mut options = RuleOptions::default();
    let mut hint = HintOptions::default();
    let (mut colours, mut names_rules) = (None, false);
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        match (&*name, value.trim().to_ascii_lowercase().as_str()) {
            ("display", "text") => colours = Some(false),
            ("display", "colours") => colours = Some(true),
            ("display", _) => return Err(LinkError::BadDisplay(value.into())),
            ("strategy", word) => {
                hint.strategy =
                    Strategy::from_name(word).ok_or(LinkError::BadStrategy(value.into()))?;
            }
            ("possible-only", "yes" | "") => hint.possible_only = true,
            ("possible-only", "no") => hint.possible_only = false,
            ("possible-only", _) => {
                Err(RulesError::NotYesOrNo { name: "possible-only", value: value.into() })?;
            }
            _ => {
                options.set(&name, &value)?;
                names_rules = true;
                if name == "colours" {
                    colours.get_or_insert(true);
                }
            }
        }
    }
    let colours = colours.unwrap_or(options.preset().shown_as_colours());
    let setup = Setup { rules: options.rules()?, colours };
    Ok(GameLink { setup, hint, names_rules })
}

/// What starts a game of this mode and these rules, on the screen of the mode.
pub fn game_pairs(mode: Mode, setup: &Setup) -> Pairs {
    let mut pairs = setup_pairs(setup);
    match mode {
        Mode::Adversary => pairs.insert(0, ("mode", mode.name().to_owned())),
        Mode::Duel(opponent) | Mode::ItemDuel(opponent) => {
            pairs.insert(0, ("opponent", opponent.name().to_owned()));
            pairs.extend(matches!(mode, Mode::ItemDuel(_)).then(|| ("items", "yes".to_owned())));
        }
        Mode::Daily(date) => pairs.push(("date", date.to_string())),
        Mode::Classic | Mode::Puzzle | Mode::Challenge | Mode::Match => {}
    }
    pairs
}

pub fn setup_pairs(setup: &Setup) -> Pairs {
    let preset = Preset::behind(&setup.rules).unwrap_or_default();
    let mut pairs = rule_pairs(&setup.rules, preset, &[]);
    if setup.colours != preset.shown_as_colours() {
        pairs.push(("display", setup.display().to_owned()));
    }
    pairs
}

/// As few parameters as give `rules`, on a screen that reads `implied` before them.
pub fn rule_pairs(rules: &Rules, preset: Preset, implied: &[(&'static str, &str)]) -> Pairs {
    let mut pairs = rules.to_options();
    if rules.codes().is_some_and(|codes| codes.len() > LONGEST_SHORT_LIST) {
        return pairs;
    }
    pairs.insert(0, ("preset", preset.name().to_owned()));
    for index in (0..pairs.len()).rev() {
        let pair = pairs.remove(index);
        let named = pairs.iter().map(|(name, value)| (*name, value.as_str()));
        if Rules::from_options(implied.iter().copied().chain(named)) != Ok(rules.clone()) {
            pairs.insert(index, pair);
        }
    }
    pairs
}

pub fn push_hint(pairs: &mut Pairs, hint: HintOptions) {
    if hint.strategy != Strategy::default() {
        pairs.push(("strategy", hint.strategy.name().to_owned()));
    }
    if hint.possible_only {
        pairs.push(("possible-only", "yes".to_owned()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_drawn_as_colours_unless_display_says_otherwise() {
        let colours = |query| parse_game(query).unwrap().setup.colours;
        assert!(colours("colours=6"));
        assert!(!colours("display=text&colours=6"));
        assert!(!colours("colours=6&display=text"));
    }

    #[test]
    fn what_a_chat_adds_to_a_link_is_no_part_of_it() {
        for link in ["#/play", "#/daily?preset=letters&date=2026-12-25", "#/challenge?1abc"] {
            for tail in ["", ".", ").", "%20", ".%20", "?utm_source=x&utm_medium=y"] {
                assert_eq!(tidy(&[link, tail].concat()), link);
            }
            for tail in
                ["。", "）", "”", "’.", "」です。", "をどうぞ！", "\u{a0}»", "\">", "…", "🙂"]
            {
                let escaped: String = form_urlencoded::byte_serialize(tail.as_bytes()).collect();
                assert_eq!(tidy(&[link, tail].concat()), link);
                assert_eq!(tidy(&format!("{link}{escaped}")), link);
            }
        }
        assert_eq!(
            tidy("#/duel?opponent=hard&utm_source=x&length=4"),
            "#/duel?opponent=hard&length=4"
        );
    }

    #[test]
    fn a_value_is_not_taken_for_the_end_of_a_sentence() {
        for link in
            ["#/play?symbols=あいう", "#/assistant?marks=X●", "#/assistant?rows=%2Fsum+9%2F"]
        {
            assert_eq!(tidy(link), link);
        }
    }

    #[test]
    fn a_broken_link_names_its_fault() {
        assert_eq!(parse_game("display=3d"), Err(LinkError::BadDisplay("3d".into())));
        assert_eq!(parse_game("strategy=%3Cb%3E"), Err(LinkError::BadStrategy("<b>".into())));
        let bad_length = RulesError::BadLength { value: "\u{fffd}%".into() };
        assert_eq!(parse_game("length=%ff%"), Err(bad_length.into()));
    }
}
