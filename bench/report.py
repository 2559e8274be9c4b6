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
    for measures in result["cases"].values():
        if peers := [min(measures[peer]["seconds"]) for peer in lead["peers"] if peer in measures]:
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
            "Against the faster of": ", ".join(lead["peers"]),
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
    """Rewrites the generated parts of the docs. Every job must have been run."""
    results = [json.loads(stored(name, "").read_text()) for name in names]
    for result in results:
        if (path := stored(result["name"], "avx2")).exists():
            result["avx2"] = json.loads(path.read_text())
    surveys = [f"### {r['name']}\n\n{table(r['rows'])}" for r in results if "rows" in r]
    inputs = [
        f"## {r['name']}\n\n" + table([{"Input": name, **case_cells(m)} for name, m in r["cases"].items()])
        for r in results
        if "cases" in r
    ]
    fill(PAGE, "leads", table(lead_rows(results)))
    fill(PAGE, "surveys", "\n\n".join(surveys))
    fill(DETAILS, "inputs", "\n\n".join(inputs))
    CHART.write_text(chart(results))


def fill(page: Path, section: str, text: str) -> None:
    before, start, rest = page.read_text().partition(f"<!-- {section} -->\n")
    _, end, after = rest.partition(f"<!-- end of {section} -->")
    if not end:
        raise ValueError(f"{page} has no section {section!r}")
    page.write_text(f"{before}{start}{text}\n{end}{after}")


def chart(results: list[dict]) -> str:
    """One bar per lead on a logarithmic axis, with a tick at its target."""
    bars = [entry for entry in leads(results) if (entry[1]["target"] or 0) >= 1]
    left, decade, pitch, top = 470, 80, 22, 34
    decades = math.ceil(max(math.log10(statistics.geometric_mean(found)) for *_, found in bars))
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
    for row, (result, lead, found) in enumerate(bars):
        mean, y = statistics.geometric_mean(found), top + pitch * row
        length, tick = (decade * math.log10(max(ratio, 1)) for ratio in (mean, lead["target"]))
        peers = escape(", ".join(lead["peers"]))
        parts += [
            f'<text x="{left - 8}" y="{y + 12}" text-anchor="end">{escape(result["name"])}'
            f' <tspan fill="#666">· {peers}</tspan></text>',
            f'<rect x="{left}" y="{y}" width="{length:.1f}" height="15" fill="#3b8ac4"/>',
            f'<path d="M{left + tick:.1f} {y - 2}v19" stroke="#111" stroke-width="1.5"/>',
            f'<text x="{left + max(length, tick) + 6:.1f}" y="{y + 12}">{figure(mean)}×</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
