//! The box that takes a game as text, with each line as it was read, and a way out of each refusal.

use super::diagnosis;
use crate::components::{Disclosure, FilePicker, Select, TextArea, alert, on_submit, use_lang};
use crate::i18n::{Lang, Notation, Told, clip, t};
use crate::screens::assistant::import::{Import, ImportAction, Reading, Source};
use crate::screens::assistant::link::Manner;
use crate::screens::assistant::sheet::SheetAction;
use crate::screens::assistant::{Assistant, words};
use crate::services::files;
use code_breaker::Convention;
use code_breaker::notation::{self, Fault, MAX_BYTES, Marks, Preview, PreviewLine, Taken};
use gloo::file::File;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// A megabyte can hold half a million comments.
const MOST_ASIDES: usize = 100;
/// One fault often causes the next, so they are mended from the top.
const MOST_FAULTS: usize = 3;
/// A longer line is mended in the box.
const LONGEST_MENDED: usize = 500;
/// Stands for the kind of peg that a text never shows.
const NO_MARK: char = '\u{e000}';

pub fn view(lang: Lang, assistant: &Assistant, onsheet: &Callback<SheetAction>) -> Html {
    let (import, onimport) = (&assistant.import, onsheet.reform(SheetAction::Import));
    let (rules, onread) = (&import.setup.rules, onsheet.reform(SheetAction::Read));
    let oninput = onread.reform(Source::Text);
    let onfile = move |file: File| {
        let name = file.name();
        files::read(file, MAX_BYTES, onread.reform(move |text| Source::File(name.clone(), text)));
    };
    let is_waiting = assistant.choosing && import.reading == Reading::Nothing;
    let status = |words: String| html! { <p class="lead" role="status">{ words }</p> };
    let outcome = match &import.reading {
        Reading::Nothing => html! { <p class="muted">{ t!(lang, "transcript-help") }</p> },
        Reading::Awaited => Html::default(),
        Reading::Failed(failure) => alert(failure.words(lang)),
        Reading::Lines(preview) => lines(
            lang,
            import,
            assistant.position.look().notation.filter(|_| !assistant.choosing),
            preview,
            &onimport,
        ),
        Reading::Refused(fault) => alert(lang.fault(fault, rules)),
        Reading::Codes => status(t!(lang, "codes-read")),
        Reading::Link(link) => status(t!(lang, "rows-read", n = link.position.rows.len())),
        Reading::BrokenLink(damage) => alert(words::damage(lang, damage)),
        Reading::Unopened => alert(t!(lang, "file-unreadable")),
    };
    let accept = match import.reading {
        Reading::Codes => t!(lang, "use-list"),
        _ if assistant.position.is_empty() => t!(lang, "use-rows"),
        _ => t!(lang, "replace-rows"),
    };
    html! {
        <div class={classes!("transcript", is_waiting.then_some("waiting-for-text"))} aria-busy={import.is_reading().to_string()}>
            <TextArea
                label={t!(lang, "transcript")}
                placeholder={t!(lang, "paste-here")}
                autofocus={!assistant.choosing}
                value={import.shown().to_owned()}
                {oninput}
            />
            if !is_waiting {
                if let Some(name) = &import.file { <p class="lead">{ name }</p> }
                <p class="muted">{ import.setup.words(lang) }</p>
                { outcome }
            }
            <div class="dialog-actions">
                if assistant.choosing && !is_waiting {
                    <button
                        class="button"
                        onclick={onsheet.reform(|_| SheetAction::Read(Source::Text(String::new())))}
                    >
                        { t!(lang, "empty-box") }
                    </button>
                } else {
                    <FilePicker label={t!(lang, "open-file")} {onfile} />
                }
                if import.position().is_some() {
                    <button class="button primary" onclick={onsheet.reform(|_| SheetAction::UseImport)}>
                        { accept }
                    </button>
                }
            </div>
        </div>
    }
}

