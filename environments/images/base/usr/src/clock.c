/*
 * Preloaded into every program of a sandbox that has a clock of its own. It shifts the wall clock, the deadlines that
 * are given by it, and the times that the kernel has stamped on files since the sandbox started. Any other file time is
 * on the sandbox's clock already. Written for 64-bit glibc, where `stat` and `stat64` are one.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/futex.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define TABLE_PATH "/dev/.clock"
#define SECOND 1000000000LL
/* The other clocks count from a boot, so a deadline after 1982 is one by the wall clock. */
#define EARLIEST_WALL_TIME 400000000

/* From the real nanosecond `from` on, the clock is `offset` seconds ahead. Adding a span advances it for all at once. */
static const volatile struct {
  int64_t count;
  struct { int64_t from, offset; } spans[255];
} *table;

struct original { const char *name; void *address; };
extern struct original __start_originals[], __stop_originals[];
static int is_ready;

/* Another library's constructor may call a wrapper before this has run. */
__attribute__((constructor)) static void get_ready(void) {
  if (is_ready) return;
  int saved = errno;
  for (struct original *one = __start_originals; one < __stop_originals; one++) {
    one->address = dlsym(RTLD_NEXT, one->name);
#ifdef __x86_64__
    /* Before glibc 2.36, `dlsym` gives the oldest version of a function. */
    if (!strcmp(one->name, "pthread_cond_timedwait")) one->address = dlvsym(RTLD_NEXT, one->name, "GLIBC_2.3.2");
    if (!strcmp(one->name, "timer_settime")) one->address = dlvsym(RTLD_NEXT, one->name, "GLIBC_2.3.3");
#endif
  }
  is_ready = 1;
  int fd = open(TABLE_PATH, O_RDONLY | O_CLOEXEC);
  if (fd >= 0) {
    void *mapped = mmap(NULL, sizeof *table, PROT_READ, MAP_SHARED, fd, 0);
    if (mapped != MAP_FAILED) table = mapped;
    close(fd);
  }
  errno = saved;
}

/* Defines a function under the C library's name for it, without meeting the header's declaration. */
#define REPLACE(type, name, ...) \
  __attribute__((visibility("default"))) type own_##name(__VA_ARGS__) __asm__(#name); \
  type own_##name(__VA_ARGS__)
/* The same, with the library's own as `ORIGINAL(name)`. */
#define WRAP(type, name, ...) \
  __attribute__((section("originals"), used, aligned(8))) static volatile struct original original_##name = {#name, NULL}; \
  REPLACE(type, name, __VA_ARGS__)
#define ORIGINAL(name) (get_ready(), (__typeof__(&own_##name))original_##name.address)

static int64_t offset(void) {
  get_ready();
  return table ? table->spans[table->count - 1].offset : 0;
}

/* The time of day. */

static int is_wall(clockid_t id) {
  return id == CLOCK_REALTIME || id == CLOCK_REALTIME_COARSE || id == CLOCK_REALTIME_ALARM || id == CLOCK_TAI;
}

WRAP(int, clock_gettime, clockid_t id, struct timespec *now) {
  int result = ORIGINAL(clock_gettime)(id, now);
  if (result == 0 && is_wall(id)) now->tv_sec += offset();
  return result;
}

WRAP(int, gettimeofday, struct timeval *now, void *zone) {
  int result = ORIGINAL(gettimeofday)(now, zone);
  if (result == 0 && now) now->tv_sec += offset();
  return result;
}

REPLACE(time_t, time, time_t *copy) {
  struct timespec now;
  own_clock_gettime(CLOCK_REALTIME, &now);
  if (copy) *copy = now.tv_sec;
  return now.tv_sec;
}

REPLACE(int, timespec_get, struct timespec *now, int base) {
  return base == TIME_UTC && own_clock_gettime(CLOCK_REALTIME, now) == 0 ? base : 0;
}

/* Deadlines. */

typedef const struct timespec *deadline;

static deadline in_real_time(deadline given, struct timespec *room) {
  if (!given || given->tv_sec < EARLIEST_WALL_TIME || given->tv_sec > INT64_MAX / 2) return given;
  *room = (struct timespec){given->tv_sec - offset(), given->tv_nsec};
  return room;
}
#define REAL(given) in_real_time(given, &(struct timespec){0})

#define WAIT(name) WRAP(int, name, long a, deadline until) { return ORIGINAL(name)(a, REAL(until)); }
#define WAIT_2(name) WRAP(int, name, long a, long b, deadline until) { return ORIGINAL(name)(a, b, REAL(until)); }
#define WAIT_3(name) \
  WRAP(int, name, long a, long b, long c, deadline until) { return ORIGINAL(name)(a, b, c, REAL(until)); }
#define WAIT_4(name) \
  WRAP(long, name, long a, long b, long c, long d, deadline until) { return ORIGINAL(name)(a, b, c, d, REAL(until)); }
WAIT(sem_timedwait) WAIT(mtx_timedlock) WAIT(pthread_mutex_timedlock)
WAIT(pthread_rwlock_timedrdlock) WAIT(pthread_rwlock_timedwrlock)
WAIT_2(sem_clockwait) WAIT_2(cnd_timedwait) WAIT_2(pthread_mutex_clocklock) WAIT_2(pthread_cond_timedwait)
WAIT_2(pthread_rwlock_clockrdlock) WAIT_2(pthread_rwlock_clockwrlock) WAIT_2(pthread_timedjoin_np)
WAIT_3(pthread_cond_clockwait) WAIT_3(pthread_clockjoin_np)
WAIT_4(mq_timedsend) WAIT_4(mq_timedreceive)

