//! The review's dialog: the result in a sentence and a chart, each row, and the solver's own game.

use crate::components::chart::{self, Chart, Column};
use crate::components::controls::{alert, button, disclosure, line, list, terms};
use crate::components::dialog::Modal;
use crate::components::element::{div, el, fragment};
use crate::components::hint_panel::{job, progress};
use crate::components::look::Look;
use crate::components::review_row::ReviewedRow;
use crate::components::send;
use crate::i18n::Lang;
use crate::state::Action;
use crate::state::hint::Status;
use crate::state::review::{Record, Review, ReviewAction};
use code_breaker::Clue;
use code_breaker::analysis::{Grade, ReviewRow};
use yew::prelude::*;

const GRADES: [Grade; 5] =
    [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Wasted];

/// The button by which a screen offers the review of its game.
pub fn offer(t: Lang, record: Record, dispatch: &Callback<Action>) -> Html {
    button("button", t.review(), send(dispatch, Action::OpenReview(record)))
}

pub fn view(t: Lang, review: &Review, dispatch: &Callback<Action>) -> Html {
    let onaction = dispatch.reform(Action::Review);
    let look = Look::from(review.record.setup);
    let closing = match review.summary() {
        _ if review.record.given > 0 => t.puzzle_review().to_owned(),
        Some(summary) => t.closing(&summary),
        None if review.verdicts.is_empty() => t.nothing_to_grade().to_owned(),
        None => String::new(),
    };
    let estimated = review.verdicts.iter().flatten().any(|verdict| !verdict.exact);
    let busy = matches!(review.status, Status::Running(..));
    let graded = (!review.verdicts.is_empty()).then(|| {
        fragment()
            .child((review.record.given == 0).then(|| skill_and_luck(t, review)))
            .child(estimated.then(|| line("notice", t.estimate_note())))
            .child(list(t.graded_guesses()).attr("aria-busy", busy).child(rows(t, &look, review)))
            .child(disclosure(t.how_to_read(), explanation(t)))
    });
    let content = div("review")
        .attr("data-columns", look.columns())
        .child(el("p", "closing").role("status").child(closing))
        .child(status(t, review.status, &onaction))
        .child(graded)
        .child(review.record.secret.map(|_| replay(t, &look, review, &onaction)));
    let onclose = send(dispatch, Action::CloseReview);
    html! { <Modal {t} title={t.review()} {onclose} children={content.html()} /> }
}

fn status(t: Lang, status: Status, onaction: &Callback<ReviewAction>) -> Html {
    let retry = Some((t.try_again(), send(onaction, ReviewAction::Retry)));
    match status {
        Status::Idle => Html::default(),
        Status::Running(_, share) => {
            let stop = Some((t.stop(), send(onaction, ReviewAction::Stop)));
            job(true, progress(t.reviewing(), share), stop)
        }
        Status::Stopped => job(false, line("muted", t.stopped()), retry),
        Status::Failed(failure) => job(false, alert(0, t.study_failure(failure)), retry),
    }
}

fn skill_and_luck(t: Lang, Review { record, verdicts, .. }: &Review) -> Html {
    let column = |(&(number, _), verdict): (&(usize, _), &Option<ReviewRow>)| Column {
        number,
        bars: verdict.map_or(Vec::new(), |verdict| vec![-verdict.loss, verdict.luck]),
    };
    let columns: Vec<_> = record.rows.iter().zip(verdicts).map(column).collect();
    let top = ((chart::tallest(&columns) - 1e-9) * 2.0).ceil().max(1.0) / 2.0;
    let size = t.decimal(top, 1);
    chart::view(&Chart {
        title: t.chart_title(),
        description: t.chart_description(),
        series: vec![t.skill(), t.luck()],
        ticks: [t.saved(&size), "0".to_owned(), t.cost(&size)],
        top,
        signed: true,
        columns,
        axis: t.row_axis(),
    })
}

fn rows(t: Lang, look: &Look, Review { record, verdicts, .. }: &Review) -> Html {
    let graded = |(&(number, clue), &verdict): (&(usize, _), &Option<ReviewRow>)| {
        let ruled_out_by =
            verdict.and_then(|verdict| Some(record.rows.get(verdict.ruled_out_by?)?.0));
        row(t, look, number, clue, verdict, ruled_out_by, number <= record.given)
    };
    fragment().children(record.rows.iter().zip(verdicts).map(graded)).html()
}

fn row(
    t: Lang,
    look: &Look,
    number: usize,
    clue: Clue,
    verdict: Option<ReviewRow>,
    ruled_out_by: Option<usize>,
    given: bool,
) -> Html {
    html! { <ReviewedRow {t} look={look.clone()} {number} {clue} {verdict} {ruled_out_by} {given} /> }
}

fn explanation(t: Lang) -> Html {
    let mut entries = vec![(t.skill(), t.skill_about()), (t.luck(), t.luck_about())];
    entries.extend(GRADES.map(|grade| (t.grade(grade), t.grade_about(grade))));
    terms("glossary", &entries)
}

fn replay(t: Lang, look: &Look, review: &Review, onaction: &Callback<ReviewAction>) -> Html {
    let (replay, limit) = (&review.replay, review.record.setup.rules.max_guesses());
    let shown = replay.shown();
    let (label, words) = match (replay.status, shown.last()) {
        (Status::Failed(failure), _) => (t.try_again(), t.study_failure(failure)),
        _ if replay.is_over() => (t.start_over(), t.replay_result(shown.len(), limit)),
        _ if replay.is_behind() => (t.next_guess(), t.thinking().to_owned()),
        (_, Some(last)) => (t.next_guess(), t.row(&look.text(&last.guess), last.feedback)),
        (_, None) => (t.how_would_the_solver(), String::new()),
    };
    let played = |(number, &clue)| row(t, look, number, clue, None, None, false);
    let more = replay.is_begun() && !replay.is_over();
    let game = replay.is_begun().then(|| {
        fragment()
            .child(el("h3", "").child(t.solvers_game()))
            .child(line("muted", t.replay_about()))
            .child(list(t.solvers_game()).children((1..).zip(shown).map(played)))
    });
    // The one button keeps its place, and so the focus, from the question to the last row.
    let steps = div("steps")
        .child(button("button", label, send(onaction, ReviewAction::Step)))
        .child(more.then(|| button("link", t.show_all(), send(onaction, ReviewAction::StepToEnd))));
    div("replay")
        .class_if(replay.is_begun(), "begun")
        .child(game)
        .child(el("p", "").role("status").child(words))
        .child(steps)
        .html()
}
