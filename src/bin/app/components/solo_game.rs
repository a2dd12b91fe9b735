//! One player's game, as Play, Daily and a challenge show it: the board beside the solver.

use super::{
    Board, BoardHead, GameResult, GiveUp, GuessInput, HintPanel, History, Keypad, Look, Remark,
    alert, button, nudge_card, refusal, use_action, use_lang, use_leave, use_refresh, use_settings,
    use_tap_guard, use_wide,
};
use crate::i18n::{Lang, t};
use crate::state::Route;
use crate::state::aids::{crossed_out, is_aided};
use crate::state::entry::RowEntry;
use crate::state::hint::{HintAction, HintAnswer, HintView};
use crate::state::nudge::{NudgeAction, NudgeStage, NudgeView};
use crate::state::puzzle::mode_name;
use crate::state::setup::Setup;
use crate::state::solo::{Codemaker, Solo, SoloAction};
use code_breaker::game::{Game, Mode, Round};
use code_breaker::rules::{Event, MAX_ROWS};
use yew::prelude::*;

/// What is drawn of a [`Solo`].
#[derive(Clone, PartialEq)]
pub struct SoloView {
    game: Game,
    entry: RowEntry,
    hint: HintView,
    nudge: NudgeView,
    open: bool,
    touched: bool,
    offering: bool,
    adversary_thinks: bool,
    adversary_failed: bool,
}

