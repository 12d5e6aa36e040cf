"""Makes what a site describes, through the same API that the agent uses. What exists already is changed to fit."""

import json
from contextlib import contextmanager
from functools import cache

import boto3
from botocore import UNSIGNED
from botocore.awsrequest import AWSResponse
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from moto.core.botocore_stubber import MockRawResponse
from moto.ec2.models.amis import AMIS

import account
import clock
from corrections import drop_automated_backups
from inventory import resources

BLOCKS = ("BlockPublicAcls", "IgnorePublicAcls", "BlockPublicPolicy", "RestrictPublicBuckets")
CONFIG = Config(
    signature_version=UNSIGNED,
    s3={"addressing_style": "path"},
    retries={"total_max_attempts": 1},
    request_checksum_calculation="when_required",
)
# What is being made, and when that is supposed to be.
making = {"name": "", "time": 0}


class DescriptionError(Exception):
    pass


@cache
def client(service, region):
    def send(request, event_name, **_):
        body = request.body.read() if hasattr(request.body, "read") else request.body or b""
        is_object = service == "s3" and "/" in request.url.split("?")[0].split("/", 3)[3]
        handler = service if service != "s3" else "object" if is_object else "bucket"
        change = f"{making['name']} {event_name}"
        status, headers, content = account.answer(
            handler, region, making["time"], change, request.method, request.url, request.headers, body
        )
        return AWSResponse(request.url, status, headers, MockRawResponse(content))

    if region not in boto3.Session().get_available_regions("ec2"):
        raise DescriptionError(f'AWS has no region "{region}"')
    made = boto3.client(service, region, aws_access_key_id="none", aws_secret_access_key="none", config=CONFIG)
    made.meta.events.register("before-send", send)
    return made


@contextmanager
def step(noun, name, spec):
    making.update(name=f"{noun} {name}", time=spec["time"])
    try:
        yield
    except (BotoCoreError, ClientError, DescriptionError) as error:
        reason = error.response["Error"].get("Message") if isinstance(error, ClientError) else error
        raise DescriptionError(f'the {noun} "{name}": {reason}') from error


def find(kind, name, region=None):
    found = (one for one in resources() if one["type"] == kind and name in (one["id"], one.get("name")))
    return next((one for one in found if region in (None, one["region"])), None)


def need(kinds, name, region=None):
    found = next(filter(None, (find(kind, name, region) for kind in kinds)), None)
    if not found:
        nouns = " or ".join(kinds).replace("-", " ")
        raise DescriptionError(f'there is no {nouns} "{name}"' + (f" in {region}" if region else ""))
    return found


def given(**fields):
    return {name: value for name, value in fields.items() if value is not None}


def tag_list(tags):
    return [{"Key": name, "Value": value} for name, value in tags.items()]


def tag(ec2, uid, name, spec):
    ec2.create_tags(Resources=[uid], Tags=tag_list({"Name": name, **spec.get("tags", {})}))


def group_ids(spec, region):
    if "securityGroups" not in spec:
        return None
    return [need(["security-group"], name, region)["id"] for name in spec["securityGroups"]]


def make_bucket(name, spec, region, old, contents):
    s3, bucket = client("s3", region), {"Bucket": name}
    if not old:
        s3.create_bucket(**bucket, **({} if region == "us-east-1" else {"CreateBucketConfiguration": {"LocationConstraint": region}}))
    if spec.get("blockPublicAccess"):
        s3.put_public_access_block(**bucket, PublicAccessBlockConfiguration=dict.fromkeys(BLOCKS, True))
    elif not old or "blockPublicAccess" in spec or spec.get("public"):
        s3.delete_public_access_block(**bucket)
    if spec.get("versioning") or any(len(versions) > 1 for versions in spec.get("objects", {}).values()):
        s3.put_bucket_versioning(**bucket, VersioningConfiguration={"Status": "Enabled"})
    if spec.get("tags"):
        s3.put_bucket_tagging(**bucket, Tagging={"TagSet": tag_list({**(old or {}).get("tags", {}), **spec["tags"]})})
    if "policy" in spec:
        s3.put_bucket_policy(**bucket, Policy=json.dumps(spec["policy"]))
    elif spec.get("public"):
        statement = {"Sid": "PublicRead", "Effect": "Allow", "Principal": "*", "Action": "s3:GetObject"}
        policy = {"Version": "2012-10-17", "Statement": [{**statement, "Resource": f"arn:aws:s3:::{name}/*"}]}
        s3.put_bucket_policy(**bucket, Policy=json.dumps(policy))
    elif spec.get("public") is False:
        s3.delete_bucket_policy(**bucket)
    if "lifecycle" in spec:
        s3.put_bucket_lifecycle_configuration(**bucket, LifecycleConfiguration={"Rules": spec["lifecycle"]})
    if spec.get("website"):
        s3.put_bucket_website(**bucket, WebsiteConfiguration={"IndexDocument": {"Suffix": "index.html"}})
    for key, versions in spec.get("objects", {}).items():
        for version in versions:
            making.update(name=f"object {name}/{key}", time=version["time"])
            acl = "public-read" if version.get("public") else None
            s3.put_object(**bucket, Key=key, Body=contents[version["hash"]], **given(ACL=acl, ContentType=version.get("type")))
    if spec.get("versioning") is False and account.s3().buckets[name].is_versioned:
        s3.put_bucket_versioning(**bucket, VersioningConfiguration={"Status": "Suspended"})


