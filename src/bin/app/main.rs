//! The page: it draws the state, feeds actions to `update`, and carries out the effects.

mod components;
mod i18n;
mod platform;
mod screens;
mod state;

use gloo_events::EventListener;
use platform::worker::{Signal, Worker};
use platform::{page, storage};
use state::settings::{SettingsAction, Theme};
use state::{Action, Effect, Part, State};
use yew::prelude::*;

struct App {
    state: State,
    /// Made once, so that components can see that their props have not changed.
    dispatch: Callback<Action>,
    hints: Worker,
    reveal: Option<Part>,
    _navigation: Option<EventListener>,
}

enum Message {
    Action(Action),
    Hints(Signal),
}

impl App {
    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::StartJob(id, job) => self.hints.start(id, &job),
            Effect::StopJob => self.hints.stop(),
            Effect::SetLink(link) => page::set_fragment(&link),
            Effect::SaveSettings(text) => {
                if !storage::save(storage::SETTINGS, &text) {
                    self.dispatch.emit(Action::Settings(SettingsAction::SaveFailed));
                }
            }
            Effect::Reveal(part) => self.reveal = Some(part),
        }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let dispatch = context.link().callback(Message::Action);
        let navigate = dispatch.reform(Action::Navigate);
        let signal = context.link().callback(Message::Hints);
        let stored = storage::load(storage::SETTINGS);
        Self {
            state: State::new(platform::dice(), &page::languages(), &stored, &page::fragment()),
            dispatch,
            hints: Worker::new(move |news| signal.emit(news)),
            reveal: None,
            _navigation: page::on_navigate(move |fragment| navigate.emit(fragment)),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let action = match message {
            Message::Action(action) => action,
            Message::Hints(signal) => match self.hints.handle(signal) {
                Some((id, reply)) => Action::Worker(id, reply),
                None => return false,
            },
        };
        for effect in state::update(&mut self.state, action) {
            self.perform(effect);
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        screens::view(&self.state, &self.dispatch)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let settings = &self.state.settings;
        page::set_root_attribute("lang", settings.lang().tag());
        page::set_root_attribute("data-theme", settings.theme.map_or("auto", Theme::name));
        match self.reveal.take() {
            Some(Part::Board) => page::reveal(".board"),
            Some(Part::Hint) => page::reveal(".hint-summary"),
            None => {}
        }
    }
}

fn main() {
    yew::Renderer::<App>::new().render();
}
