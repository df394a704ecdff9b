#include "judge/testing/support.h"

#include <sys/wait.h>

#include <cstdlib>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge::testing {

namespace fs = std::filesystem;

fs::path source_path(std::string_view relative) { return fs::path(JUDGE_SOURCE_FOLDER) / relative; }

fs::path judge_program() { return fs::path(JUDGE_BUILD_FOLDER) / "bin/judge"; }

fs::path shared_cache() {
  const char* chosen = std::getenv("JUDGE_TEST_CACHE");
  return chosen != nullptr ? fs::path(chosen) : fs::path(JUDGE_BUILD_FOLDER) / "test-cache";
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    return base::describe(error);
  }
  return "no error";
}

base::Json Finished::json() const { return base::parse_json(out, "standard output"); }

fs::path Folder::write(std::string_view name, std::string_view contents) const {
  base::write_file(path() / name, contents);
  return path() / name;
}

std::string Folder::read(std::string_view name) const { return base::read_file(path() / name); }

Finished Folder::shell(const std::string& script, std::string_view input) const {
  const Folder streams;
  const auto quoted = [](const fs::path& file) { return base::shell_quote(file.native()); };
  // The variables unset are those of a developer's shell or a CI runner that change the output.
  const std::string command = fmt::format(
      "unset JUDGE_PROBLEMS NO_COLOR GITHUB_ACTIONS GITHUB_STEP_SUMMARY; cd {} && "
      "PATH={}:$PATH JUDGE_CACHE={} XDG_CONFIG_HOME={} bash {} <{} >{} 2>{}",
      quoted(path()), quoted(judge_program().parent_path()), quoted(shared_cache()),
      quoted(streams.path()), quoted(streams.write("script", script)),
      quoted(streams.write("in", input)), quoted(streams / "out"), quoted(streams / "err"));
  const int status = std::system(command.c_str());
  return {.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = streams.read("out"),
          .err = streams.read("err")};
}

Finished Folder::judge(const std::vector<std::string>& arguments, std::string_view input) const {
  std::string command = "judge";
  for (const std::string& argument : arguments) command += " " + base::shell_quote(argument);
  return shell(command, input);
}

}  // namespace judge::testing
