//! Everything the page knows, and the one place where it changes. Nothing here needs a browser.

pub mod assistant;
pub mod draft;
pub mod entry;
pub mod hint;
pub mod keys;
pub mod lab;
pub mod lane;
pub mod link;
pub mod notes;
pub mod play;
pub mod review;
pub mod rules_form;
pub mod screen;
pub mod settings;
pub mod setup;
#[cfg(test)]
mod tests;

use assistant::{Assistant, AssistantAction, Notice};
use code_breaker::dice::Dice;
use code_breaker::job::{Job, JobId, Reply};
use code_breaker::solver::Fact;
use code_breaker::{Code, Count};
use hint::{Failure, HintAction};
use lab::{Lab, LabAction};
use lane::Lane;
use link::LinkError;
use play::{Play, PlayAction};
use review::{Record, Review, ReviewAction};
use rules_form::{Field, RulesForm};
use screen::Screen;
use settings::{Settings, SettingsAction, Stored};
use setup::Setup;

pub struct State {
    pub settings: Settings,
    pub screen: Screen,
    pub play: Play,
    pub assistant: Assistant,
    pub lab: Lab,
    /// It is shown above whichever screen opened it.
    pub review: Option<Review>,
    pub dialog: Option<Dialog>,
    /// A new game that waits for the player to agree to leave the one in progress.
    pub pending: Option<Setup>,
    /// The link asked for more colours than there are.
    pub colours_capped: bool,
    pub env: Env,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Help,
    Settings,
    Rules(RulesForm),
    BrokenLink(LinkError),
}

#[derive(Clone, Debug)]
pub enum Action {
    /// The page is ready to carry out what opening it set off.
    Start,
    /// The address changed to this fragment.
    Navigate(String),
    Play(PlayAction),
    Assistant(AssistantAction),
    Lab(LabAction),
    OpenReview(Record),
    Review(ReviewAction),
    CloseReview,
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
    DismissNotice,
    Worker(JobId, Result<Reply, Failure>),
}

/// What `update` wants done in the browser.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Start a job in place of any that is running in its lane.
    StartJob(JobId, Job),
    StopJob(Lane),
    /// End a lane's worker, and with it any job, to give its memory back.
    Release(Lane),
    SetLink(String),
    SaveSettings(String),
    Copy(String),
    CopyAddress,
    /// Scroll a part into view, once it is drawn.
    Reveal(Part),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Board,
    Hint,
    Results,
    Replay,
}

/// Something that a screen reader should say once.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    NewGame,
    /// The last move, and how the game ended if it has.
    Moved,
    Hint(Code, Count),
    Nudge(Option<Fact>),
    Assistant(Notice),
}

/// What the parts of the state share.
pub struct Env {
    dice: Dice,
    last_job: JobId,
    effects: Vec<Effect>,
    /// Numbered, so that the same words are said again when they are news again.
    pub news: Option<(u32, News)>,
}

impl Env {
    fn start_job(&mut self, job: Job) -> JobId {
        self.last_job += 1;
        self.effects.push(Effect::StartJob(self.last_job, job));
        self.last_job
    }

    fn release(&mut self, lane: Lane) {
        self.effects.push(Effect::Release(lane));
    }

    fn announce(&mut self, news: News) {
        let number = self.news.as_ref().map_or(0, |(number, _)| number + 1);
        self.news = Some((number, news));
    }
}

impl State {
    /// The page as it opens at `fragment`. Every secret and seed comes from `dice`.
    pub fn new(dice: Dice, languages: &[String], stored: &Stored, fragment: &str) -> Self {
        let mut env = Env { dice, last_job: 0, effects: Vec::new(), news: None };
        let mut state = Self {
            settings: Settings::new(languages, stored),
            screen: Screen::Play,
            play: Play::new(Setup::default(), &mut env),
            assistant: Assistant::new(),
            lab: Lab::default(),
            review: None,
            dialog: None,
            pending: None,
            colours_capped: false,
            env,
        };
        state.navigate(fragment);
        // The address is already the user's own, and a page that loads is not news.
        state.env.effects.retain(|effect| matches!(effect, Effect::StartJob(..)));
        state.env.news = None;
        state
    }

    /// The rules of the screen that is shown.
    pub fn setup(&self) -> Setup {
        match self.screen {
            Screen::Play => self.play.setup(),
            Screen::Assistant => self.assistant.position.setup,
            Screen::Lab => self.lab.form.setup,
        }
    }