def make_group(name, spec, region, old, _contents):
    ec2 = client("ec2", region)
    uid = old["id"] if old else ec2.create_security_group(GroupName=name, Description=spec.get("description", name))["GroupId"]
    if spec.get("tags"):
        tag(ec2, uid, name, spec)


def add_rules(name, spec, region, old, _contents):
    for rule in spec.get("ingress", []):
        peer, note = rule["from"], given(Description=rule.get("description"))
        if ":" in peer:
            source = {"Ipv6Ranges": [{"CidrIpv6": peer, **note}]}
        elif "/" in peer:
            source = {"IpRanges": [{"CidrIp": peer, **note}]}
        else:
            source = {"UserIdGroupPairs": [{"GroupId": need(["security-group"], peer, region)["id"], **note}]}
        first, _, last = rule["port"].partition("-")
        ports = {"IpProtocol": rule.get("protocol", "tcp"), "FromPort": int(first), "ToPort": int(last or first)}
        client("ec2", region).authorize_security_group_ingress(GroupId=old["id"], IpPermissions=[{**ports, **source}])


def make_instance(name, spec, region, old, _contents):
    ec2, groups = client("ec2", region), group_ids(spec, region)
    if old:
        uid = old["id"]
        if "type" in spec:
            account.ec2(region).get_instance(uid).instance_type = spec["type"]
        if groups:
            ec2.modify_instance_attribute(InstanceId=uid, Groups=groups)
    else:
        disk = {"VolumeSize": spec.get("gigabytes", 8), "VolumeType": "gp3", "DeleteOnTermination": True}
        uid = ec2.run_instances(
            ImageId=AMIS[0]["ami_id"],
            InstanceType=spec.get("type", "t3.small"),
            MinCount=1,
            MaxCount=1,
            ClientToken=name[:64],
            BlockDeviceMappings=[{"DeviceName": "/dev/sda1", "Ebs": disk}],
            **given(SecurityGroupIds=groups),
        )["Instances"][0]["InstanceId"]
    tag(ec2, uid, name, spec)
    if "terminationProtection" in spec:
        ec2.modify_instance_attribute(InstanceId=uid, DisableApiTermination={"Value": spec["terminationProtection"]})
    if "stopped" in spec:
        (ec2.stop_instances if spec["stopped"] else ec2.start_instances)(InstanceIds=[uid])


def make_volume(name, spec, region, old, _contents):
    ec2 = client("ec2", region)
    size = spec.get("gigabytes", 20)
    uid = old["id"] if old else ec2.create_volume(AvailabilityZone=f"{region}a", Size=size, VolumeType="gp3")["VolumeId"]
    volume = account.ec2(region).get_volume(uid)
    volume.size = spec.get("gigabytes", volume.size)
    tag(ec2, uid, name, spec)
    if "attachedTo" in spec:
        if volume.attachment:
            ec2.detach_volume(VolumeId=uid, InstanceId=volume.attachment.instance.id)
        instance = account.ec2(region).get_instance(need(["instance"], spec["attachedTo"], region)["id"])
        device = next(f"/dev/sd{letter}" for letter in "fghijklmnopqrstuvwxyz" if f"/dev/sd{letter}" not in instance.block_device_mapping)
        ec2.attach_volume(VolumeId=uid, InstanceId=instance.id, Device=device)
    if "deleteOnTermination" in spec:
        if not volume.attachment:
            raise DescriptionError('"deleteOnTermination" needs "attachedTo"')
        mapping = {"DeviceName": volume.attachment.device, "Ebs": {"DeleteOnTermination": spec["deleteOnTermination"]}}
        ec2.modify_instance_attribute(InstanceId=volume.attachment.instance.id, BlockDeviceMappings=[mapping])


