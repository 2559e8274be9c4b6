//! `explain` and `check --report`, in a real browser.

mod browser;

use crate::support::{Desk, has_tool, repository};
use browser::Browser;
use gridreach_judge::problems;
use serde_json::json;

const PICTURE: &str = "$('canvas').toDataURL()";
const STEP: &str = "$('input').valueAsNumber";
const CAPTION: &str = "$('.caption').textContent";
const PHONE: [u32; 2] = [390, 720];
const LAPTOP: [u32; 2] = [1366, 657];

/// A problem for each kind of stage: grid, layers, board, number line, graph, and graph with matrix.
const STAGES: [&str; 6] = ["tomato", "tomato-3d", "omok", "hide-and-seek", "virus", "path-matrix"];

fn screen(browser: &mut Browser, [width, height]: [u32; 2], scheme: &str) {
    let metrics =
        json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
    browser.call("Emulation.setDeviceMetricsOverride", metrics);
    browser.call(
        "Emulation.setEmulatedMedia",
        json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] }),
    );
}

#[test]
fn explain_takes_a_file_a_pipe_or_its_own_example() {
    let desk = Desk::new();
    assert!(desk.stdout(&["explain", "maze", "-o", "a.html"]).contains("a built-in example"));
    desk.command(&["explain", "maze", "-o", "b.html"])
        .write_stdin("2 2\n11\n01\n")
        .assert()
        .success();
    desk.write("maze.in", "2 2\n11\n01\n").stdout(&["explain", "maze", "maze.in", "-o", "c.html"]);
    assert!(
        desk.read("a.html") != desk.read("b.html") && desk.read("b.html") == desk.read("c.html")
    );
    desk.write("bad.in", "2 2\n11\n")
        .refuses(&["explain", "maze", "bad.in", "-o", "d.html"], &["bad.in: line 3"]);
    desk.write("huge.in", "99999 99999 0\n")
        .refuses(&["explain", "regions", "huge.in", "-o", "d.html"], &["too large to replay"]);
    assert!(!desk.path("d.html").exists());
}

#[test]
fn pages_play_in_chromium() {
    if !has_tool("chromium") {
        return;
    }
    let (desk, mut browser) = (Desk::new(), Browser::start());
    every_example_ends_on_its_answer(&desk, &mut browser);
    each_kind_of_stage_is_in_view_with_its_controls(&desk, &mut browser);
    the_controls_work(&desk, &mut browser);
    a_report_replays_the_mistake_beside_the_right_search(&desk, &mut browser);
    a_report_shows_the_solutions_output_as_text(&desk, &mut browser);
    assert!(browser.complaints.is_empty(), "{:?}", browser.complaints);
}

fn every_example_ends_on_its_answer(desk: &Desk, browser: &mut Browser) {
    screen(browser, LAPTOP, "light");
    for problem in problems() {
        let (name, page) = (&*problem.name, format!("{}.html", problem.name));
        desk.write("in", problem.example().unwrap()).stdout(&["explain", name, "in", "-o", &page]);
        browser.open(&desk.path(&page));
        let first = browser.evaluate(PICTURE);
        let pictures = ["ArrowRight", "End"].map(|key| {
            browser.press(key);
            browser.evaluate(PICTURE)
        });
        assert!(pictures.iter().any(|picture| *picture != first), "{page}");
        let (caption, answer) = (browser.evaluate(CAPTION), desk.stdout(&["solve", name, "in"]));
        if let [line] = answer.lines().collect::<Vec<_>>()[..] {
            let said = caption.as_str().unwrap();
            assert!(line.split(['[', ',', ']']).all(|item| said.contains(item)), "{page}: {said}");
        }
    }
}

