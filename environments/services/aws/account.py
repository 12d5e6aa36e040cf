"""Hands requests to moto so that the same request always draws the same ids, whatever else has happened."""

import os
from collections import Counter

from moto.core.exceptions import HTTPException
from moto.core.request import Request
from moto.ec2.models import ec2_backends
from moto.ec2.responses import EC2Response
from moto.moto_api._internal import mock_random
from moto.rds.models import rds_backends
from moto.rds.responses import RDSResponse
from moto.s3.models import s3_backends
from moto.s3.responses import S3Response

import clock

ID = os.environ["MOTO_ACCOUNT_ID"]
OPENED_MS = 1_678_093_200_000
HANDLERS = {
    "bucket": S3Response.bucket_dispatch,
    "object": S3Response.key_dispatch,
    "ec2": EC2Response.dispatch,
    "rds": RDSResponse.dispatch,
}
# What moto puts in its answers, with something less telling in its place.
TELLS = {b"AIDAIT2UOQQY3AUEMOTO": b"AIDAIT2UOQQY3AUE7KXD", b">webfile<": b">aws-admin<"}

# How often each change has been asked for.
repeats = Counter()
# The others are as they would be made again, and are not saved.
used_regions = set()


def s3():
    return s3_backends[ID]["aws"]


def ec2(region):
    return ec2_backends[ID][region]


def rds(region):
    return rds_backends[ID][region]


def open_region(region):
    if region in ec2_backends[ID].keys():
        return
    mock_random.seed(f"{ID} {region}")
    clock.set_to(OPENED_MS)
    # The snapshots behind the public images are not the account's.
    ec2(region).snapshots.clear()


def answer(handler, region, time, change, method, url, headers, body):
    """`change` names what is asked for, and is None for a request that only reads."""
    if handler in ("ec2", "rds"):
        open_region(region)
        if change:
            used_regions.add(region)
    if change:
        repeats[change] += 1
    mock_random.seed(f"{ID} {change} {repeats[change] if change else time}")
    clock.set_to(time)
    request = Request.from_primitives(method, url, headers, body)
    try:
        status, headers, content = HANDLERS[handler](request, request.raw_url, request.headers)
    except HTTPException as error:
        status, headers, content = error.code, error.get_headers(), error.get_body()
    content = content.encode() if isinstance(content, str) else bytes(content or b"")
    if handler != "object" or "acl" in request.args:
        for tell, other in TELLS.items():
            content = content.replace(tell, other)
    return int(status), dict(headers), content
