//! The dialogs that send something to other people: a result, or a challenge.

use crate::components::controls::{self, alert, button, line, submit_button, text_field};
use crate::components::element::{div, el};
use crate::components::send;
use crate::i18n::Lang;
use crate::platform::transfer;
use crate::state::Action;
use crate::state::share::{ChallengeForm, Parcel, ShareAction};
use code_breaker::game::Game;
use yew::prelude::*;

/// The button by which a screen offers the result of its game.
pub fn offer(t: Lang, game: &Game, dispatch: &Callback<Action>) -> Html {
    button("button", t.share(), act(dispatch, ShareAction::Result(game.clone())))
}

/// The dialog's title and content. The text is always shown, for those who have no clipboard.
pub fn parcel(t: Lang, parcel: &Parcel, dispatch: &Callback<Action>) -> (&'static str, Html) {
    let text = el("textarea", "parcel")
        .label(t.share_text())
        .flag("readonly", true)
        .attr("rows", parcel.text.lines().count().clamp(2, 12) + 2)
        .value(&parcel.text);
    let copied = parcel.copied.map(|done| if done { t.share_copied() } else { t.share_by_hand() });
    let (title, more) = match parcel.challenge {
        Some(challenge) => {
            let onclick = act(dispatch, ShareAction::Challenge(challenge));
            (t.share_result(), button("link", t.challenge_with_this(), onclick))
        }
        None => (t.challenge_friend(), line("muted", t.challenge_link_about())),
    };
    let sheet = transfer::can_share()
        .then(|| button("button primary", t.share_sheet(), act(dispatch, ShareAction::Send)));
    let class = if sheet.is_some() { "button" } else { "button primary" };
    let copy = button(class, t.share_copy(), act(dispatch, ShareAction::Copy));
    let content = div("share")
        .child(text)
        .child(more)
        .child(el("p", "").role("status").child(copied))
        .child(div("dialog-actions").child(copy).child(sheet));
    (title, content.html())
}

pub fn form(t: Lang, form: &ChallengeForm, dispatch: &Callback<Action>) -> Html {
    let rules = &form.setup.rules;
    let digits = rules.symbols().bytes().all(|symbol| symbol.is_ascii_digit());
    let field = text_field(
        "challenge-secret",
        t.challenge_secret(),
        t.challenge_secret_help(),
        if digits { "numeric" } else { "text" },
        &form.secret,
        dispatch.reform(|text| Action::Share(ShareAction::Type(text))),
    );
    let played = form.played.map(|challenge| {
        button("button", t.use_last_code(), act(dispatch, ShareAction::Challenge(challenge)))
    });
    let refusal = form.refusal.map(|(n, error)| alert(n, t.guess_error(error.into(), rules)));
    let fields = controls::form("share", act(dispatch, ShareAction::Submit))
        .child(line("muted", t.rules(&form.setup)))
        .child(field)
        .child(refusal)
        .child(div("dialog-actions").child(played).child(submit_button(t.make_link())));
    fields.html()
}

pub fn act<E>(dispatch: &Callback<Action>, action: ShareAction) -> Callback<E> {
    send(dispatch, Action::Share(action))
}