fn lines(
    lang: Lang,
    import: &Import,
    notation: Option<Notation>,
    preview: &Preview,
    onimport: &Callback<ImportAction>,
) -> Html {
    let rules = &import.setup.rules;
    let words = |event: &code_breaker::Event| match event.turn().zip(notation) {
        Some((row, own)) => {
            let text = lang.full_feedback(Told::of(rules, row.reply), own);
            t!(lang, "labelled", label = rules.format_code(&row.guess), text = text)
        }
        None => lang.event(rules, event),
    };
    let (mut read, mut rows, mut skipped) = (Vec::new(), 0, 0);
    let (mut faults, mut asides_shown) = (Vec::new(), 0);
    for PreviewLine { number, text, reading, asides, .. } in &preview.lines {
        let mut others = asides.clone();
        match reading {
            notation::Reading::Events(events) => {
                rows += events.len();
                read.extend(events.iter().map(|event| (number, None, words(event))));
            }
            notation::Reading::Rule => others.push((Taken::Rule, clip(text.trim()))),
            notation::Reading::Skipped(role) => {
                others.push((Taken::Skipped(*role), clip(text.trim())))
            }
            notation::Reading::Fault(fault) => faults.push((*number, text, fault)),
            notation::Reading::Part | notation::Reading::Unread => {}
        }
        skipped += usize::from(matches!(reading, notation::Reading::Skipped(_)));
        for (taken, text) in others.iter().take(MOST_ASIDES.saturating_sub(asides_shown)) {
            asides_shown += 1;
            read.push((number, Some("muted"), lang.aside(*taken, text)));
        }
    }
    let counts = [
        Some(t!(lang, "rows-read", n = rows)),
        (skipped > 0).then(|| t!(lang, "lines-skipped", n = skipped)),
        (!faults.is_empty()).then(|| t!(lang, "lines-refused", n = faults.len())),
    ];
    // Other rules or a meaning for the marks would mend many lines at once, so one is enough to show.
    let has_remedy = import.suggested.is_some() || preview.unknown_marks().is_some();
    let fault = |(index, &(number, text, fault)): (usize, &(usize, &String, &Fault))| {
        let words = t!(lang, "at-line", line = number, cause = lang.fault(fault, rules));
        html! {
            <div class="fault" key={format!("{number} {text}")}>
                <p class="alert" role={(index == 0).then_some("alert")}>{ words }</p>
                if index == 0 { { remedies(lang, import, preview, onimport) } }
                <LineMender {number} text={text.clone()} onmend={onimport.reform(move |line| ImportAction::Mend(number, line))} />
            </div>
        }
    };
    html! {
        <>
            <p class="lead" role="status">{ lang.sentences(counts.into_iter().flatten()) }</p>
            <>{ for faults.iter().take(if has_remedy { 1 } else { MOST_FAULTS }).enumerate().map(fault) }</>
            if faults.is_empty() { { remedies(lang, import, preview, onimport) } }
            if !read.is_empty() {
                <ol role="list" aria-label={t!(lang, "what-was-read")} tabindex="0">
                    for (line, class, text) in read {
                        <li {class} data-text={line.to_string()}>{ text }</li>
                    }
                </ol>
            }
            { manner(lang, import.manner, onimport) }
        </>
    }
}

