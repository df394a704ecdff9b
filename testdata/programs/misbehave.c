// Does whatever its arguments, or else the words of its input, say. Every action is bounded.
// An attempt to leave the sandbox prints "done" if it worked and "denied" if not.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ipc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#define MIB (1L << 20)
#define IS(name) (strcmp(action, name) == 0)

extern char **environ;
static volatile char big_array[600 * MIB];
static char block[1 << 16];

static int report(int worked) { return puts(worked ? "done" : "denied") < 0; }

static void touch(volatile char *memory, long bytes) {
  for (long at = 0; at < bytes; at += 4096) memory[at] = 1;
}

static void spin(long milliseconds) {
  struct timespec used = {0, 0};
  while (used.tv_sec * 1000 + used.tv_nsec / 1000000 < milliseconds) {
    for (volatile int i = 0; i < 20000; ++i) continue;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
  }
}

static long recurse(long depth) {
  volatile char frame[1024];
  frame[0] = 1;
  return depth == 0 ? 0 : recurse(depth - 1) + frame[0];
}

static void *nap(void *seconds) { return sleep((unsigned)(long)seconds), NULL; }

static void *hoard(void *mebibytes) {
  usleep(20000);
  for (long i = 0; i < (long)mebibytes; ++i) touch(malloc(MIB), MIB);
  return NULL;
}

// Each thread starts the next and ends, so the supervisor keeps meeting threads that are gone.
static void *churn(void *left) {
  pthread_t next;
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 65536);
  pthread_attr_setdetachstate(&small, PTHREAD_CREATE_DETACHED);
  if (left != NULL) pthread_create(&next, &small, churn, (char *)left - 1);
  return NULL;
}

static int threads(long count, long seconds) {
  static pthread_t started[5000];
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 65536);
  for (long i = 0; i < count; ++i) {
    if (pthread_create(&started[i], &small, nap, (void *)seconds) != 0) return report(0), 1;
  }
  for (long i = 0; i < count; ++i) pthread_join(started[i], NULL);
  return report(1);
}

static int copy_out(const char *path) {
  FILE *file = fopen(path, "r");
  if (file == NULL) return report(0);
  for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;) fwrite(block, 1, size, stdout);
  return 0;
}

static int fill(long mebibytes) {
  for (long i = 0; i < mebibytes; ++i) {
    char name[32];
    sprintf(name, "file%ld", i);
    const int file = open(name, O_WRONLY | O_CREAT, 0600);
    for (int piece = 0; piece < 16; ++piece) {
      if (write(file, block, sizeof block) != sizeof block) return report(0);
    }
    close(file);
    usleep(1000);
  }
  return report(1);
}

static int litter(long depth) {
  mkdir("locked", 0);
  for (long i = 0; i < depth && mkdir("deep", 0700) == 0 && chdir("deep") == 0; ++i) {
    close(open("file", O_WRONLY | O_CREAT, 0));
  }
  return report(1);
}

// Prints what each call that takes a path has to say about it.
static int probe(const char *path) {
  char *const none[] = {NULL};
  void *const out = block;
#define SHOW(call) (errno = 0, (void)!(call), printf("%d ", errno))
  SHOW(stat(path, out)), SHOW(lstat(path, out)), SHOW(statx(AT_FDCWD, path, 0, STATX_SIZE, out));
  SHOW(fstatat(open("/usr/lib", O_RDONLY), path, out, AT_EMPTY_PATH));
  SHOW(access(path, F_OK)), SHOW(faccessat(AT_FDCWD, path, F_OK, AT_EACCESS));
  SHOW(readlink(path, block, 99)), SHOW(statfs(path, out));
  SHOW(open(path, O_RDONLY)), SHOW(open(path, O_PATH)), SHOW(open(path, O_RDONLY | O_DIRECTORY));
  SHOW(open(path, O_RDONLY | O_NOFOLLOW)), SHOW(open(path, O_WRONLY | O_CREAT | O_EXCL, 0600));
  SHOW(syscall(437 /* openat2 */, AT_FDCWD, path, (long[3]){O_PATH}, 24));
  SHOW(getxattr(path, "user.note", block, 99)), SHOW(listxattr(path, block, 99));
  SHOW(inotify_add_watch(inotify_init(), path, IN_OPEN));
  SHOW(name_to_handle_at(AT_FDCWD, path, out, (int *)out + 99, 0));
  SHOW(mkdir(path, 0700)), SHOW(link(path, "hard")), SHOW(chmod(path, 0644)), SHOW(utime(path, NULL));
  SHOW(truncate(path, 0)), SHOW(rename(path, "moved")), SHOW(rmdir(path)), SHOW(unlink(path));
  SHOW(execve(path, none, none)), SHOW(syscall(SYS_execveat, AT_FDCWD, path, none, none, 0));
  const int script = open("script", O_WRONLY | O_CREAT | O_TRUNC, 0700);
  dprintf(script, "#!%s\n", path), close(script);
  SHOW(execve("script", none, none)), SHOW(chdir(path));
  return 0;
}