    /// The link that shows a screen as it is now.
    pub fn link(&self, screen: Screen) -> String {
        match screen {
            Screen::Play => link::to_play(&self.play.setup(), self.play.hint.options),
            Screen::Assistant => self.assistant.link(),
            Screen::Lab => self.lab.link(),
        }
    }

    fn navigate(&mut self, fragment: &str) {
        self.dialog = None;
        self.pending = None;
        self.assistant.sheet = None;
        self.close_review();
        if let Err(error) = self.open(fragment) {
            self.dialog = Some(Dialog::BrokenLink(error));
        }
    }

    fn open(&mut self, fragment: &str) -> Result<(), LinkError> {
        let (screen, query) = link::split(fragment)?;
        self.switch_to(screen);
        match screen {
            Screen::Play => {
                let link = link::parse_game(query)?;
                self.play.set_hint_options(link.hint, &mut self.env);
                if link.setup != self.play.setup() {
                    self.request_game(link.setup);
                }
                self.colours_capped = link.colours_capped;
            }
            Screen::Assistant => self.colours_capped = self.assistant.open(query, &mut self.env),
            Screen::Lab => self.colours_capped = self.lab.open(query, &mut self.env),
        }
        Ok(())
    }

    /// The screen that is left gives up the worker for hints, which the next one needs.
    fn switch_to(&mut self, screen: Screen) {
        if screen == self.screen {
            return;
        }
        match std::mem::replace(&mut self.screen, screen) {
            Screen::Play => self.play.update(PlayAction::Hint(HintAction::Stop), &mut self.env),
            Screen::Assistant => self.assistant.leave(&mut self.env),
            Screen::Lab => {}
        }
        self.colours_capped = false;
        self.env.news = None;
    }

    fn choose_rules(&mut self, setup: Setup) {
        match self.screen {
            Screen::Play => self.request_game(setup),
            Screen::Assistant => {
                self.dialog = None;
                self.colours_capped = false;
                self.assistant.set_rules(setup, &mut self.env);
                self.show_link();
            }
            Screen::Lab => {
                self.dialog = None;
                self.colours_capped = false;
                self.lab.set_rules(setup);
            }
        }
    }

    fn close_review(&mut self) {
        if let Some(review) = self.review.take() {
            review.close(&mut self.env);
        }
    }

    fn request_game(&mut self, setup: Setup) {
        self.colours_capped = false;
        if self.play.in_progress() {
            self.pending = Some(setup);
        } else {
            self.start_game(setup);
        }
    }

    fn start_game(&mut self, setup: Setup) {
        self.dialog = None;
        self.switch_to(Screen::Play);
        self.play.restart(setup, &mut self.env);
        self.show_link();
    }

    fn show_link(&mut self) {
        self.env.effects.push(Effect::SetLink(self.link(self.screen)));
    }
}

pub fn update(state: &mut State, action: Action) -> Vec<Effect> {
    match action {
        Action::Start => {}
        Action::Navigate(fragment) => state.navigate(&fragment),
        Action::Play(action) => {
            let options = state.play.hint.options;
            state.play.update(action, &mut state.env);
            if state.play.hint.options != options {
                state.show_link();
            }
        }
        Action::Assistant(action) => {
            let (before, broken) = (state.assistant.link(), state.assistant.link_is_broken());
            state.assistant.update(action, &mut state.env);
            if state.assistant.link() != before || broken {
                state.show_link();
            }
        }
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
        Action::Settings(action) => {
            // Old news would be said again in the new language.
            state.env.news = None;
            state.settings.update(action, &mut state.env);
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
            state.colours_capped = false;
            state.show_link();
        }
        Action::DismissNotice => state.colours_capped = false,
        // Ids are never reused, so only the screen that awaits a reply takes it.
        Action::Worker(id, reply) => {
            if let Some(review) = &mut state.review {
                review.receive(id, &reply, &mut state.env);
            }
            if let Some(run) = &mut state.lab.run {
                run.receive(id, &reply, &mut state.env);
            }
            state.assistant.receive(id, reply.clone(), &mut state.env);
            state.play.hint.receive(id, reply, &mut state.env);
        }
    }
    std::mem::take(&mut state.env.effects)
}
