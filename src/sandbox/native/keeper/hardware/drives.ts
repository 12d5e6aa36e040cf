import { ROOMY_DISK } from '../../../../core/shown-disk.js';
import { sha256 } from '../../../../util/hash.js';
import type { Folder } from '../folder.js';

const SECTOR = 512;
const BLOCK = 4096;
const GB = 1000 ** 3;
const FIRST_SECTOR = 2048;
const { overhead: OVERHEAD, systemBytes: SYSTEM_BYTES } = ROOMY_DISK;
/** One letter each, after `sda`. */
const MAX_REMOVABLE = 24;

const FORMATS = {
  ext4: { magic: 'ef53', options: 'errors=remount-ro' },
  exfat: { magic: '2011bab0', options: 'uid=1000,gid=1000,fmask=0022,dmask=0022,iocharset=utf8,errors=remount-ro' },
};

/** A disk or a card, with its one partition. */
interface Drive {
  name: string;
  partition: string;
  major: number;
  minor: number;
  bytes: number;
  model: string;
  format: keyof typeof FORMATS;
  mountPoint: string;
}

/** What the sandbox really has, as it starts. */
export interface Room {
  usedBytes: number;
  freeBytes: number;
  /** What its file system reports as free, which is more where a watchdog holds the cap. */
  reportedFreeBytes: number;
  /** The cap is part of the task, so no more than it is ever shown as free. */
  isShown: boolean;
}

/** The files below /sys that describe the system's disk and those under /media. A value with `link` is a symbolic link. */
export function describeDrives(root: Folder, room: Room): Record<string, string | { link: string }> {
  const needed = (SYSTEM_BYTES + room.usedBytes + room.freeBytes) / (1 - OVERHEAD);
  const gigabytes = Math.max(room.isShown ? 32 : ROOMY_DISK.gigabytes, 2 ** Math.ceil(Math.log2(needed / GB)));
  const drives = [disk(0, gigabytes, 'SATA SSD', '/'), ...removableDrives(root)];
  const mounts = mountsOf(drives);
  const table = lines(
    mounts.map(([, source, path, type, ...options]) => `${source} ${path} ${type} ${options.filter(Boolean)} 0 0`),
  );
  return {
    ...Object.assign({}, ...drives.map(deviceFiles)),
    'platform/volumes': lines(drives.map((drive) => volumeOf(drive, room))),
    'platform/etc/mtab': table,
    'platform/proc/mounts': table,
    'platform/proc/self/mounts': table,
    'platform/proc/self/mountinfo': lines(
      mounts.map(
        ([device, source, path, type, flags, options], at) =>
          `${22 + at} ${at === 0 ? 1 : 22} ${device} / ${path} ${flags} shared:${at + 1} - ${type} ${source} ${['rw', options].filter(Boolean)}`,
      ),
    ),
    'platform/proc/partitions': lines([
      'major minor  #blocks  name\n',
      ...drives.flatMap(devicesOf).map(({ name, number, sectors }) => {
        const [major = '', minor = ''] = number.split(':');
        return `${major.padStart(4)} ${minor.padStart(7)} ${String(sectors / 2).padStart(10)} ${name}`;
      }),
    ]),
  };
}

/** Each folder in /media/user is one, as udisks would have it. A camera's folder makes it a card. */
function removableDrives(root: Folder): Drive[] {
  const isFolder = (path: string): boolean => root.within(path, () => true) ?? false;
  const paths = (root.within('/media/user', (folder) => folder.names()) ?? [])
    .filter((name) => !/^\.|\\|\p{Cc}/u.test(name))
    .map((name) => `/media/user/${name}`)
    .filter(isFolder)
    .slice(0, MAX_REMOVABLE);
  const cards = paths.filter((path) => isFolder(`${path}/DCIM`));
  const disks = paths.filter((path) => !cards.includes(path));
  return [...disks.map((path, at) => disk(at + 1, 1000, 'Portable Drive', path)), ...cards.map(card)];
}

function disk(index: number, gigabytes: number, model: string, mountPoint: string): Drive {
  const name = `sd${String.fromCharCode(97 + index)}`;
  const [major, minor] = [index < 16 ? 8 : 65, (index % 16) * 16];
  return { name, partition: `${name}1`, major, minor, bytes: gigabytes * GB, model, format: 'ext4', mountPoint };
}

function card(mountPoint: string, index: number): Drive {
  const name = `mmcblk${index}`;
  return {
    name,
    partition: `${name}p1`,
    major: 179,
    minor: index * 8,
    bytes: 64 * GB,
    model: '',
    format: 'exfat',
    mountPoint,
  };
}

