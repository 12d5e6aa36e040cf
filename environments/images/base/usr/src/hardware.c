/*
 * Preloaded into every program, so that it sees the disks, memory and load that /sys/platform describes. Written for
 * 64-bit glibc.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <limits.h>
#include <linux/magic.h>
#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#pragma GCC visibility push(default)

#define PLATFORM "/sys/platform"
#define BLOCK 4096

/* Declares `next`, the function that this library stands in front of. */
#define NEXT(name) \
  static __typeof__(name) *next; \
  if (!next) next = dlsym(RTLD_NEXT, #name)

static int is_program(const char *name) { return strcmp(program_invocation_short_name, name) == 0; }

/* ---- Files: PLATFORM/proc/meminfo is opened for /proc/meminfo, and likewise for whatever else is there. ---- */

static const char *stand_in(const char *path, char other[128]) {
  const char *volatile given = path; /* The headers promise that it is not null, and callers break that. */
  if (!given) return path;
  /* It opens /proc first, and then this within it. */
  if (strcmp(path, "cpuinfo") == 0 && is_program("lscpu")) path = "/proc/cpuinfo";
  if (strncmp(path, "/proc/", 6) && strncmp(path, "/run/udev/", 10) && strcmp(path, "/etc/mtab")) return path;
  if (strlen(path) > 100 || strstr(path, "..")) return path;
  int error = errno;
  struct stat found;
  strcat(strcpy(other, PLATFORM), path);
  int is_there = stat(other, &found) == 0 && S_ISREG(found.st_mode);
  errno = error;
  return is_there ? other : path;
}

#define MODE_AFTER(flags) \
  va_list rest; \
  va_start(rest, flags); \
  mode_t mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0; \
  va_end(rest)
#define OPEN(name) \
  int name(const char *path, int flags, ...) { \
    NEXT(name); \
    MODE_AFTER(flags); \
    char other[128]; \
    return next(stand_in(path, other), flags, mode); \
  }
#define OPEN_AT(name) \
  int name(int folder, const char *path, int flags, ...) { \
    NEXT(name); \
    MODE_AFTER(flags); \
    char other[128]; \
    return next(folder, stand_in(path, other), flags, mode); \
  }
#define OPEN_WITH(result, name, how) \
  result name(const char *path, how mode) { \
    NEXT(name); \
    char other[128]; \
    return next(stand_in(path, other), mode); \
  }
int __openat_2(int folder, const char *path, int flags) { return openat(folder, path, flags, 0); }
OPEN(open)
OPEN(open64)
OPEN_AT(openat)
OPEN_AT(openat64)
OPEN_WITH(int, __open_2, int)
OPEN_WITH(int, __open64_2, int)
OPEN_WITH(FILE *, fopen, const char *)
OPEN_WITH(FILE *, fopen64, const char *)
OPEN_WITH(FILE *, setmntent, const char *)

/* ---- Disks. All of them share the root's real room, and each shows that room once it is below `low`. ---- */

struct volume {
  /* In blocks. `beyond` is what the real file system has free past the room, and `spare` is shown on top of the room. */
  long long size, spare, low, beyond;
  long type;
  unsigned major, minor;
  char path[300];
};

/* The root comes first in the list, so the last match is the nearest. */
static int find_volume(const char *path, struct volume *found) {
  char whole[PATH_MAX];
  int error = errno, is_found = 0;
  FILE *list = fopen(PLATFORM "/volumes", "re");
  if (list) {
    struct volume one;
    if (!realpath(path, whole)) strcpy(whole, "/");
    while (fscanf(list, "%lld %lld %lld %lld %lx %u:%u %299[^\n]", &one.size, &one.spare, &one.low, &one.beyond,
                  &one.type, &one.major, &one.minor, one.path) == 8) {
      size_t length = strlen(one.path);
      if (length > 1 && (strncmp(whole, one.path, length) || (whole[length] && whole[length] != '/'))) continue;
      *found = one;
      is_found = 1;
    }
    fclose(list);
  }
  errno = error;
  return is_found;
}

static void take_away_contents(char *folder, long long *blocks, long long *files) {
  int error = errno;
  FTS *walk = fts_open((char *[]){folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
  for (FTSENT *file; walk && (file = fts_read(walk));) {
    if (file->fts_info == FTS_DP || file->fts_info == FTS_NS) continue;
    *blocks -= file->fts_statp->st_blocks / (BLOCK / 512);
    *files -= 1;
  }
  if (walk) fts_close(walk);
  errno = error;
}

/* Turns the figures of the real root into those of the disk that holds a path. */
static int show_disk(const char *path, struct statfs64 *disk) {
  struct volume volume;
  if (disk->f_type != OVERLAYFS_SUPER_MAGIC || !find_volume(path, &volume)) return 0;
  long long room = (long long)(disk->f_bavail * disk->f_frsize / BLOCK) - volume.beyond;
  if (room < 0) room = 0;
  long long unused = room + volume.spare, files = volume.size / 4, unused_files = files - (volume.size - unused) / 12;
  if (volume.path[1]) {
    unused = volume.size;
    unused_files = files;
    take_away_contents(volume.path, &unused, &unused_files);
    if (unused < 0) unused = 0;
  }
  disk->f_type = volume.type;
  disk->f_bsize = disk->f_frsize = BLOCK;
  disk->f_blocks = volume.size;
  disk->f_bfree = disk->f_bavail = room < volume.low && room < unused ? room : unused;
  if (disk->f_files == 0 || disk->f_ffree > disk->f_files / 4) disk->f_ffree = unused_files;
  disk->f_files = files;
  return 1;
}

static const char *path_of(int fd, char link[32]) {
  sprintf(link, "/proc/self/fd/%d", fd);
  return link;
}

int statfs64(const char *path, struct statfs64 *disk) {
  NEXT(statfs64);
  if (next(path, disk)) return -1;
  show_disk(path, disk);
  return 0;
}

int fstatfs64(int fd, struct statfs64 *disk) {
  NEXT(fstatfs64);
  char link[32];
  if (next(fd, disk)) return -1;
  /* libudev, which knows the disks' labels, reads a /sys only if it is of the kernel's kind. */
  if (disk->f_type == TMPFS_MAGIC && is_program("lsblk")) disk->f_type = SYSFS_MAGIC;
  show_disk(path_of(fd, link), disk);
  return 0;
}

static void copy_figures(const struct statfs64 *from, struct statvfs64 *to) {
  to->f_bsize = from->f_bsize;
  to->f_frsize = from->f_frsize;
  to->f_blocks = from->f_blocks;
  to->f_bfree = from->f_bfree;
  to->f_bavail = from->f_bavail;
  to->f_files = from->f_files;
  to->f_ffree = to->f_favail = from->f_ffree;
}

#define STATVFS(name, ask, place) \
  int name(place where, struct statvfs64 *disk) { \
    NEXT(name); \
    struct statfs64 shown; \
    if (next(where, disk)) return -1; \
    if (ask(where, &shown) == 0) copy_figures(&shown, disk); \
    return 0; \
  }
STATVFS(statvfs64, statfs64, const char *)
STATVFS(fstatvfs64, fstatfs64, int)

/* On a 64-bit processor each of these has the layout of its twin. */
int statfs(const char *path, struct statfs *disk) { return statfs64(path, (void *)disk); }
int fstatfs(int fd, struct statfs *disk) { return fstatfs64(fd, (void *)disk); }
int statvfs(const char *path, struct statvfs *disk) { return statvfs64(path, (void *)disk); }
int fstatvfs(int fd, struct statvfs *disk) { return fstatvfs64(fd, (void *)disk); }

/* df lists a device once, so for df alone each disk has a number of its own. */
int stat(const char *path, struct stat *file) {
  NEXT(stat);
  struct volume volume;
  if (next(path, file)) return -1;
  if (is_program("df") && strncmp(path, PLATFORM, strlen(PLATFORM)) && find_volume(path, &volume) && volume.path[1])
    file->st_dev = makedev(volume.major, volume.minor);
  return 0;
}

int fstat(int fd, struct stat *file) {
  NEXT(fstat);
  char link[32];
  return is_program("df") ? stat(path_of(fd, link), file) : next(fd, file);
}

/* ---- Processors ---- */

/* Any other program may go on to run on those that it is told of, so it is told the truth. */
int sched_getaffinity(pid_t pid, size_t size, cpu_set_t *set) {
  NEXT(sched_getaffinity);
  if (next(pid, size, set)) return -1;
  if (!is_program("nproc")) return 0;
  CPU_ZERO_S(size, set);
  for (long core = sysconf(_SC_NPROCESSORS_ONLN); core > 0; core--) CPU_SET_S(core - 1, size, set);
  return 0;
}

int getloadavg(double load[], int wanted) {
  int count = 0;
  FILE *file = fopen("/proc/loadavg", "re");
  if (!file) return -1;
  /* Not with %f, which follows the locale. */
  for (int whole, hundredths; count < wanted && count < 3 && fscanf(file, "%d.%d", &whole, &hundredths) == 2; count++)
    load[count] = whole + hundredths / 100.0;
  fclose(file);
  return count;
}
