//! Wrong solutions, each a right one with a few words changed. Every one must be caught, shrunk to
//! a small valid input, and given exactly the name that is listed.

use super::{check, python, solution};

/// The mistake that must be named (`""` for none), and pairs of old and new text.
type Wrong = (&'static str, &'static [&'static str]);

const WITH_CORNERS: [&str; 2] = ["(-1, 0)]", "(-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]"];

/// These show only on inputs that are too large to trace.
const SIZE_BOUND: [&str; 6] = [
    "recursion-depth",
    "small-infinity",
    "rescan-per-day",
    "mark-on-pop",
    "every-route-tried",
    "walls-in-every-order",
];

/// `most` bounds the digits that are not zero in the shrunk input.
fn catches(path: &str, most: usize, wrongs: &[Wrong]) {
    let problem = path.split('/').next().unwrap();
    let mut faults = Vec::new();
    for (id, changes) in wrongs {
        let change = |source: String, pair: &[&str]| {
            assert!(source.contains(pair[0]), "{path} has no {:?}", pair[0]);
            source.replace(pair[0], pair[1])
        };
        let Some(desk) = python(&changes.chunks(2).fold(solution(path), change)) else { return };
        let report = check(&desk, &[problem, "main.py", "--count", "300", "--time-limit", "2"]);
        let input = report["input"].as_str().unwrap_or_default();
        let is_valid = desk.command(&["validate", problem]).write_stdin(input).ok().is_ok();
        let size = input.matches(|c| matches!(c, '1'..='9')).count();
        let is_small = size <= most || SIZE_BOUND.contains(id);
        if report["mistake"].as_str().unwrap_or_default() != *id || !is_valid || !is_small {
            faults.push(format!(
                "{id:?} {changes:?}: size {size}, {} {} {input:.200}",
                report["verdict"], report["mistake"]
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn maze() {
    let mark_on_pop = &[
        "    r, c = queue.popleft()\n",
        "    r, c = queue.popleft()\n    done.add((r, c))\n",
        "not cells[y][x]",
        "(y, x) not in done",
        "while queue",
        "done = set()\nwhile queue",
    ];
    let every_route = &[
        "print(cells[n - 1][m - 1])",
        "def walk(r, c, route):\n    if (r, c) == (n - 1, m - 1):\n        return len(route)\n    \
         near = [(y, x) for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)) if 0 <= y < n and 0 <= x < m]\n    \
         return min([walk(y, x, route | {(y, x)}) for y, x in near if cells[y][x] and (y, x) not in route] + [n * m])\n\
         print(walk(0, 0, {(0, 0)}))",
    ];
    catches(
        "maze/correct.py",
        20,
        &[
            ("steps-not-cells", &["[m - 1])", "[m - 1] - 1)"]),
            ("missing-direction", &[", (r, c - 1))", ")"]),
            ("dfs-first-path", &["popleft", "pop"]),
            ("mark-on-pop", mark_on_pop),
            ("every-route-tried", every_route),
            ("edge-wrap", &["0 <= y < n and 0 <= x < m", "y < n and x < m"]),
            ("packed-as-number", &["input().strip()", "str(int(input())).ljust(m, '0')"]),
            ("", &["print(cells[n - 1][m - 1])", "print(n + m - 1)"]),
            ("", &["print(cells[n - 1][m - 1])", "print(max(map(max, cells)))"]),
        ],
    );
}

#[test]
fn complexes() {
    catches(
        "complexes/correct.py",
        24,
        &[
            ("single-house-missed", &["town[r][c], size = \"0\", 1", "size = 0"]),
            ("packed-as-number", &["list(input().strip())", "list(str(int(input())))"]),
            (
                "packed-as-number",
                &["list(input().strip())", "list(str(int(input()) % 2**64).zfill(n))"],
            ),
            ("unsorted-output", &["sorted(sizes)", "sizes"]),
            ("text-sort", &["sorted(sizes)", "sorted(map(str, sizes))"]),
            ("duplicates-dropped", &["sorted(sizes)", "sorted(set(sizes))"]),
            ("diagonal-neighbours", &WITH_CORNERS),
            ("edge-wrap", &["0 <= y < n and 0 <= x < n", "y < n and x < n"]),
            ("", &["sorted(sizes)", "sorted(sizes)[::-1]"]),
            ("", &["0 <= x < n", "0 < x < n"]),
            ("", &["x < n", "x < min(n, 20)"]),
        ],
    );
}

#[test]
fn tomato() {
    let rescan = &["today, wave = wave, []", "today, wave = find_ripe(), []"];
    catches(
        "tomato/correct.py",
        8,
        &[
            ("width-height-swapped", &["m, n = map", "n, m = map"]),
            (
                "first-source-only",
                &["ripen(ripe)", "max([ripen([one]) for one in ripe], default=0)"],
            ),
            ("days-off-by-one", &["days = -1", "days = 0"]),
            ("unreachable-ignored", &["-1 if is_stuck else answer", "answer"]),
            ("no-ripe-start", &["if is_stuck", "if ripe and is_stuck"]),
            ("stuck-reported-zero", &["if is_stuck", "if answer and is_stuck"]),
            ("edge-wrap", &["0 <= y < n and 0 <= x < m", "y < n and x < m"]),
            ("rescan-per-day", rescan),
            ("", &["0 in row for row in box", "0 in row for row in box[:-1]"]),
            ("", &["box[y][x] == 0", "box[y][x] != 1"]),
        ],
    );
}

#[test]
fn safe_area() {
    catches(
        "safe-area/correct.py",
        24,
        &[
            ("no-rain-skipped", &["range(max(", "range(1, max("]),
            ("levels-cut-short", &["max(map(max, land))", "99"]),
            ("levels-cut-short", &["max(map(max, land))", "max(max(land))"]),
            (
                "stops-at-first-drop",
                &["    best = max(", "    if count < best:\n        break\n    best = max("],
            ),
            ("diagonal-neighbours", &WITH_CORNERS),
            (
                "recursion-depth",
                &["stack.append((r + dr, c + dc))", "fill(dry, [(r + dr, c + dc)])"],
            ),
            ("", &["best = max(best, count)", "best = count"]),
        ],
    );
}

#[test]
fn regions() {
    let inclusive = &[
        "range(y1, y2)",
        "range(y1, min(y2 + 1, height))",
        "range(x1, x2)",
        "range(x1, min(x2 + 1, width))",
    ];
    let overwritten = &[
        "def fill(r, c):",
        "def fill():\n    global r, c",
        "areas = [fill(r, c) for r in range(height) for c in range(width) if not painted[r][c]]",
        "areas = []\nfor r in range(height):\n    for c in range(width):\n        areas += [] if painted[r][c] else [fill()]",
    ];
    catches(
        "regions/correct.py",
        20,
        &[
            ("width-height-swapped", &["height, width, k", "width, height, k"]),
            ("inclusive-corner", inclusive),
            ("scan-variable-overwritten", overwritten),
            ("unsorted-output", &["sorted(areas)", "areas"]),
            ("text-sort", &["sorted(areas)", "sorted(areas, key=str)"]),
            ("duplicates-dropped", &["print(len(", "areas = set(areas)\nprint(len("]),
            ("diagonal-neighbours", &WITH_CORNERS),
            (
                "recursion-depth",
                &["area += 1\n                stack.append((y, x))", "area += fill(y, x)"],
            ),
            ("", &["painted[y][x] = True\nSTEPS", "painted[y][x] ^= True\nSTEPS"]),
            ("", &["print(len(areas))", "print(len(areas) + (height == 1 < width))"]),
        ],
    );
}

#[test]
fn laboratory() {
    let leak = &[
        "best = 0",
        "best, safe = 0, set(empty)",
        "safe = set(empty) - set(walls)",
        "safe -= set(walls)",
        "len(safe))",
        "len(safe))\n    safe |= set(walls)",
    ];
    let restart = &[
        "    safe = set(",
        "    if not walls[0][1] <= walls[1][1] <= walls[2][1]:\n        continue\n    safe = set(",
    ];
    let near = &[
        "combinations(empty, 3)",
        "combinations([e for e in empty if set(around[e]) & set(viruses)], 3)",
    ];
    catches(
        "laboratory/correct.py",
        14,
        &[
            ("fewer-walls", &["combinations(", "combinations_with_replacement("]),
            ("walls-counted-safe", &["len(safe)", "len(safe) + 3"]),
            ("first-source-only", &["viruses[:]", "viruses[:1]"]),
            ("map-not-restored", leak),
            ("column-restart", restart),
            ("last-cell-skipped", &["(empty, 3)", "(empty[:-1], 3)"]),
            ("walls-near-virus-only", near),
            ("walls-in-every-order", &["combinations(", "permutations("]),
            ("", &["(empty, 3)", "(empty[1:], 3)"]),
        ],
    );
}

#[test]
fn components() {
    let recursive = &["                stack.append(v)", "                visit(v)"];
    catches(
        "components/correct.py",
        12,
        &[
            (
                "isolated-ignored",
                &["if not seen[start]", "if neighbours[start] and not seen[start]"],
            ),
            ("one-way-edges", &["    neighbours[v].append(u)\n", ""]),
            ("last-vertex-skipped", &["range(1, n + 1)", "range(1, n)"]),
            ("forest-formula", &["print(count)", "print(n - m)"]),
            ("recursion-depth", recursive),
            ("", &["range(1, n + 1)", "range(n + 1)"]),
        ],
    );
    catches(
        "components/union_find.py",
        12,
        &[
            ("stale-parents", &["{find(v) for", "{parent[v] for"]),
            (
                "",
                &[
                    "map(find, map(int, sys.stdin.readline().split()))",
                    "map(int, sys.stdin.readline().split())",
                ],
            ),
        ],
    );
}

#[test]
fn path_matrix() {
    let undirected = &[
        "for k, i, j in",
        "steps = [list(map(min, a, b)) for a, b in zip(steps, zip(*steps))]\nfor k, i, j in",
    ];
    catches(
        "path-matrix/correct.py",
        12,
        &[
            ("diagonal-always-one", &["steps[i][j] < FAR", "i == j or steps[i][j] < FAR"]),
            ("diagonal-always-zero", &["steps[i][j] < FAR", "i != j and steps[i][j] < FAR"]),
            ("treated-as-undirected", undirected),
            ("loop-order", &["k, i, j in", "i, j, k in"]),
            (
                "loop-order",
                &[
                    "k, i, j in itertools.product(range(n), repeat=3)",
                    "_, i, j, k in itertools.product((1, 2), *[range(n)] * 3)",
                ],
            ),
            ("small-infinity", &["10**9", "100"]),
            ("", &["steps[i][j] < FAR", "steps[i][j] < 3"]),
        ],
    );
}

#[test]
fn omok() {
    catches(
        "omok/correct.py",
        7,
        &[
            ("overline-wins", &["own not in (before, after)", "True"]),
            ("overline-tail", &["own not in (before, after)", "own != after"]),
            ("anti-diagonal-stone", &["(-1, 1))", "(1, -1))"]),
            ("missing-direction", &[", (-1, 1))", ")"]),
            ("edge-wrap", &["0 <= r < 19 and 0 <= c < 19", "r < 19 and c < 19"]),
            ("edge-five-missed", &["if own not in", "if after and own not in"]),
            ("row-column-swapped", &["{r + 1} {c + 1}", "{c + 1} {r + 1}"]),
            ("position-without-winner", &["return \"0\"", "return \"0\\n0 0\""]),
            ("", &["{r + 1} {c + 1}", "{r} {c}"]),
            ("", &["own not in (before, after)", "{before, after} <= {'0', None}"]),
        ],
    );
}

#[test]
fn ladder() {
    let recursive = &[
        "c += side",
        "grid[r][c] = '0'\n                return climb(grid, r, c + side)",
        "        r -= 1",
        "        return climb(grid, r - 1, c)",
    ];
    let goal_is_not_one = &[
        "    print(f",
        "    goal = grid[99].index('2')\n    if '1' not in grid[98][goal + 1 :][:1] + grid[98][:goal][-1:]:\n        print(f",
    ];
    // The poles of ten cases are 3000 digits, and a rung is up to 98 more.
    catches(
        "ladder/correct.py",
        3250,
        &[
            (
                "up-before-sideways",
                &["for side in (-1, 1)", "for side in () if grid[r - 1][c] == '1' else (-1, 1)"],
            ),
            ("edge-wrap", &["0 <= c + side < 100", "c + side < 100"]),
            ("bottom-rung-skipped", &["climb(grid, 99,", "climb(grid, 97,"]),
            ("goal-is-not-one", goal_is_not_one),
            ("recursion-depth", recursive),
            ("", &["0 <= c + side", "0 < c + side"]),
            ("", &["while r > 0", "while r > 1"]),
        ],
    );
}
