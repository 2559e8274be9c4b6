"""Results as ratios: for the terminal, and for the tables and the chart in docs/."""

import json
import math
import os
import re
import statistics
from html import escape
from pathlib import Path

from bench.harness import ROOT, SCRATCH

PAGE = ROOT / "docs" / "performance.md"
DETAILS = ROOT / "docs" / "performance-inputs.md"
CHART = ROOT / "docs" / "img" / "leads.svg"


def duration(seconds: float) -> str:
    unit, scale = next(((u, s) for u, s in (("s", 1), ("ms", 1e3)) if seconds * s >= 1), ("µs", 1e6))
    return f"{figure(seconds * scale)} {unit}"


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:#.3g}"


def megabytes(count: int) -> str:
    return f"{count / 1e6:,.0f} MB" if count >= 1e7 else f"{count / 1e6:.1f} MB"


def table(rows: list[dict[str, str]]) -> str:
    """A Markdown table that is also aligned as plain text."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    lines = [names, *([row.get(name, "") for name in names] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines) if rows else ""


def case_cells(measures: dict[str, dict]) -> dict[str, str]:
    cells = {}
    for name, measure in measures.items():
        best = min(measure["seconds"])
        if name == "gridreach":
            notes = [f"+{statistics.median(measure['seconds']) / best - 1:.0%}"]
        else:
            notes = [f"{figure(best / min(measures['gridreach']['seconds']))}×"]
        if measure["peak_bytes"] is not None:
            notes.append(megabytes(measure["peak_bytes"]))
        cells[name] = f"{duration(best)} ({', '.join(notes)})"
    return cells


def case_line(name: str, measures: dict[str, dict]) -> str:
    return f"  {name:33} " + "   ".join(f"{entry} {cell}" for entry, cell in case_cells(measures).items())


def ratios(result: dict, lead: dict) -> list[float]:
    """For each input, the fastest of the lead's peers over gridreach."""
    found = []
    for name, measures in result["cases"].items():
        peers = [min(measures[peer]["seconds"]) for peer in lead["peers"] if peer in measures]
        if peers and lead["inputs"] in name:
            found.append(min(peers) / min(measures["gridreach"]["seconds"]))
    return found


def leads(results: list[dict]) -> list[tuple[dict, dict, list[float]]]:
    every = ((result, lead, ratios(result, lead)) for result in results for lead in result.get("leads", ()))
    return [entry for entry in every if entry[2]]


def lead_rows(results: list[dict]) -> list[dict[str, str]]:
    rows = []
    for result, lead, found in leads(results):
        mean, target = statistics.geometric_mean(found), lead["target"]
        is_met = mean >= (target or 0) and min(found) >= (lead["each"] or 0)
        row = {
            "Job": result["name"],
            "Against the faster of": ", ".join(lead["peers"])
            + (f"; {lead['inputs']} inputs" if lead["inputs"] else ""),
            "Lead": f"{figure(mean)}×",
            "Worst input": f"{figure(min(found))}×",
            "Target": f"{target:.3g}×".replace("1e+03", "1,000") if target else "",
            "Met": ("yes" if is_met else "**no**") if target else "",
        }
        if narrow := result.get("avx2"):
            row["Lead, AVX2 alone"] = f"{figure(statistics.geometric_mean(ratios(narrow, lead)))}×"
        rows.append(row)
    return rows


def stored(name: str, simd: str) -> Path:
    return SCRATCH / "results" / (simd or "default") / f"{re.sub(r'[^A-Za-z0-9]+', '-', name)}.json"


def save(result: dict) -> None:
    path = stored(result["name"], os.environ.get("GRIDREACH_SIMD", ""))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(result))


