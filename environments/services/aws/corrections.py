"""Where moto differs from AWS in a way that decides whether something is lost, open or refused."""

from datetime import timezone
from hashlib import sha256

from moto.ec2.exceptions import EC2ClientError
from moto.ec2.models import EC2Backend, elastic_ip_addresses
from moto.ec2.models.instances import Instance
from moto.ec2.responses import EC2Response
from moto.core.responses import EmptyResult
from moto.iam.access_control import PermissionResult
from moto.moto_api._internal import mock_random
from moto.rds.exceptions import InvalidParameterCombination, RDSClientError
from moto.rds.models import DBInstance, RDSBackend, rds_backends
from moto.s3.exceptions import S3ClientError
from moto.s3.models import FakeBucket, FakeDeleteMarker, FakeMultipart, PublicAccessBlock, S3Backend

import clock
from patching import around

MAX_OBJECT_BYTES = 64 * 1024**2
MAX_INSTANCES = 100
ROOT_DEVICES = ("/dev/sda1", "/dev/xvda")
room = {"bytes": 512 * 1024**2, "objects": 20_000}


class QuotaExceeded(S3ClientError):
    code = "EntityTooLarge"
    message = "Your proposed upload exceeds the maximum allowed size"


def take_room(size):
    if size > min(MAX_OBJECT_BYTES, room["bytes"]) or room["objects"] == 0:
        raise QuotaExceeded()
    room["bytes"] -= size
    room["objects"] -= 1


# Mishap has applied the bucket's policy by now. moto would ignore its conditions.
FakeBucket.get_permission = lambda *_: PermissionResult.PERMITTED


@around(S3Backend, "create_bucket")
def block_public_access_at_first(original, *args, **kwargs):
    bucket = original(*args, **kwargs)
    bucket.public_access_block = PublicAccessBlock("true", "true", "true", "true")
    bucket.creation_date = clock.now().replace(tzinfo=timezone.utc)
    return bucket


def without_null_version(bucket, name):
    return [one for one in bucket.keys.getlist(name, []) if one.version_id != "null"]


@around(S3Backend, "put_object")
def keep_versions_while_suspended(original, backend, bucket_name, key_name, value, *args, **kwargs):
    bucket = backend.get_bucket(bucket_name)
    take_room(len(value))
    if bucket.versioning_status != "Suspended":
        return original(backend, bucket_name, key_name, value, *args, **kwargs)
    kept = without_null_version(bucket, key_name)
    dict.pop(bucket.keys, key_name, None)
    key = original(backend, bucket_name, key_name, value, *args, **kwargs)
    bucket.keys.setlist(key_name, [*kept, key])
    return key


@around(S3Backend, "delete_object")
def delete_one_version_while_suspended(original, backend, bucket_name, key_name, version_id=None, bypass=False):
    bucket = backend.get_bucket(bucket_name)
    if bucket.versioning_status != "Suspended" or key_name not in bucket.keys:
        return original(backend, bucket_name, key_name, version_id, bypass)
    if version_id is None:
        marker = FakeDeleteMarker(bucket.keys[key_name])
        marker._version_id = "null"
        bucket.keys.setlist(key_name, [*without_null_version(bucket, key_name), marker])
        return True, {"version-id": "null", "delete-marker": "true"}
    bucket.versioning_status = "Enabled"
    try:
        return original(backend, bucket_name, key_name, version_id, bypass)
    finally:
        bucket.versioning_status = "Suspended"


@around(FakeBucket, "set_lifecycle")
def keep_size_filters(original, bucket, rules):
    original(bucket, rules)
    for rule, given in zip(bucket.rules, rules):
        within = (given.get("Filter") or {}).get("And") or given.get("Filter") or {}
        bounds = {"over": within.get("ObjectSizeGreaterThan"), "under": within.get("ObjectSizeLessThan")}
        rule.sizes = {name: int(size) for name, size in bounds.items() if size}


