"""Reading the designer's answers."""

import base64

from shipsheet._designer.controls import every_control


def gauges(view):
    return {gauge["label"]: gauge["value"] for gauge in view["gauges"]}


def errors(view):
    return [(f["line"], f["code"]) for f in view["findings"] if f["severity"] == "error"]


def control(view, *path):
    """The control, or the row, for that path."""
    return next(each for each in every_control(view["form"]) if each["path"] == list(path))


def as_dropped(files):
    encoded = {
        name: data if isinstance(data, bytes) else data.encode() for name, data in files.items()
    }
    return [
        {"name": name, "data": base64.b64encode(data).decode()} for name, data in encoded.items()
    ]
