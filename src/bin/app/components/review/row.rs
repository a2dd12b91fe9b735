use super::{Review, words};
use crate::components::{FeedbackPegs, Look, labelled_code, reasoning, row_number, terms};
use crate::i18n::{Lang, Told, t};
use code_breaker::Count;
use code_breaker::analysis::{Grade, MissedChance, ReviewRow};
use code_breaker::rules::Turn;
use yew::prelude::*;

/// An estimated loss up to this is graded best with or without a guess limit.
const ESTIMATE_MARGIN: f64 = 0.02;

/// A row as it was played, with `labels` at its end.
pub fn played(lang: Lang, look: &Look, number: usize, row: Turn, labels: Html) -> Html {
    html! {
        <div class="row">
            <span class="unseen">{ lang.event(&look.rules, &row.into()) }</span>
            { row_number(number) }
            { look.tiles(row.guess) }
            <FeedbackPegs look={look.clone()} told={Told::of(&look.rules, row.reply)} />
            { labels }
        </div>
    }
}

/// The row with this index, after the facts and moves that led to it and above its verdict. It has
/// its figures too if `detailed`.
pub fn reviewed(lang: Lang, review: &Review, index: usize, detailed: bool, button: Html) -> Html {
    let (record, verdict) = (&review.record, review.verdicts[index]);
    let (look, (number, row)) = (&Look::from(&record.setup), record.rows()[index]);
    let (words, overlooked) = (look.reasons(lang), review.overlooked.get(index).cloned().flatten());
    let ruled_out_by = verdict.and_then(|it| Some(record.events.get(it.ruled_out_by?)?.0));
    let labels = html! {
        if let Some(ReviewRow { grade, exact, .. }) = verdict {
            <span class="labels">
                if !exact { <span class="badge">{ t!(lang, "estimate") }</span> }
                { grade_label(lang, grade) }
            </span>
        }
    };
    html! {
        <li>
            for (number, event) in record.asides_before(number) {
                <div class="row">
                    { row_number(number) }
                    <span class="told">{ look.event(lang, event) }</span>
                </div>
            }
            { played(lang, look, number, row, labels) }
            if let Some(verdict) = &verdict {
                <div class="judgement">
                    if detailed { { terms(None, &figures(lang, verdict)) } }
                    if verdict.grade != Grade::Best && !review.hides_best(index) { { best(lang, look, verdict) } }
                    { remarks(lang, verdict, ruled_out_by.filter(|_| overlooked.is_none())) }
                    if let Some(it) = &overlooked {
                        <details class="disclosure overlooked">
                            <summary>{ look.said(&words.overlooked(it)) }</summary>
                            { reasoning(look, &words.lines(&it.steps, &[])) }
                        </details>
                    }
                    { button }
                </div>
            }
        </li>
    }
}

pub fn grade_label(lang: Lang, grade: Grade) -> Html {
    html! { <span class="grade" data-grade={grade.name()}>{ words::grade(lang, grade).0 }</span> }
}

fn figures(lang: Lang, verdict: &ReviewRow) -> Vec<(String, String)> {
    let &ReviewRow { loss, luck, exact, .. } = verdict;
    let counts = [verdict.before, verdict.after].map(|count| lang.short_count(count));
    vec![
        (t!(lang, "codes-possible"), counts.join(" → ")),
        (t!(lang, "skill"), words::effect(lang, -loss, exact).unwrap_or(t!(lang, "no-loss"))),
        (t!(lang, "luck"), words::effect(lang, luck, exact).unwrap_or(t!(lang, "even-luck"))),
    ]
}

pub fn best(lang: Lang, look: &Look, verdict: &ReviewRow) -> Html {
    let words = if verdict.exact { t!(lang, "best-was") } else { t!(lang, "strongest-found") };
    html! { <p class="rival">{ labelled_code(words, look, verdict.best) }</p> }
}

fn remarks(lang: Lang, verdict: &ReviewRow, ruled_out_by: Option<usize>) -> Html {
    let &ReviewRow { loss, exact, grade, missed_chance, .. } = verdict;
    let remarks = [
        (grade == Grade::Best && loss > if exact { 0.0 } else { ESTIMATE_MARGIN })
            .then(|| t!(lang, "best-within-limit")),
        missed_chance.map(|MissedChance { best, kept }| {
            let [best, words] = [best, kept].map(|codes| {
                lang.short_count(if exact { Count::Exact } else { Count::Estimate }(codes.into()))
            });
            match kept {
                0 => t!(lang, "last-could-not-win"),
                _ => t!(lang, "lessened-chance", kept = words, best = best),
            }
        }),
        (grade == Grade::Wasted).then(|| t!(lang, "told-nothing")),
        ruled_out_by.map(|row| match grade <= Grade::Good {
            true => t!(lang, "good-probe", row = row),
            false => t!(lang, "not-the-secret", row = row),
        }),
    ];
    let remarks = lang.sentences(remarks.into_iter().flatten());
    html! { if !remarks.is_empty() { <p class="muted">{ remarks }</p> } }
}
