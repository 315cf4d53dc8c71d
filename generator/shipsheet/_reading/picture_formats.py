"""What kind of picture a file holds, by its first bytes."""

import re

_OTHERS = {
    "a GIF": rb"GIF8[79]a",
    "a WebP picture": rb"RIFF....WEBP",
    "an AVIF picture": rb"....ftypavi[fs]",
    "a HEIC photo": rb"....ftyp(hei[cmsx]|hev[cx]|m[is]f1)",
    "a JPEG XL picture": rb"\xff\x0a|....JXL ",
    "a JPEG 2000 picture": rb"....jP  |\xff\x4f\xff\x51",
    "a TIFF": rb"II[*+]\0|MM\0[*+]",
    "a BMP": rb"BM....\0\0\0\0",
    "a Windows icon": rb"\0\0\x01\0",
    "a Windows metafile": rb"\xd7\xcd\xc6\x9a|\x01\0\0\0.{36} EMF",
    "a PDF or an Illustrator file": rb"%PDF-",
    "an EPS or PostScript file": rb"%!PS|\xc5\xd0\xd3\xc6",
    "a Photoshop file": rb"8BPS",
    "a GIMP file": rb"gimp xcf",
    "a compressed file, such as an SVGZ": rb"\x1f\x8b",
    "a zip, or an editor's own file": rb"PK\x03\x04",
    "a web page": rb"(?i:\s*<(!doctype html|html\b))",
}


def other_format(data: bytes) -> str:
    """Its name, if it is one that we know and do not take."""
    return next((name for name, start in _OTHERS.items() if re.match(start, data, re.DOTALL)), "")


def looks_like_xml(data: bytes) -> bool:
    return data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
