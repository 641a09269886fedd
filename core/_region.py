"""The decimal mark of the computer's regional settings.

The two tables are CLDR's, and a test compares them with Babel. Babel itself is not asked, since it
would slow the launch and the bundle has its data for no region.
"""

import os
import re
import sys
from contextlib import suppress
from functools import cache

_USUAL_MARK = {"es": ",", "ca": ",", "en": "."}
_REGIONS_WITH_THE_OTHER_MARK = {
    "es": "419 BR BZ CU DO GT HN MX NI PA PE PR SV US",
    "ca": "",
    "en": "AT BE CZ DE DK EE ES FI FR GE HU ID IT LT LV NL NO PL PT RO SE SI SK UA ZA",
}


@cache
def number_settings() -> tuple[str, str | None]:
    """Return the settings' language and decimal mark; the mark is None where it is not known."""
    name = os.getenv("LC_ALL") or os.getenv("LC_NUMERIC") or os.getenv("LANG") or ""
    mark = None
    if not name:
        with suppress(OSError, KeyError, ValueError):
            name, mark = _desktop_settings()
    code, region, *_rest = *re.split("[-_.@]", name), ""
    if mark not in (".", ","):
        mark = _USUAL_MARK.get(code)
        if mark and region in _REGIONS_WITH_THE_OTHER_MARK[code].split():
            mark = "." if mark == "," else ","
    return code, mark


def _desktop_settings() -> tuple[str, str | None]:
    """Return the locale of a system that sets no LANG, and on Windows its decimal mark."""
    if sys.platform == "win32":
        import winreg

        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
            name, mark = (winreg.QueryValueEx(key, item)[0] for item in ("LocaleName", "sDecimal"))
        return name, mark
    if sys.platform == "darwin":
        import plistlib

        path = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
        with open(path, "rb") as file:
            return plistlib.load(file)["AppleLocale"], None
    return "", None
