//! The solutions of `../shared/solutions`, each of which stands for a fault that users have met.

use super::check;
use crate::support::{Desk, has_tool, shared};
use serde_json::Value;

fn checked(tool: &str, problem: &str, file: &str, options: &[&str]) -> Option<Value> {
    let path = shared(&format!("solutions/{file}")).filter(|_| has_tool(tool))?;
    Some(check(&Desk::new(), &[&[problem, path.to_str().unwrap()], options].concat()))
}

#[test]
fn right_solutions_raise_no_alarm() {
    let solutions = [
        ("python3", "ladder", "ladder_named_file.py", ""),
        ("node", "maze", "maze_dirname.js", ""),
        ("node", "safe-area", "safe_area_deep.js", ""),
        ("javac", "path-matrix", "path_matrix_boj_property.java", ""),
        ("g++", "path-matrix", "path_matrix_cxx23.cpp", "needs C++23"),
        ("g++", "maze", "maze_global_data.cpp", "needs C++14"),
    ];
    for (tool, problem, file, note) in solutions {
        if let Some(report) = checked(tool, problem, file, &["--count", "4", "--time-limit", "60"])
        {
            assert!(
                report["verdict"] == "accepted" && report["notes"].to_string().contains(note),
                "{file}: {report}"
            );
        }
    }
}

#[test]
fn wrong_ones_get_a_true_hint() {
    let solutions = [
        ("maze", "maze_debug_print.py", "wrong-answer", "extra-output"),
        ("maze", "maze_two_versions.py", "runtime-error", "crash-after-answer"),
        ("maze", "maze_function.py", "wrong-answer", "uncalled-function"),
        ("laboratory", "lab_wall_must_touch.py", "wrong-answer", "depends-on-direction"),
    ];
    for (problem, file, verdict, symptom) in solutions {
        if let Some(report) = checked("python3", problem, file, &[]) {
            assert!(
                report["verdict"] == verdict && report["symptom"] == symptom,
                "{file}: {report}"
            );
        }
    }
}

#[test]
fn known_mistakes_are_named() {
    let solutions = [
        ("laboratory", "lab_permutations.py", "walls-in-every-order"),
        ("maze", "maze_backtracking.py", "every-route-tried"),
        ("regions", "regions_loop_variable.py", "scan-variable-overwritten"),
        ("ladder", "ladder_goal_is_not_one.py", "goal-is-not-one"),
    ];
    for (problem, file, mistake) in solutions {
        if let Some(report) = checked("python3", problem, file, &["--time-limit", "1"]) {
            assert_eq!(report["mistake"], mistake, "{file}: {report:.600}");
        }
    }
}
