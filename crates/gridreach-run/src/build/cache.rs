//! Keeps the builds of a problem's programs between checks, since each takes seconds. The cache is
//! a convenience: where it cannot be written, everything is built again.

use super::workshop::Recipe;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

/// A build that has not been used for this long is removed when another is stored. A longer life
/// saves compiles and takes more disk.
const LIFETIME: Duration = Duration::from_secs(30 * 24 * 3600);

/// The file in each entry whose time says when it was last used.
const STAMP: &str = "last-used";

/// The place in the cache for one build.
pub(super) struct Entry(PathBuf);

impl Entry {
    /// Whatever goes into a build decides its place.
    pub fn of(text: &str, original: &Path, recipe: &Recipe, tool: &Path) -> Option<Self> {
        let mut hasher = DefaultHasher::new();
        let compiler = (tool, fs::metadata(tool).ok()?.modified().ok());
        (env!("CARGO_PKG_VERSION"), compiler, text, &recipe.standard, recipe.is_light)
            .hash(&mut hasher);
        let folders: Vec<_> =
            original.parent().into_iter().chain(recipe.testlib.as_deref()).collect();
        local_headers(text, &folders).hash(&mut hasher);
        Some(Self(root()?.join(format!("{:016x}", hasher.finish()))))
    }

    /// The folder of products, if this build has been stored.
    pub fn find(&self) -> Option<&Path> {
        fs::write(self.0.join(STAMP), "used").ok().map(|()| &*self.0)
    }

    /// Another check sees all of an entry or none of it.
    pub fn store(&self, products: &Path) -> io::Result<()> {
        let root = self.0.parent().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(root)?;
        for entry in root.read_dir()?.flatten().map(|entry| entry.path()) {
            let used = entry.join(STAMP).metadata().and_then(|stamp| stamp.modified());
            if used.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LIFETIME)) {
                let _ = fs::remove_dir_all(entry);
            }
        }
        let draft = tempfile::tempdir_in(root)?;
        fs::write(draft.path().join(STAMP), "used")?;
        copy_contents(products, draft.path())?;
        fs::rename(draft.path(), &self.0)
    }
}

fn root() -> Option<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let of_the_system = || match env::consts::OS {
        "windows" => variable("LOCALAPPDATA"),
        "macos" => Some(env::home_dir()?.join("Library/Caches")),
        _ => variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache"))),
    };
    let root = variable("GRIDREACH_CACHE").or_else(|| Some(of_the_system()?.join("gridreach")))?;
    std::path::absolute(root.join("builds")).ok()
}

/// The texts of the headers that a source takes from `folders`, directly or through one another. As
/// in a compiler, a header's own folder comes first for those that it includes.
fn local_headers(source: &str, folders: &[&Path]) -> Vec<String> {
    let (mut headers, mut seen) = (Vec::new(), HashSet::new());
    let mut unread = vec![(source.to_owned(), None::<PathBuf>)];
    while let Some((text, own_folder)) = unread.pop() {
        let includes = text.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
        let includes = includes.filter_map(|line| line.trim_start().strip_prefix("include"));
        for name in includes.filter_map(|rest| rest.split(['"', '<', '>']).nth(1)) {
            let mut places = own_folder.as_deref().into_iter().chain(folders.iter().copied());
            if let Some(path) = places.find_map(|folder| folder.join(name).canonicalize().ok())
                && seen.insert(path.clone())
                && let Ok(header) = crate::files::read_text(&path, None)
            {
                headers.push(header.clone());
                unread.push((header, path.parent().map(PathBuf::from)));
            }
        }
    }
    headers
}

fn copy_contents(from: &Path, to: &Path) -> io::Result<()> {
    let mut folders = vec![(from.to_owned(), to.to_owned())];
    while let Some((from, to)) = folders.pop() {
        for entry in from.read_dir()? {
            let entry = entry?;
            let copy = to.join(entry.file_name());
            if entry.file_type()?.is_dir() {
                fs::create_dir(&copy)?;
                folders.push((entry.path(), copy));
            } else {
                fs::copy(entry.path(), copy)?;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_includes_from_its_own_folder() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("lib")).unwrap();
        let outer = "#include \"inner.h\"\n#include \"../lib/outer.h\"";
        for (name, text) in [("lib/outer.h", outer), ("lib/inner.h", "near"), ("inner.h", "far")] {
            fs::write(root.path().join(name), text).unwrap();
        }
        assert_eq!(local_headers("#include \"lib/outer.h\"", &[root.path()]), [outer, "near"]);
    }
}
