use super::controls::{
    self, alert, checkbox, phrases, pressable, select, submit_button, text_field,
};
use super::element::{div, el, fragment};
use super::pure::{Pure, View, always_redraw};
use super::send;
use crate::i18n::Lang;
use crate::state::rules_form::{Field, RulesForm};
use crate::state::setup::Setup;
use code_breaker::{Count, Preset, Scoring};
use yew::prelude::*;

#[derive(Properties)]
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
    /// What stands between the presets and the form.
    pub children: Html,
}

always_redraw!(Props);

/// The presets, and a form for any other rules.
pub type RulesPicker = Pure<Props>;

impl View for Props {
    fn view(&self) -> Html {
        let Props { t, current, elsewhere, onpreset, .. } = self;
        fragment()
            .child(presets(*t, current, *elsewhere, onpreset))
            .child(&self.children)
            .child(el("h3", "").child(t.custom_rules()))
            .child(custom_form(self))
            .html()
    }
}

pub fn presets(t: Lang, current: &Setup, elsewhere: bool, onpreset: &Callback<Setup>) -> Html {
    let preset = |&preset: &Preset| {
        let setup = Setup::from(preset);
        let setup = if elsewhere { setup.without_limit() } else { setup };
        let chosen = (setup.rules == current.rules).then_some("true");
        pressable("preset", send(onpreset, setup))
            .attr("aria-current", chosen)
            .child(el("b", "").child(t.preset_name(Some(preset))))
            .child(" ")
            .child(el("small", "").child(phrases(&t.rules(&setup))))
    };
    div("presets").children(Preset::ALL.iter().map(preset)).html()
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
    let size = form.setup().ok().map(|setup| {
        let count = setup.rules.secret_count();
        t.possible_secrets(count.min(2) as usize, &t.short_count(Count::Exact(count)))
    });
    let fields = div("fields")
        .child(text("length", t.field_length(), t.field_length_help(), "numeric"))
        .child(text("symbols", t.field_symbols(), t.field_symbols_help(), "text"))
        .child(text("max-guesses", t.field_limit(), t.field_limit_help(), "numeric"))
        .child(select("scoring", t.field_scoring(), &scorings, form.get("scoring"), onscoring));
    let actions =
        div("dialog-actions").child(el("small", "").child(size)).child(submit_button(submit_label));
    controls::form("", send(onsubmit, ()))
        .child(fields)
        .child(switch("repeats", t.field_repeats(), ["yes", "no"]))
        .child(switch("guess-repeats", t.field_guess_repeats(), ["yes", "no"]))
        .child(switch("leading-zero", t.field_leading_zero(), ["yes", "no"]))
        .child(switch("display", t.field_display(), ["colours", "text"]))
        .child(form.refusal.as_ref().map(|(number, error)| alert(*number, t.rules_error(error))))
        .child(actions)
        .html()
}
