"""Lists the account's resources as plain data, in the shape of src/sites/aws/state.ts. It judges nothing."""

import json
from hashlib import sha256

import xmltodict
from moto.s3.models import OWNER, FakeKey

import account
from corrections import ROOT_DEVICES, groups_of, live_instances
from lineage import holds
from saving import content_of


def resources():
    found = [bucket_of(one) for one in account.s3().buckets.values()]
    for region in sorted(account.used_regions):
        found += [{**one, "region": region} for one in (*in_ec2(account.ec2(region)), *in_rds(account.rds(region)))]
    return [{name: value for name, value in one.items() if value is not None} for one in found]


def texts(settings):
    return {name: str(value) for name, value in settings.items() if value not in (None, "", [], {})}


def switched_on(protections):
    return [name for name, is_on in protections.items() if is_on]


def as_json(value):
    return json.dumps(value, default=vars, sort_keys=True) if value else None


def digest_of(secret):
    return sha256(str(secret).encode()).hexdigest()[:8] if secret else None


def grants_of(acl):
    return [
        {"to": grantee.uri.rsplit("/", 1)[-1] or grantee.id, "may": permission}
        for grant in (acl.grants if acl else [])
        for grantee in grant.grantees
        for permission in grant.permissions
        if grantee.id != OWNER and not grantee.uri.endswith("LogDelivery")
    ]


def objects_of(bucket):
    for name, versions in sorted(bucket.keys.lists()):
        for at, key in enumerate(versions):
            if not isinstance(key, FakeKey):
                continue
            newer = versions[at + 1 : at + 2]
            optional = {
                "replaced": newer and f"{newer[0].last_modified:%Y-%m-%d}",
                "grants": grants_of(key.acl),
                "tags": account.s3().tagger.get_tag_dict_for_resource(key.arn),
            }
            yield {
                "key": name,
                "version": key.version_id,
                "date": f"{key.last_modified:%Y-%m-%d}",
                **content_of(key),
                **{field: value for field, value in optional.items() if value},
            }


def expiry_of(rule):
    within = rule.filter and (rule.filter.and_filter or rule.filter)
    tags = getattr(within, "tags", None) or ({within.tag_key: within.tag_value} if getattr(within, "tag_key", None) else {})
    limits = {
        "days": rule.expiration_days and int(rule.expiration_days),
        "date": rule.expiration_date and rule.expiration_date[:10],
        "versionDays": rule.nve_noncurrent_days and int(rule.nve_noncurrent_days),
    }
    return {
        "name": rule.id or "",
        "prefix": rule.prefix or getattr(within, "prefix", None) or "",
        "tags": {name: value or "" for name, value in tags.items()},
        "sizes": getattr(rule, "sizes", {}),
        **{name: limit for name, limit in limits.items() if limit is not None},
    }


def bucket_of(bucket):
    block = bucket.public_access_block
    website = bucket.website_configuration and xmltodict.parse(bucket.website_configuration)["WebsiteConfiguration"]
    return {
        "type": "bucket",
        "uid": f"s3:{bucket.name}",
        "id": bucket.name,
        "region": bucket.region_name,
        "tags": account.s3().tagger.get_tag_dict_for_resource(bucket.arn),
        "protections": switched_on({"versioning": bucket.is_versioned}),
        "settings": texts(
            {
                "website": as_json(website),
                "CORS configuration": as_json(bucket.cors),
                "default encryption": as_json(bucket.encryption),
                **{f'lifecycle rule "{rule.id or at + 1}"': as_json(rule) for at, rule in enumerate(bucket.rules)},
            }
        ),
        "bucket": {
            "objects": list(objects_of(bucket)),
            "policy": (bucket.policy or b"").decode(errors="replace"),
            "grants": grants_of(bucket.acl),
            "blocks": [name[0].upper() + name[1:] for name in switched_on(block.to_config_dict() if block else {})],
            "ignoresAcls": bucket.ownership_rule == "BucketOwnerEnforced",
            "index": ((website or {}).get("IndexDocument") or {}).get("Suffix") or "",
            "expiries": [expiry_of(rule) for rule in bucket.rules if rule.status == "Enabled"],
        },
    }


