//! `grade`

use super::{python, solution};
use serde_json::Value;

#[test]
fn a_class_gets_one_table_and_a_bad_file_only_its_row() {
    let right = solution("maze/correct.py");
    let Some(desk) = python("") else { return };
    for folder in ["class/maze", "class/.git"] {
        std::fs::create_dir_all(desk.path(folder)).unwrap();
    }
    desk.write("class/maze/=kim&.py", right.replace("[m - 1])", "[m - 1] - 1)"))
        .write("class/lee_2178.py", &right)
        .write("class/maze/park.py", "print('<script>')")
        .write("class/maze/yoon.py", "print(")
        .write("class/nameless.py", &right)
        .write("class/notes.txt", "")
        .write("class/.git/maze.py", "");
    let args = [
        "grade",
        "class",
        "gone_2178.py",
        "--count",
        "12",
        "-o",
        "marks.csv",
        "--report",
        "class.html",
        "--json",
    ];
    let output = desk.command(&args).assert().code(2);
    let answer: Value = serde_json::from_slice(&output.get_output().stdout).unwrap();
    let row = |result: &Value| {
        ["problem", "verdict", "mistake"].map(|key| result[key].as_str().unwrap_or("-")).join(" ")
    };
    let rows: Vec<_> = answer["results"].as_array().unwrap().iter().map(row).collect();
    let wanted = [
        "maze accepted -",
        "maze wrong-answer steps-not-cells",
        "maze wrong-answer -",
        "maze compile-error -",
        "- error -",
        "maze error -",
    ];
    assert_eq!(rows, wanted, "{answer}");

    let (csv, page) = (desk.read("marks.csv"), desk.read("class.html"));
    assert!(csv.starts_with("file,problem,verdict,mistake,") && csv.lines().count() == 7, "{csv}");
    assert!(
        page.contains("1 of 6 accepted")
            && page.contains("kim&amp;.py")
            && page.contains("&lt;script&gt;")
    );
    assert!(!page.contains("<script"));
    assert!(!page.contains("<td class=\"finding\"></td>"), "{page}");
    assert!(page.find("id=\"s1\"") < page.find("id=\"s0\""), "failures come first");

    let table = desk.stdout(&["grade", "class/nameless.py", "--problem", "maze", "--count", "2"]);
    assert!(table.contains("class/nameless.py  maze     accepted  2 cases"), "{table}");
    desk.refuses(&["grade", "class/.git/maze.py", "--problem", "mazee"], &["did you mean maze?"]);
}

/// It tries a file in the test's own folder, and a listener that the test has opened.
#[cfg(target_os = "linux")]
#[test]
fn confinement_is_the_default_only_in_grade_and_does_what_it_says() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let Some(desk) = python("") else { return };
    let outside = desk.path("outside.txt");
    let program = format!(
        "import socket
open('own.txt', 'w').write('allowed')
try: open({outside:?}, 'w').write('escaped')
except PermissionError: pass
try: socket.create_connection(('127.0.0.1', {port})).close()
except PermissionError: pass
{}",
        solution("maze/correct.py")
    );
    desk.write("maze.py", program);
    listener.set_nonblocking(true).unwrap();
    let commands: [(&[&str], bool); 4] = [
        (&["grade", "maze.py"], true),
        (&["check", "maze", "maze.py", "--confine"], true),
        (&["grade", "maze.py", "--no-confine"], false),
        (&["check", "maze", "maze.py"], false),
    ];
    let offered = gridreach_run::Confinement::available();
    for (command, is_confined) in commands {
        let said = &desk.json(&[command, &["--count", "1"]].concat())["confinement"];
        let enforced = [offered.files && is_confined, offered.network && is_confined];
        assert_eq!([&said["files"], &said["network"]].map(|flag| flag == true), enforced);
        // An old kernel enforces more than is promised.
        let has_escaped = std::fs::remove_file(&outside).is_ok();
        assert!(
            if is_confined { !(has_escaped && offered.files) } else { has_escaped },
            "{command:?}"
        );
        assert_eq!(listener.accept().is_ok(), !enforced[1], "{command:?}");
    }
}

#[test]
fn a_forgotten_name_of_the_page_costs_no_solution() {
    let Some(desk) = python("print(1)") else { return };
    desk.write("other.py", "");
    for start in [&["grade", "--problem", "maze"][..], &["check", "maze"]] {
        desk.refuses(&[start, &["--report", "main.py", "other.py"]].concat(), &["source file"]);
    }
    assert_eq!(desk.read("main.py"), "print(1)");
}

#[test]
fn the_current_folder_names_the_problem_only_of_what_it_holds() {
    let Some(desk) = python("") else { return };
    std::fs::create_dir(desk.path("maze")).unwrap();
    desk.write("maze/kim.py", "");
    let args = ["grade", "kim.py", "./kim.py", "../main.py", "--count", "1", "--json"];
    let output = desk.command(&args).current_dir(desk.path("maze")).output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    let problems = answer["results"].as_array().unwrap().iter().map(|it| it["problem"].as_str());
    assert_eq!(problems.collect::<Vec<_>>(), [Some("maze"), None]);
}
