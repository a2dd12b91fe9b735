//! What is sent to other people: a result, or a challenge.

use super::env::next_number;
use super::link;
use super::setup::Setup;
use super::{Dialog, Effect, Env, daily, duel};
use crate::i18n::Lang;
use code_breaker::game::challenge::Challenge;
use code_breaker::game::{Game, Mode, Side};
use code_breaker::{Code, CodeError, Preset};

/// A text that is ready to be sent.
#[derive(Clone, Debug, PartialEq)]
pub struct Parcel {
    pub text: String,
    /// For a result, the same game as a challenge. A challenge's own link has none.
    pub challenge: Option<Challenge>,
    /// Whether the clipboard took it, once that has been tried.
    pub copied: Option<bool>,
}

/// Where a secret is chosen for someone else.
#[derive(Clone, Debug, PartialEq)]
pub struct ChallengeForm {
    pub setup: Setup,
    pub secret: String,
    /// The game on the board, if it is over.
    pub played: Option<Challenge>,
    /// Why it was refused, and how often, so that each refusal is heard.
    pub refusal: Option<(u32, CodeError)>,
}

#[derive(Clone, Debug)]
pub enum ShareAction {
    /// Offer the result of a game that is over.
    Result(Game),
    /// Ask for a secret, and offer that of the game just played.
    Compose(Setup, Option<Code>),
    Type(String),
    Submit,
    Challenge(Challenge),
    Copy,
    Send,
}

pub fn update(dialog: &mut Option<Dialog>, action: ShareAction, t: Lang, env: &mut Env) {
    let parcel = |text, challenge| Some(Dialog::Share(Parcel { text, challenge, copied: None }));
    match (action, dialog.as_mut()) {
        (ShareAction::Result(game), _) => {
            let secret = game.round().codemakers_secret();
            let challenge = Setup::from(&game).challenge(secret);
            *dialog = parcel(result(t, &game, &env.host.site()), Some(challenge));
        }
        (ShareAction::Compose(setup, played), _) => {
            let played = played.map(|secret| setup.challenge(secret));
            let form = ChallengeForm { setup, secret: String::new(), played, refusal: None };
            *dialog = Some(Dialog::Challenge(form));
        }
        (ShareAction::Type(text), Some(Dialog::Challenge(form))) => {
            (form.secret, form.refusal) = (text, None);
        }
        (ShareAction::Submit, Some(Dialog::Challenge(form))) => match form.code() {
            Ok(secret) => {
                let challenge = form.setup.challenge(secret);
                update(dialog, ShareAction::Challenge(challenge), t, env);
            }
            Err(error) => form.refusal = Some((next_number(&form.refusal), error)),
        },
        (ShareAction::Challenge(challenge), _) => {
            let token = challenge.token(env.dice.bits() as u16);
            *dialog = parcel(env.host.site() + &link::to_challenge(&token), None);
        }
        (ShareAction::Copy, Some(Dialog::Share(parcel))) => {
            parcel.copied = None;
            env.effects.push(Effect::Copy(parcel.text.clone()));
        }
        (ShareAction::Send, Some(Dialog::Share(parcel))) => {
            env.effects.push(Effect::Share(parcel.text.clone()));
        }
        _ => {}
    }
}

impl ChallengeForm {
    fn code(&self) -> Result<Code, CodeError> {
        self.setup.rules.parse_secret(&self.secret.replace(['-', ','], ""))
    }
}

/// A heading, a line of pegs for each guess, and a link. It holds no symbol of any code.
fn result(t: Lang, game: &Game, site: &str) -> String {
    let mut lines = vec![t.share_heading(game)];
    for row in game.round().given()..game.round().clues().len() {
        let sides: Vec<_> = game.sides.iter().filter_map(|side| pegs(side, row)).collect();
        lines.push(sides.join(" | "));
    }
    let link = match game.mode {
        Mode::Daily(date) => daily::link(Preset::of(game.rules()).unwrap_or_default(), Some(date)),
        Mode::Duel(opponent) => duel::link(opponent, &game.into()),
        // A challenge's own link would hold its secret.
        mode => link::to_play(mode, &game.into(), Default::default()),
    };
    lines.push([site, &link].concat());
    lines.join("\n")
}

fn pegs(Side { round, hints, .. }: &Side, row: usize) -> Option<String> {
    let feedback = round.clues().get(row)?.feedback;
    let (hits, blows) = (usize::from(feedback.hits), usize::from(feedback.blows));
    let blanks = round.rules().length() - hits - blows;
    let hint = if hints.contains(&(row + 1)) { " 💡" } else { "" };
    Some([&"●".repeat(hits), &"○".repeat(blows), &"·".repeat(blanks), hint].concat())
}
