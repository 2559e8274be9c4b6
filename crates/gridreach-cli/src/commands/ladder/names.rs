//! The players and prizes of a lottery, as people type, paste or save them.

use crate::session::Session;
use crate::summary::counted;
use gridreach_text::table::list;
use gridreach_text::{Error, Hint, Kind, Result, escape};
use std::collections::HashSet;
use std::path::Path;

/// Headings that a column of names saved from a spreadsheet may start with.
const HEADINGS: [&str; 12] = [
    "name",
    "names",
    "player",
    "players",
    "prize",
    "prizes",
    "이름",
    "성명",
    "참가자",
    "명단",
    "상품",
    "경품",
];

/// The file that the values of a flag name: `FILE`, `@FILE`, or `-` for standard input.
pub fn file(values: &[String]) -> Option<&Path> {
    let [value] = values else { return None };
    let path = Path::new(value.strip_prefix('@').unwrap_or(value));
    (path == Path::new("-") || path.exists() && !path.is_dir()).then_some(path)
}

pub fn players(values: &[String], session: &Session) -> Result<Vec<String>> {
    let players = items("--players", values, session)?;
    // A single plain word or a quoted name is meant as one player. Any other single item is
    // probably a list without commas, or the name of a missing file.
    if let [only] = &players[..]
        && !only.chars().all(char::is_alphanumeric)
        && !values[0].contains('"')
    {
        let cause = format!("{} would be the only player", escape::quoted(only));
        return Err(Error::new(cause).of_kind(Kind::Ambiguous).with_help(
            "put commas between the names, or name a file that exists and has one name a line",
        ));
    }
    let mut seen = HashSet::new();
    if let Some(repeated) = players.iter().find(|&player| !seen.insert(player)) {
        return Err(Error::new(format!("the player {} is repeated", escape::quoted(repeated)))
            .with_help("give each player a different name"));
    }
    Ok(players)
}

/// At most one for each player; by default 1 to N.
pub fn prizes(values: &[String], players: usize, session: &Session) -> Result<Vec<String>> {
    if values.is_empty() {
        return Ok((1..=players).map(|number| number.to_string()).collect());
    }
    let mut prizes = items("--prizes", values, session)?;
    // The shell strips the quotes from "10,000원", so its comma looks like a separator.
    if file(values).is_none() && !values.iter().any(|value| value.contains(['"', '\n'])) {
        let typed = prizes.len();
        prizes = with_thousands_joined(prizes, players);
        if prizes.len() < typed {
            session.add_notes([&Hint::from(
                "a comma in --prizes was taken to group thousands; to decide, put \" round each \
                 prize, as in '\"10,000\",\"500\"'",
            )]);
        }
    }
    if prizes.len() > players {
        let cause =
            format!("{} for {}", counted(prizes.len(), "prize"), counted(players, "player"));
        return Err(Error::new(cause).with_help("--prizes takes at most one for each player"));
    }
    Ok(prizes)
}

fn items(flag: &str, values: &[String], session: &Session) -> Result<Vec<String>> {
    let items = match file(values) {
        Some(path) => read(path, session).map_err(|error| error.in_file(path.display()))?,
        None => values.iter().map(|value| list(value)).collect::<Result<Vec<_>>>()?.concat(),
    };
    let items: Vec<_> = items.iter().map(|item| item.trim().to_owned()).collect();
    match items.iter().position(String::is_empty) {
        None if items.is_empty() => Err(Error::new(format!("{flag} has no names"))),
        None => Ok(items),
        Some(index) => Err(Error::new(format!("{flag}: name {} is empty", index + 1))
            .with_help("put one comma between two names, and none at either end")),
    }
}

fn read(path: &Path, session: &Session) -> Result<Vec<String>> {
    let input = session.open(path)?;
    let text = session.text(&input)?;
    let mut items = list(&text)?;
    let first_row = list(gridreach_text::lines::first_line(text.trim_start()).0)?;
    if input.extension().as_deref() == Some("csv") && first_row.len() > 1 && first_row != items {
        return Err(Error::new("this table has several columns").with_help("save the names alone"));
    }
    if items.first().is_some_and(|first| HEADINGS.contains(&&*first.trim().to_lowercase())) {
        let heading = escape::quoted(&items.remove(0));
        session
            .add_notes([&format!("{heading} in {} was taken as a heading", input.name()).into()]);
    }
    Ok(items)
}

/// Rejoins prizes that were split at a thousands separator, such as `10` and `000원`. Three digits
/// count as a group of thousands if they start with 0. They also do if a unit follows, as in `12`
/// and `500원`, unless there is already exactly one prize for each player.
fn with_thousands_joined(prizes: Vec<String>, players: usize) -> Vec<String> {
    let is_exact = prizes.len() == players;
    let mut joined: Vec<String> = Vec::new();
    for prize in prizes.into_iter().rev() {
        let lead = &prize[prize.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
        let can_lead = (1..=3).contains(&lead.len()) && (lead == "000" || !lead.starts_with('0'));
        let is_group = |rest: &&mut String| {
            let unit = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            rest.len() - unit.len() == 3 && (rest.starts_with('0') || !is_exact && !unit.is_empty())
        };
        match joined.last_mut().filter(is_group) {
            Some(rest) if can_lead => *rest = format!("{prize},{rest}"),
            _ => joined.push(prize),
        }
    }
    joined.reverse();
    joined
}
