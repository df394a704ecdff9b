// Does whatever its arguments, or else the words of its input, say. Every action is bounded.
// An attempt to leave the sandbox prints "done" if it worked and "denied" if not.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ipc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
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
    if (pthread_create(&started[i], &small, nap, (void *)seconds) != 0) return report(0);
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
  if (IS("shm")) {
    const int segment = shmget(IPC_PRIVATE, 4096, 0600);
    return shmctl(segment, IPC_RMID, NULL), report(segment >= 0);
  }
  if (IS("memfd")) return report(memfd_create("hidden", 0) >= 0);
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
