"""Saves all that moto holds of the account, and restores it exactly. A pickle is only ever loaded in this sandbox."""

import copyreg
import gzip
import io
import pickle
from hashlib import sha256

from moto.ec2.models import ec2_backends
from moto.rds.models import rds_backends
from moto.s3.models import FakeKey, s3_backends
from moto.s3.utils import _VersionedKeyStore

import account

# Content that Mishap has sent, by its hash.
received = {}
# The hashes of all content that Mishap has.
known = set()


def receive(data):
    digest = sha256(data).hexdigest()
    received[digest] = data
    known.add(digest)


def content_of(key):
    """An object never changes. One that was deleted may still be named by a delete marker."""
    if key.disposed:
        return {"hash": sha256(b"").hexdigest(), "size": 0}
    if not hasattr(key, "digest"):
        key.digest = sha256(key.value).hexdigest()
    return {"hash": key.digest, "size": key.size}


class Content:
    def __init__(self, key):
        self.key = key


def fill_store(store, versions):
    dict.update(store, versions)


class Saver(pickle.Pickler):
    def __init__(self, file, send):
        super().__init__(file)
        self.send = send
        self.contents = {}

    def keep(self, stored, read):
        if stored["hash"] not in known:
            self.send(read())
            known.add(stored["hash"])
        return stored

    def persistent_id(self, value):
        if not isinstance(value, Content):
            return None
        stored = self.keep(content_of(value.key), lambda: b"" if value.key.disposed else value.key.value)
        self.contents[stored["hash"]] = stored
        return stored["hash"]

    def reducer_override(self, value):
        if isinstance(value, FakeKey):
            content_of(value)
            fields = {name: field for name, field in vars(value).items() if name not in ("_value_buffer", "lock")}
            return copyreg.__newobj__, (FakeKey,), {**fields, "value": Content(value), "_time_progressed": value.last_modified}
        if isinstance(value, _VersionedKeyStore):
            # Its `items` gives only the newest version of each key.
            return _VersionedKeyStore, (), dict(dict.items(value)), None, None, fill_store
        return NotImplemented


class Loader(pickle.Unpickler):
    def persistent_load(self, digest):
        return received[digest]


def dump(send):
    """Gives the saved account and the content that it names, each as a hash and a size. `send` gets what is new."""
    regions = {region: (account.ec2(region), account.rds(region)) for region in sorted(account.used_regions)}
    file = io.BytesIO()
    saver = Saver(file, send)
    saver.dump((account.s3(), regions, dict(account.repeats)))
    packed = gzip.compress(file.getvalue(), compresslevel=1, mtime=0)
    saved = saver.keep({"hash": sha256(packed).hexdigest(), "size": len(packed)}, lambda: packed)
    return saved, list(saver.contents.values())


def load(packed):
    s3, regions, repeats = Loader(io.BytesIO(gzip.decompress(packed))).load()
    s3_backends[account.ID]["aws"] = s3
    s3_backends.bucket_accounts.update({name: ("aws", account.ID) for name in s3.buckets})
    for region, (ec2, rds) in regions.items():
        ec2_backends[account.ID][region] = ec2
        rds_backends[account.ID][region] = rds
    account.used_regions.update(regions)
    account.repeats.update(repeats)
