//! `gridreach omok`

use crate::drawing;
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted, listed, shape};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridreach::{Cell, OmokEnding, OmokOptions, OmokRule, OmokVerdict, Stone};
use gridreach_io::game::{self, Format, Game, point_name};
use gridreach_io::{Outputs, expect_extension, picture};
use gridreach_text::{Error, Result, escape};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

/// Referee five in a row: positions and game records, under four rules
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach omok game.sgf --rule renju --picture game.svg
  gridreach omok games/*.psq --json
  echo h8 i9 h9 i8 | gridreach omok -")]
pub struct Args {
    /// Positions (0/1/2 or ./X/O), .psq or SGF records, or lists such as h8 i9; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// standard: exactly five win. freestyle: five or more. renju: Black has fouls. omok: no double three
    #[arg(long, value_name = "R", default_value_t, value_parser = rule_parser(), ignore_case = true)]
    rule: OmokRule,

    /// The side of the board, for a record that does not give it
    #[arg(long, value_name = "N", default_value_t = 15, value_parser = clap::value_parser!(u8).range(1..=64))]
    size: u8,

    /// The files' format [default: from the content, then the extension]
    #[arg(long, value_parser = format_parser(), ignore_case = true)]
    format: Option<Format>,

    /// Draw the board of a single file
    #[arg(long, value_name = "FILE.svg")]
    picture: Option<PathBuf>,
}

fn rule_parser() -> impl TypedValueParser<Value = OmokRule> {
    PossibleValuesParser::new(OmokRule::ALL.iter().map(|rule| rule.name()))
        .try_map(|name| name.parse())
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::NAMES.map(|(_, name)| name)).try_map(|wanted| {
        let found = Format::NAMES.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(&wanted));
        found.map(|(format, _)| format).ok_or("unknown format")
    })
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    if args.picture.is_some() && args.files.len() > 1 {
        return Err(Error::new("--picture draws one board").with_help("give one file at a time"));
    }
    let mut outcome = Verdict::Answered;
    for path in &args.files {
        match referee(path, args, session) {
            Err(error) if !error.is_closed_pipe() => {
                session.report(&error);
                outcome = Verdict::BadInputReported;
            }
            other => other?,
        }
    }
    Ok(outcome)
}

fn referee(path: &Path, args: &Args, session: &Session) -> Result<()> {
    let mut files = Outputs::plan([path], args.picture.as_deref())?;
    expect_extension(args.picture.as_deref(), "svg")?;
    let input = session.open(path)?;
    let name = input.name().to_owned();
    let game = game::read(input, args.format, args.size.into(), &session.control)?;
    session.add_notes(&game.notes);
    let options = OmokOptions::new().with_rule(args.rule);
    let verdict = gridreach::omok_game(&game.start, &game.moves, &options, &session.control)
        .map_err(|error| Error::from(error).in_file(&name))?;
    let result = in_words(&game, &verdict);

    if let Some(path) = &args.picture {
        let caption = format!("{result} ({})", args.rule);
        files.write(path, |sink| picture::write_board(&verdict, &game.moves, &caption, sink))?;
    }
    files.commit()?;
    session.answer(
        args.picture.as_deref(),
        || to_json(path, args.rule, &verdict),
        || match args.files.len() {
            1 => summary(&result, args.rule, &game, &verdict),
            _ => format!("{}: {result} ({})", escape::terminal(&name), rule_note(args.rule, &game)),
        },
    )
}

fn to_json(path: &Path, rule: OmokRule, verdict: &OmokVerdict) -> Value {
    let pair = |cell: &Cell| [cell.row, cell.col];
    let forbidden = verdict.forbidden().iter().map(|point| {
        json!({"cell": pair(&point.cell), "colour": point.colour.to_string(), "kind": point.kind.to_string()})
    });
    json!({
        "file": path.to_string_lossy(),
        "rule": rule.name(),
        "winner": verdict.winner().map(|winner| winner.to_string()),
        "reason": verdict.reason().map(|reason| reason.to_string()),
        "move": verdict.deciding_move(),
        "stones": verdict.stones().iter().map(pair).collect::<Vec<_>>(),
        "forbidden": forbidden.collect::<Vec<_>>(),
    })
}

fn in_words(game: &Game, verdict: &OmokVerdict) -> String {
    let winner = match verdict.winner() {
        Some(Stone::Black) => "Black wins",
        Some(Stone::White) => "White wins",
        None => "No winner",
    };
    let deciding = verdict.deciding_move().and_then(|number| {
        Some(format!("move {number}, {}", point_name(&game.start, game.moves[number - 1].1?)))
    });
    match (verdict.reason(), deciding) {
        (Some(OmokEnding::Foul(foul)), Some(at)) => format!("{winner}: {at}, is a foul ({foul})"),
        (Some(OmokEnding::IllegalMove), Some(at)) => format!("{winner}: {at}, is onto a stone"),
        (Some(_), Some(at)) => format!("{winner} with {} in a row at {at}", verdict.stones().len()),
        (Some(_), None) => format!("{winner} with {} in a row", verdict.stones().len()),
        (None, _) if game.moves.is_empty() => winner.into(),
        (None, _) => format!("{winner} after {}", counted(game.moves.len(), "move")),
    }
}

fn rule_note(rule: OmokRule, game: &Game) -> String {
    match game.mentioned_rule.filter(|&mentioned| mentioned != rule) {
        Some(mentioned) => format!("{rule}; the file suggests --rule {mentioned}"),
        None => rule.to_string(),
    }
}

fn summary(result: &str, rule: OmokRule, game: &Game, verdict: &OmokVerdict) -> String {
    let (board, mut summary) = (verdict.board(), Summary::new(result));
    if !verdict.stones().is_empty() {
        summary = summary.line(
            "line",
            listed(verdict.stones().iter().map(|&cell| point_name(board, cell)), " "),
        );
    }
    for point in verdict.forbidden() {
        summary = summary.line(
            "forbidden",
            format!("{} to {}: {}", point_name(board, point.cell), point.colour, point.kind),
        );
    }
    let source = match game.format {
        Format::Position => "a position".into(),
        Format::Psq => format!("a .psq record of {}", counted(game.moves.len(), "move")),
        Format::Sgf => format!("an SGF main line of {}", counted(game.moves.len(), "move")),
        Format::Moves => format!("a list of {}", counted(game.moves.len(), "move")),
    };
    let size = format!("{}, X for black; {source}", shape(board.rows(), board.cols()));
    format!(
        "{}\n{}",
        summary.line("rule", rule_note(rule, game)).line("board", size).finish(),
        drawing::board(verdict)
    )
}
