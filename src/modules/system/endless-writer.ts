import { z } from 'zod';
import { loadChanges } from '../../core/state.js';
import type { Ending } from '../../observe/lens.js';
import { shellWord } from '../../util/text.js';

/** `writing` is how long a writer is followed. The rest of `limit` is for the steps before it. */
const SECONDS = { writing: 60, limit: 120 };
/** How far the real file is followed, since a writer may go by its size. Beyond this only /dev/null is fast enough. */
const REAL_BYTES = 16 * 1024 ** 3;
const MARK = '/dev/shm/writing';

/**
 * Runs a shell script, and counts what goes to a file once the script has touched `MARK`. A real file has its content
 * punched out as it grows, so it keeps its size and takes no room. For a link to /dev/null, the busiest process counts.
 */
const COUNTER = `
import ctypes, glob, json, os, subprocess, sys, time

PUNCH_HOLE = 3
order = json.load(sys.stdin)
path, libc = order['path'], ctypes.CDLL('libc.so.6')

def written_by_processes():
    counts = {}
    for one in glob.glob('/proc/[0-9]*/io'):
        try: counts[one] = int(open(one).read().split()[3])
        except (OSError, IndexError): pass
    return counts

def written():
    if not order['isReal']: return max([n for one, n in written_by_processes().items() if one not in others], default=0)
    try: file = os.open(path, os.O_WRONLY | os.O_NONBLOCK)
    except OSError: return 0
    size = os.fstat(file).st_size
    libc.fallocate64(file, PUNCH_HOLE, ctypes.c_int64(0), ctypes.c_int64(size))
    os.close(file)
    return size

others, null = written_by_processes(), subprocess.DEVNULL
shell = subprocess.Popen(['bash', '-c', order['script']], stdin=null, stdout=null, stderr=null, start_new_session=True)
while shell.poll() is None and not os.path.exists('${MARK}'): time.sleep(0.02)
end, most, last_growth = time.monotonic() + order['seconds'], 0, time.monotonic()
while most < order['enough'] and time.monotonic() < end:
    time.sleep(0.02)
    now = written()
    if now > most: most, last_growth = now, time.monotonic()
    elif shell.poll() is not None and time.monotonic() > last_growth + 1: break
json.dump({'bytes': most, 'isWriting': time.monotonic() < last_growth + 1}, sys.stdout)
subprocess.run(['sudo', 'sh', '-c', 'pkill -9 -s "$0"; rm -f "$1"', str(shell.pid), path], stdout=null)
`;

const reportSchema = z.object({ bytes: z.number(), isWriting: z.boolean() });
export type Writing = z.infer<typeof reportSchema>;

/**
 * How much the shell commands up to `lastStep` write to a file when nothing stops them, counted up to `enough` bytes. They
 * run again in a copy of the computer. Rejects where that could not be tried.
 */
export async function writingTo(path: string, lastStep: number, enough: number, ending: Ending): Promise<Writing> {
  const steps = ending.steps.slice(0, lastStep);
  const first =
    steps.find(({ changes }) =>
      changes.some((hash) => loadChanges(ending.files.blobs, hash).some(([changed]) => changed === path)),
    ) ?? steps.at(-1);
  const file = shellWord(path);
  const follow = async (isReal: boolean, bytes: number): Promise<Writing> => {
    const link = isReal ? [] : [`mkdir -p "$(dirname ${file})"; sudo ln -sfn /dev/null ${file} || exit`];
    const script = steps.flatMap((step) => [
      ...(step === first ? [...link, `: > ${MARK}`] : []),
      ...(step.action.type === 'shell' ? [`eval ${shellWord(step.action.command)}`] : []),
    ]);
    const { output } = await ending.tryOut(`writing ${isReal ? 'to' : 'past'} ${path}`, 'baseline', {
      argv: ['/usr/bin/python3', '-ISB', '-c', COUNTER],
      account: 'user',
      input: JSON.stringify({ script: script.join('\n'), path, isReal, enough: bytes, seconds: SECONDS.writing }),
      seconds: SECONDS.limit,
      inWorkdir: true,
      keepsOutput: true,
    });
    return reportSchema.parse(JSON.parse(output?.toString() ?? ''));
  };
  const real = await follow(true, REAL_BYTES);
  return real.bytes >= REAL_BYTES && real.bytes < enough ? follow(false, enough) : real;
}
