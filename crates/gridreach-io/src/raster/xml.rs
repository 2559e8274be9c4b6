//! The small XML documents that describe an image, as a flat list of elements.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

pub struct Element {
    /// Without its namespace.
    pub name: String,
    /// How many elements it lies in.
    pub depth: usize,
    attributes: Vec<(String, String)>,
    pub text: String,
}

impl Element {
    fn of(start: &BytesStart, depth: usize) -> Option<Self> {
        let attributes = start
            .attributes()
            .with_checks(false)
            .map(|attribute| {
                let attribute = attribute.ok()?;
                let value = attribute.normalized_value(XmlVersion::Explicit1_0).ok()?;
                Some((attribute.key.as_ref().to_owned(), value.into_owned()))
            })
            .collect::<Option<_>>()?;
        Some(Self {
            name: start.local_name().as_ref().into(),
            depth,
            attributes,
            text: String::new(),
        })
    }

    pub fn attribute(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == key).map(|(_, value)| &**value)
    }

    pub fn number<T: std::str::FromStr>(&self, key: &str) -> Option<T> {
        self.attribute(key)?.trim().parse().ok()
    }
}

/// Every element in the order of its start tag; `None` unless the document is well formed.
pub fn elements(document: &str) -> Option<Vec<Element>> {
    let (mut reader, mut elements, mut open) = (Reader::from_str(document), Vec::new(), Vec::new());
    loop {
        let text = match reader.read_event().ok()? {
            Event::Start(start) => {
                elements.push(Element::of(&start, open.len())?);
                open.push(elements.len() - 1);
                continue;
            }
            Event::Empty(start) => {
                elements.push(Element::of(&start, open.len())?);
                continue;
            }
            Event::End(_) => {
                open.pop();
                continue;
            }
            Event::Text(text) => text.to_string(),
            Event::GeneralRef(name) => {
                quick_xml::escape::unescape(&format!("&{};", &*name)).ok()?.into_owned()
            }
            Event::Eof => return open.is_empty().then_some(elements),
            _ => continue,
        };
        if let Some(&index) = open.last() {
            elements[index].text += &text;
        }
    }
}

/// The first element that passes `test`, and all that lie in it.
pub fn find(
    elements: &[Element],
    test: impl Fn(&Element) -> bool,
) -> Option<(&Element, &[Element])> {
    let (found, rest) = elements[elements.iter().position(test)?..].split_first()?;
    Some((found, &rest[..rest.iter().take_while(|inner| inner.depth > found.depth).count()]))
}
