//! The YAML file of a ROS map, which names an image and says how to read it.

use crate::input::Input;
use gridreach_text::{Error, Result, escape};
use std::path::{Path, PathBuf};
use yaml_rust2::parser::{Event, Parser};

/// The keys of the file's top level, each with its one value or the items of its list.
pub struct MapFile(Vec<(String, Vec<String>)>);

/// The image that `path` names, if it is the file of a ROS map.
pub fn image_beside(path: &Path) -> Option<PathBuf> {
    let extension = path.extension()?.to_ascii_lowercase();
    let is_map = (extension == "yaml" || extension == "yml") && path.is_file();
    let input = is_map.then(|| Input::open(path).ok())??;
    MapFile::parse(&input.text().ok()?).ok()?.image(path).ok()
}

impl MapFile {
    pub fn parse(text: &str) -> Result<Self> {
        // Parsing events instead of building a tree keeps deep nesting and aliases from exhausting
        // memory.
        let (mut parser, mut entries) =
            (Parser::new_from_str(text), Vec::<(String, Vec<_>)>::new());
        let (mut depth, mut wants_key) = (0, true);
        loop {
            let (event, place) = parser.next_token().map_err(|error| {
                Error::new(format!("this is not YAML: {}", error.info()))
                    .at_line(error.marker().line())
            })?;
            match event {
                Event::DocumentEnd | Event::StreamEnd => return Ok(Self(entries)),
                Event::MappingStart(..) | Event::SequenceStart(..) => depth += 1,
                Event::MappingEnd | Event::SequenceEnd => {
                    depth -= 1;
                    wants_key = depth == 1;
                }
                Event::Scalar(key, ..) if depth == 1 && wants_key => {
                    if KEYS.contains(&&*key) && entries.iter().any(|entry| entry.0 == key) {
                        return Err(
                            Error::new(format!("`{key}` is given twice")).at_line(place.line())
                        );
                    }
                    entries.push((key, Vec::new()));
                    wants_key = false;
                }
                Event::Scalar(value, ..) => {
                    entries.last_mut().into_iter().for_each(|entry| entry.1.push(value.clone()));
                    wants_key = depth == 1;
                }
                Event::Alias(_) => wants_key = depth == 1,
                _ => {}
            }
        }
    }

    /// The image, whose name is relative to the folder of the YAML `file`.
    pub fn image(&self, file: &Path) -> Result<PathBuf> {
        let name =
            self.word("image").filter(|name| !name.is_empty()).ok_or_else(|| lacks("image"))?;
        // The folder is always given, so that an image called `-` is not taken for standard input.
        let folder = file.parent().filter(|folder| *folder != Path::new(""));
        Ok(folder.unwrap_or(Path::new(".")).join(name))
    }

    /// The one value of a key.
    pub fn word(&self, key: &str) -> Option<&str> {
        self.values(key)?.first().map(String::as_str)
    }

    /// The `N` finite numbers of a key that the file must have.
    pub fn numbers<const N: usize>(&self, key: &str) -> Result<[f64; N]> {
        let values = self.values(key).ok_or_else(|| lacks(key))?;
        let number = |text: &String| text.parse().ok().filter(|number: &f64| number.is_finite());
        let numbers: Option<Vec<_>> = values.iter().map(number).collect();
        numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| {
            let wanted = if N == 1 { "a number".into() } else { format!("a list of {N} numbers") };
            Error::new(format!(
                "`{key}` must be {wanted}, not {}",
                escape::quoted(&values.join(", "))
            ))
        })
    }

    fn values(&self, key: &str) -> Option<&[String]> {
        self.0.iter().find(|entry| entry.0 == key).map(|entry| &entry.1[..])
    }
}

const KEYS: [&str; 7] =
    ["image", "resolution", "origin", "negate", "occupied_thresh", "free_thresh", "mode"];

fn lacks(key: &str) -> Error {
    Error::new(format!("a YAML file is read as a ROS map, and this one has no `{key}`"))
        .with_help("a ROS map has image, resolution, origin, occupied_thresh and free_thresh")
}
