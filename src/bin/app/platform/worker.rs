//! A Web Worker that runs one job at a time and is replaced whenever it must stop or has failed.

use crate::state::hint::Failure;
use code_breaker::job::{self, BUILD_ID, Job, JobId, Reply};
use gloo_events::EventListener;
use js_sys::Uint8Array;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;

/// What a worker did. The owner hands it back to [`Worker::handle`].
pub struct Signal {
    /// Which worker it came from: a terminated one's last words may still be queued.
    generation: u32,
    /// `None` for an error.
    message: Option<JsValue>,
}

pub struct Worker {
    notify: Rc<dyn Fn(Signal)>,
    generation: u32,
    thread: Option<Thread>,
    job: Option<(JobId, Vec<u8>)>,
}

struct Thread {
    worker: web_sys::Worker,
    ready: bool,
    _listeners: [EventListener; 3],
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Worker {
    /// Starts loading at once, so that the first job need not wait.
    pub fn new(notify: impl Fn(Signal) + 'static) -> Self {
        let mut worker = Self { notify: Rc::new(notify), generation: 0, thread: None, job: None };
        worker.spawn();
        worker
    }

    pub fn start(&mut self, id: JobId, job: &Job) {
        self.stop();
        self.job = Some((id, job::encode(id, job)));
        if self.thread.is_none() {
            self.spawn();
        }
        self.send_job();
    }

    /// A busy worker reads no messages, so it can only be replaced.
    pub fn stop(&mut self) {
        if self.job.take().is_some() && self.is_ready() {
            self.spawn();
        }
    }

    /// Ends the worker, and gives the job that it had. The next job starts a new one.
    pub fn release(&mut self) -> Option<JobId> {
        self.thread = None;
        self.generation += 1;
        self.job.take().map(|(id, _)| id)
    }

    /// What the signal means for the job, if anything.
    pub fn handle(&mut self, signal: Signal) -> Option<(JobId, Result<Reply, Failure>)> {
        if signal.generation != self.generation {
            return None;
        }
        let failure = match (signal.message, self.is_ready()) {
            (Some(build), false) if build == BUILD_ID => {
                self.thread.as_mut()?.ready = true;
                self.send_job();
                return None;
            }
            (Some(_), false) => Failure::OtherBuild,
            (None, false) => Failure::NoWorker,
            (message, true) => match message.and_then(decode) {
                Some((id, reply)) => {
                    self.job.take_if(|(running, _)| *running == id && reply.is_last());
                    return Some((id, Ok(reply)));
                }
                None => Failure::Crashed,
            },
        };
        self.release().map(|id| (id, Err(failure)))
    }

    fn is_ready(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| thread.ready)
    }

    fn spawn(&mut self) {
        self.generation += 1;
        let worker = web_sys::Worker::new(&["./worker_loader.js?build=", BUILD_ID].concat());
        self.thread = worker.ok().map(|worker| {
            let _listeners = ["message", "messageerror", "error"].map(|name| {
                let (notify, generation) = (self.notify.clone(), self.generation);
                EventListener::new(&worker, name, move |event| {
                    let data = || event.unchecked_ref::<MessageEvent>().data();
                    notify(Signal { generation, message: (name == "message").then(data) });
                })
            });
            Thread { worker, ready: false, _listeners }
        });
    }

    fn send_job(&self) {
        let Some((_, bytes)) = &self.job else { return };
        let failed = self.thread.as_ref().is_none_or(|thread| {
            thread.ready && thread.worker.post_message(&Uint8Array::from(&bytes[..])).is_err()
        });
        if failed {
            (self.notify)(Signal { generation: self.generation, message: None });
        }
    }
}

fn decode(message: JsValue) -> Option<(JobId, Reply)> {
    job::decode(&message.dyn_into::<Uint8Array>().ok()?.to_vec())
}