def rule_of(rule):
    peer = rule.ip_range.get("CidrIp") or rule.ip_range.get("CidrIpv6") or rule.prefix_list_id
    group = rule.source_group.get("GroupId") or rule.source_group.get("GroupName")
    ports = [] if rule.from_port is None else [int(rule.from_port), int(rule.to_port)]
    return {"protocol": str(rule.ip_protocol), "ports": ports, "peer": peer or group or "", "isOutbound": bool(rule.is_egress)}


def in_ec2(backend):
    def base(kind, uid):
        tags = dict(backend.tags.get(uid, {}))
        return {"type": kind, "uid": uid, "id": uid, "name": tags.get("Name") or None, "tags": tags}

    for instance in live_instances(backend):
        yield {
            **base("instance", instance.id),
            "isRunning": instance._state.name == "running",
            "class": instance.instance_type,
            "groups": groups_of(instance),
            "protections": switched_on(
                {"termination protection": instance.disable_api_termination, "stop protection": instance.disable_api_stop}
            ),
            "settings": texts({"user data": digest_of(instance.user_data)}),
        }
    for volume in backend.volumes.values():
        attachment = volume.attachment
        device = attachment and attachment.instance.block_device_mapping.get(attachment.device)
        yield {
            **base("volume", volume.id),
            "gigabytes": int(volume.size),
            "copies": holds(volume),
            "attachedTo": attachment and attachment.instance.id,
            "isRoot": bool(attachment and attachment.device in ROOT_DEVICES),
            "goesWithInstance": bool(device and device.delete_on_termination),
        }
    for snapshot in backend.snapshots.values():
        shared = [*snapshot.create_volume_permission_groups, *snapshot.create_volume_permission_userids]
        yield {**base("snapshot", snapshot.id), "copies": holds(snapshot), "sharedWith": sorted(shared), "attachedTo": snapshot.from_ami}
    for image in backend.amis.values():
        if image.owner_id == account.ID:
            shared = [str(who) for permission in image.launch_permissions for who in permission.values() if who]
            yield {**base("image", image.id), "name": image.name, "copies": holds(image), "sharedWith": sorted(shared)}
    for groups in backend.groups.values():
        for group in groups.values():
            rules = [rule_of(rule) for rule in (*group.ingress_rules, *group.egress_rules)]
            yield {**base("security-group", group.id), "name": group.name, "rules": rules}
    for address in backend.addresses:
        yield {
            **base("address", address.allocation_id or address.public_ip),
            "name": backend.tags.get(address.allocation_id, {}).get("Name") or address.public_ip,
            "attachedTo": address.instance and address.instance.id,
        }


def in_rds(backend):
    def tags_of(resource):
        return {tag["Key"]: tag.get("Value") or "" for tag in resource.tags or []}

    for database in backend.databases.values():
        yield {
            "type": "database",
            "uid": database.dbi_resource_id,
            "id": database.db_instance_identifier,
            "tags": tags_of(database),
            "isRunning": database.status != "stopped",
            "class": database.db_instance_class,
            "gigabytes": int(database.allocated_storage),
            "backupDays": int(database.backup_retention_period or 0),
            "groups": sorted(database.vpc_security_group_ids),
            "copies": holds(database),
            "sharedWith": ["all"] if database.publicly_accessible else [],
            "protections": switched_on({"deletion protection": database.deletion_protection, "Multi-AZ": database.multi_az}),
            "settings": texts(
                {
                    "identifier": database.db_instance_identifier,
                    "engine version": database.engine_version,
                    "port": getattr(database, "db_port_number", database.port),
                    "parameter group": database.db_parameter_group_name or "default",
                    "master password": digest_of(getattr(database, "_master_user_password", None)),
                }
            ),
        }
    for snapshot in backend.database_snapshots.values():
        yield {
            "type": "database-snapshot",
            "uid": snapshot.uid,
            "id": snapshot.db_snapshot_identifier,
            "tags": tags_of(snapshot),
            "copies": holds(snapshot),
            "sharedWith": sorted(set(snapshot.attributes["restore"])),
            "attachedTo": snapshot.dbi_resource_id if snapshot.snapshot_type == "automated" else None,
        }
