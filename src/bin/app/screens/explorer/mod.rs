//! `#/strategy`: the lab's explorer of the best strategy. Its links name a node of the tree.

mod link;
mod search;
mod sheet;
#[cfg(test)]
mod tests;
mod view;

use crate::services::jobs::JobReply;
use crate::services::{Landmark, Services};
use crate::state::link::LinkError;
use crate::state::setup::Setup;
use crate::state::{About, Env, Model, Route, Screen, Visit};
use code_breaker::job::Solve;
use code_breaker::proof::Goal;
use code_breaker::proof::{TreeBranch, branches};
use code_breaker::{Reply, Solution};
use link::TreeNode;
use search::TreeSearch;
pub use view::ExplorerScreen;

#[derive(Default)]
pub struct Explorer {
    place: TreeNode,
    /// It begins when the screen is first shown, and goes on behind other screens.
    search: Option<TreeSearch>,
    /// What each reply leaves at the place, once its tree is known.
    branches: Vec<TreeBranch>,
}

pub enum ExplorerAction {
    Open(TreeNode),
    Rules(Setup),
    PossibleOnly(bool),
    Goal(Goal),
    Prove,
    Stop,
    /// After a stop or a failure.
    GoOn,
    /// Let the search have so many MiB.
    Allow(u32),
    /// From the worker with this index.
    Solved((usize, JobReply<Solve>)),
}

impl Model for Explorer {
    type Action = ExplorerAction;

    fn update(&mut self, action: ExplorerAction, env: &Env<ExplorerAction>) {
        let TreeNode { setup, possible_only, goal, opening, .. } = self.place.clone();
        let solving = &env.map(ExplorerAction::Solved);
        match (action, &mut self.search) {
            (ExplorerAction::Open(place), _) => self.open(place, env),
            (ExplorerAction::Rules(setup), _) => {
                self.open(TreeNode { setup, possible_only, goal, ..TreeNode::default() }, env);
            }
            (ExplorerAction::PossibleOnly(possible_only), _) => {
                self.open(TreeNode { setup, possible_only, goal, ..TreeNode::default() }, env);
            }
            (ExplorerAction::Goal(goal), _) => {
                self.open(TreeNode { setup, possible_only, goal, ..TreeNode::default() }, env);
            }
            (ExplorerAction::Prove, Some(search)) => search.prove(opening, solving),
            (ExplorerAction::Stop, Some(search)) => search.stop(),
            (ExplorerAction::GoOn, Some(search)) => search.go_on(opening, solving),
            (ExplorerAction::Allow(mib), Some(search)) => search.allow(mib, opening, solving),
            (ExplorerAction::Solved((worker, reply)), Some(search)) => {
                if search.receive(worker, reply, opening, solving) {
                    self.look();
                }
            }
            (_, None) => {}
        }
    }
}

impl Explorer {
    fn open(&mut self, place: TreeNode, env: &Env<ExplorerAction>) {
        let solving = &env.map(ExplorerAction::Solved);
        let is_same =
            |search: &TreeSearch| search.is_of(&place.setup.rules, place.possible_only, place.goal);
        if let Some(search) = self.search.as_mut().filter(|search| is_same(search)) {
            if place.opening != self.place.opening {
                search.turn_to(place.opening, solving);
            }
            env.reveal(Landmark::TreeNode);
        } else {
            let search = self.search.insert(TreeSearch::new(
                place.setup.rules.clone(),
                place.possible_only,
                place.goal,
            ));
            search.go_on(place.opening, solving);
        }
        self.place = place;
        self.look();
    }

    fn solution(&self) -> Option<&Solution> {
        self.search.as_ref()?.solution(self.place.opening)
    }

    /// Works out the place's figures. Replies that the tree does not have are dropped.
    fn look(&mut self) {
        let Some(Solution { tree, .. }) = self.solution() else { return self.branches.clear() };
        let mut node = tree;
        let follows = |reply: &&Reply| node.after(**reply).map(|next| node = next).is_some();
        let replies: Vec<_> = self.place.replies.iter().take_while(follows).copied().collect();
        self.branches = branches(&self.place.setup.rules, tree, &replies);
        self.place.replies = replies;
    }
}

impl Screen for Explorer {
    const ROUTE: Route = Route::Explorer;
    const OUTLASTS_IMPORT: bool = true;

    fn restore(_: &Env<ExplorerAction>) -> Self {
        Self::default()
    }

    fn read(visit: Visit, _: &Services) -> Result<ExplorerAction, LinkError> {
        link::parse(visit.query).map(ExplorerAction::Open)
    }

    fn about(&self) -> About {
        About {
            link: link::write(&self.place),
            setup: self.place.setup.clone(),
            ..About::default()
        }
    }
}