WRAP(int, clock_nanosleep, clockid_t id, int flags, deadline until, struct timespec *left) {
  return ORIGINAL(clock_nanosleep)(id, flags, flags & TIMER_ABSTIME ? REAL(until) : until, left);
}

#define TIMER(name) \
  WRAP(int, name, long timer, int flags, const struct itimerspec *wanted, struct itimerspec *old) { \
    if (!wanted || !(flags & TIMER_ABSTIME)) return ORIGINAL(name)(timer, flags, wanted, old); \
    return ORIGINAL(name)(timer, flags, &(struct itimerspec){wanted->it_interval, *REAL(&wanted->it_value)}, old); \
  }
TIMER(timer_settime) TIMER(timerfd_settime)

/* The times of files. */

/* What to add to a time that the kernel stamped since the start. Gives 0, and adds nothing, for any other. */
static int shift_stamp(int64_t *seconds, int64_t nanoseconds) {
  if (*seconds < table->spans[0].from / SECOND) return 0;
  struct timespec now;
  ORIGINAL(clock_gettime)(CLOCK_REALTIME, &now);
  if (*seconds > now.tv_sec) return 0;
  for (int64_t at = table->count - 1; at >= 0; at--) {
    if (*seconds * SECOND + nanoseconds < table->spans[at].from) continue;
    *seconds += table->spans[at].offset;
    return 1;
  }
  return 0;
}
#define SHIFT(time) shift_stamp((int64_t *)&(time).tv_sec, (time).tv_nsec)

/* A change time from before the start is only that of the restore, so the file's modification time stands for it. */
static int shifted(int result, struct stat *file) {
  if (result != 0 || !table) return result;
  SHIFT(file->st_atim);
  SHIFT(file->st_mtim);
  if (!SHIFT(file->st_ctim)) file->st_ctim = file->st_mtim;
  return result;
}

static long shifted_extended(long result, struct statx *file) {
  if (result != 0 || !table) return result;
  SHIFT(file->stx_atime);
  SHIFT(file->stx_mtime);
  if (!SHIFT(file->stx_ctime)) file->stx_ctime = file->stx_mtime;
  if (!SHIFT(file->stx_btime) && file->stx_mask & STATX_BTIME) file->stx_btime = file->stx_mtime;
  return result;
}

/* Programs that were built before glibc 2.33 call the `old` name. */
#define STAT(name, old) \
  WRAP(int, name, long which, struct stat *file) { return shifted(ORIGINAL(name)(which, file), file); } \
  REPLACE(int, name##64, long which, struct stat *file) { return own_##name(which, file); } \
  REPLACE(int, old, int version, long which, struct stat *file) { return own_##name(which, file); } \
  REPLACE(int, old##64, int version, long which, struct stat *file) { return own_##name(which, file); }
STAT(stat, __xstat) STAT(lstat, __lxstat) STAT(fstat, __fxstat)

#define AT int folder, const char *path, struct stat *file, int flags
WRAP(int, fstatat, AT) { return shifted(ORIGINAL(fstatat)(folder, path, file, flags), file); }
REPLACE(int, fstatat64, AT) { return own_fstatat(folder, path, file, flags); }
REPLACE(int, __fxstatat, int version, AT) { return own_fstatat(folder, path, file, flags); }
REPLACE(int, __fxstatat64, int version, AT) { return own_fstatat(folder, path, file, flags); }

WRAP(int, statx, int folder, const char *path, int flags, unsigned mask, struct statx *file) {
  return shifted_extended(ORIGINAL(statx)(folder, path, flags, mask, file), file);
}

/* Node asks for file times, and C++ waits, by the number of the call. */
WRAP(long, syscall, long call, long a, long b, long c, long d, long e, long f) {
  if (call == SYS_statx) return shifted_extended(ORIGINAL(syscall)(call, a, b, c, d, e, f), (struct statx *)e);
  if (call == SYS_clock_gettime) return own_clock_gettime(a, (struct timespec *)b);
  if (call == SYS_futex && b & FUTEX_CLOCK_REALTIME && (b & FUTEX_CMD_MASK) == FUTEX_WAIT_BITSET)
    return ORIGINAL(syscall)(call, a, b, c, (long)REAL((deadline)d), e, f);
  return ORIGINAL(syscall)(call, a, b, c, d, e, f);
}

/* `ps` dates each process from the time of the boot. */
WRAP(FILE *, fopen, const char *path, const char *mode) {
  FILE *real = ORIGINAL(fopen)(path, mode);
  if (!real || strcmp(path, "/proc/stat") || strcmp(program_invocation_short_name, "ps")) return real;
  char *text = NULL, *line = NULL;
  size_t size = 0, room = 0;
  FILE *copy = open_memstream(&text, &size);
  if (!copy) return real;
  while (getline(&line, &room, real) > 0) {
    if (strncmp(line, "btime ", 6)) fputs(line, copy);
    else fprintf(copy, "btime %lld\n", atoll(line + 6) + offset());
  }
  fclose(copy);
  fclose(real);
  return fmemopen(text, size, "r");
}
