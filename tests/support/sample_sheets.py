"""Sheets built by hand, and at random, for testing the layout without any rule set."""

from shipsheet._arcs import CLOCKWISE
from shipsheet._content.card import Grid, Paragraph, Topic
from shipsheet._content.looks import Build, Looks
from shipsheet._content.sheet import (
    ORDERS,
    ROLLED,
    Armament,
    Checklist,
    Facings,
    Icon,
    Log,
    LogColumn,
    Mount,
    Rose,
    Row,
    Sheet,
    SheetDesign,
    Stern,
    Table,
    Ticks,
    Track,
    TrackRow,
    Words,
    countdown,
)
from shipsheet._drawing.symbols import symbol_names
from shipsheet._looks import STYLES, emblem_names

EVERY_ARC = " ".join(CLOCKWISE)
LOG = Log((ORDERS, LogColumn("Facing", "F"), LogColumn("Velocity", "V"), ROLLED))


def sheet_with(*blocks, name="Test", remarks=(), tables=(), log=None, figures=(), **more):
    design = SheetDesign(figures, blocks, remarks=remarks, tables=tables, log=log)
    return Sheet(name, design, blocks, foot=figures, **more)


def arcs(names):
    return frozenset(names.split())


def icon(symbol, mark="", fires=None, key=None):
    legend = symbol.replace("-", " ").capitalize()
    return Icon(symbol, key or symbol, legend, mark, arcs(fires) if fires else None)


def weapon(symbol, mark, fires, key=None):
    return Mount((icon(symbol, mark, fires, key),), arcs(fires))


def systems(symbol, count=1, mark=""):
    return (Mount((icon(symbol, mark),)),) * count


def launchers(count, missiles, fires):
    store = Ticks(missiles, "missiles", legend="One missile")
    icons = (icon("salvo-launcher", "", fires),) * count
    return Mount(icons, arcs(fires), stores=(store,), store_key="magazine")


def turret(guns, fires=EVERY_ARC):
    return Mount((icon("k-gun", "3"),) * guns, arcs(fires), icon("turret", "", fires))


