//! What a worker is asked and what it answers.
//!
//! A worker's first message is its [`BUILD_ID`] as a string. All later ones, both ways, are bytes
//! that only programs of the same build can read.

#![allow(missing_docs, reason = "a job's rules, events or question need no word of their own")]

mod codemakers;
mod positions;
mod reading;
mod reasons;
mod strategies;
mod studies;

pub use codemakers::{ChoosePlay, Evade, MakePuzzle};
pub use positions::{Advise, Diagnose, FindConventions, HintNews};
pub use reading::{LineRead, ReadLine, ReadText, TextRead};
pub use reasons::{
    CheckPuzzle, Explain, FetchPuzzle, FindNudge, FindOverlooked, SetPuzzle, TryAgain, Why,
};
pub use strategies::{Solve, Solving};
pub use studies::{
    GradeGame, Graded, MeasureLosses, Measured, ProveOptimum, ReplayGame, Simulate, Simulated,
};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A hash of the engine's sources.
pub const BUILD_ID: &str = env!("BUILD_ID");

const PROGRESS_INTERVAL_MS: f64 = 100.0;

/// Gives milliseconds, to pace and time the news. No result depends on it.
///
/// Every long job reads it all the while, since Safari ends a stopped worker only at a call to JavaScript.
pub type Now<'a> = &'a (dyn Fn() -> f64 + Sync);

/// Takes what a job has to say.
pub type Tell<'a, T> = &'a mut (dyn FnMut(T) + Send);

/// A self-contained piece of work.
pub trait Job: Into<Request> + 'static {
    /// What it tells while it works.
    type News: Serialize + DeserializeOwned;
    /// What it ends with.
    type Answer: Serialize + DeserializeOwned;
    /// Whether it may take much memory, which a worker gives back only by ending.
    const HEAVY: bool = false;

    /// Does the work.
    fn run(&self, now: Now, tell: Tell<Self::News>) -> Self::Answer;
}

/// What a worker says about its job, as bytes that the job's types can read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    /// A [`Job::News`].
    News(Vec<u8>),
    /// The [`Job::Answer`], after which the worker is free.
    Answer(Vec<u8>),
}

macro_rules! requests {
    ($($job:ident),+) => {
        /// Any job, as it travels to a worker.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Request {
            $($job($job)),+
        }

        $(impl From<$job> for Request {
            fn from(job: $job) -> Self {
                Self::$job(job)
            }
        })+

        impl Request {
            /// Does the work.
            pub fn run(&self, now: Now, send: Tell<Message>) {
                let answer = match self {
                    $(Self::$job(job) => {
                        encode(&job.run(now, &mut |news| send(Message::News(encode(&news)))))
                    })+
                };
                send(Message::Answer(answer));
            }
        }
    };
}

requests!(
    Advise,
    Diagnose,
    FindConventions,
    ReadLine,
    ReadText,
    FindNudge,
    Explain,
    Why,
    FindOverlooked,
    TryAgain,
    SetPuzzle,
    CheckPuzzle,
    FetchPuzzle,
    Evade,
    MakePuzzle,
    ChoosePlay,
    GradeGame,
    ReplayGame,
    Simulate,
    MeasureLosses,
    ProveOptimum,
    Solve
);

/// Reads the clock for the sake of the call alone.
fn pulse(now: Now) -> impl Fn() {
    move || {
        now();
    }
}

struct Throttle {
    last: f64,
}

impl Throttle {
    fn admits(&mut self, now: f64) -> bool {
        // The system's clock can be set back.
        let due = (now - self.last).abs() >= PROGRESS_INTERVAL_MS;
        if due {
            self.last = now;
        }
        due
    }
}

/// A value as bytes.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    // Writing to memory cannot fail, and if it did the reader would refuse the empty message.
    postcard::to_allocvec(value).unwrap_or_default()
}

