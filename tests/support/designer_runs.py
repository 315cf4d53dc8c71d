"""Random runs of the designer's actions in two tabs, and what the files hold after each."""

import re
from itertools import count
from random import Random
from urllib.parse import unquote, urlsplit

import yaml

from support.hosts import Server
from support.page import answer, button, dialog, drop, field, text_shown

# A comment says which ship or fleet a text is, whatever its file is called.
SHIP = "# is {0}\nruleset: continuum\nname: {1}\nclass: C\nmass: 20\nhull: 4\nthrust: 2\n"
FLEET = "# is {0}\nname: {0}\nships:\n  - alpha.yaml\n  - beta.yaml\n"
FIRST_FILES = {
    "alpha.yaml": SHIP.format("Alpha", "Alpha"),
    "beta.yaml": SHIP.format("Beta", "Beta"),
    "patrol.yaml": FLEET.format("Patrol"),
}
RIGHT_SHIPS = ("Alpha", "Beta")
STEMS = ["alpha", "beta", "gamma", "patrol", "picket"]

_COUNT_QUESTIONS = """
window.asked = 0;
const [fetched, post] = [fetch, Worker.prototype.postMessage];
window.fetch = (url, more) => ((asked += !`${url}`.endsWith("watch")), fetched(url, more));
Worker.prototype.postMessage = function (data) {
    asked += data.route !== "watch";
    post.call(this, data);
};"""
_UNTIL_QUIET = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const { askWhenIdle } = await import(new URL("server.js", main));
    for (let quiet = 0; quiet < 2; ) {
        const before = asked;
        await askWhenIdle("watch");
        quiet = asked === before ? quiet + 1 : 0;
    }
}"""
_AWAIT_CLOSE = """box => {
    window.isClosed = new Promise((closed) => box.addEventListener("close", () => closed()));
}"""
_STORED_FILES = """async (name) => {
    const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
    const base = await done(indexedDB.open(name));
    const files = await done(base.transaction("files").objectStore("files").getAll());
    base.close();
    return files.filter((each) => each.data).map((f) => [f.name, new TextDecoder().decode(f.data)]);
}"""


def identity(text):
    said = re.match(r"# is (\w+)", text)
    return said[1] if said else "one of the club's own"


def words_in(text):
    """Each edit adds a word that no other does."""
    return set(re.findall(r"\bw\d+\b", text))


def is_fleet(text):
    return "\nships:" in text


def ships_of(fleet, files):
    names = yaml.safe_load(fleet)["ships"]
    return tuple(identity(files[name]) if name in files else None for name in names)


class Run:
    """`step` does one thing, and answers each question at random."""

    def __init__(self, page, host, seed):
        self.host, self.random, self.log = host, Random(seed), []
        self.warnings = ""  # all that the last step warned of
        self.undone = set()  # the words that its Undo took out
        self.took_over_draft = False
        self._numbers = count(1)
        page.context.add_init_script(_COUNT_QUESTIONS)
        self.tabs = [page, page.context.new_page()]
        self.tab = page
        for tab in self.tabs:
            tab.set_viewport_size({"width": 1100, "height": 500})  # few portraits are then drawn
            tab.goto(host.url)
        drop(self.tab, FIRST_FILES)
        self.tab.locator(".toast", has_text="Saved 3").wait_for()

    def stored(self):
        """Every text by its path, the deleted files' too."""
        if isinstance(self.host, Server):
            folder = self.host.folder
            return {p.relative_to(folder).as_posix(): p.read_text() for p in folder.rglob("*.yaml")}
        return dict(self.tab.evaluate(_STORED_FILES, f"shipsheet {urlsplit(self.host.url).path}"))

    def files(self):
        return {name: text for name, text in self.stored().items() if "/" not in name}

    def names(self):
        """Which ship or fleet each name stands for, in the folder or among the deleted files."""
        return {
            (unquote(re.sub(r"^\.deleted/\d+-", "", name)), identity(text))
            for name, text in self.stored().items()
        }

    def step(self):
        if self.random.random() < 0.3:
            self.tab = self.random.choice(self.tabs)
        self.warnings, self.undone, self.took_over_draft = "", set(), False
        self._clear_toasts()
        if self.tab.locator("#editor").is_visible():
            weights = {self.edit: 6, self.save: 6, self.undo: 4, self.redo: 1, self.open: 1}
            weights |= {self.discard: 0.5, self.look: 2}
        else:
            weights = {self.open: 8, self.new_ship: 1}
        weights |= {self.rename: 2, self.duplicate: 0.5, self.delete: 1.5, self.bring_back: 2}
        if isinstance(self.host, Server):
            weights |= {self.change_on_disk: 2, self.reload: 0.5}
        (action,) = self.random.choices(list(weights), list(weights.values()))
        self.log.append(f"tab {self.tabs.index(self.tab)}: {action.__name__}")
        action()
        self._answer_questions()
        if action in (self.rename, self.delete, self.duplicate) and self.random.random() < 0.25:
            self._press_undo_in_toast()
        self.warnings += " ".join(self.tab.locator(".toast.warning").all_inner_texts())
        if self.tab.locator("#verdict.error").is_visible():
            self.warnings += " " + self.tab.locator("#file-state").inner_text()

    def edit(self):
        is_ship = field(self.tab, "Class").is_visible()
        field(self.tab, "Class" if is_ship else "Name").press("End")
        self.tab.keyboard.insert_text(f" {self._new_word()}")

    def save(self):
        self.tab.keyboard.press("Control+s")

    def undo(self):
        before = text_shown(self.tab).input_value()
        self.tab.keyboard.press("Control+z")
        self._wait()
        self.undone = words_in(before) - words_in(text_shown(self.tab).input_value())

    def redo(self):
        self.tab.keyboard.press("Control+Shift+z")

    def discard(self):
        self._from_more_actions("Discard my changes")

    def look(self):
        """As on coming back to the tab."""
        self.tab.evaluate("dispatchEvent(new Event('focus'))")
        self._wait()

    def reload(self):
        self.tab.reload()
        self.tab.locator(".card.start:visible, #verdict:visible").first.wait_for()

    def open(self):
        self._go_home()
        if card := self._any(self.tab.locator("#home a.card")):
            card.click()
            self.tab.locator("#verdict").wait_for()
            self.log.append(f"  {self.tab.locator('#file-state').inner_text()}")
            self.took_over_draft = self.log[-1].endswith("unsaved")

    def new_ship(self):
        """Under the name of one of the fleet's own."""
        self.tab.locator(".card.start", has=self.tab.get_by_text("continuum", exact=True)).click()
        self.tab.locator("#verdict").wait_for()
        text_shown(self.tab).fill(SHIP.format("Impostor", self.random.choice(RIGHT_SHIPS)))
        self.save()

    def rename(self):
        if self._on_a_file("Rename…"):
            stem = self.random.choice(STEMS)
            self.log.append(f"  {self._title()} to {stem}")
            field(self.tab, "File name").fill(stem)
            self._press(button(dialog(self.tab), "Rename"))

    def duplicate(self):
        self._on_a_file("Duplicate")

    def delete(self):
        self._on_a_file("Delete…")

    def bring_back(self):
        if any(name.startswith(".deleted/") for name in self.stored()):
            self._go_home()
            self.tab.locator("#home details").evaluate("list => list.open = true")
            line = self._any(self.tab.locator(".deleted"))
            self.log.append(f"  {line.locator('span').inner_text()}")
            button(line, "Bring back").click()

    def change_on_disk(self):
        """Most often to the key that has the focus in this tab."""
        files = self.files()
        shown = [name for name in files if self.tab.url.endswith(f"={name}")]
        if names := shown or sorted(files):
            text = files[name := self.random.choice(names)]
            key = "name" if is_fleet(text) else "class"
            changed = re.sub(rf"(?m)^{key}: .*", rf"\g<0> {self._new_word()}", text)
            (self.host.folder / name).write_text(changed)
            if self.random.random() < 0.7:
                self.look()

    def _new_word(self):
        word = f"w{next(self._numbers)}"
        self.log.append(f"  {word}")
        return word

    def _wait(self):
        self.tab.evaluate(_UNTIL_QUIET)

    def _any(self, locator):
        return self.random.choice(locator.all() or [None])

    def _title(self):
        return dialog(self.tab).locator("h2").inner_text()

    def _clear_toasts(self):
        self.tab.locator(".toast").evaluate_all("all => all.forEach((each) => each.remove())")

    def _go_home(self):
        self.tab.evaluate("location.hash = ''")
        self.tab.locator("#home").wait_for()
        self.look()

    def _press(self, pressed):
        dialog(self.tab).evaluate(_AWAIT_CLOSE)
        pressed.click()
        self.tab.evaluate("isClosed")
        self._wait()

    def _choose(self, words):
        """Gives whether the open menu had that."""
        dialog(self.tab).wait_for()
        option = dialog(self.tab).get_by_role("button", name=words)
        if not option.count():
            answer(self.tab, "Cancel")
            return False
        self._press(option.first)
        return True

    def _from_more_actions(self, words):
        button(self.tab, "More actions").click()
        return self._choose(words)

    def _on_a_file(self, words):
        """The one that is open, or any on the first page."""
        if self.tab.locator("#editor").is_visible() and self.random.random() < 0.6:
            return self._from_more_actions(words)
        self._go_home()
        more = self._any(self.tab.get_by_role("button", name="Rename, duplicate or delete"))
        if more:
            more.click()
        return more and self._choose(words)

    def _answer_questions(self):
        self._wait()
        while dialog(self.tab).is_visible():
            self.warnings += f" {dialog(self.tab).locator('.body').inner_text()} "
            *answers, leave = dialog(self.tab).locator(".buttons button").all()
            chosen = self.random.choice([*answers, *answers, *answers, leave])
            self.log.append(f"  {self._title()} {chosen.inner_text()}")
            self._press(chosen)

    def _press_undo_in_toast(self):
        if undo := self._any(button(self.tab.locator("#toasts"), "Undo")):
            self.log.append("  and its Undo")
            undo.click()
            self._answer_questions()