def publish(names: list[str]) -> None:
    """Rewrites the generated parts of the docs. A job that has not been run here keeps its published figures."""
    results = {name: json.loads(stored(name, "").read_text()) for name in names if stored(name, "").exists()}
    for name, result in results.items():
        if (path := stored(name, "avx2")).exists():
            result["avx2"] = json.loads(path.read_text())

    published = parsed(section(PAGE, "leads")[1])
    rows = []
    for name in names:
        rows += lead_rows([results[name]]) if name in results else [row for row in published if row["Job"] == name]
    surveys = {name: table(result["rows"]) for name, result in results.items() if "rows" in result}
    inputs = {
        name: table([{"Input": case, **case_cells(measures)} for case, measures in result["cases"].items()])
        for name, result in results.items()
        if "cases" in result
    }
    fill(PAGE, "leads", table(rows))
    fill_tables(PAGE, "surveys", "###", names, surveys)
    fill_tables(DETAILS, "inputs", "##", names, inputs)
    CHART.write_text(chart(rows))


def parsed(text: str) -> list[dict[str, str]]:
    """The rows that `table` made."""
    names, _, *lines = ([cell.strip() for cell in line.strip("|").split("|")] for line in text.strip().splitlines())
    return [dict(zip(names, line, strict=True)) for line in lines]


def section(page: Path, name: str) -> tuple[str, str, str]:
    """The page before, within and after a generated section."""
    before, start, rest = page.read_text().partition(f"<!-- {name} -->\n")
    within, end, after = rest.partition(f"<!-- end of {name} -->")
    if not end:
        raise ValueError(f"{page} has no section {name!r}")
    return before + start, within, end + after


def fill(page: Path, name: str, text: str) -> None:
    before, _, after = section(page, name)
    page.write_text(f"{before}{text}\n{after}")


def fill_tables(page: Path, name: str, heading: str, jobs: list[str], fresh: dict[str, str]) -> None:
    """A table under a heading for each job: the fresh one, or else the one that is there."""
    tables = dict(re.findall(rf"^{heading} (.*)\n\n((?:\|.*\n)+)", section(page, name)[1], re.MULTILINE)) | fresh
    fill(page, name, "\n\n".join(f"{heading} {job}\n\n{tables[job].strip()}" for job in jobs if job in tables))


def ratio(text: str) -> float:
    return float(text.replace(",", "").removesuffix("×") or 0)


def chart(rows: list[dict[str, str]]) -> str:
    """One bar per lead on a logarithmic axis, with a tick at its target."""
    bars = [row for row in rows if ratio(row["Target"]) >= 1]
    left, decade, pitch, top = 470, 80, 22, 34
    decades = math.ceil(max(math.log10(ratio(bar["Lead"])) for bar in bars))
    width, height = left + decade * decades + 70, top + pitch * len(bars) + 30
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif"'
        f' font-size="12"><rect width="{width}" height="{height}" fill="#fff"/>'
        f'<text x="{left}" y="18" font-weight="bold">Times as fast as the peer; a tick marks the target</text>'
    ]
    for power in range(decades + 1):
        x = left + decade * power
        parts.append(f'<path d="M{x} {top - 6}V{height - 24}" stroke="#ddd"/>')
        parts.append(f'<text x="{x}" y="{height - 9}" text-anchor="middle">{10**power:,}×</text>')
    for row, bar in enumerate(bars):
        mean, y = ratio(bar["Lead"]), top + pitch * row
        length, tick = (decade * math.log10(max(times, 1)) for times in (mean, ratio(bar["Target"])))
        peers = escape(bar["Against the faster of"])
        parts += [
            f'<text x="{left - 8}" y="{y + 12}" text-anchor="end">{escape(bar["Job"])}'
            f' <tspan fill="#666">· {peers}</tspan></text>',
            f'<rect x="{left}" y="{y}" width="{length:.1f}" height="15" fill="#3b8ac4"/>',
            f'<path d="M{left + tick:.1f} {y - 2}v19" stroke="#111" stroke-width="1.5"/>',
            f'<text x="{left + max(length, tick) + 6:.1f}" y="{y + 12}">{figure(mean)}×</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
