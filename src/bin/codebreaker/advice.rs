//! The flags that would get past a refusal or a contradiction.

use code_breaker::{Column, Convention, Fault, Reader, Refusal, Rules, Scoring, solver};

/// The ways out of a refusal, one a line. Each was tried, and reads the whole text.
///
/// `fitted` is the reader that refused the text, and `given` names the flags for its rules.
pub fn ways_out(fitted: &Reader, given: &[&str], refusal: &Refusal, text: &str) -> Vec<String> {
    let reads = |change: &dyn Fn(&mut Reader)| {
        let mut other = fitted.clone();
        change(&mut other);
        other.fitted(text, given).read(text).is_ok()
    };
    let reads_as = |convention: Convention| {
        reads(&|other| {
            other.rules = convention.rules(other.rules.clone());
            other.convention = Some(convention);
        })
    };
    let if_so = |condition, convention| {
        Vec::from_iter(reads_as(convention).then(|| offer_as(condition, convention)))
    };
    let mut advice = match &refusal.fault {
        // Most often the transcript is right, and the flags for its board are not.
        Fault::BadGuess(_)
        | Fault::LostZero { .. }
        | Fault::UnclearNumber
        | Fault::Contradicts { .. }
        | Fault::UnknownColour { .. } => {
            let board = fitted.rules.describe();
            vec![format!("The board is {board}; --help tells how to choose another.")]
        }
        Fault::Impossible { .. } if fitted.convention.is_none() => {
            let conventions = solver::conventions(&fitted.rules, &refusal.read.events(), &|| {});
            conventions.into_iter().filter(|&it| reads_as(it)).map(offer).collect()
        }
        Fault::UnknownMarks { marks } => {
            offer_marks(marks, |marks| reads(&|other| other.marks = marks.parse().ok()))
        }
        Fault::OneNumber { .. } | Fault::MissingColumn { column: Column::Blows } => {
            let ways = [(Scoring::Hits, "hits only"), (Scoring::Shared, "the symbols in common")];
            let ways = ways.into_iter().filter(|&(it, _)| reads_as(Convention::Scoring(it)));
            // Rows of hits and blows would be read too, but such a game has none.
            let ways =
                ways.filter(|&(it, _)| it == Scoring::Hits || refusal.read.clues().is_empty());
            ways.map(|(it, told)| format!("If the game tells {told}, add --scoring {}.", it.name()))
                .collect()
        }
        Fault::PerPosition => {
            let helps = reads_as(Convention::Scoring(Scoring::Each));
            Vec::from_iter(helps.then(|| "For green, yellow and grey, add --scoring each.".into()))
        }
        Fault::TooWordy => return Vec::new(),
        Fault::TotalAndHits => if_so("If it does", Convention::FirstCountsAll),
        Fault::SwappedWords => if_so("If the rows do too", Convention::Swapped),
        Fault::UnclearColumns | Fault::BreaksConvention { .. } => {
            let names = Convention::OF_NUMBERS.into_iter().filter(|&it| reads_as(it));
            let names = Vec::from_iter(names.map(Convention::name)).join(" or ");
            let offer = format!("Or say what the two numbers are with --convention {names}.");
            Vec::from_iter((!names.is_empty()).then_some(offer))
        }
        _ => Vec::new(),
    };
    // With no flag for the rules, the text's own were used already.
    let suggested = (!given.is_empty()).then(|| fitted.suggest(text)).flatten();
    let suggested = suggested.filter(|other| other.read(text).is_ok());
    advice.extend(
        suggested
            .map(|other| flags(&fitted.rules, &other.rules))
            .filter(|flags| !flags.is_empty() && !advice.concat().contains(flags))
            .map(|flags| format!("The text suggests {flags}.")),
    );
    advice
}

/// How to switch to a convention under which the rows fit.
pub fn offer(convention: Convention) -> String {
    let condition = match convention {
        Convention::Repeats => "the secret may repeat a symbol: try --repeats yes".to_owned(),
        Convention::Scoring(scoring) => {
            format!("blows are counted another way: try --scoring {}", scoring.name())
        }
        Convention::Swapped => offer_as("hits and blows are swapped", convention),
        Convention::SecondCountsAll => offer_as("the second number counts all matches", convention),
        Convention::FirstCountsAll => offer_as("the first number counts all matches", convention),
        _ => offer_as("the game counts another way", convention),
    };
    format!("Every row fits if {condition}.")
}

/// A condition, and the flag that goes with it.
fn offer_as(condition: &str, convention: Convention) -> String {
    format!("{condition}: try --convention {}", convention.name())
}

/// The meanings of the marks under which the text `reads`.
fn offer_marks(marks: &str, reads: impl Fn(&str) -> bool) -> Vec<String> {
    let [one, other] = marks.chars().collect::<Vec<_>>()[..] else {
        let advice = "Add --marks with the mark for a hit and then the mark for a blow.";
        let helps = marks.chars().any(|mark| reads(&format!("{mark}\u{1}"))) || marks.len() > 2;
        return Vec::from_iter(helps.then(|| advice.to_owned()));
    };
    let meanings = [(one, other), (other, one)].into_iter();
    let meanings = meanings.filter(|(hit, blow)| reads(&format!("{hit}{blow}")));
    let offer =
        |(hit, blow)| format!("Add --marks='{hit}{blow}' if {hit} is a hit and {blow} a blow.");
    meanings.map(offer).collect()
}

/// The flags that turn the rules `given` into `wanted`.
fn flags(given: &Rules, wanted: &Rules) -> String {
    if wanted.codes().is_some() {
        return "its own list of codes: leave out the flags for the rules".to_owned();
    }
    let options = given.to_options().into_iter().zip(wanted.to_options());
    let changed = options.filter(|(old, new)| {
        old != new && ["length", "symbols", "repeats", "scoring"].contains(&new.0)
    });
    changed.map(|(_, (name, value))| format!("--{name} {value}")).collect::<Vec<_>>().join(" ")
}
