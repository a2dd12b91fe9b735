//! Everything the page knows, and the one place where it changes. Nothing here needs a browser.

pub mod assistant;
pub mod daily;
pub mod data;
pub mod draft;
pub mod duel;
pub mod entry;
mod env;
pub mod hint;
pub mod host;
pub mod keys;
pub mod lab;
pub mod lane;
pub mod link;
pub mod notes;
pub mod play;
pub mod review;
mod routes;
pub mod rules_form;
pub mod screen;
pub mod settings;
pub mod setup;
pub mod share;
pub mod shelf;
pub mod stats;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

use assistant::sheet::SheetAction;
use assistant::{Assistant, AssistantAction};
use code_breaker::dice::Dice;
use code_breaker::game::{Game, Mode};
use code_breaker::job::{JobId, Reply};
use daily::Daily;
use data::{DataAction, Receipt};
use duel::{Duel, DuelAction};
pub use env::{Effect, Env, News, Part};
use hint::Failure;
use host::{Area, Host};
use lab::{Lab, LabAction};
use link::LinkError;
use play::{Play, PlayAction};
use review::{Record, Review, ReviewAction};
use rules_form::{Field, RulesForm};
use screen::Screen;
use settings::{Settings, SettingsAction};
use setup::Setup;
use share::{ChallengeForm, Parcel, ShareAction};
use stats::{Stats, StatsAction};
use std::rc::Rc;

pub struct State {
    pub settings: Settings,
    pub screen: Screen,
    /// The game of Play, or of a day or a challenge.
    pub play: Play,
    /// The game of Play, while a day's or a challenge has its place.
    parked: Option<Game>,
    pub daily: Daily,
    pub duel: Duel,
    pub assistant: Assistant,
    pub lab: Lab,
    pub stats: Stats,
    /// Numbered, so that a second refusal is heard too.
    pub receipt: Option<(u32, Receipt)>,
    /// It is shown above whichever screen opened it.
    pub review: Option<Review>,
    pub dialog: Option<Dialog>,
    /// A new game that waits for the player to agree to leave the one in progress.
    pub pending: Option<Setup>,
    /// The link asked for more colours than there are.
    pub colours_capped: bool,
    /// The player has closed the warning that nothing is being saved.
    pub knows_unsaved: bool,
    pub env: Env,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Help,
    Settings,
    Rules(RulesForm),
    BrokenLink(LinkError),
    Share(Parcel),
    Challenge(ChallengeForm),
    DeleteData,
}

/// A line above the screen, which stays until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Banner {
    ColoursCapped,
    Unsaved,
    Damage,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// The page is ready to carry out what opening it set off.
    Start,
    /// The address changed to this fragment.
    Navigate(String),
    /// Another tab may have changed what is stored.
    CatchUp,
    /// A second has passed on a screen that shows the time.
    Tick,
    Play(PlayAction),
    SetMode(Mode),
    Duel(DuelAction),
    Stats(StatsAction),
    /// Go on with the unfinished game that has this id.
    Resume(String),
    Data(DataAction),
    Assistant(AssistantAction),
    Lab(LabAction),
    OpenReview(Record),
    Review(ReviewAction),
    CloseReview,
    Share(ShareAction),
    /// Whether the clipboard took the text.
    Copied(bool),
    Settings(SettingsAction),
    Open(Dialog),
    CloseDialog,
    EditRules(Field, String),
    SubmitRules,
    /// Rules for the screen that is shown.
    ChooseRules(Setup),
    NewGame(Setup),
    ConfirmNewGame,
    CancelNewGame,
    Dismiss(Banner),
    Worker(JobId, Result<Reply, Failure>),
}

impl State {
    /// The page as it opens at `fragment`. Every secret and seed comes from `dice`.
    pub fn new(dice: Dice, languages: &[String], host: Rc<dyn Host>, fragment: &str) -> Self {
        let settings = Settings::new(languages, &host.read(Area::Device, settings::NAME));
        let mut env = Env::new(dice, host);
        let mut state = Self {
            settings,
            screen: Screen::Play,
            play: Play::new(play::last_game(&mut env)),
            parked: None,
            daily: Daily { preset: Default::default(), today: env.host.today(), streak: 0 },
            assistant: Assistant::restore(&mut env),
            duel: Duel::restore(&mut env),
            lab: Lab::default(),
            stats: Stats::default(),
            receipt: None,
            review: None,
            dialog: None,
            pending: None,
            colours_capped: false,
            knows_unsaved: false,
            env,
        };
        state.navigate(fragment);
        // The address is already the user's own, and a page that loads is not news.
        state.env.effects.retain(|effect| matches!(effect, Effect::StartJob(..)));
        state.env.news = None;
        // Unless it is a bare one, behind which a saved game has come back.
        let restored = state.link(state.screen).contains('?') && state.screen != Screen::Lab;
        if restored && !fragment.contains('?') && state.dialog.is_none() {
            state.show_link();
        }
        state
    }

    fn close_review(&mut self) {
        if let Some(review) = self.review.take() {
            review.close(&mut self.env);
        }
    }

