//! From texts to a [`Program`]: the library first, then the reader's files.

use super::check::Checked;
use super::machine::Program;
use super::survey::{self, Reading, Survey};
use super::syntax::{File, Tree};
use super::{api, limits, problems};
use crate::error::{Error, Result};
use std::rc::Rc;

/// A pass of the survey goes through this many nodes in the time that checking takes for one.
const SURVEY_SPEED: usize = 4;

/// One script's text.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// What errors and scenes call it.
    pub name: &'a str,
    /// A C# file, or a fragment of one.
    pub text: &'a str,
}

/// Compiles scripts, each of which sees the others' classes. The error is the first one found.
pub fn compile(sources: &[Source]) -> Result<Rc<Program>> {
    compile_without(sources, &[])
}

/// Likewise, as if the classes of these names had not been pasted.
pub fn compile_without(sources: &[Source], left_out: &[&str]) -> Result<Rc<Program>> {
    let mut compilation = Compilation::new(sources, left_out)?;
    loop {
        match compilation.advance()?.0 {
            Compilation::Done(program) => return Ok(program),
            next => compilation = next,
        }
    }
}

/// Compiling a file, a function or a pass at a time, so that a page can answer between them.
pub enum Compilation {
    /// With the files that are still to be parsed.
    Parsing(Box<Tree>, std::vec::IntoIter<File>),
    /// With the number of the next function.
    Checking(Box<Checked>, usize),
    /// With the number of the next pass.
    Surveying(Box<(Checked, Survey)>, usize),
    Done(Rc<Program>),
}

impl Compilation {
    pub fn new(sources: &[Source], left_out: &[&str]) -> Result<Self> {
        // Here and in `advance`, so that the linker leaves the compiler out.
        if cfg!(feature = "precompiled") {
            return Err(Error::not_loaded());
        }
        let mut tree = api::parse()?;
        tree.left_out = left_out.iter().map(|&name| name.into()).collect();
        let files = sources.iter().map(|&Source { name, text }| File {
            name: name.into(),
            text: text.into(),
            library: false,
        });
        let files: Vec<File> = files.collect();
        Ok(Self::Parsing(Box::new(tree), files.into_iter()))
    }

    /// Does the next part, and says about how many nodes or operations that went through.
    pub fn advance(self) -> Result<(Self, usize)> {
        Ok(match self {
            _ if cfg!(feature = "precompiled") => return Err(Error::not_loaded()),
            Self::Parsing(mut tree, mut files) => match files.next() {
                Some(file) => {
                    let before = tree.nodes.len();
                    tree.add(within_limit(file)?)?;
                    let count = tree.nodes.len() - before;
                    (Self::Parsing(tree, files), count)
                }
                None => {
                    tree.instantiate_generics()?;
                    let count = tree.own_nodes.len();
                    let checked = Checked::declare(*tree, api::native)?;
                    (Self::Checking(Box::new(checked), 0), count)
                }
            },
            Self::Checking(mut checked, next) => match checked.compile(next, api::native)? {
                Some(count) => (Self::Checking(checked, next + 1), count),
                None => {
                    let parts = (checked.finish(api::native), Survey::default());
                    (Self::Surveying(Box::new(parts), 0), 0)
                }
            },
            Self::Surveying(mut parts, next) => match survey::PASSES.get(next) {
                Some(pass) => {
                    pass(&Reading::new(&parts.0), &mut parts.1);
                    let count = parts.0.tree.own_nodes.len() / SURVEY_SPEED;
                    (Self::Surveying(parts, next + 1), count)
                }
                None => {
                    let (checked, survey) = *parts;
                    let count = checked.members.len();
                    let sources = checked.tree.files.iter().filter(|file| !file.library);
                    let names = sources.map(|file| file.name.clone()).collect();
                    let program = Program::new(
                        checked.code.clone(),
                        names,
                        survey,
                        api::call,
                        #[cfg(feature = "analysis")]
                        checked,
                    );
                    (Self::Done(Rc::new(program)), count)
                }
            },
            done => (done, 0),
        })
    }
}

fn within_limit(file: File) -> Result<File> {
    if file.text.len() <= limits::SCRIPT_BYTES {
        return Ok(file);
    }
    let error = problems::TOO_LONG.with(&[&(limits::SCRIPT_BYTES >> 10)]);
    Err(error.in_script(&*file.name).at(1, 1))
}
