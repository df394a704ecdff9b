// The least a run can cost: vfork, exec and wait, once for each input file.
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

int main(int count, char** arguments) {
  const std::array<char*, 2> command{arguments[1], nullptr};
  for (int i = 2; i < count; ++i) {
    const int input = open(arguments[i], O_RDONLY);
    dup2(input, STDIN_FILENO);
    close(input);
    if (vfork() == 0) {
      execve(command[0], command.data(), command.data() + 1);
      _exit(127);
    }
    int status = 0;
    if (wait(&status) < 0 || status != 0) return 1;
  }
}
