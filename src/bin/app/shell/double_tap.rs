//! A control that appears under the finger ignores the second half of a double tap.
//!
//! For a moment after a tap, or until the next one, the page is watched. Once what was tapped has
//! gone, moved or changed its words, the controls around that point are marked, and `guards.css`
//! lets no tap reach them.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, Event, MouseEvent, MutationObserver, MutationObserverInit};
use yew::{hook, use_effect_with};

/// Longer than a double tap takes, and shorter than reading a new control and tapping it.
const WATCH_MS: u32 = 350;
/// How far the second tap may land from the first, in pixels.
const REACH: f32 = 20.0;
const CONTROLS: &str = "button, a, label, select, summary";
const MARK: &str = "data-settling";

struct Tap {
    x: f32,
    y: f32,
    control: Element,
    words: Option<String>,
    marked: RefCell<Vec<Element>>,
}

#[hook]
pub fn use_double_tap_guard() {
    use_effect_with((), |()| {
        let options = EventListenerOptions::run_in_capture_phase();
        let mut latest = None;
        let onclick = move |event: &Event| {
            let earlier = watch(event.unchecked_ref()).and_then(|next| latest.replace(next));
            // What changes from here on is the new tap's doing.
            earlier.inspect(MutationObserver::disconnect);
        };
        let listener = EventListener::new_with_options(&document(), "click", options, onclick);
        || drop(listener)
    });
}

fn watch(click: &MouseEvent) -> Option<MutationObserver> {
    let by_keyboard = click.detail() == 0;
    let target = click.target().filter(|_| !by_keyboard)?.dyn_into::<Element>().ok()?;
    // A tap on a dialog's backdrop uncovers controls too.
    let control =
        closest(&target, CONTROLS).or(target.matches("dialog").ok()?.then_some(target))?;
    let (x, y) = (click.client_x() as f32, click.client_y() as f32);
    let tap =
        Rc::new(Tap { x, y, words: control.text_content(), control, marked: RefCell::default() });

    let watched = tap.clone();
    let onchange = Closure::<dyn Fn()>::new(move || watched.mark_newcomers());
    let observer = MutationObserver::new(onchange.as_ref().unchecked_ref()).ok()?;
    let changes = MutationObserverInit::new();
    changes.set_subtree(true);
    changes.set_child_list(true);
    changes.set_character_data(true);
    changes.set_attribute_filter(&js_sys::Array::of1(&"open".into()));
    observer.observe_with_options(&body(), &changes).ok()?;
    let watching = observer.clone();
    let finish = move || {
        watching.disconnect();
        drop(onchange);
        tap.marked.take().iter().for_each(|control| _ = control.remove_attribute(MARK));
    };
    Timeout::new(WATCH_MS, finish).forget();
    Some(observer)
}

impl Tap {
    fn mark_newcomers(&self) {
        let unchanged = self.control.text_content() == self.words;
        let here = document().element_from_point(self.x, self.y);
        if unchanged && here.is_some_and(|here| self.control.contains(Some(&here))) {
            return;
        }
        let steps = [0.0, -REACH, REACH];
        for (dx, dy) in steps.into_iter().flat_map(|dx| steps.map(|dy| (dx, dy))) {
            let found = document().element_from_point(self.x + dx, self.y + dy);
            let found = found.and_then(|at| closest(&at, CONTROLS).or(closest(&at, "dialog")));
            if let Some(control) = found.filter(|control| !(unchanged && *control == self.control))
            {
                let _ = control.set_attribute(MARK, "");
                self.marked.borrow_mut().push(control);
            }
        }
    }
}

fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}
