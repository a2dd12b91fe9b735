//! The address fragment, such as `#/play?preset=mastermind&length=5`, read and written.

use super::hint::HintOptions;
use super::play::is_switchable;
use super::screen::Screen;
use super::setup::Setup;
use code_breaker::game::challenge::ChallengeError;
use code_breaker::game::{Date, Mode};
use code_breaker::{Preset, RuleOptions, Rules, RulesError, Strategy};

/// The parameters of a link, in their order.
pub type Pairs = Vec<(&'static str, String)>;

#[derive(Clone, Debug, PartialEq)]
pub struct GameLink {
    pub setup: Setup,
    pub hint: HintOptions,
    pub colours_capped: bool,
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
    BadDate(String),
    /// A parameter that the daily code does not take.
    NotForDaily(String),
    DayToCome(Date),
    BeforeFirstDay,
    Challenge(ChallengeError),
}

impl From<ChallengeError> for LinkError {
    fn from(error: ChallengeError) -> Self {
        Self::Challenge(error)
    }
}

impl From<RulesError> for LinkError {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

/// The screen that a fragment names, and its query.
pub fn split(fragment: &str) -> Result<(Screen, &str), LinkError> {
    let fragment = fragment.trim_start_matches('#');
    let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    let screen = match path.trim_matches('/') {
        "" => Some(Screen::Play),
        name => Screen::from_path(name),
    };
    Ok((screen.ok_or_else(|| LinkError::UnknownPage(path.to_owned()))?, query))
}

/// Whether the address names nothing, and so means whatever was played last.
pub fn is_front_door(fragment: &str) -> bool {
    fragment.trim_matches(['#', '/']).is_empty()
}

/// A link to Play: a game, and `mode=adversary` or `mode=puzzle`.
pub fn parse_play(query: &str) -> Result<(Mode, GameLink), LinkError> {
    let (name, rest) = take_parameter(query, "mode");
    let named = |name: String| {
        Mode::from_name(&name).filter(|&mode| is_switchable(mode)).ok_or(LinkError::BadMode(name))
    };
    Ok((name.map_or(Ok(Mode::Classic), named)?, parse_game(&rest)?))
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
    Ok(GameLink { setup, hint, colours_capped: options.colours_capped(), names_rules })
}

/// A link that names only what differs from the defaults.
pub fn to_play(mode: Mode, setup: &Setup, hint: HintOptions) -> String {
    let mut pairs = setup_pairs(setup);
    if matches!(mode, Mode::Adversary | Mode::Puzzle) {
        pairs.insert(0, ("mode", mode.name().to_owned()));
    }
    push_hint(&mut pairs, hint);
    write(Screen::Play, &pairs)
}

/// However much of its end is cut off, what remains after `#/` names no other game.
pub fn to_challenge(token: &str) -> String {
    ["#/", Screen::Challenge.path(), "?", token].concat()
}

pub fn setup_pairs(setup: &Setup) -> Pairs {
    let preset = Preset::of(&setup.rules).unwrap_or_default();
    let mut pairs = rule_pairs(&setup.rules, preset, &[]);
    if setup.colours != preset.shown_as_colours() {
        pairs.push(("display", setup.display().to_owned()));
    }
    pairs
}

/// As few parameters as give `rules`, on a screen that reads `implied` before them.
pub fn rule_pairs(rules: &Rules, preset: Preset, implied: &[(&'static str, &str)]) -> Pairs {
    let mut pairs = rules.to_options();
    pairs.insert(0, ("preset", preset.name().to_owned()));
    for index in (0..pairs.len()).rev() {
        let pair = pairs.remove(index);
        let named = pairs.iter().map(|(name, value)| (*name, value.as_str()));
        if Rules::from_options(implied.iter().copied().chain(named)) != Ok(*rules) {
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

/// No value needs escaping: they are made of names, symbols and numbers.
pub fn write(screen: Screen, pairs: &Pairs) -> String {
    let mut link = ["#/", screen.path()].concat();
    for (index, (name, value)) in pairs.iter().enumerate() {
        link.extend([if index == 0 { "?" } else { "&" }, name, "=", value]);
    }
    link
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(fragment: &str) -> Result<GameLink, LinkError> {
        let (screen, query) = split(fragment)?;
        assert_eq!(screen, Screen::Play);
        parse_game(query)
    }

    fn game(fragment: &str) -> GameLink {
        parse(fragment).unwrap()
    }

    #[test]
    fn links_are_written_as_they_are_read() {
        for fragment in [
            "#/play",
            "#/play?preset=mastermind",
            "#/play?preset=mastermind&display=text",
            "#/play?length=4",
            "#/play?length=20&symbols=A-Z&repeats=yes&max-guesses=200&display=colours",
            "#/play?guess-repeats=yes&leading-zero=no&scoring=presence&max-guesses=none",
            "#/play?strategy=most-parts&possible-only=yes",
        ] {
            let link = game(fragment);
            assert_eq!(to_play(Mode::Classic, &link.setup, link.hint), fragment);
        }
    }

    #[test]
    fn an_empty_address_is_the_default_game() {
        for fragment in ["", "#", "#/", "#/play/", "#/play?"] {
            assert_eq!(game(fragment).setup, Setup::default());
        }
    }

    #[test]
    fn colours_are_drawn_as_colours_unless_display_says_otherwise() {
        assert!(game("#/play?colours=6").setup.colours);
        assert!(!game("#/play?display=text&colours=6").setup.colours);
        assert!(!game("#/play?colours=6&display=text").setup.colours);
    }

    #[test]
    fn a_broken_link_names_its_fault() {
        assert_eq!(parse("#/nowhere"), Err(LinkError::UnknownPage("/nowhere".into())));
        assert_eq!(parse("#/play?display=3d"), Err(LinkError::BadDisplay("3d".into())));
        assert_eq!(parse("#/play?strategy=%3Cb%3E"), Err(LinkError::BadStrategy("<b>".into())));
        let bad_length = RulesError::BadLength { value: "\u{fffd}%".into() };
        assert_eq!(parse("#/play?length=%ff%"), Err(bad_length.into()));
    }
}
