use code_breaker::job::Job;

/// A worker. It runs one job at a time, so jobs that must not end each other need different lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The position on screen.
    Hints,
    /// Rows that have been refused, and so are not yet part of a position.
    Checks,
    Review,
    Replay,
    /// The adversary and the puzzle's setter.
    Codemaker,
    /// The computer in a duel.
    Rival,
    Stats,
    /// One of the lab's workers.
    Lab(u8),
}

impl Lane {
    pub fn of(job: &Job) -> Self {
        match job {
            Job::Hint(_) | Job::Diagnose(_) => Self::Hints,
            Job::Conventions(_) => Self::Checks,
            Job::Review(..) => Self::Review,
            Job::Replay(..) => Self::Replay,
            Job::Evade { .. } | Job::Puzzle(..) => Self::Codemaker,
            Job::Move { .. } => Self::Rival,
            Job::Losses(..) | Job::Optimum(_) => Self::Stats,
            Job::Simulate(_, share) => Self::Lab(share.index),
        }
    }
}
