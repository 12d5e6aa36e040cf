"""Holds one AWS account in moto, inside a server sandbox. It takes calls as lines of JSON and answers each with a line.

The content of objects travels once, in lines of its own, and is known by its SHA-256 from then on.
"""

import json
import sys
from base64 import b64decode, b64encode

import clock  # noqa: F401  It must replace moto's before the models import that.
import corrections  # noqa: F401
import lineage  # noqa: F401
import account
import inventory
import saving
from seeding import DescriptionError, seed

OUTPUT, sys.stdout = sys.stdout, sys.stderr


def say(**line):
    print(json.dumps(line), file=OUTPUT, flush=True)


def text_of(data):
    return b64encode(data).decode()


def restore(saved):
    saving.load(saving.received[saved])


def describe(description):
    try:
        seed(description, saving.received)
    except DescriptionError as error:
        return {"problem": str(error)}


def request(body, **fields):
    try:
        status, headers, content = account.answer(body=b64decode(body), **fields)
    except NotImplementedError:
        return {"failure": "unsupported"}
    except Exception:
        # moto checks few parameters, and fails on the others wherever it first uses them.
        return {"failure": "invalid"}
    return {"status": status, "headers": {name: str(value) for name, value in headers.items()}, "body": text_of(content)}


def snapshot():
    saved, contents = saving.dump(lambda data: say(content=text_of(data)))
    saving.received.clear()
    return {"resources": inventory.resources(), "saved": saved, "contents": contents}


CALLS = {call.__name__: call for call in (restore, describe, request, snapshot)}

for line in sys.stdin:
    message = json.loads(line)
    if "content" in message:
        saving.receive(b64decode(message["content"]))
    else:
        say(result=CALLS[message["call"]](**message["with"]) or {})
