use super::controls::{line, terms};
use super::element::{div, el, span};
use super::feedback_pegs::pegs;
use super::look::{Look, row_number, unseen};
use super::pure::{Pure, View};
use crate::i18n::Lang;
use crate::state::notes::Notes;
use code_breaker::Clue;
use code_breaker::analysis::{Grade, ReviewRow};
use yew::prelude::*;

/// An estimated loss up to this is graded best with or without a guess limit.
const ESTIMATE_MARGIN: f64 = 0.02;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub t: Lang,
    pub look: Look,
    pub number: usize,
    pub clue: Clue,
    pub verdict: Option<ReviewRow>,
    /// The number of the row that shows the guess could not be the secret.
    pub ruled_out_by: Option<usize>,
    /// The row is a puzzle's clue: it has a count, but no grade.
    pub given: bool,
}

/// A row as it was played, and under it the verdict once there is one.
pub type ReviewedRow = Pure<Props>;

impl View for Props {
    fn view(&self) -> Html {
        let &Props { t, ref look, number, clue, verdict, ruled_out_by, given } = self;
        let label = verdict.map(|ReviewRow { grade, exact, .. }| {
            if given {
                return span("labels").child(span("badge").child(t.clue_given()));
            }
            span("labels")
                .child((!exact).then(|| span("badge").child(t.estimate())))
                .child(span("grade").attr("data-grade", grade.name()).child(t.grade(grade)))
        });
        let details = verdict.map(|verdict| match given {
            true => div("judgement")
                .child(terms("", &[(t.codes_possible(), &codes(t, &verdict))]))
                .html(),
            false => details(t, look, &verdict, ruled_out_by),
        });
        let row = div("row")
            .child(unseen(t.row(&look.text(&clue.guess), clue.feedback)))
            .child(row_number(number))
            .child(look.tiles(&clue.guess, &Notes::default()))
            .child(pegs(t, clue.feedback, look.length))
            .child(label);
        el("li", "").child(row).child(details).html()
    }
}

fn codes(t: Lang, verdict: &ReviewRow) -> String {
    [&t.short_count(verdict.before), " → ", &t.short_count(verdict.after)].concat()
}

fn details(t: Lang, look: &Look, verdict: &ReviewRow, ruled_out_by: Option<usize>) -> Html {
    let &ReviewRow { loss, luck, exact, grade, ref best, .. } = verdict;
    let codes = codes(t, verdict);
    let (skill, luck) = (t.effect(-loss, exact), t.effect(luck, exact));
    let figures = [
        (t.codes_possible(), &*codes),
        (t.skill(), skill.as_deref().unwrap_or(t.no_loss())),
        (t.luck(), luck.as_deref().unwrap_or(t.even_luck())),
    ];
    let rival = match grade {
        Grade::Best if loss > if exact { 0.0 } else { ESTIMATE_MARGIN } => {
            Some(t.best_without_limit())
        }
        Grade::Best => None,
        _ if exact => Some(t.best_was()),
        _ => Some(t.strongest_found()),
    };
    let rival = rival.map(|words| el("p", "rival").child(words).child(" ").child(look.code(best)));
    let remarks = [
        (grade == Grade::Wasted).then(|| t.told_nothing().to_owned()),
        ruled_out_by.map(|row| {
            if grade <= Grade::Good { t.good_probe(row) } else { t.not_the_secret(row) }
        }),
    ];
    let remarks = t.sentences(remarks.into_iter().flatten());
    div("judgement")
        .child(terms("", &figures))
        .child(rival)
        .child((!remarks.is_empty()).then(|| line("muted", remarks)))
        .html()
}
