use crate::components::{IconButton, Look, icons, legend, use_lang};
use crate::i18n::{Notation, Told, t};
use crate::screens::assistant::line::Peg;
use crate::state::draft::Edit;
use crate::state::entry::EntryAction;
use code_breaker::{Feedback, Reply, Scoring};
use yew::prelude::*;

/// A longer lock has too many phrases to choose from.
const LONGEST_RIDDLE: usize = 5;

#[derive(PartialEq, Properties)]
pub struct FeedbackPadProps {
    pub look: Look,
    /// The hits and the blows chosen so far.
    pub numbers: [Option<u8>; 2],
    pub unknown: Option<Peg>,
    /// The reply, once it is whole.
    pub reply: Option<Reply>,
    pub submit_label: AttrValue,
    /// There is no guess to answer.
    pub disabled: bool,
    pub ontap: Callback<(Peg, Option<u8>)>,
    pub onreply: Callback<Reply>,
    pub onentry: Callback<EntryAction>,
    /// Buttons after the one that submits.
    pub children: Html,
}

/// Takes the keypad's place once the guess is whole.
#[component]
pub fn FeedbackPad(props: &FeedbackPadProps) -> Html {
    let &FeedbackPadProps { ref look, numbers, unknown, disabled, ref ontap, ref onentry, .. } =
        props;
    let (lang, wants_numbers) = (use_lang(), use_state(|| unknown.is_some()));
    let (notation, tells_blows) =
        (look.notation.unwrap_or_default(), look.rules.scoring().tells_blows());
    let is_riddle = notation == Notation::Riddle
        && look.length <= LONGEST_RIDDLE
        && matches!(look.rules.scoring(), Scoring::Standard | Scoring::Presence);
    let in_phrases = is_riddle && !*wants_numbers;

    let key = |peg: Peg, count: Option<u8>| {
        let label = match (peg, count) {
            (Peg::Hit, Some(n)) => t!(lang, "hits", n = n),
            (Peg::Blow, Some(n)) => t!(lang, "blows", n = n),
            (Peg::Hit, None) => t!(lang, "hits-unknown"),
            (Peg::Blow, None) => t!(lang, "blows-unknown"),
        };
        let pressed =
            if count.is_some() { numbers[peg as usize] == count } else { unknown == Some(peg) };
        html! {
            <button
                class="tile key"
                {disabled}
                aria-label={label}
                aria-pressed={pressed.to_string()}
                onclick={ontap.reform(move |_| (peg, count))}
            >
                { count.map_or("?".to_owned(), |count| count.to_string()) }
            </button>
        }
    };
    let counts = |peg: Peg, class: &'static str, title: String| {
        html! {
            <div class="counts" role="group" aria-label={title.clone()}>
                <span><span {class} />{ title }</span>
                <div>
                    for count in 0..=look.length as u8 { { key(peg, Some(count)) } }
                    if tells_blows { { key(peg, None) } }
                </div>
            </div>
        }
    };
    let phrase = |feedback: Feedback| {
        html! {
            <button
                class="button"
                {disabled}
                aria-pressed={(numbers == [Some(feedback.hits), Some(feedback.blows)]).to_string()}
                onclick={props.onreply.reform(move |_| feedback.into())}
            >
                { lang.riddle_phrase(feedback) }
            </button>
        }
    };
    let total = |reply: Reply, label: String| {
        html! {
            <button
                class="tile key"
                {disabled}
                aria-label={lang.reply(Told::of(&look.rules, reply))}
                aria-pressed={(props.reply == Some(reply)).to_string()}
                onclick={props.onreply.reform(move |_| reply)}
            >
                { label }
            </button>
        }
    };
    // A row of hits and blows may have come from other rules, and is edited as such.
    let scoring = if numbers == [None; 2] { look.rules.scoring() } else { Scoring::Standard };
    let [hits, blows] = lang.peg_names(notation);
    html! {
        <div class="keypad answers">
            if scoring == Scoring::Each {
                <p class="tap-tiles">{ t!(lang, "tap-tiles") }</p>
                { legend(lang.legend(&look.rules, look.colours)) }
            } else if scoring == Scoring::Shared {
                <div class="counts" role="group" aria-label={t!(lang, "in-common-title")}>
                    <span>{ t!(lang, "in-common-title") }</span>
                    <div>for count in 0..=look.length as u8 { { total(Reply::Shared(count), count.to_string()) } }</div>
                </div>
                <button class="button" {disabled} onclick={props.onreply.reform(|_| Reply::Win)}>{ t!(lang, "found-it") }</button>
            } else if in_phrases {
                <div class="phrases" role="group" aria-label={t!(lang, "riddle-says")}>
                    { for phrases(look.length as u8).map(phrase) }
                </div>
            } else {
                { counts(Peg::Hit, "peg hit", hits) }
                if tells_blows { { counts(Peg::Blow, "peg blow", blows) } }
            }
            <div class="actions">
                <IconButton
                    {disabled}
                    path={icons::ERASE}
                    label={t!(lang, "erase")}
                    onclick={onentry.reform(|_| EntryAction::Edit(Edit::Erase))}
                />
                if is_riddle {
                    <button class="button" onclick={move |_| wants_numbers.set(in_phrases)}>
                        { if in_phrases { t!(lang, "in-numbers") } else { t!(lang, "in-phrases") } }
                    </button>
                }
                <button
                    class={classes!("button", "wide", (!in_phrases).then_some("primary"))}
                    {disabled}
                    onclick={onentry.reform(|_| EntryAction::Submit)}
                >
                    { &props.submit_label }
                </button>
                { props.children.clone() }
            </div>
        </div>
    }
}

/// What a riddle can say of a wrong guess, the fewest right symbols first.
fn phrases(length: u8) -> impl Iterator<Item = Feedback> {
    let of = |right: u8| (0..=right).rev().map(move |hits| Feedback { hits, blows: right - hits });
    (0..=length).flat_map(of).filter(move |f| f.hits + f.blows < length || f.blows > 1)
}
