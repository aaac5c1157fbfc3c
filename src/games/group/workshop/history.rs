//! The level as it is, and as it was after each edit.

use std::rc::Rc;

use crate::games::group::rules::Level;

const MAX_UNDOS: usize = 200;

pub struct History {
    levels: Vec<Rc<Level>>,
    now: usize,
    /// What the last edit was to, such as a field being typed in.
    subject: Option<String>,
}

impl History {
    pub fn new(level: Rc<Level>) -> Self {
        Self { levels: vec![level], now: 0, subject: None }
    }

    pub fn level(&self) -> &Rc<Level> {
        &self.levels[self.now]
    }

    /// A run of edits to one `subject` is undone as one.
    pub fn record(&mut self, level: Rc<Level>, subject: Option<&str>) {
        let goes_on = subject.is_some() && subject == self.subject.as_deref();
        self.levels.truncate(self.now + usize::from(!goes_on));
        self.levels.push(level);
        self.levels.drain(..self.levels.len().saturating_sub(MAX_UNDOS + 1));
        self.now = self.levels.len() - 1;
        self.subject = subject.map(String::from);
    }

    /// Changes the level at every point of its history, so that no undo takes the change back.
    pub fn amend(&mut self, change: impl Fn(&mut Level)) {
        self.levels.iter_mut().for_each(|level| change(Rc::make_mut(level)));
    }

    pub fn can_undo(&self) -> bool {
        self.now > 0
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.levels.len()
    }

    pub fn undo(&mut self) {
        self.now = self.now.saturating_sub(1);
        self.subject = None;
    }

    pub fn redo(&mut self) {
        self.now += usize::from(self.can_redo());
        self.subject = None;
    }
}
