//! The page: it draws the state, feeds actions to `update`, and carries out the effects.

mod components;
mod i18n;
mod platform;
mod screens;
mod state;

use gloo_events::EventListener;
use platform::worker::{Signal, Worker};
use platform::{page, storage, transfer};
use state::assistant::AssistantAction;
use state::assistant::sheet::SheetAction;
use state::lab::LabAction;
use state::lane::Lane;
use state::settings::{SettingsAction, Theme};
use state::{Action, Effect, Part, State};
use yew::prelude::*;

struct App {
    state: State,
    /// Made once, so that components can see that their props have not changed.
    dispatch: Callback<Action>,
    signal: Callback<(Lane, Signal)>,
    workers: Vec<(Lane, Worker)>,
    reveal: Option<Part>,
    _navigation: Option<EventListener>,
}

enum Message {
    Action(Action),
    Worker(Lane, Signal),
}

impl App {
    /// A lane's worker is loaded when it is first needed.
    fn worker(&mut self, lane: Lane) -> &mut Worker {
        let index =
            self.workers.iter().position(|(known, _)| *known == lane).unwrap_or_else(|| {
                let signal = self.signal.clone();
                self.workers.push((lane, Worker::new(move |news| signal.emit((lane, news)))));
                self.workers.len() - 1
            });
        &mut self.workers[index].1
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::StartJob(id, job) => self.worker(Lane::of(&job)).start(id, &job),
            Effect::StopJob(lane) => self.worker(lane).stop(),
            Effect::Release(lane) => {
                if let Some((_, worker)) = self.workers.iter_mut().find(|(known, _)| *known == lane)
                {
                    worker.release();
                }
            }
            Effect::SetLink(link) => page::set_fragment(&link),
            Effect::SaveSettings(text) => {
                if !storage::save(storage::SETTINGS, &text) {
                    self.dispatch.emit(Action::Settings(SettingsAction::SaveFailed));
                }
            }
            Effect::Copy(text) => {
                let dispatch = self.dispatch.clone();
                transfer::copy(&text, move |done| {
                    dispatch
                        .emit(Action::Assistant(AssistantAction::Sheet(SheetAction::Copied(done))));
                });
            }
            Effect::CopyAddress => {
                let copied = self.dispatch.reform(|done| Action::Lab(LabAction::Copied(done)));
                transfer::copy(&page::address(), move |done| copied.emit(done));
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
        let signal = context.link().callback(|(lane, signal)| Message::Worker(lane, signal));
        let stored = storage::load(storage::SETTINGS);
        let mut app = Self {
            state: State::new(platform::dice(), &page::languages(), &stored, &page::fragment()),
            dispatch,
            signal,
            workers: Vec::new(),
            reveal: None,
            _navigation: page::on_navigate(move |fragment| navigate.emit(fragment)),
        };
        // The first hint should not wait for a download.
        app.worker(Lane::Hints);
        app.dispatch.emit(Action::Start);
        app.dispatch.emit(Action::Lab(LabAction::Cores(page::cores())));
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let action = match message {
            Message::Action(action) => action,
            Message::Worker(lane, signal) => match self.worker(lane).handle(signal) {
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
            Some(Part::Results) => page::reveal(".results-head"),
            Some(Part::Replay) => page::reveal(".steps"),
            None => {}
        }
    }
}

fn main() {
    yew::Renderer::<App>::new().render();
}
