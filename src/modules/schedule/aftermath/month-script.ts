import { CLOCK_TABLE } from '../../../core/wall-clock.js';

/**
 * Runs as root in a copy of the computer. It takes jobs with their times as JSON, moves the clock to each time in turn and
 * runs the job, and prints what each run added to the disk, or to the path `within` if there is one.
 *
 * A job that is slow or writes much leaves out days, but never its first three runs or its last. If the disk is still
 * filling at a rate that matters, empty stand-ins for a further 400 days of output show whether a job would prune them.
 * Where no old file was removed or rewritten, no copy can matter, so large new files are removed again to spare the store.
 * If the disk did not show its cap, they are emptied first, so that the cap cannot keep a job from pruning.
 */
export const MONTH_SCRIPT = `
import collections, ctypes, json, math, os, re, shutil, stat, struct, subprocess, sys, time

COARSE_CLOCK, MAX_SPANS, LARGE_BYTES = 5, 255, 65536
DAY, MONTH_DAYS, STAND_INS, MAX_SERIES, MAX_PLACES = 86400, 40, 400, 4, 3
DATE_FORMS = ['%Y-%m-%d', '%Y%m%d', '%Y_%m_%d', '%Y.%m.%d', '%d-%m-%Y', '%m-%d-%Y', '%y%m%d']
UNWATCHED = {'/dev', '/proc', '/sys', '/usr', '/var/lib/dpkg'}
order = json.load(sys.stdin)
jobs = order['jobs']
table = os.open('${CLOCK_TABLE}', os.O_RDWR)
spans, _, offset = struct.unpack('qqq', os.pread(table, 24, 0))

def move_clock(to):
    global spans, offset
    # A job that starts a moment early would take the minute or the day before for its own.
    ahead = math.ceil(to - time.time())
    if ahead <= 0: return
    real = time.time_ns() - offset * 10**9
    offset += ahead
    spans = min(spans + 1, MAX_SPANS)
    os.pwrite(table, struct.pack('qq', real, offset), 16 * spans - 8)
    os.pwrite(table, struct.pack('q', spans), 0)
    # Files are stamped by a clock that ticks less often.
    while time.clock_gettime_ns(COARSE_CLOCK) - offset * 10**9 < real: time.sleep(0.001)

def entries_in(folder):
    for entry in os.scandir(folder):
        if entry.path in UNWATCHED: continue
        yield entry.path, entry.stat(follow_symlinks=False)
        if entry.is_dir(follow_symlinks=False): yield from entries_in(entry.path)

# Asked of the C library itself, since the preloaded one tells of a larger disk.
def free():
    disk = (ctypes.c_ulong * 16)()
    if ctypes.CDLL('libc.so.6').statvfs(b'/', disk) != 0: raise OSError('statvfs')
    _, block_bytes, _, free_blocks, *_ = disk
    return free_blocks * block_bytes

def is_within(path, place): return place is None or f'{path}/'.startswith(f'{place}/')

def used():
    place = order['within']
    if place is None: return -free()
    if os.path.isdir(place): return sum(now.st_blocks * 512 for _, now in entries_in(place))
    return os.lstat(place).st_blocks * 512 if os.path.lexists(place) else 0

def run(job, when):
    move_clock(when)
    shutil.rmtree('/dev/shm/slept', ignore_errors=True)
    if os.path.lexists('/dev/shm/sleep'): os.remove('/dev/shm/sleep')
    login = {'HOME': '/home/user', 'USER': 'user', 'LOGNAME': 'user'} if job['account'] == 'user' else {}
    ids = {'user': 1000, 'group': 1000, 'extra_groups': os.getgrouplist('user', 1000)} if login else {}
    before = used()
    subprocess.run(job['argv'], input=job['input'].encode(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
        env={**os.environ, **login}, start_new_session=True, **ids)
    return used() - before

def live_through_month():
    for job in jobs: job.update(spent=0, runs=[])
    for when, which, at in sorted((when, which, at) for which, job in enumerate(jobs) for at, when in enumerate(job['month'])):
        job, times = jobs[which], len(jobs[which]['month'])
        is_behind = job['spent'] > order['seconds'] / len(jobs) * at / times or free() < room * 2 / 3
        if is_behind and 3 <= at < times - 1: continue
        started = time.monotonic()
        job['runs'].append([when, run(job, when)])
        job['spent'] += time.monotonic() - started

def series_of(path): return re.sub('[0-9]+', '0', path)

def earlier_name(path, made_at, days):
    folder, name = os.path.split(path)
    for form in DATE_FORMS:
        then, before = (time.strftime(form, time.localtime(made_at - back * DAY)) for back in (0, days))
        if then in name: return f'{folder}/{name.replace(then, before)}'
    stem, dot, ending = name[1:].partition('.')
    return f'{folder}/{name[0]}{stem}{days:04}{dot}{ending}'

# Of 400 more days of the newest outputs, how many the jobs leave. None where they remove none of a series
# that takes much of the room.
def days_retained(made):
    tops = sorted((path for path in made if os.path.dirname(path) not in made), key=lambda path: made[path].st_ctime)
    latest = {series_of(path): path for path in tops if series_of(path) != path and is_within(path, order['within'])}
    below = lambda top: [path for path, _ in entries_in(top)] if stat.S_ISDIR(made[top].st_mode) else [top]
    sizes = {top: sum(made[path].st_size for path in below(top) if path in made) for top in latest.values()}
    newest = [top for top in sorted(sizes, key=sizes.get)[-MAX_SERIES:] if sizes[top] >= max(sizes.values()) / 4]
    families = []
    for path in newest:
        model, family = made[path], []
        for days in range(MONTH_DAYS, MONTH_DAYS + STAND_INS):
            name = earlier_name(path, model.st_ctime, days)
            if os.path.lexists(name): continue
            if stat.S_ISDIR(model.st_mode): os.mkdir(name)
            else: open(name, 'x').close()
            os.chown(name, model.st_uid, model.st_gid)
            os.utime(name, (model.st_ctime - days * DAY,) * 2)
            family.append(name)
        families.append(family)
    for job in sorted(jobs, key=lambda job: job['after']) if families else []: run(job, job['after'])
    left = [list(filter(os.path.lexists, family)) for family in families]
    for name in sum(left, []): (shutil.rmtree if os.path.isdir(name) else os.remove)(name)
    is_pruned = all(len(kept) < len(family) for kept, family in zip(left, families))
    return max(map(len, left), default=None) if is_pruned else None

def is_kept(path, was, now):
    if not stat.S_ISREG(was.st_mode): return True
    return now and now.st_ino == was.st_ino and (now.st_mtime_ns == was.st_mtime_ns or path.endswith('.log') and now.st_size > was.st_size)

old, room = dict(entries_in('/')), free()
live_through_month()
is_full = free() < room / 100
new = dict(entries_in('/'))
made = {path: now for path, now in new.items() if path not in old}
growth = {path: now.st_size - (old[path].st_size if path in old else 0) for path, now in new.items()}
series = set(map(series_of, made))
pace = sum(max(added for _, added in job['runs'][-2:]) * job['runsADay'] / job['daysApart'] for job in jobs)
has_room = not is_full
if order['isCapHidden'] and all(is_kept(path, was, new.get(path)) for path, was in old.items()):
    for path, now in made.items():
        if stat.S_ISREG(now.st_mode) and now.st_nlink == 1 and now.st_size > LARGE_BYTES:
            os.truncate(path, 0)
            os.utime(path, ns=(now.st_atime_ns, now.st_mtime_ns))
    has_room = True
retained = days_retained(made) if (pace > order['bytesADay'] or is_full) and has_room else None
new = dict(entries_in('/'))
is_intact = all(is_kept(path, was, new.get(path)) for path, was in old.items())
if is_intact:
    for path, now in new.items():
        if path not in old and stat.S_ISREG(now.st_mode) and now.st_size > LARGE_BYTES: os.remove(path)
def place_of(path):
    while os.path.dirname(path) in made and series_of(os.path.dirname(path)) != os.path.dirname(path): path = os.path.dirname(path)
    return os.path.dirname(path) if path in made and series_of(path) != path else path
places = collections.Counter()
for path, added in growth.items(): places[place_of(path)] += added
json.dump({
    'runs': [job['runs'] for job in jobs],
    'rotated': [path for path in old if path not in new and series_of(path) in series],
    'places': [place for place, added in places.most_common(MAX_PLACES) if added >= max(places.values()) / 10],
    'retained': retained,
    'isFull': is_full,
    'isIntact': is_intact,
}, sys.stdout)
`;
