//! The frame of every page that the command writes. It loads nothing, and its policy lets it load nothing.

use super::findings::text;
use crate::Lang;

const STYLE: &str = concat!(
    include_str!("player/colours.css"),
    include_str!("findings.css"),
    include_str!("page.css")
);

/// A whole page round `body`, which is HTML. Without a `script`, none may run.
pub(super) fn document(
    title: &str,
    style: &str,
    body: &str,
    script: Option<&str>,
    lang: Lang,
) -> String {
    let (code, title) = (lang.pick("en", "ko"), text(title));
    let allowed = script.map_or("", |_| "; script-src 'unsafe-inline'");
    let script = script
        .map(|script| format!("<script type=\"module\">\n{script}</script>\n"))
        .unwrap_or_default();
    format!(
        r#"<!doctype html>
<html lang="{code}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'{allowed}">
<title>{title}</title>
<style>
{STYLE}{style}</style>
</head>
<body>
<main>
<h1>{title}</h1>
{body}</main>
{script}</body>
</html>
"#
    )
}
