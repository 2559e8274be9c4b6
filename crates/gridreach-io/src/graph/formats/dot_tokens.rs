//! The words and marks of Graphviz's DOT language (<https://graphviz.org/doc/info/lang.html>).

use super::builder::Way;
use gridreach_text::escape::quoted;
use gridreach_text::lines::{first_line, line_at};
use gridreach_text::{Error, Result};
use memchr::{memchr2, memchr2_iter};
use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keyword {
    Strict,
    Graph,
    Digraph,
    Subgraph,
    Node,
    Edge,
}

const KEYWORDS: [(&str, Keyword); 6] = [
    ("strict", Keyword::Strict),
    ("graph", Keyword::Graph),
    ("digraph", Keyword::Digraph),
    ("subgraph", Keyword::Subgraph),
    ("node", Keyword::Node),
    ("edge", Keyword::Edge),
];

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Token<'t> {
    /// A word, a number, or a string without its quotes or angle brackets.
    Id(Cow<'t, str>),
    Keyword(Keyword),
    /// `->` or `--`.
    Link(Way),
    /// One of `{ } [ ] = ; , :`.
    Mark(u8),
    End,
}

/// The tokens of a text, of which the next is always in view.
pub(super) struct Tokens<'t> {
    text: &'t str,
    pub next: Token<'t>,
    /// Where `next` starts, and where it ends.
    pub start: usize,
    end: usize,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str) -> Result<Self> {
        let mut tokens = Self { text, next: Token::End, start: 0, end: 0 };
        tokens.take()?;
        Ok(tokens)
    }

    pub fn take(&mut self) -> Result<Token<'t>> {
        let next = self.scan()?;
        Ok(std::mem::replace(&mut self.next, next))
    }

    /// Takes the next token if it is `token`.
    pub fn skip(&mut self, token: Token) -> Result<bool> {
        Ok(self.next == token && self.take().map(|_| true)?)
    }

    /// Takes the next token if it is an id.
    pub fn id(&mut self) -> Result<Option<Cow<'t, str>>> {
        let Token::Id(id) = &mut self.next else { return Ok(None) };
        let id = std::mem::take(id);
        self.take().map(|_| Some(id))
    }

    pub fn expect_id(&mut self, what: &str) -> Result<Cow<'t, str>> {
        self.id()?.ok_or_else(|| self.expected(what))
    }

    pub fn expected(&self, what: &str) -> Error {
        let found = match self.next {
            Token::End => "the file ends".into(),
            _ => format!("found {}", quoted(&self.text[self.start..self.end])),
        };
        self.error(format!("expected {what}, but {found}"))
    }

    /// An error at the next token.
    pub fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(cause).at_line(self.line(self.start))
    }

    pub fn line(&self, offset: usize) -> usize {
        line_at(self.text, offset.min(self.text.trim_end().len()))
    }

    fn scan(&mut self) -> Result<Token<'t>> {
        self.skip_blanks()?;
        self.start = self.end;
        let rest = &self.text[self.start..];
        let (len, token) = match rest.as_bytes() {
            [] => (0, Token::End),
            [mark @ (b'{' | b'}' | b'[' | b']' | b'=' | b';' | b',' | b':'), ..] => {
                (1, Token::Mark(*mark))
            }
            [b'-', b'>', ..] => (2, Token::Link(Way::Directed)),
            [b'-', b'-', ..] => (2, Token::Link(Way::Undirected)),
            [b'"', ..] => return self.joined_strings().map(Token::Id),
            [b'<', ..] => self.html(rest)?,
            _ => self.word(rest)?,
        };
        self.end += len;
        Ok(token)
    }

    fn skip_blanks(&mut self) -> Result<()> {
        loop {
            let rest = self.text[self.end..].trim_start();
            self.end = self.text.len() - rest.len();
            self.end += match rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] => first_line(rest).0.len(),
                [b'/', b'*', ..] => {
                    4 + rest[2..].find("*/").ok_or_else(|| self.unclosed("comment"))?
                }
                _ => return Ok(()),
            };
        }
    }

    fn word(&self, rest: &'t str) -> Result<(usize, Token<'t>)> {
        let is_part =
            |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | 128..);
        let sign = usize::from(rest.starts_with('-'));
        let len = sign + rest.bytes().skip(sign).take_while(is_part).count();
        let (word, unsigned) = (&rest[..len], &rest[sign..len]);
        let is_number = || {
            let digits = unsigned.bytes().filter(u8::is_ascii_digit).count();
            digits > 0 && digits + usize::from(unsigned.contains('.')) == unsigned.len()
        };
        let is_name =
            word.starts_with(|first| !matches!(first, '-' | '0'..='9')) && !word.contains('.');
        if !is_name && !is_number() {
            // Graphviz would cut `3d` or `1.2.3` in two, which no one means.
            let found = quoted(rest.split_whitespace().next().unwrap_or(rest));
            return Err(self
                .error(format!("{found} is neither a name nor a number"))
                .with_help("a name needs double quotes unless it has only letters, digits and _, and no digit first"));
        }
        let keyword = KEYWORDS.iter().find(|(keyword, _)| keyword.eq_ignore_ascii_case(word));
        Ok((len, keyword.map_or(Token::Id(word.into()), |&(_, keyword)| Token::Keyword(keyword))))
    }

    /// A string in angle brackets, which nest.
    fn html(&self, rest: &'t str) -> Result<(usize, Token<'t>)> {
        let mut depth = 0_isize;
        let end = memchr2_iter(b'<', b'>', rest.as_bytes()).find(|&at| {
            depth += if rest.as_bytes()[at] == b'<' { 1 } else { -1 };
            depth == 0
        });
        let end = end.ok_or_else(|| self.unclosed("string in angle brackets"))?;
        Ok((end + 1, Token::Id(rest[1..end].into())))
    }

    /// Strings in double quotes, with `+` between them.
    fn joined_strings(&mut self) -> Result<Cow<'t, str>> {
        let mut joined = Cow::Borrowed("");
        loop {
            self.append_string(&mut joined)?;
            let end = self.end;
            self.skip_blanks()?;
            if !self.text[self.end..].starts_with('+') {
                self.end = end;
                return Ok(joined);
            }
            self.end += 1;
            self.skip_blanks()?;
            if !self.text[self.end..].starts_with('"') {
                return Err(self.error("a string in double quotes must follow +"));
            }
        }
    }

    /// A backslash is dropped before a quote, and with a line end; any other stays.
    fn append_string(&mut self, string: &mut Cow<'t, str>) -> Result<()> {
        let mut rest = &self.text[self.end + 1..];
        loop {
            let at =
                memchr2(b'"', b'\\', rest.as_bytes()).ok_or_else(|| self.unclosed("string"))?;
            *string += &rest[..at];
            let (len, meaning) = match rest.as_bytes()[at..] {
                [b'"', ..] => {
                    self.end = self.text.len() - rest.len() + at + 1;
                    return Ok(());
                }
                [_, b'"', ..] => (2, "\""),
                [_, b'\\', ..] => (2, "\\\\"),
                [_, b'\r', b'\n', ..] => (3, ""),
                [_, b'\r' | b'\n', ..] => (2, ""),
                _ => (1, "\\"),
            };
            *string += meaning;
            rest = &rest[at + len..];
        }
    }

    fn unclosed(&self, what: &str) -> Error {
        Error::new(format!("this {what} is never closed")).at_line(self.line(self.end))
    }
}