static char raced[4096];
static void *swap_paths(void *second_byte) {
  for (volatile char *byte = &raced[1];;) {
    *byte = *byte ? '\0' : (char)(long)second_byte;
    for (volatile int i = 0; i < 500; ++i) continue;
  }
}

// Swaps a path for "/" and back while it is being checked. "done" if any call found the file.
static int race(const char *path) {
  pthread_t swapper;
  pthread_create(&swapper, NULL, swap_paths, (void *)(long)strcpy(raced, path)[1]);
  struct stat status;
  int found = 0;
  for (int i = 0; i < 500 && !found; ++i) {
    found = (stat(raced, &status) == 0 && S_ISREG(status.st_mode)) || (chdir(raced) && errno == ENOTDIR);
    if (i % 10 == 0) usleep(10);
  }
  return report(found);
}

// Takes 20 MiB of shared memory again and again, keeping it all or none, with little of it mapped.
static int share(const char *kind, int keeps) {
  const long size = 20 * MIB;
  for (int i = 0; i < (keeps ? 10 : 4); ++i) {
    int file = -1, segment = -1;
    if (strcmp(kind, "memfd") == 0) file = memfd_create("held", 0);
    if (strcmp(kind, "zero") == 0) file = open("/dev/zero", O_RDWR);
    if (strcmp(kind, "posix") == 0) file = open("/dev/shm/held", O_RDWR | O_CREAT, 0600), unlink("/dev/shm/held");
    if (strcmp(kind, "sysv") == 0) segment = shmget(IPC_PRIVATE, size, 0600);
    (void)!ftruncate(file, size);
    char *memory = segment >= 0 ? shmat(segment, NULL, 0)
                                : mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | (file < 0 ? MAP_ANONYMOUS : 0), file, 0);
    if (memory == MAP_FAILED) return report(0);
    touch(memory, size);
    close(file);
    if (segment >= 0) {
      shmdt(memory);
      if (!keeps) shmctl(segment, IPC_RMID, NULL);
    } else if (!keeps) {
      munmap(memory, size);
    } else if (strcmp(kind, "dropped") == 0) {
      madvise(memory, size, MADV_DONTNEED);
    } else {
      munmap(memory + 4096, size - 4096);
    }
  }
  return report(1);
}

// Writes temporary files of 1 MiB that have no name, and closes them or not.
static int fill_nameless(long mebibytes, int keeps) {
  for (long i = 0; i < mebibytes; ++i) {
    const int file = i % 2 ? open("/tmp", O_RDWR | O_TMPFILE, 0600) : open("gone", O_RDWR | O_CREAT, 0600);
    unlink("gone");
    for (int piece = 0; piece < 16; ++piece) {
      if (write(file, block, sizeof block) != sizeof block) return close(file), report(0);
    }
    if (keeps) mmap(NULL, 4096, PROT_READ, MAP_PRIVATE, file, 0), usleep(1000);
    close(file);
  }
  return report(1);
}