fn remedies(
    lang: Lang,
    import: &Import,
    preview: &Preview,
    onimport: &Callback<ImportAction>,
) -> Html {
    let signs: Vec<_> = preview.unknown_marks().unwrap_or_default().chars().take(3).collect();
    let signs = if let [one] = signs[..] { vec![one, NO_MARK] } else { signs };
    let pairs = signs.iter().flat_map(|&hit| signs.iter().map(move |&blow| [hit, blow]));
    let meaning = |[hit, blow]: [char; 2]| {
        let marks: Marks = String::from_iter([hit, blow]).parse().ok()?;
        let manner = Manner { marks: Some(marks), ..import.manner };
        Some(html! {
            <button class="preset" onclick={onimport.reform(move |_| ImportAction::SetManner(manner))}>
                <b>{ marks_words(lang, marks) }</b>
            </button>
        })
    };
    html! {
        <>
            if let Some(setup) = import.suggested.clone() {
                <div class="offers">
                    <button class="preset" onclick={onimport.reform(|_| ImportAction::TakeSuggestion)}>
                        <b>{ t!(lang, "take-suggested") }</b>
                        { " " }
                        <small>{ setup.words(lang) }</small>
                    </button>
                </div>
            } else if !signs.is_empty() {
                <div class="offers" role="group" aria-label={t!(lang, "which-marks")}>
                    <p class="lead">{ t!(lang, "which-marks") }</p>
                    { for pairs.filter_map(meaning) }
                </div>
            }
            if let Some(offers) = &import.offers {
                { diagnosis::offers(lang, None, &offers.conventions, &onimport.reform(ImportAction::Convert)) }
            }
        </>
    }
}

/// `X is in place, O is elsewhere`
fn marks_words(lang: Lang, marks: Marks) -> String {
    let text = marks.to_string();
    let words =
        text.chars().enumerate().filter(|&(_, mark)| mark != NO_MARK).map(|(index, mark)| {
            match index {
                0 => t!(lang, "mark-is-hit", mark = mark.to_string()),
                _ => t!(lang, "mark-is-blow", mark = mark.to_string()),
            }
        });
    words.collect::<Vec<_>>().join(&t!(lang, "between-items"))
}

/// What the user has said of the text stays in sight, since it changes every row.
fn manner(lang: Lang, manner: Manner, onimport: &Callback<ImportAction>) -> Html {
    let onmanner = onimport.reform(ImportAction::SetManner);
    let mut choices = vec![(String::new(), t!(lang, "usual-counting"))];
    choices.extend(Convention::OF_NUMBERS.map(|c| (c.name().into(), lang.convention(c).0)));
    let onchange = onmanner
        .reform(move |name: String| Manner { convention: Convention::from_name(&name), ..manner });
    let counting = html! {
        <Select
            id="convention"
            label={t!(lang, "field-convention")}
            {choices}
            chosen={manner.convention.map_or("", Convention::name)}
            {onchange}
        />
    };
    html! {
        <>
            if let Some(marks) = manner.marks {
                <p class="notice">
                    { marks_words(lang, marks) }
                    <button class="link" onclick={onmanner.reform(move |_| Manner { marks: None, ..manner })}>
                        { t!(lang, "forget-marks") }
                    </button>
                </p>
            }
            <Disclosure
                key={manner.convention.is_some().to_string()}
                label={t!(lang, "counts-otherwise")}
                open={manner.convention.is_some()}
            >
                { counting }
            </Disclosure>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LineMenderProps {
    number: usize,
    text: AttrValue,
    onmend: Callback<String>,
}

/// A refused line, to be retyped or made a comment.
#[component]
fn LineMender(LineMenderProps { number, text, onmend }: &LineMenderProps) -> Html {
    let (lang, line) = (use_lang(), use_state(|| text.to_string()));
    let (mended, comment) = ((*line).clone(), format!("# {text}"));
    let oninput = {
        let line = line.setter();
        move |event: InputEvent| line.set(event.target_unchecked_into::<HtmlInputElement>().value())
    };
    html! {
        <form class="field mender" onsubmit={on_submit(onmend.reform(move |()| mended.clone()))}>
            if text.len() <= LONGEST_MENDED {
                <input
                    type="text"
                    aria-label={t!(lang, "line-number", line = *number)}
                    autocapitalize="off"
                    spellcheck="false"
                    value={(*line).clone()}
                    {oninput}
                />
                <button class="button small" type="submit">{ t!(lang, "mend-line") }</button>
            }
            <button class="button small" type="button" onclick={onmend.reform(move |_| comment.clone())}>
                { t!(lang, "skip-line") }
            </button>
        </form>
    }
}
