//! The explorer's link, such as `#/strategy?preset=mastermind&opening=1122&replies=0H1B,1H0B`.

use crate::state::Route;
use crate::state::link::{self, LinkError};
use crate::state::setup::Setup;
use code_breaker::notation::canonical;
use code_breaker::proof::Goal;
use code_breaker::{Code, Reply, Rules};

/// A node of the best tree for some rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TreeNode {
    pub setup: Setup,
    pub possible_only: bool,
    pub goal: Goal,
    /// The first guess, unless it is the best.
    pub opening: Option<Code>,
    pub replies: Vec<Reply>,
}

pub fn parse(query: &str) -> Result<TreeNode, LinkError> {
    let (opening, rest) = link::take_parameter(query, "opening");
    let (replies, rest) = link::take_parameter(&rest, "replies");
    let (goal, rest) = link::take_parameter(&rest, "goal");
    let goal =
        goal.map(|name| Goal::from_name(&name).ok_or(LinkError::BadGoal(name))).transpose()?;
    let game = link::parse_game(&rest)?;
    let (rules, replies) = (game.setup.rules.clone(), replies.unwrap_or_default());
    let opening = opening.map(|text| rules.parse_code(&text)).transpose();
    let reply = |text: &str| feedback(&rules, text).ok_or(LinkError::BadReply(text.to_owned()));
    Ok(TreeNode {
        setup: game.setup,
        possible_only: game.hint.possible_only,
        goal: goal.unwrap_or_default(),
        opening: opening.map_err(|error| LinkError::BadOpening(error, rules.clone()))?,
        replies: replies.split_terminator(',').map(reply).collect::<Result<_, _>>()?,
    })
}

fn feedback(rules: &Rules, text: &str) -> Option<Reply> {
    canonical::parse_reply(rules, text).filter(|reply| reply.is_whole())
}

pub fn write(TreeNode { setup, possible_only, goal, opening, replies }: &TreeNode) -> String {
    let (rules, mut pairs) = (&setup.rules, link::setup_pairs(setup));
    pairs.extend(possible_only.then(|| ("possible-only", "yes".to_owned())));
    pairs.extend((*goal != Goal::default()).then(|| ("goal", goal.name().to_owned())));
    pairs.extend(opening.map(|code| ("opening", rules.format_code(&code))));
    let replies: Vec<_> = replies.iter().map(|&reply| rules.format_reply(reply)).collect();
    pairs.extend((!replies.is_empty()).then(|| ("replies", replies.join(","))));
    Route::Explorer.link(&pairs)
}