impl From<&Solo> for SoloView {
    fn from(solo: &Solo) -> Self {
        Self {
            game: solo.game.clone(),
            entry: solo.entry.clone(),
            hint: solo.hint.view(),
            nudge: solo.nudge.view(),
            open: solo.is_open(),
            touched: solo.is_touched(),
            offering: solo.offering,
            adversary_thinks: matches!(solo.codemaker, Codemaker::Evading { .. }),
            adversary_failed: matches!(solo.codemaker, Codemaker::Failed),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct SoloGameProps {
    pub solo: SoloView,
    pub onaction: Callback<SoloAction>,
    pub onrules: Callback<MouseEvent>,
    /// What stands first under the goal.
    #[prop_or_default]
    pub action: Option<Html>,
    /// What stands in the place of the turn's number.
    #[prop_or_default]
    pub status: Option<AttrValue>,
    /// What is special about the game, to be read before its first guess.
    #[prop_or_default]
    pub about: Option<AttrValue>,
    /// What stands above the keypad while the solver has nothing to say.
    #[prop_or_default]
    pub card: Option<Html>,
    /// The board's footer while there is no puzzle on it.
    #[prop_or_default]
    pub waiting: Html,
    /// A line for the result.
    #[prop_or_default]
    pub result_note: Html,
    /// The buttons that the result has in the place of the review's.
    #[prop_or_default]
    pub study: Option<Html>,
    /// The way on from the result.
    pub next: Html,
}

#[component]
pub fn SoloGame(props: &SoloGameProps) -> Html {
    let SoloGameProps { solo, onaction, onrules, action, .. } = props;
    let &SoloView { ref game, ref entry, ref hint, ref nudge, open, .. } = solo;
    let (lang, settings, wide) = (use_lang(), use_settings(), use_wide());
    let onentry = use_action(onaction, SoloAction::Entry);
    let onreuse = use_action(onaction, SoloAction::Reuse);
    let onhint = use_action(onaction, SoloAction::Hint);
    let onnudge = use_action(onaction, SoloAction::Nudge);
    let onuse = use_action(onaction, SoloAction::Use);
    use_refresh(onaction.reform(|()| SoloAction::Refresh));
    use_leave(onaction.reform(|()| SoloAction::Leave));
    let (setup, rules, round) = (Setup::from(game), game.rules(), game.round());
    let aided = if is_aided(rules, settings.cross_out) && open {
        round.clues().to_vec()
    } else {
        Vec::new()
    };
    let notes = *use_memo((entry.notes, rules.clone(), aided), |(own, rules, clues)| {
        crossed_out(*own, rules, clues)
    });

    let (look, row) = (Look::from(&setup), round.clues().len() + 1);
    let last_row = if open { round.last_row().unwrap_or(MAX_ROWS) } else { 0 };
    let warning = match game.mode {
        Mode::Daily(_) if !game.late => t!(lang, "give-up-daily"),
        _ => t!(lang, "give-up-text"),
    };
    let line = nudge.line(lang, &setup);
    let counts = hint.answer.report().map(|report| report.rows.clone()).unwrap_or_default();
    let head = html! {
        <BoardHead
            name={lang.goal(rules, game.colours)}
            rules={lang.particulars(mode_name(lang, game), rules)}
            legend={setup}
            {onrules}
        >
            { action.clone() }
            if let Some(status) = props.status.clone().or_else(|| open.then(|| lang.turn(round).into())) {
                <p class="turn-count">{ status }</p>
            }
            if open && solo.touched {
                <GiveUp {warning} ongiveup={onaction.reform(|()| SoloAction::GiveUp)} />
            }
        </BoardHead>
    };
    let solver = html! {
        <HintPanel
            look={look.clone()}
            hint={hint.clone()}
            total={rules.secret_count()}
            guesses_left={round.guesses_left()}
            over={!open}
            compact={!wide}
            onaction={&onhint}
            onuse={&onuse}
        />
    };
    let nudging = nudge.stage != NudgeStage::Unasked;
    let hinting = !wide && hint.answer != HintAnswer::Unasked;
    // Once it has come, the column stays for the game, so that the board does not move at each row.
    let hinted = use_mut_ref(|| None);
    if hint.answer != HintAnswer::Unasked {
        hinted.replace(Some(game.id.clone()));
    }
    let beside = wide && hinted.borrow().as_ref() == Some(&game.id);
    let has_card = nudging || hinting || props.card.is_some();
    let cards = (nudge.stage, hinting, props.card.is_some(), solo.offering, beside);
    use_tap_guard((game.id.clone(), open, entry.warning, cards));
    let footer = html! {
        if let Some(outcome) = round.outcome() {
            <GameResult game={game.clone()} {outcome} note={props.result_note.clone()} study={props.study.clone()}>
                { props.next.clone() }
            </GameResult>
        } else if open {
            if !entry.noting {
                if nudging {
                    { nudge_card::view(lang, &look, (nudge, line.as_ref()), notes, &onnudge, &onentry, &onuse) }
                } else if hinting {
                    { solver.clone() }
                } else if let Some(card) = &props.card {
                    { card.clone() }
                } else if solo.offering {
                    { lesson_offer(lang, onaction.reform(|_| SoloAction::DeclineLesson)) }
                }
            }
            <div class="message">
                { message(lang, solo, props.about.as_ref().filter(|_| !has_card && !entry.noting)) }
            </div>
            <Keypad
                look={look.clone()}
                {notes}
                noting={entry.noting}
                spent={if rules.guess_repeats() { String::new() } else { entry.draft.symbols() }}
                submit_label={if entry.warning.is_some() { t!(lang, "guess-anyway") } else { t!(lang, "guess") }}
                onaction={&onentry}
            >
                { button::plain(t!(lang, "nudge"), onnudge.reform(|_| NudgeAction::Ask)) }
                { button::plain(t!(lang, "hint"), onhint.reform(|_| HintAction::Ask)) }
            </Keypad>
        } else {
            { props.waiting.clone() }
        }
    };
    html! {
        <div class={classes!("play", (!beside).then_some("single"))}>
            <Board look={look.clone()} {head} spare={row + 1..last_row + 1} {footer}>
                <History
                    look={look.clone()}
                    events={Event::list(round.clues())}
                    {counts}
                    {notes}
                    remarks={remarks(lang, round, entry.warning)}
                    line={line.filter(|_| !entry.noting).map(|line| line.said)}
                    onmark={open.then(|| onentry.clone())}
                    onreuse={(open && round.given() == 0).then_some(onreuse)}
                />
                if open {
                    <GuessInput
                        {look}
                        draft={entry.draft.clone()}
                        {row}
                        refused={entry.refusal.map(|(number, _)| number)}
                        onaction={onentry}
                    />
                }
            </Board>
            if beside { <div class="beside">{ solver }</div> }
        </div>
    }
}

/// The line above the keypad.
fn message(lang: Lang, solo: &SoloView, about: Option<&AttrValue>) -> Html {
    let SoloView { game, entry, .. } = solo;
    html! {
        if let Some(refusal) = entry.refusal {
            { refusal::view(lang, &Setup::from(game), refusal) }
        } else if let Some(index) = entry.warning {
            <p class="caution" role="alert">{ t!(lang, "contradicts-row", row = index + 1) }</p>
        } else if solo.adversary_failed {
            { alert(t!(lang, "adversary-failed")) }
        } else if solo.adversary_thinks {
            <p class="muted waiting">{ t!(lang, "adversary-thinks") }</p>
        } else if let Some(about) = about.filter(|_| game.round().own_clues().is_empty()) {
            <p class="muted">{ about }</p>
        }
    }
}

/// Marks the row that a guess contradicts, and a puzzle's wrong answer, which gets no pegs.
fn remarks(lang: Lang, round: &Round, warning: Option<usize>) -> Vec<Remark> {
    let broken = round.broken_clue().or(warning);
    let remark = |index| {
        let (kind, text) = match broken {
            Some(broken) if broken == index => ("broken", t!(lang, "clue-broken")),
            _ if round.is_missed() && index == round.given() => ("answer", t!(lang, "your-answer")),
            _ => ("", String::new()),
        };
        Remark { kind, text, current: false }
    };
    (0..round.clues().len()).map(remark).collect()
}

fn lesson_offer(lang: Lang, ondecline: Callback<MouseEvent>) -> Html {
    html! {
        <div class="advice welcome-offer">
            <p><b>{ t!(lang, "new-here") }</b>{ " " }{ t!(lang, "learn-it") }</p>
            <div class="advice-actions">
                <a class="button small" href={Route::Lesson.home()}>{ t!(lang, "show-me") }</a>
                { button::small(t!(lang, "not-now"), ondecline) }
            </div>
        </div>
    }
}