/// Reads what [`encode`] wrote.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::{Games, Plan};
    use crate::dice::Dice;
    use crate::puzzles::Aim;
    use crate::reasons::Technique;
    use crate::rules::{Difficulty, Duty, Event, Rules, Seat};
    use crate::solver::{Question, Strategy};
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

    #[test]
    fn a_count_beyond_64_bits_crosses_the_wire() {
        let options = [("length", "20"), ("colours", "26"), ("repeats", "yes")];
        let request = Request::from(Advise {
            question: Question::new(Rules::from_options(options).unwrap(), []),
        });
        assert_eq!(decode(&encode(&request)), Some(request.clone()));

        let mut last = None;
        request.run(&|| 0.0, &mut |message| last = Some(message));
        let Some(Message::Answer(bytes)) = last else { panic!("no answer") };
        let read = decode::<<Advise as Job>::Answer>;
        assert_eq!(read(&bytes).unwrap().unwrap().hint.count.value(), 26_u128.pow(20));
        assert_eq!(read(&bytes[..bytes.len() / 2]), None);
    }

    #[track_caller]
    fn assert_readings(least: u32, job: impl Job) {
        let calls = AtomicU32::new(0);
        job.run(&|| calls.fetch_add(1, Relaxed).into(), &mut |_| {});
        assert!(calls.into_inner() >= least);
    }

    #[test]
    fn every_job_keeps_reading_the_clock() {
        let board = |length, colours| {
            Rules::builder().length(length).colours(colours).repeats(true).build().unwrap()
        };
        let (small, rules, seed) = (board(4, 7), board(14, 20), 0);
        let dice = &mut Dice::new(seed);
        let [secret, guess, third, fourth] = [(); 4].map(|()| rules.random_secret(dice));
        let clue = |guess| rules.turn(&secret, &guess);
        let clues = vec![clue(guess), clue(third), clue(fourth)];
        let question = Question::of_turns(&rules, clues.clone());
        let code = small.parse_code("AABC").unwrap();
        let game = vec![rules.turn(&code, &code)];
        // One game, so that the readings between batches do not count.
        let plan = Plan { games: Games::Random(1), ..Plan::new(board(5, 8), Strategy::Entropy) };
        let difficulty = Difficulty::Hard;

        // Each bound is well below what the job's work gives, so that tuning has room.
        assert_readings(30, Advise { question: question.clone() });
        assert_readings(30, Diagnose { question: question.clone() });
        assert_readings(10, FindConventions { question: question.clone() });
        let (large, events) = (|| rules.clone(), || Event::list(&clues));
        assert_readings(10, Explain { rules: large(), events: events() });
        let (notes, after_guess) = (Vec::new(), false);
        assert_readings(3, FindNudge { rules: large(), events: events(), notes, after_guess });
        assert_readings(3, FindOverlooked { rules: large(), events: events(), guess: secret });
        assert_readings(3, Why { rules: large(), events: events(), guess: secret });
        assert_readings(10, TryAgain { rules: small.clone(), events: Vec::new(), guess: code });
        assert_readings(10, CheckPuzzle { rules: large(), clues: clues.clone() });
        let aim = Aim::Technique(Technique::Copies);
        assert_readings(3, SetPuzzle { rules: board(6, 9), aim, seed });
        assert_readings(10, Evade { rules: large(), clues: clues.clone(), guess, secret, seed });
        let (own, duty) = (events(), Duty::Call(1));
        let seat = Seat { rules, own, rival: Vec::new(), hidden: guess, usable: Vec::new(), duty };
        assert_readings(20, ChoosePlay { seat, difficulty, seed });
        assert_readings(8, MakePuzzle { rules: board(10, 10), seed });
        let events = Event::list(&game);
        assert_readings(10, GradeGame { rules: small.clone(), events, proofs: Vec::new() });
        assert_readings(10, MeasureLosses { rules: small.clone(), games: vec![game] });
        assert_readings(10, ReplayGame { rules: small.clone(), secret: code });
        assert_readings(10, Simulate { plan, games: 0..1 });
        let (question, settings) = (Question::new(small, []), Default::default());
        assert_readings(10, Solve { question, settings, records: Vec::new() });
        assert_readings(100, ProveOptimum { rules: board(3, 6) });
    }

    #[test]
    fn progress_is_sent_at_most_ten_times_a_second() {
        let mut throttle = Throttle { last: 0.0 };
        let sent: Vec<u32> = (0..400).step_by(8).filter(|&ms| throttle.admits(ms.into())).collect();
        assert_eq!(sent, [104, 208, 312]);
    }
}
