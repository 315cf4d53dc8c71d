"""Random YAML files that look typed by hand. Each comment is `# c` and a number of its own."""

from itertools import count

STYLES = ("block", "brackets", "mixed")
KEYS = ["name", "mass", "hull", "thrust", "type", "count", "arcs", "notes", "systems", "stated"]
SCALARS = [
    *("4", "36", "104", "-2", "pds", "fire-control", "FP F FS", "Mother's Word", "Żółw 🚀", "a#b"),
    *("'Heron'", "'it''s # 1'", '"Ship #2: No"', '"a, [b]"', '""', "null"),
]
LINES = ["A fast ship.", "It has: guns", "# no comment", "- no entry", "ends in a space ", "[x, y"]


def typed_file(chance, style):
    typist = _Typist(chance, style)
    documents = [typist.document() for _ in range(chance.choice([1, 1, 1, 2, 3]))]
    text = chance.choice(["", "", "---\n"]) + typist.own_lines(0) + documents[0]
    for document in documents[1:]:
        text += f"---{typist.beside()}\n{document}"
    return text.removesuffix("\n") if chance.random() < 0.15 else text


class _Typist:
    def __init__(self, chance, style):
        self.chance, self.style, self.numbers = chance, style, count(1)
        self.step = chance.choice([2, 2, 4])

    def often(self, share):
        return self.chance.random() < share

    def comment(self):
        return f"# c{next(self.numbers)}" + self.chance.choice(["", "", " - a, b]", ": it's #1"])

    def beside(self):
        return " " * self.chance.choice([1, 2, 3, 7]) + self.comment() if self.often(0.4) else ""

    def own_lines(self, indent, deepest=12):
        """Comments and blank lines, none further in than `deepest`."""
        lines = ""
        while self.often(0.2):
            spaces = " " * min(deepest, self.chance.choice([indent, indent, 0, indent + 6]))
            lines += self.chance.choice(["", spaces, *[spaces + self.comment()] * 3]) + "\n"
        return lines

    def keys(self, least):
        return self.chance.sample(KEYS, self.chance.randint(least, 4))

    def document(self):
        if self.style == "brackets" and self.often(0.3):
            return self.brackets(0, 0, self.keys(2)) + self.beside() + "\n"
        return self.block(0, 0, [f"{key}:" for key in self.keys(2)])

    def block(self, indent, depth, leads):
        text = ""
        for lead in leads:
            text += " " * indent + lead + self.block_value(indent, depth + 1, lead == "-")
            text += self.own_lines(indent, indent if self.after_lines else 12)
        return text

    def block_value(self, indent, depth, dashed):
        """What follows a colon or a dash, to the end of its last line."""
        self.after_lines = False
        if depth < 4 and self.often(0.7 / depth):
            if self.style == "block" or (self.style == "mixed" and self.often(0.6)):
                return self.nested_block(indent, depth, dashed)
            keys = self.keys(0) if self.often(0.5) else None
            return f" {self.brackets(indent, depth, keys)}{self.beside()}\n"
        if self.often(0.2):
            return self.block_scalar(indent)
        if self.often(0.05):
            return f"{self.beside()}\n"
        below = "\n" + " " * (indent + self.step)
        gap = self.chance.choice([*[" "] * 12, "   ", self.beside() + below])
        scalar = self.chance.choice([*SCALARS, f"runs on{below}below", f'"runs on{below}# below"'])
        return f"{gap}{scalar}{self.beside() or ' ' * self.often(0.05)}\n"

    def nested_block(self, indent, depth, dashed):
        listed = self.often(0.2 if dashed else 0.6)
        leads = ["-" if listed else f"{key}:" for key in self.keys(1)]
        if dashed and self.often(0.85):
            return " " + self.block(indent + 2, depth, leads).lstrip(" ")
        inner = indent if listed and not dashed and self.often(0.3) else indent + self.step
        return f"{self.beside()}\n{self.own_lines(inner)}{self.block(inner, depth, leads)}"

    def block_scalar(self, indent):
        header = self.chance.choice(["|", "|", "|-", ">", ">-", ">-", "|+", f"|{self.step}"])
        lines = self.chance.sample(LINES, self.chance.randint(1, 3))
        if self.often(0.3):
            lines += [self.chance.choice(["", "  further in"]), "The end."]
        body = "".join(f"{' ' * (indent + self.step)}{line}\n" if line else "\n" for line in lines)
        self.after_lines = True
        return f" {header}{self.beside()}\n{body}"

    def brackets(self, indent, depth, keys):
        """A mapping with these keys, or with `None` a list."""
        opener, closer = "[]" if keys is None else "{}"
        leads = [""] * self.chance.randint(0, 4) if keys is None else [f"{key}: " for key in keys]
        inner = indent + self.step
        breaks = self.chance.choice([0, 0, 0.5, 1, 1])  # the share of entries that start a line
        pad = " " * self.often(0.15)
        text = opener + (self.new_line(inner) if breaks and self.often(0.7) else pad)
        for number, lead in enumerate(leads):
            if number and breaks and self.often(0.05):
                text += self.new_line(inner) + ", "
            elif number:
                text += "," + (self.new_line(inner) if self.often(breaks) else " ")
            text += lead + self.bracket_value(inner, depth + 1, lead)
        text += "," * (bool(leads) and self.often(0.4 if breaks else 0.05))
        ending = self.new_line(indent) if leads and breaks and self.often(0.6) else pad
        return text + ending + closer

    def bracket_value(self, indent, depth, lead):
        if depth < 4 and self.often(0.5 / depth):
            return self.brackets(indent, depth, self.keys(0) if self.often(0.6) else None)
        if self.often(0.04):
            return "" if lead else f"count: {self.chance.choice(SCALARS)}"
        return self.chance.choice(SCALARS)

    def new_line(self, indent):
        return f"{self.beside()}\n{self.own_lines(indent)}{' ' * indent}"
