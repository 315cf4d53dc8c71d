"""Times whole processes of the installed package beside their floors: `make benchmark`.

It installs the checkout, byte-compiled, in a venv of its own. It needs Linux or macOS, and exits
with 1 if a job misses its target.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import Timing, designer, static_host, time_process

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
VENV = CHECKOUT / ".venv-benchmark"
PYTHON, SHIPSHEET = VENV / "bin/python", VENV / "bin/shipsheet"

# Each job's name, the job that it is held against, and how many times as long it may take, if
# that is set.
TARGETS = {
    "print, an Expanse cruiser": ("floor", 2.4),
    "print, a cruiser in ftLibShip's JSON": ("floor", 2.4),
    "print, 91 ships in one JSON file": ("floor", 7),
    "print, 1,000 ships": ("floor", None),
    "check, 1,000 ships with unused mass": ("floor", 10),
    "check, 1,000 untidy files": ("floor", None),
    "cards expanse": ("floor", 3),
    "ranges continuum": ("floor", 5),
    "pack expanse/ceres-run": ("floor", 5),
    "versus, Continuum's nine against nine": ("floor", 15),
    "book expanse": ("WeasyPrint floor", 9),
}
MOST_MEGABYTES = {"print, 1,000 ships": 250}
MOST_SECONDS = {
    "designer, a change to a cruiser": 0.1,
    "site, the first sheet": 8,
    "site, a change to a cruiser": 0.2,
    "site, the Continuum picker, at first": 0.3,
    "site, the Continuum picker, again": 0.3,
}
FAILING = "check, 1,000 untidy files"  # it exits with 1, since most of them have an error
RUNTIME = CHECKOUT / ".pyodide/node_modules/pyodide"
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


def install():
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--compile"]
    if not PYTHON.exists():
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    driver = ["playwright"] if CHROMIUM else []
    subprocess.run([*pip, CHECKOUT, *driver], check=True)  # pip installs a folder afresh each time


def jobs():
    """Each is the command of a whole process, or else a function that gives its own timing."""

    def printing(*words):
        return [SHIPSHEET, *words, "--paper", "a4", "-o", "out.pdf"]

    def in_browser(what, url):
        command = [PYTHON, HERE / "browser.py", what, CHROMIUM, url]
        return Timing(float(subprocess.check_output(command)))

    def club():
        """A folder with just the two cruisers."""
        Path("club").mkdir(exist_ok=True)
        for ship in ("cruiser.yaml", "escort.yaml"):
            shutil.copy(ship, "club")
        return "club"

    def served():
        with designer(SHIPSHEET, club()) as url:
            return in_browser("change", f"{url}#file=cruiser.yaml")

    def on_site(what, ship):
        if not Path("site").exists():
            time_process([SHIPSHEET, "site", club(), "-o", "site", "--runtime", RUNTIME])
        with static_host("site") as url:
            return in_browser(what, f"{url}#file={ship}")

    site = {
        "site, the first sheet": lambda: on_site("first", "cruiser.yaml"),
        "site, a change to a cruiser": lambda: on_site("change", "cruiser.yaml"),
        "site, the Continuum picker, at first": lambda: on_site("picker", "escort.yaml"),
        "site, the Continuum picker, again": lambda: on_site("picker again", "escort.yaml"),
    }
    fleet_book = ("--ruleset", "fleet-book")

    return {
        "floor": [PYTHON, HERE / "floor_reportlab.py"],
        "print, an Expanse cruiser": printing("print", "cruiser.yaml"),
        "print, a cruiser in ftLibShip's JSON": printing("print", "cruiser.json", *fleet_book),
        "print, 91 ships in one JSON file": printing("print", "91.json", *fleet_book),
        "print, 1,000 ships": printing("print", "1000"),
        "check, 1,000 ships with unused mass": [SHIPSHEET, "check", "unfinished"],
        "check, 1,000 untidy files": [SHIPSHEET, "check", "untidy"],
        "cards expanse": printing("cards", "expanse"),
        "ranges continuum": printing("ranges", "continuum"),
        "pack expanse/ceres-run": printing("pack", "expanse/ceres-run"),
        "versus, Continuum's nine against nine": printing("versus", "continuum", "continuum"),
        "WeasyPrint floor": [PYTHON, HERE / "floor_weasyprint.py"],
        "book expanse": printing("book", "expanse"),
        **({"designer, a change to a cruiser": served} if CHROMIUM else {}),
        **(site if CHROMIUM and RUNTIME.is_dir() else {}),
    }


def measure(chosen, runs):
    """Turn by turn, so that a busy spell slows every job alike."""
    timings = {name: [] for name in chosen}
    for run in range(runs):
        print(f"Run {run + 1} of {runs}", file=sys.stderr)
        for name, job in chosen.items():
            status = 1 if name == FAILING else 0
            timings[name].append(job() if callable(job) else time_process(job, status))
    best = {}
    for name in chosen:
        seconds, megabytes = zip(*timings[name], strict=True)
        best[name] = Timing(min(seconds), max(megabytes))
    return best


def verdict(name, best):
    """The ratio, the target, and whether the job is within it."""
    seconds, megabytes = best[name]
    if name in MOST_SECONDS:
        return "", f"{MOST_SECONDS[name] * 1000:,.0f} ms", seconds <= MOST_SECONDS[name]
    if name not in TARGETS:
        return "", "", True
    against, most = TARGETS[name]
    ratio, room = seconds / best[against].seconds, MOST_MEGABYTES.get(name)
    target = f"{room} MB" if room else f"{most} ×" if most else ""
    holds = megabytes < room if room else not most or ratio <= most
    return f"{ratio:.1f} × {against}", target, holds


def report(best):
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores\n")
    print("| Job | Time | Memory | Ratio | Target |\n|---|--:|--:|---|---|")
    for name, (seconds, megabytes) in best.items():
        ratio, target, holds = verdict(name, best)
        memory = f"{megabytes:.0f} MB" if megabytes else ""
        time = f"{seconds * 1000:,.0f} ms"
        print(f"| {name} | {time} | {memory} | {ratio} | {target}{'' if holds else ': MISSED'} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="just the jobs with one of these in their name")
    parser.add_argument("--runs", type=int, default=5, help="take the best of so many (default: 5)")
    args = parser.parse_args()
    wanted = {name for name in jobs() if any(word in name for word in args.words or [""])}
    if not wanted or args.runs < 1:
        parser.error(f"there is nothing to time; the jobs are: {'; '.join(jobs())}")
    while lacking := {TARGETS[name][0] for name in wanted & TARGETS.keys()} - wanted:
        wanted |= lacking
    for name in [name for name in os.environ if name.startswith(("PYTHON", "SHIPSHEET"))]:
        del os.environ[name]  # PYTHONPATH, above all, would time the checkout instead
    install()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        subprocess.run([PYTHON, "-B", HERE / "ships.py"], check=True)
        best = measure({name: job for name, job in jobs().items() if name in wanted}, args.runs)
    report(best)
    if not CHROMIUM:
        print("\nThere is no chromium on the PATH, so the designer's page was not timed.")
    elif not RUNTIME.is_dir():
        print("\nThere is no copy of Pyodide, so the site was not timed. `make site` fetches one.")
    return int(not all(verdict(name, best)[2] for name in best))


if __name__ == "__main__":
    sys.exit(main())
