//! A reducer, as with Yew's `use_reducer`, whose state changes in place and may own running jobs.

use crate::services::Services;
use crate::services::jobs::{self, JobReply, Task};
use code_breaker::job::Job;
use std::cell::{Ref, RefCell};
use std::ops::Deref;
use std::rc::{Rc, Weak};
use yew::Callback;

/// A state, and the one way in which it changes.
pub trait Model: Sized + 'static {
    type Action: 'static;

    fn update(&mut self, action: Self::Action, env: &Env<Self::Action>);
}

/// What a model may use: the services, and jobs whose replies come back as its own actions.
pub struct Env<A> {
    services: Rc<Services>,
    dispatch: Callback<A>,
}

impl<A> Deref for Env<A> {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}

impl<A: 'static> Env<A> {
    /// The same, for a part of the model that has actions of its own.
    pub fn map<B: 'static>(&self, wrap: fn(B) -> A) -> Env<B> {
        Env { services: self.services.clone(), dispatch: self.dispatch.reform(wrap) }
    }

    pub fn start<J: Job>(&self, job: J, wrap: impl Fn(JobReply<J>) -> A + 'static) -> Task {
        jobs::start(&*self.workers, job, self.dispatch.reform(wrap))
    }

    pub fn callback<T: 'static>(&self, wrap: fn(T) -> A) -> Callback<T> {
        self.dispatch.reform(wrap)
    }

    /// Sends an action after a time, unless the task is dropped.
    pub fn after(&self, milliseconds: u32, action: fn() -> A) -> Task {
        self.clock.after(milliseconds, self.dispatch.reform(move |()| action()))
    }
}

pub struct Store<M: Model>(Rc<Shared<M>>);

struct Shared<M: Model> {
    model: RefCell<M>,
    env: Env<M::Action>,
    onchange: RefCell<Callback<()>>,
}

impl<M: Model> Clone for Store<M> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<M: Model> PartialEq for Store<M> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<M: Model> Store<M> {
    pub fn new(services: &Rc<Services>, make: impl FnOnce(&Env<M::Action>) -> M) -> Self {
        Self(Rc::new_cyclic(|this: &Weak<Shared<M>>| {
            // Weak, so that the model's own jobs do not keep it alive.
            let this = this.clone();
            let dispatch = Callback::from(move |action| {
                if let Some(stored) = this.upgrade() {
                    Self(stored).send(action);
                }
            });
            let env = Env { services: services.clone(), dispatch };
            Shared { model: make(&env).into(), env, onchange: RefCell::default() }
        }))
    }

    pub fn send(&self, action: M::Action) {
        let Shared { model, env, onchange } = &*self.0;
        // After a deletion in another tab the action is for a game that is gone, and would save it.
        if env.shelf.follow_deletion() {
            return env.reload();
        }
        model.borrow_mut().update(action, env);
        onchange.borrow().emit(());
    }

    pub fn state(&self) -> Ref<'_, M> {
        self.0.model.borrow()
    }

    /// Sends actions to the model. It is the same callback every time.
    pub fn dispatch(&self) -> Callback<M::Action> {
        self.0.env.dispatch.clone()
    }

    pub fn watch(&self, onchange: Callback<()>) {
        self.0.onchange.replace(onchange);
    }

    /// Sets up a state that no action leads to.
    #[cfg(test)]
    pub fn change<T>(&self, change: impl FnOnce(&mut M, &Env<M::Action>) -> T) -> T {
        change(&mut self.0.model.borrow_mut(), &self.0.env)
    }
}