    fn update_play(&mut self, action: PlayAction) {
        let (options, was_over) = (self.play.hint.options, self.play.game.is_over());
        self.play.update(action, &mut self.env);
        if self.play.hint.options != options {
            self.show_link();
        }
        if self.screen == Screen::Daily && self.play.game.is_over() != was_over {
            self.count_streak();
        }
    }

    fn update_assistant(&mut self, action: AssistantAction) {
        let (before, broken) = (self.assistant.link(), self.assistant.link_is_broken());
        self.assistant.update(action, &mut self.env);
        self.assistant.save(&mut self.env);
        if self.assistant.link() != before || broken {
            self.show_link();
        }
    }

    fn catch_up(&mut self) {
        self.settings.catch_up(&*self.env.host);
        match self.screen {
            Screen::Duel => self.duel.catch_up(&mut self.env),
            Screen::Stats => self.stats.load(&mut self.env),
            _ => {}
        }
        let was_over = self.play.game.is_over();
        self.play.catch_up(&mut self.env);
        if self.screen == Screen::Daily && self.play.game.is_over() != was_over {
            self.count_streak();
        }
    }

    /// Only one part at a time can have asked for the clipboard.
    fn copied(&mut self, done: bool) {
        match (&mut self.dialog, self.screen) {
            (Some(Dialog::Share(parcel)), _) => parcel.copied = Some(done),
            (_, Screen::Lab) => self.lab.update(LabAction::Copied(done), &mut self.env),
            (_, Screen::Assistant) => {
                self.update_assistant(AssistantAction::Sheet(SheetAction::Copied(done)));
            }
            _ => {}
        }
    }
}

pub fn update(state: &mut State, action: Action) -> Vec<Effect> {
    match action {
        Action::Start => {}
        Action::Navigate(fragment) => state.navigate(&fragment),
        Action::CatchUp => state.catch_up(),
        Action::Tick => state.tick(),
        Action::Play(action) => state.update_play(action),
        Action::SetMode(mode) => {
            state.dialog = None;
            state.switch_mode(mode, state.play.setup());
            state.show_link();
            state.env.effects.push(Effect::Reveal(Part::Board));
        }
        Action::Duel(action) => {
            let chooses = matches!(action, DuelAction::Choose(_));
            state.duel.update(action, &mut state.env);
            if chooses {
                state.show_link();
            }
        }
        Action::Stats(action) => state.stats.update(action, &mut state.env),
        Action::Resume(id) => state.resume(&id),
        Action::Data(action) => state.update_data(action),
        Action::Assistant(action) => state.update_assistant(action),
        Action::Lab(action) => state.lab.update(action, &mut state.env),
        Action::OpenReview(record) => {
            state.close_review();
            state.assistant.sheet = None;
            state.review = Some(Review::open(record, &mut state.env));
        }
        Action::Review(action) => {
            if let Some(review) = &mut state.review {
                review.update(action, &mut state.env);
            }
        }
        Action::CloseReview => state.close_review(),
        Action::Share(action) => {
            share::update(&mut state.dialog, action, state.settings.lang(), &mut state.env);
        }
        Action::Copied(done) => state.copied(done),
        Action::Settings(action) => {
            // Old news would be said again in the new language.
            state.env.news = None;
            state.settings.update(action, &*state.env.host);
        }
        Action::Open(dialog) => state.dialog = Some(dialog),
        Action::CloseDialog => {
            if let Some(Dialog::BrokenLink(_)) = state.dialog.take() {
                state.show_link();
            }
        }
        Action::EditRules(field, value) => {
            if let Some(Dialog::Rules(form)) = &mut state.dialog {
                form.set(field, value);
            }
        }
        Action::SubmitRules => {
            if let Some(Dialog::Rules(form)) = &mut state.dialog
                && let Some(setup) = form.submit()
            {
                state.choose_rules(setup);
            }
        }
        Action::ChooseRules(setup) => state.choose_rules(setup),
        Action::NewGame(setup) => state.request_game(setup),
        Action::ConfirmNewGame => {
            if let Some(setup) = state.pending.take() {
                state.start_game(setup);
            }
        }
        Action::CancelNewGame => {
            state.pending = None;
            state.duel.invited = None;
            state.colours_capped = false;
            state.show_link();
        }
        Action::Dismiss(Banner::ColoursCapped) => state.colours_capped = false,
        Action::Dismiss(Banner::Unsaved) => state.knows_unsaved = true,
        Action::Dismiss(Banner::Damage) => state.env.shelf.damage = None,
        // Ids are never reused, so only the screen that awaits a reply takes it.
        Action::Worker(id, reply) => {
            if let Some(review) = &mut state.review {
                review.receive(id, &reply, &mut state.env);
            }
            if let Some(run) = &mut state.lab.run {
                run.receive(id, &reply, &mut state.env);
            }
            state.duel.receive(id, &reply, &mut state.env);
            state.stats.receive(id, &reply, &mut state.env);
            state.assistant.receive(id, reply.clone(), &mut state.env);
            state.play.receive(id, reply, &mut state.env);
        }
    }
    std::mem::take(&mut state.env.effects)
}
