"""Whether Python itself is running in a browser, which has no Pillow, PDFium or Pango."""

import sys

IN_BROWSER = sys.platform == "emscripten"
