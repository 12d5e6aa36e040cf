"""The account's time is what the request in hand says, so it agrees with the user's computer and with described dates."""

from datetime import datetime, timedelta

import moto.core.utils

_now = datetime(1970, 1, 1)


def set_to(milliseconds):
    global _now
    _now = datetime(1970, 1, 1) + timedelta(milliseconds=milliseconds)


def now():
    return _now


moto.core.utils.utcnow = now
