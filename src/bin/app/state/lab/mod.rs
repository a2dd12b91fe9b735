//! The lab: a form that describes an experiment, and its run, which goes on behind other screens.

pub mod experiment;
pub mod link;
pub mod run;
#[cfg(test)]
mod tests;

use super::env::next_number;
use super::setup::Setup;
use super::{Effect, Env, Part};
use code_breaker::Strategy;
use experiment::{DEFAULT_GAMES, Fault, Field, Form};
use run::Run;

/// Each worker holds its own tables, so memory sets a limit before the cores do.
const MOST_WORKERS: usize = 16;

#[derive(Default)]
pub struct Lab {
    pub form: Form,
    /// Why the form was refused, and how often, so that each refusal is heard.
    pub refusal: Option<(u32, Fault)>,
    /// What is wrong with the link that was opened.
    pub damage: Option<Fault>,
    pub run: Option<Run>,
    /// Whether the browser let the link be copied.
    pub copied: Option<bool>,
    /// The link of the run, or before there is one, of the form as it was opened.
    link: String,
    cores: usize,
}

#[derive(Clone, Debug)]
pub enum LabAction {
    /// The device has so many.
    Cores(usize),
    Edit(Field, String),
    Choose(Strategy, bool),
    PossibleOnly(bool),
    EverySecret(bool),
    Run,
    /// Take up the offer of a sample in place of every secret.
    Sample,
    Stop,
    CopyLink,
    Copied(bool),
    DismissDamage,
}

impl Lab {
    pub fn link(&self) -> String {
        if self.link.is_empty() { "#/lab".to_owned() } else { self.link.clone() }
    }

    /// Fills the form from a link, and tells whether that asked for too many colours. It starts
    /// nothing, and a link that is empty or damaged changes nothing.
    pub fn open(&mut self, query: &str, env: &mut Env) -> bool {
        self.damage = None;
        let mut capped = false;
        if !query.is_empty() || self.link.is_empty() {
            let read = link::parse(query).and_then(|(mut form, colours_capped)| {
                capped = colours_capped;
                form.fill_seed(&mut env.dice);
                Ok((link::write(&form.experiment()?), form))
            });
            match read {
                Ok((link, _)) if link == self.link => {}
                Ok((link, form)) => {
                    self.update(LabAction::Stop, env);
                    *self = Self { form, link, cores: self.cores, ..Self::default() };
                }
                Err(fault) => {
                    self.damage = Some(fault);
                    return false;
                }
            }
        }
        env.effects.push(Effect::SetLink(self.link()));
        capped
    }

    pub fn set_rules(&mut self, setup: Setup) {
        self.form.setup = setup;
        self.refusal = None;
    }

    pub fn update(&mut self, action: LabAction, env: &mut Env) {
        let times = next_number(&self.refusal.take());
        match action {
            LabAction::Cores(cores) => self.cores = cores,
            LabAction::Edit(field, text) => self.form.texts[field as usize] = text,
            LabAction::Choose(strategy, chosen) => self.form.choose(strategy, chosen),
            LabAction::PossibleOnly(only) => self.form.possible_only = only,
            LabAction::EverySecret(all) => self.form.every_secret = all,
            LabAction::Run => self.start(times, env),
            LabAction::Sample => {
                self.form.every_secret = false;
                self.form.texts[Field::Games as usize] = DEFAULT_GAMES.to_string();
                self.start(times, env);
            }
            LabAction::Stop => self.run.iter_mut().for_each(|run| run.stop(env)),
            LabAction::CopyLink => {
                self.open("", env);
                env.effects.push(Effect::Copy(env.host.site() + &self.link()));
            }
            LabAction::Copied(copied) => self.copied = Some(copied),
            LabAction::DismissDamage => {
                self.open("", env);
            }
        }
    }

    fn start(&mut self, times: u32, env: &mut Env) {
        self.form.fill_seed(&mut env.dice);
        // One core is left for the page and its hints.
        let workers = self.cores.saturating_sub(1).clamp(1, MOST_WORKERS);
        match self.form.experiment().and_then(|experiment| Run::new(experiment, workers)) {
            Ok(mut run) => {
                self.update(LabAction::Stop, env);
                run.advance(env);
                self.link = link::write(&run.experiment);
                (self.run, self.damage, self.copied) = (Some(run), None, None);
                env.effects.push(Effect::SetLink(self.link()));
                env.effects.push(Effect::Reveal(Part::Results));
            }
            Err(fault) => self.refusal = Some((times, fault)),
        }
    }
}
