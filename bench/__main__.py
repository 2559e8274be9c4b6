"""The command behind `bench/run`."""

import argparse
import importlib
import os
import pkgutil
import sys

# Every peer gets one thread. These are read when the libraries load.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
    os.environ[variable] = "1"

from bench import jobs, report  # noqa: E402
from bench.harness import SCRATCH, Disagreement, Job, Survey, contest  # noqa: E402


def find_jobs(words: list[str], *, long: bool) -> list[Job | Survey]:
    """The jobs that the words pick. A module named by a word is the only one loaded for it."""
    modules = [module.name for module in pkgutil.iter_modules(jobs.__path__)]
    named = [word.split()[0].replace("-", "_") for word in words]
    if named and set(named) <= set(modules):
        modules = list(dict.fromkeys(named))
    found = [job for name in modules for job in importlib.import_module(f"bench.jobs.{name}").JOBS]
    picked = [job for job in found if not words or job.name.startswith(tuple(words))]
    return [job for job in picked if long or not job.long or job.name in words]


def run(job: Job | Survey, only: str) -> dict:
    print(f"\n{job.name}", flush=True)
    if isinstance(job, Survey):
        rows = list(job.rows())
        print(report.table(rows), flush=True)
        return {"name": job.name, "rows": rows}
    cases = {}
    for case in job.cases():
        if only in case.name:
            cases[case.name] = {name: vars(m) for name, m in contest(case, memory=job.memory).items()}
            print(report.case_line(case.name, cases[case.name]), flush=True)
    return {"name": job.name, "cases": cases, "leads": [vars(lead) for lead in job.leads]}


def main() -> int:
    parser = argparse.ArgumentParser(prog="bench/run", description="Benchmarks gridreach beside its peers.")
    parser.add_argument("jobs", nargs="*", help="the first words of the jobs to run (default: all)")
    parser.add_argument("--only", default="", help="run only the inputs whose names hold this text")
    parser.add_argument("--long", action="store_true", help="include the jobs that take many minutes")
    parser.add_argument("--list", action="store_true", help="list the jobs")
    parser.add_argument("--publish", action="store_true", help="rewrite docs/ from the last run of each job")
    args = parser.parse_args()
    SCRATCH.mkdir(parents=True, exist_ok=True)
    chosen = find_jobs(args.jobs, long=args.long or args.list or args.publish)
    if args.list:
        print(*(job.name for job in chosen), sep="\n")
    elif args.publish:
        report.publish([job.name for job in chosen])
    elif not chosen:
        parser.error("no job starts with these words; see --list")
    else:
        results = []
        for job in chosen:
            try:
                results.append(run(job, args.only))
            except Disagreement as disagreement:
                print(f"error: answers differ on {disagreement}", file=sys.stderr)
                return 1
            if not args.only:
                report.save(results[-1])
        print(f"\n{report.table(report.lead_rows(results))}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
