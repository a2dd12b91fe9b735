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
    /// The adversary, the puzzle's setter and the computer in a duel.
    Opponent,
    /// The statistics' mean losses, in the background.
    Losses,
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
            Job::Evade { .. } | Job::Puzzle(..) | Job::Move { .. } => Self::Opponent,
            Job::Losses(..) => Self::Losses,
            Job::Simulate(_, share) => Self::Lab(share.index),
        }
    }
}