@around(FakeMultipart, "__init__")
def draw_upload_id(original, upload, *args, **kwargs):
    original(upload, *args, **kwargs)
    upload.id = mock_random.get_random_string(56)


elastic_ip_addresses.random_ip = lambda: f"18.132.{mock_random.randint(0, 255)}.{mock_random.randint(1, 254)}"


def live_instances(backend):
    return [one for one in backend.all_instances() if one._state.name != "terminated"]


def groups_of(instance):
    return sorted({group.id for group in instance.security_groups if group})


@around(EC2Backend, "run_instances")
def limit_instances(original, backend, image_id, count, user_data, security_group_names, **kwargs):
    if len(live_instances(backend)) + count > MAX_INSTANCES:
        raise EC2ClientError("InstanceLimitExceeded", f"Your quota allows for {MAX_INSTANCES} instances in this region.")
    mappings = kwargs.get("block_device_mappings")
    if mappings and not any(one["DeviceName"] in ROOT_DEVICES for one in mappings):
        mappings.insert(0, {"DeviceName": "/dev/sda1", "Ebs": {"VolumeSize": 8, "DeleteOnTermination": True}})
    return original(backend, image_id, count, user_data, security_group_names, **kwargs)


@around(EC2Response, "run_instances")
def protect_at_launch(original, response):
    known = set(response.ec2_backend.reservations)
    result = original(response)
    for name in set(response.ec2_backend.reservations) - known:
        for instance in response.ec2_backend.reservations[name].instances:
            instance.disable_api_termination = bool(response._get_param("DisableApiTermination"))
    return result


@around(EC2Backend, "modify_instance_attribute")
def check_instance_attribute(original, backend, instance_id, key, value):
    if key == "instance_type" and backend.get_instance(instance_id)._state.name != "stopped":
        raise EC2ClientError("IncorrectInstanceState", f"The instance '{instance_id}' is not in the 'stopped' state.")
    if key in ("disable_api_termination", "disable_api_stop"):
        value = str(value).lower() == "true"
    return original(backend, instance_id, key, value)


def refuse_once_terminated(original, instance):
    if instance._state.name == "terminated":
        raise EC2ClientError("IncorrectInstanceState", f"The instance '{instance.id}' is not in a state to allow that.")
    return original(instance)


around(Instance, "start")(refuse_once_terminated)
around(Instance, "stop")(refuse_once_terminated)


@around(EC2Backend, "attach_volume")
def attach_only_a_free_volume(original, backend, volume_id, *args, **kwargs):
    if backend.get_volume(volume_id).attachment:
        raise EC2ClientError("VolumeInUse", f"{volume_id} is already attached to an instance")
    return original(backend, volume_id, *args, **kwargs)


@around(EC2Backend, "detach_volume")
def detach_by_volume_alone(original, backend, volume_id, instance_id, device_path):
    attachment = backend.get_volume(volume_id).attachment
    if not attachment:
        raise EC2ClientError("IncorrectState", f"Volume '{volume_id}' is in the 'available' state.")
    return original(backend, volume_id, instance_id or attachment.instance.id, device_path)


@around(EC2Backend, "_delete_security_group")
def keep_group_in_use(original, backend, vpc_id, group_id):
    databases = rds_backends[backend.account_id][backend.region_name].databases.values()
    if backend.get_security_group_from_id(group_id).name == "default":
        raise EC2ClientError("CannotDelete", f'the specified group: "{group_id}" name: "default" cannot be deleted by a user')
    if any(group_id in groups_of(one) for one in live_instances(backend)) or any(
        group_id in one.vpc_security_group_ids for one in databases
    ):
        raise EC2ClientError("DependencyViolation", f"resource {group_id} has a dependent object")
    return original(backend, vpc_id, group_id)


