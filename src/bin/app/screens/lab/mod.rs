//! `#/lab`: the form beside the results.

mod csv;
mod results;

use crate::components::board;
use crate::components::controls::{
    alert, button, checkbox, form, line, select, submit_button, text_field,
};
use crate::components::element::{div, el, fragment};
use crate::components::send;
use crate::i18n::Lang;
use crate::state::lab::experiment::{Fault, Field, STRATEGIES};
use crate::state::lab::{Lab, LabAction};
use crate::state::rules_form::RulesForm;
use crate::state::{Action, Dialog};
use code_breaker::{Count, Strategy};
use yew::prelude::*;

pub fn view(t: Lang, lab: &Lab, dispatch: &Callback<Action>) -> Html {
    let onaction = dispatch.reform(Action::Lab);
    let setup = lab.form.setup;
    let onrules = send(dispatch, Action::Open(Dialog::Rules(RulesForm::new(&setup))));
    let damage = lab.damage.as_ref().map(|fault| {
        let text = t.sentences([t.sentence(t.broken_link()), t.fault(fault)]);
        refusal(
            alert(0, text),
            button("button small", t.close(), send(&onaction, LabAction::DismissDamage)),
        )
    });
    let refused = lab.refusal.as_ref().map(|(times, fault)| {
        let offer = matches!(fault, Fault::TooManySecrets(_)).then(|| {
            button("button small", t.sample_instead(), send(&onaction, LabAction::Sample))
        });
        refusal(alert(*times, t.fault(fault)), offer.unwrap_or_default())
    });
    let head =
        board::head(t, t.rules_name(&setup.rules), &t.rules(&setup), onrules, Html::default());
    let form = form("card", send(&onaction, LabAction::Run))
        .label(t.experiment())
        .child(damage)
        .child(head)
        .child(fields(t, lab, &onaction))
        .child(refused)
        .child(submit_button(t.run()));
    let results =
        el("section", "card results").label(t.results()).child(results::view(t, lab, &onaction));
    div("lab").key("lab").child(form).child(results).html()
}

fn refusal(alert: Html, way_out: Html) -> Html {
    div("refusal").child(alert).child(way_out).html()
}

fn fields(t: Lang, Lab { form, .. }: &Lab, onaction: &Callback<LabAction>) -> Html {
    let strategy = |strategy: Strategy| {
        let onchange = onaction.reform(move |chosen| LabAction::Choose(strategy, chosen));
        checkbox(t.strategy_words(strategy).0, form.strategies.contains(&strategy), onchange)
    };
    let text = |field: Field, id, label, help, inputmode| {
        let oninput = onaction.reform(move |text| LabAction::Edit(field, text));
        text_field(id, label, help, inputmode, form.text(field), oninput)
    };
    let secrets = [("sample", t.random_secrets()), ("all", t.every_secret())];
    let onsecrets = onaction.reform(|value: String| LabAction::EverySecret(value == "all"));
    let count = form.setup.rules.secret_count();
    let amount = match form.every_secret {
        true => {
            let secrets = t.short_count(Count::Exact(count));
            line("muted amount", t.possible_secrets(count.min(2) as usize, &secrets))
        }
        false => text(Field::Games, "games", t.games(), "", "numeric"),
    };
    let strategies = el("fieldset", "")
        .child(el("legend", "").child(t.strategies()))
        .child(div("strategies").children(STRATEGIES.into_iter().map(strategy)));
    let chosen = secrets[usize::from(form.every_secret)].0;
    let fields = div("fields")
        .child(select("secrets", t.secrets(), &secrets, chosen, onsecrets))
        .child(amount)
        .child(text(Field::Opening, "opening", t.opening(), t.opening_help(), "text"))
        .child(text(Field::Seed, "seed", t.seed(), t.seed_help(), "numeric"));
    let onpossible = onaction.reform(LabAction::PossibleOnly);
    fragment()
        .child(strategies)
        .child(fields)
        .child(checkbox(t.guess_possible_only(), form.possible_only, onpossible))
        .html()
}