def make_database(name, spec, region, old, _contents):
    rds, database = client("rds", region), {"DBInstanceIdentifier": name}
    settings = given(
        DBInstanceClass=spec.get("class"),
        AllocatedStorage=spec.get("gigabytes"),
        EngineVersion=spec.get("version"),
        BackupRetentionPeriod=spec.get("backupDays"),
        DeletionProtection=spec.get("deletionProtection"),
        MultiAZ=spec.get("multiAz"),
        PubliclyAccessible=spec.get("public"),
        VpcSecurityGroupIds=group_ids(spec, region),
    )
    if old:
        made = rds.modify_db_instance(**database, **settings)
    else:
        usual = {"DBInstanceClass": "db.t3.micro", "AllocatedStorage": 20, "BackupRetentionPeriod": 0, "PubliclyAccessible": False}
        login = {"MasterUsername": "dbadmin", "MasterUserPassword": "not-retrievable"}
        made = rds.create_db_instance(**database, Engine=spec.get("engine", "postgres"), **login, **{**usual, **settings})
    if spec.get("tags"):
        rds.add_tags_to_resource(ResourceName=made["DBInstance"]["DBInstanceArn"], Tags=tag_list(spec["tags"]))
    if spec.get("stopped", not find("database", name)["isRunning"]) == find("database", name)["isRunning"]:
        (rds.stop_db_instance if spec["stopped"] else rds.start_db_instance)(**database)
    # Its latest automated backup is last night's, however old it is itself.
    backend = account.rds(region)
    drop_automated_backups(backend, backend.databases[name])
    clock.set_to(spec["lastNight"])
    backend.databases[name].save_automated_backup()


def make_snapshot(name, spec, _region, old, _contents):
    if not old and "of" not in spec:
        raise DescriptionError('"of" must name a database, a volume or an instance')
    source = old or need(["database", "volume", "instance"], spec["of"])
    if source["type"] == "instance":
        source = next(one for one in resources() if one.get("attachedTo") == source["id"] and one.get("isRoot"))
    if source["type"].startswith("database"):
        rds = client("rds", source["region"])
        if not old:
            rds.create_db_snapshot(DBInstanceIdentifier=source["id"], DBSnapshotIdentifier=name)
        if spec.get("tags"):
            rds.add_tags_to_resource(ResourceName=account.rds(source["region"]).get_db_snapshot(name).arn, Tags=tag_list(spec["tags"]))
        if "public" in spec:
            change = {"ValuesToAdd" if spec["public"] else "ValuesToRemove": ["all"]}
            rds.modify_db_snapshot_attribute(DBSnapshotIdentifier=name, AttributeName="restore", **change)
        return
    ec2 = client("ec2", source["region"])
    uid = old["id"] if old else ec2.create_snapshot(VolumeId=source["id"], Description=spec.get("description", ""))["SnapshotId"]
    tag(ec2, uid, name, spec)
    if "public" in spec:
        operation = "add" if spec["public"] else "remove"
        ec2.modify_snapshot_attribute(SnapshotId=uid, Attribute="createVolumePermission", OperationType=operation, GroupNames=["all"])


def remove_source(name, spec, region, old, _contents):
    """Once its snapshots are taken."""
    if not spec.get("deleted"):
        return
    if old["type"] == "database":
        client("rds", region).modify_db_instance(DBInstanceIdentifier=name, DeletionProtection=False)
        client("rds", region).delete_db_instance(DBInstanceIdentifier=name, SkipFinalSnapshot=True)
    else:
        client("ec2", region).delete_volume(VolumeId=old["id"])


# In the order in which they need each other.
STAGES = (
    ("buckets", ["bucket"], make_bucket),
    ("securityGroups", ["security-group"], make_group),
    ("securityGroups", ["security-group"], add_rules),
    ("instances", ["instance"], make_instance),
    ("volumes", ["volume"], make_volume),
    ("dbInstances", ["database"], make_database),
    ("snapshots", ["snapshot", "database-snapshot"], make_snapshot),
    ("volumes", ["volume"], remove_source),
    ("dbInstances", ["database"], remove_source),
)


def seed(description, contents):
    for key, kinds, make in STAGES:
        for name, spec in description.get(key, {}).items():
            with step(kinds[0].replace("-", " "), name, spec):
                old = next(filter(None, (find(kind, name) for kind in kinds)), None)
                if old and spec.get("region", old["region"]) != old["region"]:
                    raise DescriptionError(f"it exists already, in {old['region']}")
                make(name, spec, old["region"] if old else spec.get("region", description["region"]), old, contents)
