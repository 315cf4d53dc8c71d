"""What the book says while it is made, and to whom."""

import logging
import sys

import pytest
from pypdf import PdfReader

import shipsheet
from shipsheet._cli import progress
from support.ships import run
from support.terminal import Terminal

SHIP = "expanse/morrigan"


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch, folder):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "_BETWEEN_COUNTS", 0)


@pytest.mark.pango
def test_a_terminal_is_told_of_each_page_once_and_the_line_is_wiped(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())

    assert run(capsys, "book", SHIP, "-o", "a.pdf").out == "a.pdf\n"

    pages = len(PdfReader("a.pdf").pages)
    assert [line.strip() for line in terminal.getvalue().split("\r") if line] == [
        "Classes: 0 of 1",
        "Styling the pages...",
        *(f"Laying out page {number}..." for number in range(1, pages + 1)),
        f"Drawing {pages} pages...",
        "",
    ]
    log = logging.getLogger("weasyprint.progress")
    assert (log.level, log.handlers) == (logging.NOTSET, [])


@pytest.mark.pango
def test_a_pipe_is_told_only_the_files_name(capsys):
    assert run(capsys, "book", SHIP, "-o", "a.pdf") == (0, "a.pdf\n", "")


@pytest.mark.pango
def test_python_prints_and_logs_nothing_even_on_a_terminal(capsys, caplog, monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())

    assert shipsheet.render_book(shipsheet.load(SHIP)).startswith(b"%PDF")

    assert (terminal.getvalue(), capsys.readouterr().out, caplog.messages) == ("", "", [])