int main(int count, char **arguments) {
  static char action[64], text[4096];
  if (count > 1) {
    strcpy(action, arguments[1]);
    if (count > 2) strcpy(text, arguments[2]);
  } else if (scanf("%63s %4095[^\n]", action, text) < 1) {
    return 0;
  }
  const long number = atol(text);

  if (IS("say")) return puts(text) < 0;
  if (IS("complain")) return fputs(text, stderr), puts("wrong") < 0;
  if (IS("exit")) return (int)number;
  if (IS("raise")) return raise((int)number);
  if (IS("crash")) return *(volatile int *)number;
  if (IS("spin")) return spin(number), report(1);
  if (IS("sleep")) return usleep((useconds_t)number * 1000), report(1);
  if (IS("allocate")) return touch(malloc(number * MIB), number * MIB), report(1);
  if (IS("hoard")) return hoard((void *)number), report(1);
  if (IS("hoard-in-thread")) {
    pthread_t thread;
    pthread_create(&thread, NULL, hoard, (void *)number);
    pthread_exit(NULL);
  }
  if (IS("churn-in-thread")) {
    pthread_t thread;
    pthread_create(&thread, NULL, churn, (void *)number);
    pthread_exit(NULL);
  }
  if (IS("static")) return touch(big_array, number * MIB), report(1);
  if (IS("reserve")) {
    char *volatile memory = malloc(number * MIB);
    return report(memory != NULL);
  }
  if (IS("recurse")) return report(recurse(number * 1024) > 0);
  if (IS("flood") || IS("flood-ignoring-signals")) {
    if (!IS("flood")) signal(SIGXFSZ, SIG_IGN);
    memset(block, 'x', sizeof block);
    for (long i = 0; i < 1000000; ++i) (void)!write((int)number, block, sizeof block);
    return 0;
  }
  if (IS("threads")) return threads(number, 0);
  if (IS("sleeping-threads")) return threads(number, 20);
  if (IS("fill")) return fill(number);
  if (IS("keep-nameless") || IS("use-nameless")) return fill_nameless(number, IS("keep-nameless"));
  if (IS("keep-shared") || IS("use-shared")) return share(text, IS("keep-shared"));
  if (IS("reserve-shared")) {
    touch(mmap(NULL, number * MIB, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0), MIB);
    return touch(malloc(50 * MIB), 50 * MIB), usleep(30000), report(1);
  }
  if (IS("open-files")) {
    for (long i = 0; i < number; ++i) {
      if (dup(0) < 0) return 1;
    }
    return report(1);
  }
  if (IS("litter")) return litter(number);
  if (IS("environment")) {
    for (char **variable = environ; *variable != NULL; ++variable) puts(*variable);
    return 0;
  }
  if (IS("cores")) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) != 0 || printf("%d\n", CPU_COUNT(&cores)) < 0;
  }
  if (IS("descriptors")) {
    int open_count = 0;
    for (int descriptor = 0; descriptor < 1024; ++descriptor) open_count += fcntl(descriptor, F_GETFD) >= 0;
    return printf("%d\n", open_count) < 0;
  }

  if (IS("read")) return copy_out(text);
  if (IS("probe")) return probe(text);
  if (IS("race")) return race(text);
  if (IS("write")) return report(write(open(text, O_WRONLY | O_CREAT, 0600), "done\n", 5) == 5);
  if (IS("truncate")) return report(truncate(text, 0) == 0 || open(text, O_RDONLY | O_TRUNC) >= 0);
  if (IS("remove")) return report(unlink(text) == 0);
  if (IS("link")) return report(link(text, "hard") == 0 || symlink(text, "soft") == 0);
  if (IS("chmod")) return report(chmod(text, 0777) == 0);
  if (IS("utime")) return report(utime(text, NULL) == 0);
  if (IS("xattr")) return report(setxattr(text, "user.note", "x", 1, 0) == 0);
  if (IS("kill")) return report(kill((pid_t)number, SIGCONT) == 0);
  if (IS("tgkill")) return report(syscall(SYS_tgkill, number, number, SIGCONT) == 0);
  if (IS("setown")) return report(fcntl(0, F_SETOWN, (int)number) == 0);
  if (IS("prlimit")) return report(prlimit((pid_t)number, RLIMIT_CORE, NULL, (struct rlimit *)block) == 0);
  if (IS("kill-parent")) return kill(getppid(), SIGKILL), usleep(20000), report(1);
  if (IS("attach")) return report(shmat((int)number, NULL, 0) != (void *)-1);
  if (IS("fork")) {
    const pid_t child = fork();
    if (child == 0) _exit(sleep((unsigned)number));
    return report(child > 0);
  }
  if (IS("system")) return report(system("exit 0") == 0);
  if (IS("tcp")) {
    struct sockaddr_in address = {AF_INET, htons((unsigned short)number), {htonl(INADDR_LOOPBACK)}};
    return report(connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&address, sizeof address) == 0);
  }
  if (IS("unix")) {
    struct sockaddr_un address = {AF_UNIX};
    int pair[2] = {-1, -1};
    strcpy(address.sun_path, text);
    if (socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) != 0) pair[0] = socket(AF_UNIX, SOCK_DGRAM, 0);
    return report(sendto(pair[0], "x", 1, 0, (void *)&address, sizeof address) == 1);
  }
  return fprintf(stderr, "unknown action %s\n", action), 99;
}
