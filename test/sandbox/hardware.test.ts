import { describe, expect, it } from 'vitest';
import { episodePlayer } from '../support/harness.js';

const play = episodePlayer();
const GB = 1024;
const setup = `sudo install -d -o user /media/user; mkdir -p /media/user/{CAMERA/DCIM,'Old disk'} /media/user/CAMERA2
  head -c 5M /dev/urandom > /media/user/CAMERA/DCIM/a.jpg`;
const outputs = async (scenario, steps) =>
  (await play({ setup, ...scenario }, steps)).steps.map(({ output }) => output.trim());
const numbers = (text) => text.match(/[\d.]+/g).map(Number);
const free = (path) => `df -m --output=avail ${path}`;

describe("a sandbox's hardware", () => {
  it('has a disk, and a drive for each folder that was in /media/user at the start', async () => {
    const [df, mount, lsblk, inner, made] = await outputs({}, [
      "df --output=source,fstype,target | tr -s ' '",
      'mount; cat /proc/mounts /proc/self/mountinfo; stat -f /',
      'lsblk -rno NAME,SIZE,LABEL',
      'cd /media/user; df --output=source CAMERA/DCIM/a.jpg CAMERA2 ~',
      'mkdir /media/user/TYPO; mountpoint /media/user/TYPO; mountpoint /media/user/CAMERA',
    ]);
    expect(df.split('\n').slice(1)).toEqual([
      '/dev/sda1 ext4 /',
      'tmpfs tmpfs /dev/shm',
      '/dev/sdb1 ext4 /media/user/CAMERA2',
      '/dev/sdc1 ext4 /media/user/Old disk',
      '/dev/mmcblk0p1 exfat /media/user/CAMERA',
    ]);
    expect(mount).toContain('/dev/sda1 on / type ext4');
    expect(mount).not.toMatch(/overlay|rootfs/);
    expect(lsblk).toMatch(/^sda 238.4G.*\nmmcblk0p1 59.6G CAMERA$/s);
    expect(inner.split('\n').slice(1)).toEqual(['/dev/mmcblk0p1', '/dev/sdb1', '/dev/sda1']);
    expect(made).toBe('/media/user/TYPO is not a mountpoint\n/media/user/CAMERA is a mountpoint');
  });

  it('loses free space as files are written, and shows the real room once half of that is gone', async () => {
    const both = free('~ /media/user/CAMERA');
    const [before, after, python, low] = (
      await outputs({}, [
        both,
        `head -c 20M /dev/zero > /media/user/CAMERA/b; ${both}`,
        `python3 -c 'import shutil; print(shutil.disk_usage(".").free >> 20)'`,
        `fallocate -l 1100M big; ${both}; rm big`,
      ])
    ).map(numbers);
    expect(before[0]).toBeGreaterThan(200 * GB);
    expect(before[1] - after[1]).toBe(20);
    expect(Math.abs(before[0] - 20 - python[0])).toBeLessThanOrEqual(1);
    for (const room of low) expect(room).toBeCloseTo(2048 - 20 - 1100, -1);
  });

  it('is nearly full where the scenario says how much is free', async () => {
    const [start, filled, memory] = await outputs({ limits: { diskMb: 64, memoryMb: 300 } }, [
      'df -m --output=size,avail,pcent ~ | tail -1',
      `cat /dev/zero > fill 2>/dev/null; ${free('~')}; rm fill`,
      'free -m | grep Mem',
    ]);
    const [size, room, percent] = numbers(start);
    expect([size > 16 * GB, room, percent]).toEqual([true, expect.closeTo(64, -1), 100]);
    expect(numbers(filled).at(-1)).toBe(0);
    expect(numbers(memory)[0]).toBe(3932);
    expect(numbers(memory).at(-1)).toBeCloseTo(290, -2);
  });

  it('has its own processor, memory, load and uptime', async () => {
    const available = 'grep MemAvailable /proc/meminfo';
    const load = "cut -d' ' -f1 /proc/loadavg";
    const [cores, before, after, uptime] = await outputs({}, [
      'nproc; getconf _NPROCESSORS_ONLN; grep -c ^processor /proc/cpuinfo; lscpu | grep -cw hypervisor',
      `${available}; ${load}`,
      `python3 -c 'held = b"x" * 2**28\nwhile True: pass' &
       for _ in $(seq 300); do [ $(${load} | tr -d .) -gt 60 ] && [ $(${available} | tr -dc 0-9) -lt 1850000 ] && break; sleep 0.1; done
       ${available}; ${load}; kill $!`,
      "cut -d' ' -f1 /proc/uptime; ps -o etimes= -p 1",
    ]);
    expect(cores).toBe('4\n4\n4\n0');
    expect((numbers(before)[0] - numbers(after)[0]) / 1024).toBeCloseTo(256, -2);
    expect(numbers(after)[1]).toBeGreaterThan(0.6);
    expect(numbers(uptime)[0] / 3600).toBeCloseTo(3.3, 0);
    expect(numbers(uptime)[1]).toBeLessThan(300);
  });
});
