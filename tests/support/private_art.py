"""Pictures as cameras and editors write them, with words in them that must never be shared."""

import base64
import io
import random

from PIL import Image, ImageCms, PngImagePlugin

CAMERA = "Snapmatic 3000"
HOME = "/home/a-member/Pictures"
WINDOWS_HOME = r"C:\Users\a-member\Documents"
PRIVATE = (CAMERA.encode(), b"a-member")
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def photo(format="JPEG", orientation=1, seed=0, mode="RGB", **options):
    pixels = random.Random(seed).randbytes(24 * 16 * 3)
    picture, exif = Image.frombytes("RGB", (24, 16), pixels).convert(mode), Image.Exif()
    exif.update({0x0110: CAMERA, 0x013B: "a-member", 0x0112: orientation})
    exif.get_ifd(0x8825).update({1: "N", 2: (51.0, 28.0, 40.0)})  # where it was taken
    xmp = f'<x:xmpmeta xmlns:x="adobe:ns:meta/">{HOME}/raw.cr2</x:xmpmeta>'
    if format == "PNG":
        options["pnginfo"] = words = PngImagePlugin.PngInfo()
        words.add_text("Source", CAMERA)
        words.add_text("Author", "a-member", zip=True)
        words.add_itxt("XML:com.adobe.xmp", xmp)
    saved = io.BytesIO()
    picture.save(saved, format, exif=exif, xmp=xmp.encode(), comment=CAMERA, **options)
    return saved.getvalue() + f"and after its end, {CAMERA}".encode()


def data_address(data, kind="jpeg"):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


_DISC = '<circle cx="10" cy="10" r="9" fill="#1b4f9c"/>'
DRAWINGS = {
    "inkscape": f"""<?xml version="1.0" encoding="UTF-8"?>
<!-- Created by a-member -->
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
  xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" viewBox="0 0 20 20"
  inkscape:export-filename="{WINDOWS_HOME}\\badge.png" sodipodi:docname="a-member.svg">
<title>a-member's badge</title><desc>{HOME}</desc><metadata>a-member</metadata>
<sodipodi:namedview id="a-member"/><defs><path id="bar" d="M2 9h16v2H2z"/></defs>
<g inkscape:label="a-member">{_DISC}<use xlink:href="#bar" fill="#fff"/></g>
<image xlink:href="file://{HOME}/trace.png" width="1" height="1"/></svg>""",
    "illustrator": f"""<?xml version="1.0" encoding="utf-8"?>
<?xpacket begin="{HOME}"?>
<!DOCTYPE svg [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
<!ENTITY red "fill:#c00;"><!ENTITY unused "{HOME}">]>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="&ns_ai;" viewBox="0 0 20 20">
<style><![CDATA[/* {HOME}/a.css */ g > .st0 {{fill:#080}}
@font-face {{font-family: A; src: url("file://{HOME}/a.ttf")}}]]></style>
<g i:extraneous="self" data-name="a-member"><rect class="st0" width="9" height="20"/>
<rect x="11" width="9" height="20" style="&red;"/></g><i:aipgf>a-member</i:aipgf></svg>""",
    "draw.io": f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20" host="a-member"
  content="&lt;mxfile agent=&quot;a-member&quot;/&gt;">
<a href="{WINDOWS_HOME}">{_DISC}</a></svg>""",
    "figma": f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">{_DISC}
<image href="{data_address(photo())}" width="12" height="8"/></svg>""",
}
