//! Takes one student through the exam. The mark comes first, and diagnosis cannot change it.

use std::io;
use std::time::Duration;

use super::best_copy;
use super::copies::ProgramCopy;
use super::download::Student;
use super::exam::Exam;
use super::language::Language;
use super::mark::Mark;
use super::not_run::NotRun;
use super::outcome::{Outcome, Sitting};
use super::workshop::Workshop;
use crate::check::{Case, Failure, Feed, Program, Runner, Stage, Timing, Trial, Verdict, diagnose};
use crate::process::{End, Folder, Limits, Process, Run};
use crate::realm::Realm;

pub(crate) struct Examiner {
    pub language: Language,
    pub workshop: Workshop,
    pub exam: Exam,
    /// These are run only to test a guess at the mistake.
    pub witnesses: Vec<Case>,
    /// The text of `--match`.
    pub wanted: String,
    pub limits: Limits,
}

pub(crate) enum Doing<'a> {
    Building,
    Running(Stage, &'a Realm),
}

impl Examiner {
    /// Whatever a student has sent, it has an outcome.
    pub(crate) fn grade(&self, student: &Student, tell: &dyn Fn(Doing<'_>)) -> Outcome {
        best_copy::outcome(student, &self.language, |copy| {
            let mut notes = Vec::new();
            let result = self.build_and_sit(copy, &mut notes, tell);
            Outcome::new(result, copy.file.upload, notes)
        })
    }

    fn build_and_sit(
        &self,
        copy: &ProgramCopy<'_>,
        notes: &mut Vec<String>,
        tell: &dyn Fn(Doing<'_>),
    ) -> Result<Sitting, NotRun> {
        tell(Doing::Building);
        let folder = Folder::new()?;
        let workshop = &self.workshop;
        let command = self.language.build(copy, workshop, folder.path(), notes)?;
        let mut candidate = Candidate {
            process: workshop.program(&command, folder.path(), &self.wanted, self.limits)?,
            language: &self.language,
        };
        let mut runner = Runner {
            program: &mut candidate,
            limits: self.limits,
            tell: &mut |stage, realm| tell(Doing::Running(stage, realm)),
        };
        let mut sitting = self.sit(&mut runner)?;
        sitting.diagnosis = self.diagnosis(&mut runner, &sitting.trials);
        sitting.timing = timing(&mut runner, &sitting);
        Ok(sitting)
    }

    fn sit(&self, runner: &mut Runner<'_>) -> Result<Sitting, NotRun> {
        let trials = runner.trials(self.exam.cases())?;
        let gave_up = |it: &&Trial| matches!(it.verdict, Verdict::Crash | Verdict::NoAnswer);
        let mut unanswered = trials.iter().filter(gave_up);
        if let Some(denial) = unanswered.find_map(|it| self.workshop.denial(&it.run)) {
            return Err(NotRun::Denied(denial));
        }
        let passes = Vec::from_iter(trials.iter().map(|it| it.verdict == Verdict::Pass));
        Ok(Sitting {
            mark: Mark::of(&self.exam, &passes),
            trials,
            diagnosis: None,
            timing: Timing::NotTaken,
        })
    }

    /// A program that was stopped at a limit is not run again: that takes long, and tells little.
    fn diagnosis(&self, runner: &mut Runner<'_>, trials: &[Trial]) -> Option<Failure> {
        let index = trials.iter().position(|it| it.verdict != Verdict::Pass)?;
        let has_ended = matches!(trials[index].run.end, End::Success | End::Failure(_));
        has_ended.then(|| diagnose(runner, trials, index, &self.witnesses).ok())?
    }
}

/// Of a program that is right on the large cases, as far as it gets.
fn timing(runner: &mut Runner<'_>, sitting: &Sitting) -> Timing {
    let ended = || {
        sitting
            .large_trials()
            .filter(|it| it.verdict != Verdict::Timeout)
    };
    if ended().all(|it| it.verdict == Verdict::Pass) {
        Timing::measure(runner, ended()).unwrap_or(Timing::NotMeasured)
    } else {
        Timing::NotTaken
    }
}

/// A student's program, whose language may know better how a run has ended.
struct Candidate<'a> {
    process: Process,
    language: &'a Language,
}

impl Program for Candidate<'_> {
    fn run(&mut self, realm: &Realm, feed: Feed, time_limit: Duration) -> io::Result<Run> {
        let mut run = self.process.run(realm, feed, time_limit)?;
        if self.language.ran_out_of_memory(&run) {
            run.end = End::OutOfMemory;
        }
        Ok(run)
    }
}
