//! The first moves of a tree on one page. It is seen only in print.

use super::link::TreeNode;
use crate::i18n::{Lang, t};
use code_breaker::{Reply, Solution, Tree};
use yew::prelude::*;

/// The lines that a page holds, in `explorer.css`. A tree with more has no third guesses on it.
const MOST_LINES: usize = 360;

pub fn view(lang: Lang, place: &TreeNode, solution: &Solution, is_proven: bool) -> Html {
    let (rules, tree) = (&place.setup.rules, &solution.tree);
    let lines: usize = tree.next().iter().map(|(_, next)| 2 + next.next().len()).sum();
    // The line of a longer code wraps.
    let has_room = lines * rules.length().div_ceil(7) <= MOST_LINES;
    let line = |(feedback, next): &(Reply, Tree)| {
        format!("{} → {}", rules.format_reply(*feedback), rules.format_code(&next.guess()))
    };
    let average = lang.decimal(solution.total as f64 / solution.games as f64, 3);
    let mut about = vec![place.setup.words(lang)];
    about.push(t!(lang, "labelled", label = t!(lang, "mean-guesses"), text = average));
    // Only the best opening's tree is the best of all.
    about.extend(place.opening.is_none().then(|| verdict(lang, place, is_proven)));
    html! {
        <section class="cheat-sheet">
            <h2>{ t!(lang, "first-guess-is", code = rules.format_code(&tree.guess())) }</h2>
            <p>{ about.join(" · ") }</p>
            <p>{ t!(lang, "sheet-about") }</p>
            <div>
                for second in tree.next() {
                    <div>
                        <b>{ line(second) }</b>
                        if has_room {
                            for third in second.1.next() { <p>{ line(third) }</p> }
                        }
                    </div>
                }
            </div>
        </section>
    }
}

pub fn verdict(lang: Lang, place: &TreeNode, is_proven: bool) -> String {
    match (is_proven, place.possible_only) {
        (false, _) => t!(lang, "heuristic"),
        (true, false) => t!(lang, "proven"),
        (true, true) => t!(lang, "proven-possible"),
    }
}
