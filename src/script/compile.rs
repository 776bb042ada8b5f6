//! From texts to a [`Program`]: the library first, then the reader's files.

use super::check::Checked;
use super::machine::Program;
use super::syntax::{File, Tree};
use super::{api, limits, problems};
use crate::error::Result;
use std::rc::Rc;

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

/// Compiling a file or a function at a time, so that a page can answer between them.
pub enum Compilation {
    /// With the files that are still to be parsed.
    Parsing(Box<Tree>, std::vec::IntoIter<File>),
    /// With the number of the next function.
    Checking(Box<Checked>, usize),
    Done(Rc<Program>),
}

impl Compilation {
    pub fn new(sources: &[Source], left_out: &[&str]) -> Result<Self> {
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
                    let count = checked.tree.own_nodes.len();
                    let program = Program::new(checked.finish(api::native), api::call);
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
