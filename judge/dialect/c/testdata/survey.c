// Uses each part of the C library that touches the system, and prints what it finds.
#define _GNU_SOURCE
#include <aio.h>
#include <dirent.h>
#include <fcntl.h>
#include <glob.h>
#include <iconv.h>
#include <locale.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/sysinfo.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

#define SHOW(value) printf("%s: %ld\n", #value, (long)(value))

static volatile sig_atomic_t caught;
static void catch(int number) { caught = number; }

static void *find_stack(void *unused) {
  pthread_attr_t attributes;
  return (void *)(long)pthread_getattr_np(pthread_self(), &attributes);
}

int main(void) {
  char text[4096] = "", name[] = "/tmp/surveyXXXXXX", folder[] = "/var/tmp/surveyXXXXXX";
  struct stat status;
  struct statvfs disk;
  glob_t found;
  SHOW(fscanf(fopen("/dev/stdin", "r"), "%9s", text) + atoi(text));

  FILE *nameless = tmpfile();
  SHOW(nameless && fputs("42", nameless) >= 0 && !fseek(nameless, 0, SEEK_SET) ? fgetc(nameless) : -1);
  const int file = mkstemp(name);
  SHOW(write(file, "hello", 5));
  SHOW(flock(file, LOCK_EX) + lockf(file, F_LOCK, 0) + fsync(file) + fchmod(file, 0600));
  SHOW(truncate(name, 3) + stat(name, &status) + status.st_size);
  SHOW(posix_fallocate(file, 0, 4096));
  SHOW(*(char *)mmap(NULL, 3, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0));
  SHOW(mkdtemp(folder) != NULL && chdir(folder) == 0);
  SHOW(strstr(getcwd(text, sizeof text), "/survey") != NULL);
  SHOW(mkdir("a", 0700) + close(creat("a/b", 0600)) + rename("a/b", "a/c") + link("a/c", "a/d"));
  SHOW(glob("a/*", 0, NULL, &found) + found.gl_pathc);
  SHOW(access("a/../a/c", W_OK) + 10 * access("a/c/", F_OK) + 100 * access("a/none/../c", F_OK));
  SHOW(realpath("./a/c", text) != NULL && access(text, R_OK) == 0);
  const int inner = open("a", O_PATH);
  SHOW(fchdir(inner) + unlink("c") + unlinkat(inner, "d", 0) + chdir("..") + rmdir("a/"));
  SHOW(statvfs(".", &disk) + chdir("/") + rmdir(folder) + unlink(name));

  sprintf(text, "/survey%d", (int)getpid());
  sem_t *semaphore = sem_open(text, O_CREAT | O_EXCL, 0600, 1);
  SHOW(semaphore != SEM_FAILED && sem_wait(semaphore) == 0 && sem_unlink(text) == 0);
  SHOW(ftruncate(shm_open(text, O_CREAT | O_RDWR, 0600), 4096) + shm_unlink(text));
  SHOW(write(memfd_create("survey", 0), "abc", 3));
  const int segment = shmget(IPC_PRIVATE, 4096, 0600);
  char *attached = shmat(segment, NULL, 0);
  SHOW(shmctl(segment, IPC_RMID, NULL) + (attached != (void *)-1 ? ++*attached : -1));

  SHOW(setlocale(LC_ALL, "C.UTF-8") ? mbstowcs(NULL, "덧셈", 0) : 0);
  SHOW(iconv_open("UTF-8", "CP949") != (iconv_t)-1);
  const time_t moment = 1700000000;
  SHOW(localtime(&moment)->tm_hour);
  SHOW((setenv("TZ", "Asia/Seoul", 1), tzset(), localtime(&moment)->tm_hour));

  SHOW(sysconf(_SC_NPROCESSORS_ONLN));
  SHOW(sysconf(_SC_NPROCESSORS_CONF));
  SHOW(get_phys_pages());
  SHOW(read(open("/dev/urandom", O_RDONLY), text, 8) + getrandom(text, 8, 0));
  SHOW(write(open("/dev/null", O_WRONLY), text, 8));
  SHOW(read(open("/proc/self/status", O_RDONLY), text, 5));
  SHOW(read(open("/proc/meminfo", O_RDONLY), text, 5));
  SHOW(readlink("/proc/self/exe", text, sizeof text));
  SHOW(find_stack(NULL));

  pthread_t thread;
  void *result;
  SHOW(pthread_create(&thread, NULL, find_stack, NULL) + pthread_join(thread, &result) + (long)result);
  SHOW((signal(SIGUSR1, catch), raise(SIGUSR1), caught));
  int ends[2];
  SHOW(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) + write(ends[0], "x", 1));
  SHOW(poll(&(struct pollfd){ends[1], POLLIN}, 1, 1000));
  struct rusage usage;
  SHOW(getrusage(RUSAGE_SELF, &usage) + (clock() < 0));
  return puts("end") < 0;
}
