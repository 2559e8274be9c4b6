//! The JSON answer. A long list is written item by item, since a tree of it would take hundreds of
//! bytes an item.

use gridreach_text::escape;
use serde_core::Serialize;
use serde_json::ser::Formatter;
use serde_json::{Serializer, Value};
use std::io::{self, Write};

type WriteValue<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

/// One object, with its keys in the order in which they were added.
#[derive(Default)]
pub struct Json<'a>(Vec<(String, WriteValue<'a>)>);

impl<'a> Json<'a> {
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Serialize + 'a) -> Self {
        self.0.push((key.into(), Box::new(move |sink| write_value(&value, sink))));
        self
    }

    /// Adds a list that may grow with the input.
    #[must_use]
    pub fn with_list(self, key: &str, items: impl IntoIterator<Item: Serialize> + 'a) -> Self {
        let Self(mut fields) = self;
        let write = move |sink: &mut dyn Write| {
            sink.write_all(b"[")?;
            for (index, item) in items.into_iter().enumerate() {
                sink.write_all(if index == 0 { b"" } else { b"," })?;
                write_value(&item, sink)?;
            }
            sink.write_all(b"]")
        };
        fields.push((key.into(), Box::new(write)));
        Self(fields)
    }

    /// Writes the object as one line.
    pub fn write(self, sink: &mut dyn Write) -> io::Result<()> {
        sink.write_all(b"{")?;
        for (index, (key, write)) in self.0.into_iter().enumerate() {
            sink.write_all(if index == 0 { b"" } else { b"," })?;
            write_value(&key, sink)?;
            sink.write_all(b":")?;
            write(sink)?;
        }
        sink.write_all(b"}\n")
    }
}

impl From<Value> for Json<'_> {
    fn from(object: Value) -> Self {
        let Value::Object(fields) = object else { unreachable!("every answer is an object") };
        fields.into_iter().fold(Self::default(), |json, (key, value)| json.with(&key, value))
    }
}

fn write_value(value: &impl Serialize, sink: &mut dyn Write) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(sink, TerminalSafe))?)
}

/// JSON allows DEL, the C1 controls and direction overrides in a string, but a terminal obeys them.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        sink: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut start = 0;
        for (at, active) in text.char_indices().filter(|&(_, c)| escape::acts_on_terminal(c)) {
            write!(sink, "{}\\u{:04x}", &text[start..at], u32::from(active))?;
            start = at + active.len_utf8();
        }
        sink.write_all(&text.as_bytes()[start..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn lists_and_control_characters_read_back_as_they_were() {
        let name = "민\x1b\x7f\u{9b}\u{202e}수";
        let mut bytes = Vec::new();
        let answer = Json::from(json!({"name": name})).with_list("path", [[0, 1], [2, 3]]);
        answer.with_list("none", [0; 0]).write(&mut bytes).unwrap();
        let text = String::from_utf8(bytes).unwrap();
        assert!(!text.trim_end().contains(escape::acts_on_terminal), "{text:?}");
        let expected = json!({"name": name, "path": [[0, 1], [2, 3]], "none": []});
        assert_eq!(serde_json::from_str::<Value>(&text).unwrap(), expected);
    }
}
