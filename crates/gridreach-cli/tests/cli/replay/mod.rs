//! `explain` and `check --report`, in a real browser.

mod browser;

use crate::support::{Desk, has_tool};
use browser::Browser;
use gridreach_judge::problems;
use serde_json::json;

const PICTURE: &str = "document.querySelector('canvas').toDataURL()";
const STEP: &str = "byId('slider').valueAsNumber";

fn screen(browser: &mut Browser, width: u32, scheme: &str) {
    let metrics = json!({ "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false });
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
    every_problem_ends_on_its_answer(&desk, &mut browser);
    the_controls_work(&desk, &mut browser);
    a_report_shows_the_solutions_output_as_text(&desk, &mut browser);
    assert!(browser.complaints.is_empty(), "{:?}", browser.complaints);
}

fn every_problem_ends_on_its_answer(desk: &Desk, browser: &mut Browser) {
    for problem in problems() {
        let largest = desk.stdout(&["gen", &problem.name, "--size", "max"]);
        for (input, lang, width, scheme) in
            [(problem.example().unwrap(), "en", 1000, "light"), (largest, "ko", 340, "dark")]
        {
            let page = format!("{}-{lang}.html", problem.name);
            desk.write("in", input).stdout(&[
                "explain",
                &problem.name,
                "in",
                "-o",
                &page,
                "--lang",
                lang,
            ]);
            assert!(desk.read(&page).len() < 1 << 20, "{page}");
            screen(browser, width, scheme);
            browser.open(&desk.path(&page));
            let first = browser.evaluate(PICTURE);
            browser.press("End");
            assert!(
                problem.name == "omok" && lang == "ko" || browser.evaluate(PICTURE) != first,
                "{page}"
            );
            assert_eq!(
                browser.evaluate("document.documentElement.scrollWidth <= innerWidth"),
                true,
                "{page}"
            );

            let (caption, answer) = (
                browser.evaluate("byId('caption').textContent"),
                desk.stdout(&["solve", &*problem.name, "in"]),
            );
            let number = match &*problem.name {
                "path-matrix" => answer.matches('1').count().to_string(),
                _ => answer.lines().next().unwrap().into(),
            };
            assert!(caption.as_str().unwrap().contains(&number), "{page}: {caption} for {number}");
            assert_eq!(caption.as_str().unwrap().is_ascii(), lang == "en", "{page}: {caption}");
        }
    }
}

fn the_controls_work(desk: &Desk, browser: &mut Browser) {
    screen(browser, 1000, "light");
    browser.open(&desk.path("ladder-en.html"));
    for (key, step) in
        [("ArrowLeft", 1), ("ArrowRight", 2), ("ArrowRight", 3), ("ArrowLeft", 2), ("Home", 1)]
    {
        browser.press(key);
        assert_eq!(browser.evaluate(STEP), step, "{key}");
    }
    browser.press(" ");
    browser.wait_until(&format!("{STEP} > 1"));
    let pause = "if (byId('play').textContent == 'Pause') byId('play').click(); byId('first').click(); byId('play').click()";
    assert_eq!(
        browser.evaluate(&format!(
            "{pause}; const was = byId('play').textContent; byId('play').click(); was"
        )),
        "Pause"
    );
    assert_eq!(
        browser.evaluate(&format!("new Promise(done => setTimeout(() => done({STEP}), 1000))")),
        1
    );
    let count = browser.evaluate("byId('slider').value = 3; byId('slider').oninput(); byId('on').click(); byId('count').textContent");
    assert!(count.as_str().unwrap().starts_with("4 / "), "{count}");

    let light = browser.evaluate(PICTURE);
    screen(browser, 1000, "dark");
    browser.wait_until(&format!("{PICTURE} != {light}"));
    browser.evaluate(
        "const list = document.querySelector('select'); list.selectedIndex = 6; list.onchange()",
    );
    browser.press("End");
    assert!(browser.evaluate("byId('caption').textContent").as_str().unwrap().contains("#7 "));
}

fn a_report_shows_the_solutions_output_as_text(desk: &Desk, browser: &mut Browser) {
    let output = "</pre></script><script>document.title = 'run'</script><img src=x>";
    desk.command(&["check", "maze", "--report", "report.html", "--", "echo", output])
        .assert()
        .code(1);
    screen(browser, 340, "light");
    browser.open(&desk.path("report.html"));
    assert!(browser.evaluate("byId('verdict').textContent").as_str().unwrap().contains(output));
    let is_intact = "document.title != 'run' && !document.images.length && document.documentElement.scrollWidth <= innerWidth";
    assert_eq!(browser.evaluate(is_intact), true);
}