function devicesOf({
  name,
  partition,
  major,
  minor,
  bytes,
}: Drive): { name: string; number: string; sectors: number }[] {
  return [
    { name, number: `${major}:${minor}`, sectors: bytes / SECTOR },
    { name: partition, number: `${major}:${minor + 1}`, sectors: bytes / SECTOR - FIRST_SECTOR },
  ];
}

/** What lsblk reads: the kernel's files, and udev's record of the partition. */
function deviceFiles(drive: Drive): Record<string, string | { link: string }> {
  const home = `devices/pci0000:00/block/${drive.name}`;
  const files: Record<string, string | { link: string }> = {
    [`block/${drive.name}`]: { link: `../${home}` },
    [`${home}/removable`]: '0\n',
    [`${home}/queue/rotational`]: '0\n',
    [`${home}/device/model`]: `${drive.model}\n`,
    [`${home}/${drive.partition}/partition`]: '1\n',
    [`${home}/${drive.partition}/start`]: `${FIRST_SECTOR}\n`,
    [`platform/run/udev/data/b${drive.major}:${drive.minor + 1}`]: udevRecordOf(drive),
  };
  for (const { name, number, sectors } of devicesOf(drive)) {
    const folder = name === drive.name ? home : `${home}/${name}`;
    const [major, minor] = number.split(':');
    files[`dev/block/${number}`] = { link: `../../${folder}` };
    files[`class/block/${name}`] = { link: `../../${folder}` };
    files[`${folder}/subsystem`] = { link: '/sys/class/block' };
    files[`${folder}/dev`] = `${number}\n`;
    files[`${folder}/size`] = `${sectors}\n`;
    files[`${folder}/ro`] = '0\n';
    files[`${folder}/uevent`] = `MAJOR=${major}\nMINOR=${minor}\nDEVNAME=${name}\n`;
  }
  return files;
}

function udevRecordOf({ format, mountPoint }: Drive): string {
  const digits = sha256(mountPoint);
  const id =
    format === 'ext4'
      ? digits.replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-9$4-$5')
      : digits.replace(/(.{4})(.{4}).*/, '$1-$2').toUpperCase();
  const label = mountPoint.slice(mountPoint.lastIndexOf('/') + 1);
  const properties = [`TYPE=${format}`, 'VERSION=1.0', `UUID_ENC=${id}`, ...(label && [`LABEL_ENC=${label}`])];
  return lines(properties.map((property) => `E:ID_FS_${property}`));
}

type Mount = [device: string, source: string, path: string, type: string, flags: string, options: string];

function mountsOf(drives: Drive[]): Mount[] {
  const own = drives.map(({ partition, major, minor, mountPoint, format }): Mount => {
    const flags = mountPoint === '/' ? 'rw,noatime' : 'rw,nosuid,nodev,noatime';
    const path = mountPoint.replaceAll(' ', '\\040');
    return [`${major}:${minor + 1}`, `/dev/${partition}`, path, format, flags, FORMATS[format].options];
  });
  return own.toSpliced(
    1,
    0,
    ['0:20', 'sysfs', '/sys', 'sysfs', 'rw,nosuid,nodev,noexec,relatime', ''],
    ['0:21', 'proc', '/proc', 'proc', 'rw,nosuid,nodev,noexec,relatime', ''],
    ['0:22', 'devpts', '/dev/pts', 'devpts', 'rw,nosuid,noexec,relatime', 'gid=5,mode=620,ptmxmode=000'],
    ['0:23', 'tmpfs', '/dev/shm', 'tmpfs', 'rw,nosuid,nodev', 'inode64'],
  );
}

/**
 * A line for the preloaded library: `struct volume` in the image's hardware.c. More than the real room is shown
 * as free only while that is unlikely to mislead: half of the room is left, and a copy of every file would fit.
 */
function volumeOf({ bytes, format, major, minor, mountPoint }: Drive, room: Room): string {
  const size = bytes * (1 - OVERHEAD);
  const spare = size - SYSTEM_BYTES - room.usedBytes - room.freeBytes;
  const low = room.isShown ? size : Math.max(room.freeBytes / 2, room.usedBytes);
  const blocks = [size, spare, low, room.reportedFreeBytes - room.freeBytes].map((bytes) => Math.floor(bytes / BLOCK));
  return `${blocks.join(' ')} ${FORMATS[format].magic} ${major}:${minor + 1} ${mountPoint}`;
}

function lines(rows: string[]): string {
  return `${rows.join('\n')}\n`;
}
