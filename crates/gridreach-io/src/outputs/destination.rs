//! What the name of an output stands for.

use gridreach_text::{Error, Result};
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf, Prefix};

/// Linux follows no more links than this either.
const MAX_LINKS: usize = 40;

#[derive(PartialEq)]
pub enum Destination {
    StandardOutput,
    /// A descriptor that the shell opened, named as `/dev/fd/3`, say. A file behind it may be a log
    /// that is being added to, so it is neither replaced nor opened anew.
    #[cfg(unix)]
    Descriptor(std::os::fd::RawFd),
    /// A pipe or a device, which a rename cannot replace.
    Device(PathBuf),
    /// The absolute place of a regular file, which need not exist.
    File(PathBuf),
}

impl Destination {
    /// Follows symbolic links one at a time, since the last may dangle or stand for a descriptor.
    pub fn of(name: &Path) -> Result<Self> {
        if name == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        if let Some(device) = windows_device(name) {
            return Ok(Self::Device(device));
        }
        if name.is_dir() || name.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(Error::new("this is a folder, not a file").with_help("choose another name"));
        }
        let mut path = name.to_path_buf();
        for _ in 0..MAX_LINKS {
            let folder = folder_of(&path);
            let folder = folder.canonicalize().map_err(|error| {
                unwritable_folder(folder, &error).with_help("create the folder first")
            })?;
            let place = folder.join(path.file_name().unwrap_or_default());
            #[cfg(unix)]
            if let Some(number) = descriptor_at(&place) {
                return Ok(if number == 1 {
                    Self::StandardOutput
                } else {
                    Self::Descriptor(number)
                });
            }
            match fs::read_link(&place) {
                Ok(target) => path = folder.join(target),
                Err(_) if fs::metadata(&place).is_ok_and(|file| !file.is_file()) => {
                    return Ok(Self::Device(place));
                }
                Err(_) => return Ok(Self::File(place)),
            }
        }
        Err(Error::new("this symbolic link leads round in a circle")
            .with_help("choose another name"))
    }
}

/// On Windows a name such as `NUL` is a device, but joined to a canonical folder it becomes a file
/// that most programs cannot remove.
fn windows_device(name: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(name).ok()?;
    let Component::Prefix(prefix) = path.components().next()? else { return None };
    matches!(prefix.kind(), Prefix::DeviceNS(_)).then_some(path)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

pub fn unwritable_folder(folder: &Path, error: &io::Error) -> Error {
    Error::new(format!("cannot write into the folder {}: {error}", folder.display()))
        .of_kind(gridreach_text::Kind::System(error.kind()))
}

/// Refuses a file that could not be opened for writing, since a rename would replace it regardless.
pub fn expect_replaceable(place: &Path) -> Result<()> {
    match fs::metadata(place) {
        Ok(file) if file.permissions().readonly() => Err(Error::new("this file is read-only")
            .with_help("choose another name, or make the file writable")),
        Ok(_) => Ok(File::options().write(true).open(place).map(drop)?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error.into()),
    }
}

/// The number of the open descriptor that `place` names.
#[cfg(unix)]
fn descriptor_at(place: &Path) -> Option<std::os::fd::RawFd> {
    let number = place.file_name()?.to_str()?.parse().ok()?;
    let descriptors = Path::new("/dev/fd").canonicalize().ok()?;
    (folder_of(place) == descriptors && place.symlink_metadata().is_ok()).then_some(number)
}

/// A second handle on a descriptor, which shares its position in the file.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn duplicate(number: std::os::fd::RawFd) -> io::Result<File> {
    // SAFETY: `Destination::of` saw that the descriptor is open, and it is only duplicated here.
    let borrowed = unsafe { std::os::fd::BorrowedFd::borrow_raw(number) };
    borrowed.try_clone_to_owned().map(File::from)
}
