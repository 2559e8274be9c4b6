//! From a source file to a program that can be run. A source is copied into a scratch folder as
//! UTF-8 and under a name of ours, so neither its encoding nor its name ever reaches a tool.

mod cache;
mod csharp;
mod executable;
mod input_names;
mod java;
mod native;
mod scripts;
mod toolchains;
mod workshop;

pub(crate) use executable::Executable;
pub use toolchains::is_source;
pub(crate) use toolchains::language_of_runtime;
pub(crate) use workshop::{Recipe, Unbuilt};

use crate::confine::Confinement;
use crate::files::read_text;
use crate::process::Seat;
use gridreach::Control;
use gridreach_judge::{Language, Phrase};
use gridreach_text::encoding::Encoding;
use gridreach_text::{Error, Result};
use std::path::{Path, PathBuf};
use toolchains::Toolchain;
use workshop::{Workshop, find_tool};

/// A source file, read.
pub(crate) struct Source<'a> {
    pub text: String,
    path: &'a Path,
    toolchain: &'static Toolchain,
}

/// Where and how a build takes place.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    /// A folder that does not exist yet, and that outlives the program.
    pub folder: &'a Path,
    pub confinement: Option<Confinement>,
    pub control: &'a Control,
}

/// What a compiler has made of a source.
struct Compiled {
    products: PathBuf,
    copy: PathBuf,
    note: Option<Phrase>,
}

impl<'a> Source<'a> {
    pub fn read(path: &'a Path, encoding: Option<Encoding>) -> Result<Self> {
        Ok(Self { toolchain: Toolchain::of_source(path)?, text: read_text(path, encoding)?, path })
    }

    pub fn language(&self) -> Language {
        self.toolchain.language
    }

    /// The program, and what the user should know of its build.
    pub fn build(
        &self,
        recipe: &Recipe,
        site: Site,
    ) -> Result<(Executable, Option<Phrase>), Unbuilt> {
        let tool = self.find_tool()?;
        let Compiled { products, copy, note } = self.compile(&tool, recipe, site)?;
        Ok((self.executable(&products, &copy, &tool)?, note))
    }

    /// The same, through the cache, for a program that later checks will need again.
    pub fn build_cached(&self, recipe: &Recipe, site: Site) -> Result<Executable, Unbuilt> {
        let tool = self.find_tool()?;
        // A script is quick to build, and which interpreter a version manager picks may change.
        let is_script = matches!(self.language(), Language::Python | Language::JavaScript);
        let entry = cache::Entry::of(&self.text, self.path, recipe, &tool).filter(|_| !is_script);
        if let Some(products) = entry.as_ref().and_then(cache::Entry::find) {
            return Ok(self.executable(products, Path::new(""), &tool)?);
        }
        let Compiled { products, copy, .. } = self.compile(&tool, recipe, site)?;
        let _ = entry.map(|entry| entry.store(&products));
        Ok(self.executable(&products, &copy, &tool)?)
    }

    fn find_tool(&self) -> Result<PathBuf> {
        find_tool(self.language().name(), self.toolchain.tools, self.toolchain.install)
    }

    fn executable(&self, products: &Path, copy: &Path, tool: &Path) -> Result<Executable> {
        Ok(Executable {
            launch: (self.toolchain.launch)(products, tool)?,
            input_names: input_names::input_names(&self.text),
            names: Some((copy.display().to_string(), self.path.display().to_string())),
        })
    }

    /// Confinement cannot be undone, so a build gets a thread of its own.
    fn compile(&self, tool: &Path, recipe: &Recipe, site: Site) -> Result<Compiled, Unbuilt> {
        let work = || {
            let seat = Seat::new(site.folder)?;
            let products = site.folder.join("products");
            std::fs::create_dir(&products)
                .map_err(|error| Error::from(error).in_file(products.display()))?;
            site.confinement.map_or(Ok(()), |confinement| confinement.enter(site.folder))?;
            self.compile_in(Workshop {
                text: self.text.clone(),
                original: self.path,
                recipe,
                tool,
                seat,
                is_confined: site.confinement.is_some(),
                control: site.control,
                products,
                copy: PathBuf::new(),
                note: None,
            })
        };
        std::thread::scope(|scope| {
            let thread =
                std::thread::Builder::new().spawn_scoped(scope, work).map_err(Error::from)?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    fn compile_in(&self, mut workshop: Workshop) -> Result<Compiled, Unbuilt> {
        let message = match (self.toolchain.compile)(&mut workshop) {
            Ok(()) => {
                let Workshop { products, copy, note, .. } = workshop;
                return Ok(Compiled { products, copy, note });
            }
            Err(Unbuilt::Rejected(message)) => message,
            Err(failed) => return Err(failed),
        };
        let message =
            message.replace(&*workshop.copy.to_string_lossy(), &self.path.to_string_lossy());
        // The tool may be a stub, or half installed, and that is no fault of the source.
        workshop.text = self.toolchain.trivial_source.into();
        match (self.toolchain.compile)(&mut workshop) {
            Ok(()) => Err(Unbuilt::Rejected(message)),
            Err(Unbuilt::Rejected(said)) => {
                let said = said.lines().next().unwrap_or_default();
                let cause = format!("this tool cannot build even an empty program: {said}");
                let help = format!("install {}", self.toolchain.install);
                Err(Error::new(cause).in_file(workshop.tool.display()).with_help(help).into())
            }
            Err(failed) => Err(failed),
        }
    }
}
