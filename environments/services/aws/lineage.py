"""Notes whose data each snapshot, image and restored database or volume holds, and from when. moto keeps no such data."""

from moto.ec2.models import EC2Backend, ec2_backends
from moto.moto_api._internal import mock_random
from moto.rds.models import DBInstance, DBSnapshot, RDSBackend

import clock
from corrections import automated_backups
from patching import around


def holds(resource):
    return getattr(resource, "copies", [])


def copy_of(source, uid):
    """What a copy that is taken now holds. `taking` is the same for every later copy of that copy."""
    return [{"of": uid, "at": f"{clock.now():%Y-%m-%d}", "taking": mock_random.get_random_hex(12)}, *holds(source)]


@around(DBInstance, "__init__")
def identify_database(original, database, *args, **kwargs):
    original(database, *args, **kwargs)
    database.dbi_resource_id = f"db-{mock_random.get_random_string(26).upper()}"


@around(DBSnapshot, "__init__")
def identify_snapshot(original, snapshot, *args, **kwargs):
    original(snapshot, *args, **kwargs)
    snapshot.uid = f"db-snapshot-{mock_random.get_random_hex(12)}"
    snapshot.copies = copy_of(snapshot.database, snapshot.dbi_resource_id)


@around(RDSBackend, "copy_db_snapshot")
def copy_database_snapshot(original, backend, source_db_snapshot_identifier, *args, **kwargs):
    copy = original(backend, source_db_snapshot_identifier, *args, **kwargs)
    copy.copies = holds(backend.get_db_snapshot(source_db_snapshot_identifier))
    return copy


@around(RDSBackend, "restore_db_instance_from_db_snapshot")
def restore_database(original, backend, name, overrides):
    database = original(backend, name, overrides)
    database.copies = holds(backend.get_db_snapshot(name))
    return database


@around(RDSBackend, "restore_db_instance_to_point_in_time")
def clone_database(original, backend, name, target, overrides):
    database = original(backend, name, target, overrides)
    source = backend.databases[name]
    database.copies = copy_of(source, source.dbi_resource_id)
    return database


@around(RDSBackend, "delete_db_instance")
def retain_backups(original, backend, *args, **kwargs):
    """Automated backups that are retained reach up to the deletion."""
    database = original(backend, *args, **kwargs)
    for snapshot in automated_backups(backend, database):
        snapshot.copies = copy_of(database, database.dbi_resource_id)
    return database


@around(EC2Backend, "create_snapshot")
def snapshot_volume(original, *args, **kwargs):
    snapshot = original(*args, **kwargs)
    snapshot.copies = copy_of(snapshot.volume, snapshot.volume.id)
    return snapshot


@around(EC2Backend, "copy_snapshot")
def copy_volume_snapshot(original, backend, source_snapshot_id, source_region, *args, **kwargs):
    copy = original(backend, source_snapshot_id, source_region, *args, **kwargs)
    copy.copies = holds(ec2_backends[backend.account_id][source_region].get_snapshot(source_snapshot_id))
    return copy


@around(EC2Backend, "create_volume")
def restore_volume(original, backend, *args, **kwargs):
    volume = original(backend, *args, **kwargs)
    volume.copies = holds(backend.snapshots.get(volume.snapshot_id))
    return volume


@around(EC2Backend, "create_image")
def image_instance(original, backend, *args, **kwargs):
    image = original(backend, *args, **kwargs)
    volumes = [backend.get_volume(one.volume_id) for one in image.instance.block_device_mapping.values()]
    image.copies = image.ebs_snapshot.copies = [copy for volume in volumes for copy in copy_of(volume, volume.id)]
    return image


@around(EC2Backend, "run_instances")
def launch_from_image(original, backend, image_id, *args, **kwargs):
    reservation = original(backend, image_id, *args, **kwargs)
    for instance in reservation.instances:
        for device in list(instance.block_device_mapping.values())[:1]:
            backend.get_volume(device.volume_id).copies = holds(backend.amis.get(image_id))
    return reservation
