//! Says why: deductions that a person can follow, the easiest first. There are no words here.
//!
//! Each file imports only those above it:
//!
//! | File | Job |
//! |---|---|
//! | `finding`, `technique`, `step` | what an explanation is made of |
//! | `grid` | what is known so far |
//! | `counts` | each clue as a count, and what one count makes certain |
//! | `reasoner` | applies arguments to a grid, and counts the work |
//! | `suppose`, `candidates` | find the shortest supposition; or else try every code |
//! | `trail` | takes one argument after another, and drops those that a goal does not need |
//! | `cite` | finds what each argument rests on, and makes it a step |
//! | `explain`, `nudge`, `why` | answer the questions |

mod candidates;
mod cite;
mod counts;
mod explain;
mod finding;
mod grid;
mod nudge;
mod reasoner;
mod step;
mod suppose;
mod technique;
mod trail;
mod why;

pub use explain::{Ending, Explanation, Open, explain, explain_with_pulse};
pub(crate) use explain::{Rating, rate, solves};
pub use finding::{Finding, Phrase, Says, phrases};
pub use nudge::{Nudge, Overlooked, nudge, nudge_on_last_row, overlooked};
pub use step::{Balance, Counted, Inference, Marked, Reason, Score, Step};
pub use technique::Technique;
pub use why::{Claim, why};
