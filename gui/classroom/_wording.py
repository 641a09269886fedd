"""How classes and stored lessons are named in lists."""

from datetime import datetime

from core import formats
from core.classroom import Class
from core.classroom._rows import Heading
from core.i18n import Translator
from gui.classroom._modes import MODES

_ = Translator("classroom")


def sized(group: Class) -> str:
    return _.plural("{name} ({n} pupil)", "{name} ({n} pupils)", group.pupils, name=group.name)


def when(heading: Heading) -> str:
    return formats.moment(datetime.fromtimestamp(heading.started_at))


def describe(heading: Heading) -> str:
    return " · ".join((heading.plan.title, MODES[heading.plan.mode].title(), when(heading)))
