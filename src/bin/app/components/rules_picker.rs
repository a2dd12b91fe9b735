//! The dialog in which rules are chosen, and above it the question before a game is left.

use super::{Checkbox, Confirm, CustomRules, Dialog, Look, phrases, use_lang};
use crate::i18n::t;
use crate::state::rules_choice::{ChoiceAction, RulesChoice};
use crate::state::rules_form::RulesForm;
use crate::state::setup::Setup;
use code_breaker::{Code, Preset, Scoring};
use yew::prelude::*;

/// What the rules are chosen for.
#[derive(Clone, Copy, PartialEq)]
pub enum Picker {
    /// A game that starts at once.
    Game,
    /// Something that is still being set up.
    Setup,
    /// A game that is played elsewhere, so a preset brings no guess limit.
    Elsewhere,
    PresetsOnly,
}

#[derive(PartialEq, Properties)]
pub struct RulesDialogsProps {
    pub picker: Picker,
    pub choice: RulesChoice,
    pub current: Setup,
    pub onaction: Callback<ChoiceAction>,
    /// What leaving costs, unless that is nothing but a game that stays saved.
    #[prop_or_default]
    pub warning: Option<AttrValue>,
}

#[component]
pub fn RulesDialogs(props: &RulesDialogsProps) -> Html {
    let &RulesDialogsProps { picker, ref choice, ref current, ref onaction, .. } = props;
    let lang = use_lang();
    // What was typed outlasts the dialog, for as long as the rules are the same.
    let edited = use_state(|| None::<(Setup, RulesForm)>);
    let form = edited.as_ref().filter(|(of, _)| of == current).map(|(_, form)| form.clone());
    let form = form.unwrap_or_else(|| RulesForm::new(current));
    let onedit = Callback::from({
        let current = current.clone();
        move |form| edited.set(Some((current.clone(), form)))
    });
    let onanswer =
        onaction.reform(|yes| if yes { ChoiceAction::Confirm } else { ChoiceAction::Cancel });
    let eased = use_state(|| None);
    let is_easy =
        eased.unwrap_or(current.rules.scoring() == Scoring::Each) && picker != Picker::PresetsOnly;
    let preset = |&preset: &Preset| {
        let fitted = |rules| {
            let setup = Setup { rules, ..preset.into() };
            if picker == Picker::Elsewhere { setup.without_limit() } else { setup }
        };
        let plain = fitted(preset.rules().clone());
        let setup = if is_easy { fitted(preset.eased()) } else { plain.clone() };
        // The checkbox says that all are eased, so a preset need only drop a scoring of its own.
        let described = if plain.rules.scoring() == Scoring::Standard { &plain } else { &setup };
        let choose = ChoiceAction::Choose(setup.clone());
        html! {
            <button
                class="preset"
                aria-current={(setup.rules == current.rules).then_some("true")}
                onclick={onaction.reform(move |_| choose.clone())}
            >
                if let Some(code) = sample(&setup) { { Look::from(&setup).tiles(code) } }
                <b>{ lang.preset_name(Some(preset)) }</b>
                { " " }
                if let Some(names) = lang.other_names(preset) { <span class="names">{ names }{ " " }</span> }
                <small>{ phrases(&described.words(lang)) }</small>
            </button>
        }
    };
    html! {
        <>
            if choice.picking {
                <Dialog
                    title={t!(lang, "choose-rules")}
                    onclose={onaction.reform(|()| ChoiceAction::Close)}
                >
                    if picker != Picker::PresetsOnly {
                        <Checkbox label={t!(lang, "easy-way")} checked={is_easy} onchange={move |on| eased.set(Some(on))} />
                    }
                    <div class="presets">{ for Preset::ALL.iter().map(preset) }</div>
                    if picker != Picker::PresetsOnly {
                        <h3>{ t!(lang, "custom-rules") }</h3>
                        <CustomRules
                            {form}
                            {onedit}
                            submit_label={if picker == Picker::Game { t!(lang, "start") } else { t!(lang, "apply-rules") }}
                            onchoose={onaction.reform(ChoiceAction::Choose)}
                        />
                    }
                </Dialog>
            }
            if choice.pending.is_some() {
                <Confirm
                    title={t!(lang, "leave-title")}
                    text={props.warning.clone().unwrap_or_else(|| t!(lang, "leave-text").into())}
                    no={t!(lang, "keep-playing")}
                    yes={t!(lang, "leave")}
                    {onanswer}
                />
            }
        </>
    }
}

/// The way to open the picker, and the picker, for a screen that has no game to lose by it.
#[hook]
pub fn use_rules_picker(
    picker: Picker,
    current: Setup,
    onchoose: Callback<Setup>,
) -> (Callback<MouseEvent>, Html) {
    let picking = use_state_eq(|| false);
    let onaction = use_callback((picking.setter(), onchoose), |action, (picking, onchoose)| {
        picking.set(action == ChoiceAction::Pick);
        if let ChoiceAction::Choose(setup) = action {
            onchoose.emit(setup);
        }
    });
    let choice = RulesChoice { picking: *picking, pending: None };
    let onopen = onaction.reform(|_| ChoiceAction::Pick);
    (onopen, html! { <RulesDialogs {picker} {choice} {current} {onaction} /> })
}

/// A code that shows what a board looks like, with a repeat if it allows one.
fn sample(Setup { rules, .. }: &Setup) -> Option<Code> {
    let first = usize::from(rules.symbols().starts_with('0'));
    let different = rules.length() - usize::from(rules.repeats());
    let symbols: Vec<_> =
        (0..rules.length()).map(|place| (first + place % different) as u8).collect();
    Code::new(&symbols)
}