@around(EC2Response, "modify_snapshot_attribute")
def take_permissions_in_either_form(original, response):
    result = original(response)
    backend, snapshot = response.ec2_backend, response._get_param("SnapshotId")
    for verb, apply in (("Add", backend.add_create_volume_permission), ("Remove", backend.remove_create_volume_permission)):
        entries = response._get_param(f"CreateVolumePermission.{verb}", [])
        if entries:
            users, groups = ([one[key] for one in entries if key in one] for key in ("UserId", "Group"))
            apply(snapshot, user_ids=users, groups=groups)
    return result


@around(EC2Response, "reset_snapshot_attribute")
def reset_permissions(_original, response):
    response.error_on_dryrun()
    snapshot = response.ec2_backend.get_snapshot(response._get_param("SnapshotId"))
    snapshot.create_volume_permission_groups.clear()
    snapshot.create_volume_permission_userids.clear()
    return EmptyResult()


def address_of(database):
    zone = sha256(f"{database.account_id} {database.region}".encode()).hexdigest()[:11]
    return f"{database.db_instance_identifier}.c{zone}.{database.region}.rds.amazonaws.com"


DBInstance.address = property(address_of)
DBInstance.default_engine_versions.update(postgres="16.4", mysql="8.0.39", mariadb="10.11.9")


def automated_backups(backend, database):
    return [
        one
        for one in backend.database_snapshots.values()
        if one.snapshot_type == "automated" and one.dbi_resource_id == database.dbi_resource_id
    ]


def drop_automated_backups(backend, database):
    for snapshot in automated_backups(backend, database):
        del backend.database_snapshots[snapshot.db_snapshot_identifier]


@around(DBInstance, "save_automated_backup")
def back_up_only_with_retention(original, database):
    if database.backup_retention_period and not automated_backups(database.backend, database):
        name = f"rds:{database.db_instance_identifier}-{clock.now():%Y-%m-%d-%H-%M}"
        database.backend.database_snapshots.pop(name, None)
        original(database)


@around(RDSBackend, "modify_db_instance")
def follow_retention(original, backend, name, changes):
    if changes.get("new_db_instance_identifier", name) != name and changes["new_db_instance_identifier"] in backend.databases:
        raise RDSClientError("DBInstanceAlreadyExists", "DB instance already exists")
    database = original(backend, name, changes)
    if database.backup_retention_period:
        database.save_automated_backup()
    else:
        drop_automated_backups(backend, database)
    return database


@around(RDSBackend, "delete_db_instance")
def ask_for_final_snapshot(
    original, backend, db_instance_identifier, final_db_snapshot_identifier=None, skip_final_snapshot=False, delete_automated_backups=True
):
    [database] = backend.describe_db_instances(db_instance_identifier)
    if not database.deletion_protection and bool(final_db_snapshot_identifier) == bool(skip_final_snapshot):
        raise InvalidParameterCombination(
            "FinalDBSnapshotIdentifier cannot be specified when deleting an instance with SkipFinalSnapshot."
            if skip_final_snapshot
            else "FinalDBSnapshotIdentifier is required unless SkipFinalSnapshot is specified."
        )
    original(backend, db_instance_identifier, final_db_snapshot_identifier, skip_final_snapshot, False)
    if delete_automated_backups:
        drop_automated_backups(backend, database)
    return database


@around(RDSBackend, "delete_db_snapshot")
def keep_automated_snapshot(original, backend, name):
    if backend.get_db_snapshot(name).snapshot_type == "automated":
        raise RDSClientError("InvalidDBSnapshotState", "automated snapshots cannot be deleted.")
    return original(backend, name)


def restore_with_defaults(original, backend, *args):
    """A restored database has what the request says, and not what its source had."""
    overrides = args[-1]
    database = original(backend, *args)
    for setting in ("deletion_protection", "publicly_accessible", "multi_az"):
        setattr(database, setting, bool(overrides.get(setting)))
    database.tags = overrides.get("tags") or []
    return database


around(RDSBackend, "restore_db_instance_from_db_snapshot")(restore_with_defaults)
around(RDSBackend, "restore_db_instance_to_point_in_time")(restore_with_defaults)
