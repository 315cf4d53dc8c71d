import io
import os
import subprocess
import sys

import pdfplumber
import pytest

from shipsheet._content.card import Paragraph, Topic
from shipsheet._documents.html import errors
from shipsheet._documents.html.pdf import Proof, load_weasyprint, print_pdf
from shipsheet._drawing.paper import paper_named
from support.card_samples import diagrams, reference, reference_pdf, topic

WITHOUT_PANGO = """
import cffi
def refuse(self, name, flags=0):
    raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = refuse

import sys
from shipsheet._documents.html.errors import PangoMissingError
from shipsheet._documents.cards.reference import reference_html
from shipsheet._drawing.paper import paper_named
from support.card_samples import reference, reference_pdf, topic

job = [reference(topic(1))], paper_named("a4"), "page"
try:
    reference_pdf(*job)
except PangoMissingError as error:
    print(error, "Topic 1" in reference_html(*job), file=sys.stderr)
"""


def test_without_pango_there_is_one_plain_error_and_the_html_still_works():
    path = {"PYTHONPATH": os.pathsep.join(sys.path)}
    run = subprocess.run(
        [sys.executable, "-c", WITHOUT_PANGO], capture_output=True, text=True, env=os.environ | path
    )

    assert run.stdout == ""
    assert run.stderr == f"{errors.PangoMissingError()} True\n"


@pytest.mark.parametrize(
    ("platform", "advice"), [("linux", "apt install"), ("darwin", "brew"), ("win32", "MSYS2")]
)
def test_the_advice_suits_the_platform(monkeypatch, platform, advice):
    monkeypatch.setattr(errors.sys, "platform", platform)

    assert advice in str(errors.PangoMissingError())


@pytest.mark.parametrize("harfbuzz_subset", [True, False])
def test_the_same_bytes_on_another_day(monkeypatch, harfbuzz_subset):
    load_weasyprint()
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    if not harfbuzz_subset:
        monkeypatch.setattr("weasyprint.pdf.fonts.harfbuzz_subset", None)
    job = [reference(topic(1))], paper_named("a4"), "page"

    today = reference_pdf(*job)
    monkeypatch.setattr("time.time", lambda: 2e9)

    assert reference_pdf(*job) == today
    assert "SOURCE_DATE_EPOCH" not in os.environ


def test_no_file_but_the_fonts_can_be_read(tmp_path):
    load_weasyprint()
    from weasyprint.urls import FatalURLFetchingError

    notes = tmp_path / "notes.txt"
    notes.write_text("private")

    with pytest.raises(FatalURLFetchingError):
        print_pdf(Proof(f'<link rel="attachment" href="{notes.as_uri()}">', []))


def test_weasyprint_has_nothing_to_complain_of(caplog):
    reference_pdf([reference(*diagrams(), topic(1), topic(2))], paper_named("a4"), "poker")

    assert [said for said in caplog.messages if "HarfBuzz-Subset" not in said] == []


def test_the_machines_fonts_never_stand_in():
    cards = [reference(Topic("Snow ☃", (Paragraph("★ and ✓"),)))]

    with pdfplumber.open(io.BytesIO(reference_pdf(cards, paper_named("a4"), "page"))) as pdf:
        assert all("shipsheet" in letter["fontname"] for letter in pdf.chars)
