"""Whether this is the static site, where Python runs in the browser, with no thread, process or disk of its own."""

import sys

IS_SITE = sys.platform == "emscripten"
