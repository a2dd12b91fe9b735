//! The page: it draws the state, feeds actions to `update`, and carries out the effects.

mod components;
mod i18n;
mod platform;
mod screens;
mod state;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use platform::host::{self, Browser};
use platform::worker::{Signal, Worker};
use platform::{page, transfer};
use state::lab::LabAction;
use state::lane::Lane;
use state::screen::Screen;
use state::settings::Theme;
use state::share::ShareAction;
use state::{Action, Effect, Part, State};
use std::rc::Rc;
use yew::prelude::*;

struct App {
    state: State,
    dispatch: Callback<Action>,
    signal: Callback<(Lane, Signal)>,
    workers: Vec<(Lane, Worker)>,
    reveal: Option<Part>,
    /// It ticks only on the screen that shows a countdown.
    clock: Option<Interval>,
    _listeners: Vec<EventListener>,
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
            Effect::Copy(text) => {
                let dispatch = self.dispatch.clone();
                transfer::copy(&text, move |done| dispatch.emit(Action::Copied(done)));
            }
            Effect::Share(text) => {
                let dispatch = self.dispatch.clone();
                transfer::share(&text, move || dispatch.emit(Action::Share(ShareAction::Copy)));
            }
            Effect::Download(name, text) => drop(transfer::download(&name, &text)),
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
        let changed = dispatch.clone();
        let mut listeners = host::on_change(move || changed.emit(Action::CatchUp));
        listeners.extend(page::on_navigate(move |fragment| navigate.emit(fragment)));
        let (languages, fragment) = (page::languages(), page::fragment());
        let mut app = Self {
            state: State::new(platform::dice(), &languages, Rc::new(Browser), &fragment),
            dispatch,
            signal,
            workers: Vec::new(),
            reveal: None,
            clock: None,
            _listeners: listeners,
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
        page::set_title(&settings.lang().title(self.state.screen));
        if self.state.screen != Screen::Daily {
            self.clock = None;
        } else if self.clock.is_none() {
            let dispatch = self.dispatch.clone();
            self.clock = Some(Interval::new(1000, move || dispatch.emit(Action::Tick)));
        }
        match self.reveal.take() {
            Some(Part::Board) => [".board", ".broken"].into_iter().for_each(page::reveal),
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
