# shellcheck shell=bash
# Tries an installed gridreach as a user would, in a current folder that holds a copy of examples/.

# expect TEXT COMMAND...: the command succeeds, and prints the text.
expect() {
  local wanted=$1 printed
  shift
  printed=$("$@")
  [[ $printed == *"$wanted"* ]] || { echo "$*: expected $wanted in: $printed" >&2; exit 1; }
}

# try_command COMMAND...
try_command() {
  local maze=$'2 2\n11\n01'
  expect '"count":2,' "$@" components examples/flights.csv --json
  expect '"count":10,"foreground":86574,' "$@" label examples/island.tif --above 0 -o islands.tif --json
  expect '"foreground":' "$@" label examples/cells.png --above 100 -o labels.npy --json
  expect 3 "$@" solve maze <<<"$maze"
  # The page is made from files that must have been packaged.
  expect '</html>' "$@" explain maze -o - <<<"$maze"
  expect dfs-first-path rejects "$@" check maze examples/wrong_maze.py --count 20 --time-limit 60
}

# Succeeds if the command ends with the status of a failing verdict.
rejects() {
  local status=0
  "$@" || status=$?
  [ $status = 1 ]
}

# try_package README PYTHON...: runs the README's example.
try_package() {
  local readme=$1
  shift
  expect 'ran the example' "$@" -c '
import doctest, importlib.resources, pathlib, re, sys
assert all(importlib.resources.files("gridreach").joinpath(name).is_file() for name in ("py.typed", "__init__.pyi"))
example = re.search(r"^```python\n(.*?)^```", pathlib.Path(sys.argv[1]).read_text("utf-8"), re.S | re.M)[1]
if example.startswith(">>>"):
    assert not doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(example, {}, "README", None, 0)).failed
else:
    exec(example)
print("ran the example")' "$readme"
}
