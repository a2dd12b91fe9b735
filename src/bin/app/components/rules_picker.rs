use super::controls::{alert, checkbox, phrases, select, text_field};
use super::send;
use crate::i18n::Lang;
use crate::state::rules_form::{Field, RulesForm};
use crate::state::setup::Setup;
use code_breaker::{Count, Preset, Scoring};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub t: Lang,
    pub current: Setup,
    pub form: RulesForm,
    /// The game is played elsewhere, so a preset brings no guess limit.
    pub elsewhere: bool,
    pub submit_label: &'static str,
    pub onpreset: Callback<Setup>,
    pub onedit: Callback<(Field, String)>,
    pub onsubmit: Callback<()>,
}

/// The presets, and a form for any other rules.
#[component]
pub fn RulesPicker(props: &Props) -> Html {
    let Props { t, current, elsewhere, onpreset, .. } = props;
    let preset = |&preset: &Preset| {
        let setup = Setup::from(preset);
        let setup = if *elsewhere { setup.without_limit() } else { setup };
        let chosen = (setup.rules == current.rules).then_some("true");
        html! {
            <button type="button" class="preset" aria-current={chosen} onclick={send(onpreset, setup)}>
                <b>{ t.preset_name(Some(preset)) }</b>{ " " }<small>{ phrases(&t.rules(&setup)) }</small>
            </button>
        }
    };
    html! {
        <>
            <div class="presets">{ for Preset::ALL.iter().map(preset) }</div>
            <h3>{ t.custom_rules() }</h3>
            { custom_form(props) }
        </>
    }
}

fn custom_form(Props { t, form, submit_label, onedit, onsubmit, .. }: &Props) -> Html {
    let text = |field: Field, label: &'static str, help: &'static str, inputmode: &'static str| {
        let oninput = onedit.reform(move |text| (field, text));
        text_field(field, label, help, inputmode, form.get(field), oninput)
    };
    let switch = |field: Field, label, [on, off]: [&'static str; 2]| {
        let onchange =
            onedit.reform(move |checked| (field, if checked { on } else { off }.to_owned()));
        checkbox(label, form.get(field) == on, onchange)
    };
    let scorings =
        [(Scoring::Standard.name(), t.standard()), (Scoring::Presence.name(), t.presence())];
    let onscoring = onedit.reform(|value| ("scoring", value));
    let onsubmit = onsubmit.reform(|event: SubmitEvent| event.prevent_default());
    let size = form.setup().ok().map(|setup| {
        let count = setup.rules.secret_count();
        t.possible_secrets(count.min(2) as usize, &t.short_count(Count::Exact(count)))
    });
    html! {
        <form {onsubmit}>
            <div class="fields">
                { text("length", t.field_length(), t.field_length_help(), "numeric") }
                { text("symbols", t.field_symbols(), t.field_symbols_help(), "text") }
                { text("max-guesses", t.field_limit(), t.field_limit_help(), "numeric") }
                { select("scoring", t.field_scoring(), &scorings, form.get("scoring"), onscoring) }
            </div>
            { switch("repeats", t.field_repeats(), ["yes", "no"]) }
            { switch("guess-repeats", t.field_guess_repeats(), ["yes", "no"]) }
            { switch("leading-zero", t.field_leading_zero(), ["yes", "no"]) }
            { switch("display", t.field_display(), ["colours", "text"]) }
            if let Some((number, error)) = &form.refusal {
                { alert(*number, t.rules_error(error)) }
            }
            <div class="dialog-actions">
                <small>{ size }</small>
                <button type="submit" class="button primary">{ *submit_label }</button>
            </div>
        </form>
    }
}