def hull(boxes, rows=4, armour=0):
    lengths = [n for i in range(rows) if (n := boxes // rows + (i < boxes % rows))]
    notes = [*["6", "5+", "4+", "3+", "2+"][: len(lengths) - 1], "lost"]
    track = [TrackRow((Ticks(armour, "armour", legend="Armour"),), is_layer=True)] if armour else []
    for i, (length, note) in enumerate(zip(lengths, notes, strict=True)):
        stars = tuple(range(length, 0, -6))
        stealth = (icon("stealth"),) if i == 1 else ()
        track.append(TrackRow((Ticks(length, "hull", "box"),), stars, note, stealth))
    return Track(tuple(track), star_legend="Crew", note_legend="Systems fail on")


def stern(thrust):
    core = tuple(
        Icon("core", "core", name, name[0]) for name in ("Bridge", "Life support", "Power")
    )
    return Stern(tuple(Mount((each,)) for each in core), *systems("drive", 1, str(thrust)))


def warship(name, weapons, boxes, pds=2, armour=0, extras=(), **more):
    bands = Grid(
        ("Railgun hits on", "2+", "3+", "4+", "5+", "6"),
        tuple((f"Stealth {s}", *(str((6 - s) * b) for b in range(1, 6))) for s in range(3)),
    )
    effects = Grid(
        ("Weapon", "Effect"),
        (
            ("K-4 keel, F", "4 damage; 8 on a roll of 1–4"),
            ("24 missiles", "1D6; up to 6 a launcher a turn; lock-on 54 / 45 / 36"),
            (f"{pds} PDS at ships", "1 damage on 5–6 to 6 mu, on 6 to 12 mu"),
        ),
    )
    diagram = (
        Armament(tuple(weapons)),
        Row(systems("pds", pds)),
        Row((*systems("fire-control", 1 + pds // 3), *extras)),
        hull(boxes, armour=armour),
        stern(5),
        Words(("Thrusters 2", "Sensors 54", "Crew 6")),
    )
    tables = (Topic("Railguns", (bands,)), Topic("Weapons", (effects,)))
    figures = (("Mass", "104"), ("Hull", str(boxes)))
    sheet = sheet_with(*diagram, name=name, tables=tables, log=LOG, figures=figures)
    return sheet._replace(subtitle="Warship", footer="Test rules", **more)


def cruiser(name="Tharsis", **more):
    weapons = [
        weapon("k-gun", "4", "F"),
        *[weapon("heavy-missile", "", "FP F FS")] * 3,
        launchers(1, 12, "AP FP F"),
        launchers(1, 12, "F FS AS"),
        turret(1),
    ]
    extras = systems("ecm", 2) + systems("breaching-pod", 3)
    return warship(name, weapons, 31, 7, extras=extras, colour="#a8321f", **more)


def escort(name="Ares Vallis", **more):
    weapons = [weapon("k-gun", "2", "F"), launchers(1, 12, "FP F FS")]
    return warship(name, weapons, 9, 3, extras=systems("ecm"), **more)


def gunship(name, beams, boxes, hangars=0):
    """In the proportions of a Fleet Book ship."""
    fires = ["FP F FS", "AP FP F", "F FS AS", EVERY_ARC, EVERY_ARC, "FP F", "F FS", "F", "F"]
    weapons = [weapon("beam", str(1 + i % 3), fires[i % len(fires)]) for i in range(beams)]
    extras = systems("screen", boxes > 14) + systems("hangar", hangars)
    return warship(name, weapons, boxes, 1 + boxes // 14, boxes // 7, extras)


def faced_ship(name="Faced", boxes=48, armour=20):
    sides = tuple((arc, Ticks(armour, f"armour {arc}", "circle", per_row=5)) for arc in CLOCKWISE)
    bays = [weapon("laser-bay", "12/3", arc) for arc in ("F", "FP AP", "FS AS", "A")]
    shields = Table(
        ("Turn", *map(str, range(1, 9))),
        (("Shields", *[Ticks(2, "shield", "diamond", per_row=1)] * 8), ("Power",)),
        ruled=True,
    )
    rose = Rose(
        ("4", "6", "9", "6", "4", "3", "4", "6", "9", "6", "4", "2"),
        "Speed by heading",
        "Sun",
    )
    diagram = (Armament(tuple(bays)), Facings(hull(boxes), sides), stern(3), rose)
    return sheet_with(*diagram, shields, checklist(8), name=name, log=LOG)


def checklist(count):
    lines = tuple((Ticks(1, "system", "box"), f"System {i}") for i in range(count))
    return Checklist(lines, "Systems")


def stat_card(name="Wanderer"):
    figures = (
        ("Scale", "+6D"),
        ("Hull", "3D+1"),
        ("Shields", "2D"),
        ("Move", "4D"),
        ("Crew", "12"),
    )
    weapons = Table(
        ("Weapon", "Small", "Medium", "Large", "Shots"),
        (("Exo-beam", "5D", "4D", "3D", ""), ("Missile", "7D", "6D", "5D", Ticks(8, "missiles"))),
    )
    return sheet_with(weapons, checklist(11), name=name, figures=figures, footer="Test rules")


def random_sheet(rng, size=1):  # noqa: C901
    """Any block, in any order, with words of any length. `size` multiplies the counts."""

    def words(most):
        lengths = [rng.choice((1, 3, 5, 8, 12)) for _ in range(rng.randint(0, most))]
        return " ".join("".join(rng.choices("aeiWMlgÉж19", k=length)) for length in lengths)

    def some(make, most):
        return tuple(make() for _ in range(rng.randint(0, most)))

    def maybe(value, otherwise=None):
        return value if rng.random() < 0.25 else otherwise

    def any_arcs():
        return frozenset(rng.sample(CLOCKWISE, rng.randint(1, 6)))

    symbols = rng.sample(symbol_names(), 8)

    def any_icon(fires=None):
        name = rng.choice(symbols)
        mark = rng.choice(("", "", "3", "12", "10/4", "D6+12"))
        return Icon(name, name, name, mark, fires, maybe(words(2), ""), rng.random() < 0.1)

    def ticks(most=14):
        shape = rng.choice(("box", "circle", "diamond", "double-circle"))
        count = rng.randint(0, most * size)
        crossed = maybe(rng.randint(0, count), 0)
        return Ticks(count, shape, shape, shape, maybe(words(2), ""), rng.randint(1, 10), crossed)

    def mount():
        fires = any_arcs() if rng.random() < 0.7 else None
        if rng.random() < 0.7:
            return Mount((any_icon(fires),), fires)
        housing = maybe(any_icon(fires))
        icons = some(lambda: any_icon(None if housing else fires), 4 * size)
        stores = some(ticks, 2)
        key = "store" if stores else ""
        if not housing and rng.random() < 0.2:
            return Mount(icons, fires, stores=stores, caption=words(3), stacked=True)
        return Mount(icons, fires, housing, stores, key, bool(key) and maybe(True, False), words(2))

    def track_row():
        run = some(ticks, 2)
        length = sum(each.number for each in run)
        stars = some(lambda: rng.randint(1, length), 6) if length else ()
        return TrackRow(run, stars, rng.choice(("", "5+", "lost")), some(any_icon, 1))

    def track():
        return Track(some(track_row, 5), maybe(words(3), ""), "Crew", "Threshold")

    def table():
        head = some(lambda: words(2), 9)
        cell = lambda: ticks(6) if rng.random() < 0.1 else words(rng.choice((1, 1, 9)))  # noqa: E731
        rows = some(lambda: tuple(cell() for _ in head), 4 * size)
        return Table(head, rows, ruled=rng.random() < 0.5)

    def facings():
        sides = ((a, ticks(30) if rng.random() < 0.7 else words(2)) for a in sorted(any_arcs()))
        return Facings(track(), tuple(sides))

    def log_column():
        short = rng.choice(("", "T", "Sp", "2nd"))
        boxes = maybe(Ticks(rng.randint(1, 12), "", rng.choice(("box", "diamond"))))
        return LogColumn(
            words(2), short, not boxes and maybe(True, False), boxes, rng.random() < 0.5
        )

    makers = [
        lambda: Armament(some(mount, 10 * size), rng.random() < 0.2),
        lambda: Row(some(mount, 6 * size), maybe(words(3), "")),
        track,
        facings,
        lambda: Rose(tuple(str(rng.randint(0, 120)) for _ in range(12)), words(3), words(1)),
        lambda: Words(some(lambda: words(8), 5), words(2), rng.choice(("plain", "small", "alert"))),
        lambda: Row(some(lambda: countdown(any_icon(), range(rng.randint(1, 6))), 3)),
        lambda: Stern(some(mount, 3), maybe(None, mount()), some(mount, 2)),
        table,
        lambda: Checklist(some(lambda: (ticks(3), words(rng.choice((2, 20)))), 8), words(2)),
    ]
    diagram = tuple(make() for make in makers if rng.random() < 0.45)
    log = Log((ORDERS, *some(log_column, 7)))

    def topic():
        head = (words(2), *some(lambda: words(1), 6))
        grid = Grid(head, some(lambda: tuple(words(2) for _ in head), 3))
        return Topic(words(3), (grid, Paragraph(words(20))), words(2))

    return sheet_with(
        *diagram,
        name=words(12),
        remarks=some(lambda: Words(some(lambda: words(8), 3)), 1),
        tables=some(topic, 3),
        log=log if rng.random() < 0.7 else None,
        figures=some(lambda: (words(2), words(1)), 6),
        subtitle=words(9),
        squadron=maybe(words(6), ""),
        number=rng.choice((0, 7, 1234)),
        banner=maybe(words(15), ""),
        footer=maybe(words(9), "Test rules"),
        looks=Looks(Build(rng.randint(4, 400), 4, ()), rng.choice(STYLES), words(1), "#a8321f"),
        emblem=rng.choice(("", *emblem_names())),
    )