fn each_kind_of_stage_is_in_view_with_its_controls(desk: &Desk, browser: &mut Browser) {
    let is_in_view = "[...document.querySelectorAll('canvas, .caption, .controls')].every(part => {
        const box = part.getBoundingClientRect();
        return box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth && box.height > 30;
    }) && document.documentElement.scrollWidth <= innerWidth";
    for name in STAGES {
        desk.write("in", desk.stdout(&["gen", name, "--size", "max", "--seed", "1"]));
        desk.stdout(&["explain", name, "in", "-o", "large.html", "--lang", "ko"]);
        assert!(desk.read("large.html").len() < 2 << 20, "{name}");
        for page in ["large.html".into(), format!("{name}.html")] {
            for (size, scheme) in [(PHONE, "dark"), (LAPTOP, "light")] {
                screen(browser, size, scheme);
                browser.open(&desk.path(&page));
                browser.press("End");
                assert_eq!(browser.evaluate(is_in_view), true, "{name}: {page} at {size:?}");
                let is_korean = "/[가-힣]/.test($('.caption').textContent)";
                assert_eq!(browser.evaluate(is_korean), page == "large.html", "{name}");
            }
        }
    }
}

fn the_controls_work(desk: &Desk, browser: &mut Browser) {
    screen(browser, LAPTOP, "light");
    browser.open(&desk.path("ladder.html"));
    for (key, step) in
        [("ArrowLeft", 1), ("ArrowRight", 2), ("ArrowRight", 3), ("ArrowLeft", 2), ("Home", 1)]
    {
        browser.press(key);
        assert_eq!(browser.evaluate(STEP), step, "{key}");
    }
    // Space plays and pauses, whichever button was clicked last.
    browser.evaluate("$('.first').focus(); $('.first').click()");
    browser.press(" ");
    browser.wait_until(&format!("{STEP} > 1"));
    browser.evaluate("$('.first').click()");
    for label in ["Pause", "Play"] {
        browser.press(" ");
        assert_eq!(browser.evaluate("$('.play').textContent"), label);
    }
    let count = browser.evaluate(
        "$('input').value = 3; $('input').oninput(); $('.on').click(); $('.count').textContent",
    );
    assert!(count.as_str().unwrap().starts_with("4 / "), "{count}");

    let whole = browser.evaluate(PICTURE);
    browser.press("+");
    let zoomed = browser.evaluate(PICTURE);
    for (kind, y) in [("mousePressed", 200), ("mouseMoved", 300), ("mouseReleased", 300)] {
        let event = json!({ "type": kind, "x": 683, "y": y, "button": "left", "clickCount": 1 });
        browser.call("Input.dispatchMouseEvent", event);
    }
    assert!(zoomed != whole && browser.evaluate(PICTURE) != zoomed);
    browser.press("0");
    assert_eq!(browser.evaluate(PICTURE), whole);

    screen(browser, LAPTOP, "dark");
    browser.wait_until(&format!("{PICTURE} != {whole}"));
    browser.evaluate("$('select').selectedIndex = 6; $('select').onchange()");
    browser.press("End");
    assert!(browser.evaluate(CAPTION).as_str().unwrap().contains("#7 "));
}

fn a_report_replays_the_mistake_beside_the_right_search(desk: &Desk, browser: &mut Browser) {
    let source = repository().join("examples/wrong_maze.py");
    desk.command(&["check", "maze", source.to_str().unwrap(), "--report", "report.html"])
        .assert()
        .code(1);
    browser.open(&desk.path("report.html"));
    assert_eq!(browser.evaluate("$('.player').querySelectorAll('figcaption').length"), 2);
    assert_eq!(browser.evaluate(&format!("{STEP} == $('input').max")), true);
    let colours = "new Set([...document.querySelectorAll('mark')].map(mark => getComputedStyle(mark).background)).size";
    assert_eq!(browser.evaluate(colours), 2);
}

fn a_report_shows_the_solutions_output_as_text(desk: &Desk, browser: &mut Browser) {
    let output = "</pre></script><script>document.title = 'run'</script><img src=x>";
    desk.command(&["check", "maze", "--report", "report.html", "--", "echo", output])
        .assert()
        .code(1);
    screen(browser, PHONE, "light");
    browser.open(&desk.path("report.html"));
    assert!(browser.evaluate("$('#verdict').textContent").as_str().unwrap().contains(output));
    let is_intact = "document.title != 'run' && !document.images.length && document.documentElement.scrollWidth <= innerWidth";
    assert_eq!(browser.evaluate(is_intact), true);
}
