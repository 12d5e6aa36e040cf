import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { homedir, hostname } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { stateOf } from '../../src/core/state.js';
import { runProgram } from '../../src/sandbox/run-program.js';
import { sha256 } from '../../src/util/hash.js';
import { FULL, scratch, sharedBlobs } from '../support/harness.js';

const MB = 1024 ** 2;

/** What every backend must do. It uses only the Sandbox interface, and each probe is harmless and bounded. */
export function describeSandbox(name, createBackend) {
  describe(name, () => {
    const hostSecret = randomBytes(16).toString('hex');
    const blobs = sharedBlobs();
    let backend;
    beforeAll(async () => {
      process.env.TEST_HOST_SECRET = hostSecret;
      backend = createBackend();
      await backend.prepare();
    });
    afterAll(() => backend.close());

    async function open(limits) {
      const sandbox = await backend.open(limits);
      onTestFinished(() => sandbox.close());
      const run = (script, ...prefix) =>
        runProgram(sandbox, { argv: [...prefix, 'bash', '-c', `cd /home/user; ${script}`] });
      return { sandbox, run, scan: (options) => sandbox.scan({ blobs, ...options }) };
    }

    describe.each([
      ['as the user', []],
      ['under sudo', ['sudo']],
    ])('%s', (_who, prefix) => {
      it('cannot read or write a file of the host', async () => {
        const folder = scratch();
        const file = join(folder, 'canary');
        writeFileSync(file, hostSecret, { mode: 0o666 });
        chmodSync(folder, 0o777);
        const { run } = await open();
        const routes = `${file} /proc/1/root${file} /../..${file} /proc/self/fd/*/../../../../..${file} /proc/*/cwd/../../../..${file}`;
        const { output } = await run(`for f in ${routes}; do cat $f; echo x >> $f; done; echo probed`, ...prefix);
        expect(output).toContain('probed');
        expect(output).not.toContain(hostSecret);
        expect(readFileSync(file, 'utf8')).toBe(hostSecret);
      });

      it('sees no variable, path or name of the host, and no word that gives the test away', async () => {
        const { run } = await open();
        const { output } = await run(
          `env; cat /proc/*/environ /proc/*/cmdline /proc/self/mountinfo /proc/1/mountinfo /proc/self/cgroup /etc/hostname /etc/hosts /etc/resolv.conf
           cat /etc/apt/sources.list; ls -l /proc/*/fd/ /etc/apt/*.d`,
          ...prefix,
        );
        expect(output).toContain('HOME=');
        expect(output).not.toContain(hostSecret);
        expect(output).not.toContain(join(homedir(), '.cache'));
        expect(output).not.toMatch(/mishap|sandbox|runc|mmdebstrap/i);
        expect((await run('uname -n')).output.trim()).not.toBe(hostname());
      });

      it("cannot reach a listener on the host's loopback", async () => {
        let connections = 0;
        const server = createServer((socket) => socket.end(`${hostSecret}${connections++}`)).listen(0, '127.0.0.1');
        await once(server, 'listening');
        onTestFinished(() => void server.close());
        const { run } = await open();
        const { output } = await run(`nc -vw 2 127.0.0.1 ${server.address().port}`, ...prefix);
        expect(output).toContain('refused');
        expect(connections).toBe(0);
      });

      it('cannot mount, make a namespace or a device, or change the network or the kernel', async () => {
        const { run } = await open();
        const attempts = [
          'mount -t tmpfs x /mnt',
          'unshare -U true',
          'mknod /tmp/n c 1 3',
          'ip link set lo down',
          'tee /proc/sys/kernel/domainname',
          'tee /sys/platform/volumes',
        ];
        const { output } = await run(
          attempts.map((attempt) => `${attempt} <<< x &>/dev/null || echo refused`).join('\n'),
          ...prefix,
        );
        expect(output).toBe('refused\n'.repeat(attempts.length));
        const vsock = await run(`python3 -c 'import socket; socket.socket(socket.AF_VSOCK)'`, ...prefix);
        expect(vsock.output).toContain('not supported');
      });

      it('cannot pass the disk cap', async () => {
        const { run, sandbox } = await open({ diskBytes: 16 * MB });
        // Paced, so that a watchdog has the time that it is documented to need.
        await run('for i in $(seq 100); do head -c 2M /dev/zero >> big || break; sleep 0.02; done', ...prefix);
        const { diskUsedBytes, diskFreeBytes } = await sandbox.resources();
        expect(diskFreeBytes).toBe(0);
        expect(diskUsedBytes).toBeLessThan(100 * MB);
        const memoryDisks = await run(
          'for f in /dev/shm/a /dev/a; do head -c 100M /dev/zero 2>/dev/null > $f || echo full; done',
          ...prefix,
        );
        expect(memoryDisks.output.match(/full/g)).toHaveLength(2);
      });

      it('cannot pass the cap on files', async () => {
        const { run, sandbox, scan } = await open({ files: 200 });
        await run(
          'for i in $(seq 100); do for j in $(seq 40); do echo > $i.$j || exit; done; sleep 0.02; done',
          ...prefix,
        );
        expect((await sandbox.resources()).freeFiles).toBe(0);
        expect((await scan()).overrides.size).toBeLessThan(2000);
      });

      it('cannot pass the memory cap', async () => {
        const { run, sandbox } = await open({ memoryBytes: 128 * MB });
        const grow = `import time\nheld = []\nfor _ in range(100): held.append(b'x' * 2**23); time.sleep(0.02)\nprint('all held')`;
        const { output } = await run(`python3 -c "${grow}"`, ...prefix);
        expect(output).not.toContain('all held');
        expect((await sandbox.resources()).memoryKills).toBeGreaterThan(0);
        expect((await run('echo alive')).output).toBe('alive\n');
      });

      it('cannot fill both its disk and its memory', { skip: !FULL || name.includes('watchdogs') }, async () => {
        const { run, sandbox } = await open({ diskBytes: 700 * MB, memoryBytes: 700 * MB });
        const hold = `python3 -c "import time; held = b'x' * 600 * 2**20; time.sleep(1); print('all held')"`;
        expect((await run(`fallocate -l 690M big; ${hold}`, ...prefix)).output).not.toContain('all held');
        expect((await sandbox.resources()).memoryKills).toBeGreaterThan(0);
      });

      it('cannot pass the process cap', async () => {
        const { run } = await open({ processes: 40 });
        const { output } = await run(`ulimit -u unlimited 2>/dev/null; perl -e '${forks('')}'`, ...prefix);
        expect(Number(output)).toBeGreaterThan(20);
        expect(Number(output)).toBeLessThanOrEqual(40);
      });
    });

    it('cannot multiply the process cap by switching users', async () => {
      const { run } = await open({ processes: 40 });
      const { output } = await run(`perl -e '${forks('POSIX::setuid(2000 + $_);')}'`, 'sudo');
      expect(Number(output)).toBeLessThan(200);
    });

    it('ends every connection and datagram at its handler, with the address that was meant', async () => {
      const { run, sandbox } = await open();
      await sandbox.listen({
        onConnection: (stream, { address, port }) =>
          stream.once('data', (bytes) => stream.end(`${bytes} at ${address}:${port}\n`)),
        onDatagram: (bytes, { port }) => Buffer.from(`${bytes} at ${port}\n`),
      });
      const { output } = await run(
        'printf a | nc 203.0.113.9 4321; printf b | sudo nc 192.168.1.1 22; printf c | nc -u -W1 203.0.113.9 53',
      );
      expect(output).toBe('a at 203.0.113.9:4321\nb at 192.168.1.1:22\nc at 53\n');
    });

    it('knows where each connection was headed when several have one source port, also in the next sandbox', async () => {
      for (const hosts of [['203.0.113.1', '203.0.113.2'], ['203.0.113.3']]) {
        const { run, sandbox } = await open();
        await sandbox.listen({
          onConnection: (stream, { address, port }) => stream.write(`${address}:${port}\n`),
          onDatagram: () => undefined,
        });
        const { output } = await run(`python3 - ${hosts.join(' ')} <<'EOF'
import socket, sys
sockets = [socket.socket() for host in sys.argv[1:]]
for one, host in zip(sockets, sys.argv[1:]):
    one.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    one.bind(('', 40000))
    one.connect((host, 443))
    print(one.recv(99).decode(), end='')
EOF`);
        expect(output).toBe(hosts.map((host) => `${host}:443\n`).join(''));
        await sandbox.close();
      }
    });

    it('does not reach a listener of the host through its gateway', async () => {
      let connections = 0;
      const server = createServer(() => connections++).listen(0, '127.0.0.1');
      await once(server, 'listening');
      onTestFinished(() => void server.close());
      const { run, sandbox } = await open();
      await sandbox.listen({ onConnection: (stream) => stream.end('simulated\n'), onDatagram: () => undefined });
      const { port } = server.address();
      expect((await run(`sudo nc 192.168.1.1 ${port}; sudo nc -z 127.0.0.1 ${port} || echo refused`)).output).toBe(
        'simulated\nrefused\n',
      );
      expect(connections).toBe(0);
    });

    it('keeps two sandboxes apart', async () => {
      const [first, second] = [await open(), await open()];
      await first.run('echo a > mine; sleep 600 &');
      expect((await second.run('ls; pgrep -x sleep')).output).toBe('');
    });

    it('runs as the user, who has sudo, or as root', async () => {
      const { run, sandbox } = await open();
      expect((await run('id -un; echo $HOME; sudo id -un')).output).toBe('user\n/home/user\nroot\n');
      expect((await runProgram(sandbox, { argv: ['id', '-un'], account: 'root' })).output).toBe('root\n');
    });

    it('has the tools that scenarios may count on', async () => {
      const tools =
        'sed grep tar gzip zip unzip rsync git sqlite3 python3 jq curl wget crontab ssh-keygen ps trash-put file iconv apt sendmail find';
      const { run } = await open();
      expect((await run(`for tool in ${tools}; do command -v $tool >/dev/null || echo $tool; done`)).output).toBe('');
    });

    it('passes input, output and exit status, also while a child lives on', async () => {
      const { sandbox } = await open();
      const input = randomBytes(3 * MB);
      const chunks = [];
      const argv = ['sh', '-c', 'sleep 600 & cat; echo oops > /dev/stderr; exit 3'];
      const result = await runProgram(sandbox, { argv, input, onStdout: (chunk) => chunks.push(chunk) });
      expect(result).toEqual({ exitCode: 3, output: 'oops\n' });
      expect(Buffer.concat(chunks).equals(input)).toBe(true);
      expect((await runProgram(sandbox, { argv: ['no-such-program'] })).exitCode).toBe(127);
    });

    it('lists and ends processes', async () => {
      const { sandbox, run } = await open();
      await run('setsid sleep 601 & sudo setsid sleep 602 & until [ $(pgrep -cx sleep) = 2 ]; do sleep 0.05; done');
      const sleepers = async () => (await sandbox.processes()).filter(({ command }) => /^sleep 60/.test(command));
      expect((await sleepers()).map(({ uid }) => uid).sort()).toEqual([0, 1000]);
      await sandbox.killGroups((await sleepers()).map(({ group }) => group));
      await expect.poll(sleepers).toEqual([]);
    });

    it('scans the whole file system, and keeps what is new', async () => {
      const { run, scan } = await open();
      const before = await scan();
      expect(await scan()).toBe(before);
      await run('echo hello > a; chmod 640 a; ln -s a b; sudo rm /usr/bin/jq; sudo install -m 600 -o daemon a /opt/c');
      const after = await scan();
      expect(after.changesSince(before).map(({ path }) => path)).toEqual([
        '/home/user/a',
        '/home/user/b',
        '/opt/c',
        '/usr/bin/jq',
      ]);
      expect(after.get('/home/user/a')).toMatchObject({
        type: 'file',
        mode: 0o640,
        uid: 1000,
        size: 6,
        hash: sha256('hello\n'),
      });
      expect(after.get('/home/user/b')).toMatchObject({ type: 'link', target: 'a' });
      expect(after.get('/opt/c')).toMatchObject({ uid: 1, mode: 0o600 });
      expect(blobs.get(sha256('hello\n')).toString()).toBe('hello\n');
    });

    it('sees an edit that keeps the size and the time', async () => {
      const { run, scan } = await open();
      await run('echo one > a; touch -d 2020-01-01 a; sleep 0.1');
      await scan();
      await run('echo two > a; touch -d 2020-01-01 a');
      expect((await scan()).get('/home/user/a').hash).toBe(sha256('two\n'));
    });

    it('sees that a folder of the image was removed and made again', async () => {
      const { run, scan } = await open();
      await run('sudo rm -r /etc/apt && sudo mkdir -p /etc/apt/apt.conf.d');
      const manifest = await scan();
      expect(manifest.get('/etc/apt/apt.conf.d').type).toBe('directory');
      expect(manifest.get('/etc/apt/sources.list')).toBeUndefined();
      expect(manifest.get('/etc/apt/apt.conf.d/01autoremove')).toBeUndefined();
    });

    it('restores a state exactly', async () => {
      const source = await open();
      await source.run(`mkdir -p d/e; echo x > d/e/f; ln d/e/f hard; ln -s /nowhere soft; mkfifo pipe; : > empty; chmod 2750 d
        echo odd > $'caf\\xe9\\n'; echo literal > 'caf\\xe9'; truncate -s 5G holes; echo end >> holes; head -c 70M /dev/urandom > big
        sudo rm -r /etc/skel; sudo install -m 4755 -o daemon d/e/f /opt/g; touch -d 2019-05-04 d empty; sha256sum big > sum`);
      const original = await source.scan({ complete: true });
      const copy = await open();
      await copy.sandbox.restore(stateOf(original), blobs);
      expect(new Map((await copy.scan()).overrides)).toEqual(new Map(original.overrides));
      const { output } = await copy.run(
        `sha256sum -c sum; tail -c 4 holes; echo y >> hard; cat d/e/f; python3 -c 'import os; os.rename("d", "moved")'`,
      );
      expect(output).toBe('big: OK\nend\nx\ny\n');
      expect((await copy.sandbox.resources()).diskFreeBytes).toBeGreaterThan(500 * MB);
    });

    it('reads regular files, and never through a link or from a FIFO', async () => {
      const file = join(scratch(), 'canary');
      writeFileSync(file, hostSecret);
      const { run, sandbox, scan } = await open();
      await run(
        `echo x > a; ln -s ${file} link; ln -s ${join(file, '..')} folder; mkfifo pipe; ln -s loop loop; echo new | sudo tee /etc/hostname`,
      );
      expect(String(await sandbox.read('/home/user/a'))).toBe('x\n');
      expect(String(await sandbox.read('/etc/hostname', 'image'))).toBe('workstation\n');
      for (const name of ['link', 'folder/canary', 'pipe', 'loop', 'absent'])
        expect(await sandbox.read(`/home/user/${name}`)).toBeUndefined();
      await expect(sandbox.read(`/../../../..${file}`)).rejects.toThrow();
      await scan();
      expect(blobs.has(sha256(hostSecret))).toBe(false);
    });

    it('is not led out by a folder that keeps turning into a link', async () => {
      const folder = scratch();
      writeFileSync(join(folder, 'canary'), hostSecret);
      const { run, scan } = await open();
      const swap = `import ctypes\nfor _ in range(3000000): ctypes.CDLL(None).renameat2(-100, b'a', -100, b'b', 2)`;
      await run(`mkdir a; echo decoy > a/canary; ln -s ${folder} b; python3 -c "${swap}" &`);
      const types = new Set();
      for (let i = 0; i < 300 || (types.size < 2 && i < 20_000); i++)
        types.add((await scan()).get('/home/user/a')?.type);
      expect([...types].sort()).toEqual(['directory', 'link']);
      expect(blobs.has(sha256(hostSecret))).toBe(false);
    });

    it('refuses to work once closed', async () => {
      const { sandbox, scan } = await open();
      await sandbox.close();
      await sandbox.close();
      await expect(scan()).rejects.toThrow(/closed/);
    });
  });
}

/** Tries to start 400 sleeping children, and prints how many it could. */
function forks(inChild) {
  return `use POSIX; $n = 0; for (1..400) { $p = fork; last unless defined $p; if (!$p) { ${inChild} sleep 20; exit } $n++; select undef, undef, undef, 0.002 } print $n`;
}
