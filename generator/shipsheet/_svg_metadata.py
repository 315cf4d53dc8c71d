"""An SVG without what its editor added to the drawing. `_metadata.py` is the way in."""

import base64
import re
from collections.abc import Callable, Iterator
from html import escape
from urllib.parse import quote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from shipsheet._xml_text import xml_text

Strip = Callable[[bytes], bytes]  # what is done to a picture inside another file

_SVG, _HTML = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xhtml"
_XLINK, _XML = "http://www.w3.org/1999/xlink", "http://www.w3.org/XML/1998/namespace"
_PREFIXED = {
    f"{{{_XLINK}}}href": "xlink:href",
    f"{{{_XML}}}space": "xml:space",
    f"{{{_XML}}}lang": "xml:lang",
}
_NOT_DRAWN = ("metadata", "title", "desc", "script")
# draw.io keeps the whole of its own file in `content`.
_NOTE_ATTRIBUTE = re.compile(r"content|host|agent|data-.*|aria-.*|on.*")
_ADDRESS_ATTRIBUTES = ("href", "xlink:href", "src")
_LOCAL = r"(?:file:|[a-z]:[\\/]|[\\/~]|\.\.)"  # how an address on its author's machine starts
_LOCAL_IN_CSS = re.compile(
    rf"""url\(\s*["']?{_LOCAL}[^)]*\)|(?<=@import)\s*["']{_LOCAL}[^"']*["']""", re.IGNORECASE
)
_CSS_COMMENT = re.compile(
    r"""(?P<text>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^"'()]*\))|/\*.*?(?:\*/|\Z)""",
    re.DOTALL,
)
_EMBEDDED = re.compile(
    r"(?P<start>data:(?:image/|application/octet-stream)[^,\s]{0,100}?)"
    r"(?:;base64,(?P<packed>[\w+/=\s%]+)|,(?P<quoted>%3C[^\s\"]+(?:%3E|>)))",
    re.IGNORECASE,
)
_LINE_ENDS = str.maketrans({"\n": "&#10;", "\r": "&#13;", "\t": "&#9;"})


def plain_svg(data: bytes, strip: Strip) -> bytes:
    """Data that is no SVG, or that has nothing to lose, comes back as it is."""
    try:
        root = ElementTree.fromstring(xml_text(data))
        if _parts_of(root.tag)[1] not in ("svg", "symbol"):
            return data
        plain = "".join(_written(root, None, strip)).encode()
        is_same = ElementTree.tostring(ElementTree.fromstring(plain)) == ElementTree.tostring(root)
    except (ElementTree.ParseError, LookupError, ValueError, RecursionError):
        return data
    return data if is_same and not _has_more_than_elements(data) else plain


def _has_more_than_elements(data: bytes) -> bool:
    """Comments, a DOCTYPE and instructions are in no tree, nor is a namespace that is not used.

    Zeros are those of UTF-16, in which these cannot be looked for.
    """
    text = re.sub(rb"\A(?:\xef\xbb\xbf)?<\?xml\s[^>]*>|xmlns:xlink", b"", data)
    return any(mark in text for mark in (b"<!", b"<?", b"xmlns:", b"\0"))


def _parts_of(tag: str) -> tuple[str, str]:
    namespace, _, name = tag.rpartition("}")
    return namespace.removeprefix("{"), name


def _written(element: Element, outer_namespace: str | None, strip: Strip) -> Iterator[str]:
    namespace, name = _parts_of(element.tag)
    is_root = outer_namespace is None
    if name in _NOT_DRAWN or not (is_root or namespace in (_SVG, _HTML, "")):
        return
    attributes = dict(_kept_attributes(element, strip))
    if is_root and any(key.startswith(f"{{{_XLINK}") for e in element.iter() for key in e.attrib):
        attributes = {"xmlns:xlink": _XLINK, **attributes}
    if namespace != (outer_namespace or ""):
        attributes = {"xmlns": namespace, **attributes}
    text = _plain_css(element.text or "", strip) if name == "style" else element.text or ""
    yield f"<{name}"
    for key, value in attributes.items():
        quoted = escape(value, quote=False).replace('"', "&quot;").translate(_LINE_ENDS)
        yield f' {key}="{quoted}"'
    if not text and len(element) == 0:
        yield "/>"
        return
    yield f">{escape(text, quote=False)}"
    for child in element:
        yield from _written(child, namespace, strip)
        yield escape(child.tail or "", quote=False)
    yield f"</{name}>"


def _kept_attributes(element: Element, strip: Strip) -> Iterator[tuple[str, str]]:
    for key, value in element.attrib.items():
        name = _PREFIXED.get(key, key)
        if name.startswith("{") or _NOTE_ATTRIBUTE.fullmatch(name):
            continue
        if name not in _ADDRESS_ATTRIBUTES:
            yield name, _plain_css(value, strip)
        elif not re.match(_LOCAL, value.strip(), re.IGNORECASE):
            yield name, with_embedded_pictures(value, strip)


def _plain_css(css: str, strip: Strip) -> str:
    return with_embedded_pictures(_LOCAL_IN_CSS.sub("url()", without_css_comments(css)), strip)


def without_css_comments(css: str) -> str:
    """Each line keeps its number."""
    return _CSS_COMMENT.sub(lambda found: found["text"] or "\n" * found[0].count("\n"), css)


def with_embedded_pictures(text: str, strip: Strip) -> str:
    """The text, with that done to the picture in each `data:` address."""

    def stripped(address: re.Match[str]) -> str:
        data = unquote_to_bytes(address["packed"] or address["quoted"])
        try:
            data = base64.b64decode(data + b"==") if address["packed"] else data
        except ValueError:
            return address[0]
        if (plain := strip(data)) == data:
            return address[0]
        if address["packed"]:
            return f"{address['start']};base64,{base64.b64encode(plain).decode()}"
        return f"{address['start']},{quote(plain)}"

    return _EMBEDDED.sub(stripped, text)
