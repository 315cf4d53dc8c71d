"""No run of the designer's actions loses saved text, or breaks a fleet without saying so.

`SHIPSHEET_SEEDS=40` tries more runs.
"""

import os
import re

import pytest

from support.designer_runs import RIGHT_SHIPS, Run, is_fleet, ships_of, words_in

SEEDS = range(int(os.environ.get("SHIPSHEET_SEEDS", "2")))
STEPS = 30


class SavedWords:
    """A word that was saved stays in some file, unless the tab that saved it undoes it."""

    def __init__(self):
        self.owners = {}  # of each word that must stay: the tabs whose own edit it is

    def check(self, run):
        for word in run.undone:
            if run.tab in self.owners.get(word, ()):
                self.owners[word] = {"given up"}
        for owners in self.owners.values():
            if run.took_over_draft and owners:
                owners.add(run.tab)  # a draft brings its steps with it
        present = words_in(" ".join(run.stored().values()))
        is_from_disk = any("change_on_disk" in line for line in run.log[-2:])
        for word in present - self.owners.keys():
            self.owners[word] = set() if is_from_disk else {run.tab}
        wanted = {word for word, owners in self.owners.items() if "given up" not in owners}
        assert not wanted - present, "\n".join(run.log)


class WholeFleets:
    """A fleet has its own ships, unless a warning has named it since it last had."""

    def __init__(self):
        self.fleet_names, self.is_warned_of = set(), False

    def check(self, run):
        self.fleet_names |= {name for name, which in run.names() if which == "Patrol"}
        files = run.files()
        fleets = [text for text in run.stored().values() if is_fleet(text)]
        if self.fleet_names & set(re.findall(r"[\w-]+\.yaml", run.warnings)):
            self.is_warned_of = True
        elif all(ships_of(fleet, files) == RIGHT_SHIPS for fleet in fleets):
            self.is_warned_of = False
        wrong = [
            name
            for name, text in files.items()
            if is_fleet(text) and ships_of(text, files) != RIGHT_SHIPS
        ]
        assert self.is_warned_of or not wrong, "\n".join(run.log)


def check_a_run(page, host, seed):
    run, laws = Run(page, host, seed), (SavedWords(), WholeFleets())
    for _ in range(STEPS):
        run.step()
        for law in laws:
            law.check(run)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_run_loses_no_saved_text_and_breaks_no_fleet_in_silence(page, server, seed):
    check_a_run(page, server, seed)


def test_nor_does_a_run_on_the_site(page, site):
    check_a_run(page, site, seed=100)
