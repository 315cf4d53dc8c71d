"""Starting Chromium with none of the work that no page sees."""

import shutil

# The headless shell is the same engine with no window around it, and opens a page sooner.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")

# Each test has a new window, for which a whole Chromium would start two more renderers.
_SPARE_PAGES = ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess")
# Chromium reads only one list, so ours has to repeat Playwright's.
_OFF_IN_PLAYWRIGHT = (
    "AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades",
    "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints",
    "PaintHolding", "PreconnectToSearch", "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
)  # fmt: skip

FLAGS = [
    "--disable-gpu",
    f"--disable-features={','.join(_SPARE_PAGES + _OFF_IN_PLAYWRIGHT)}",
    "--js-flags=--liftoff-only",  # a test ends before optimising Pyodide would have paid
]


def find_chromium():
    return next(filter(None, map(shutil.which, _PROGRAMS)), None)
