#include "judge/toolchain/toolchain.h"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/base/text.h"
#include "judge/exec/sandbox.h"
#include "judge/exec/streams.h"
#include "judge/toolchain/builder.h"
#include "judge/toolchain/stamp.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

struct ProbeFailure {
  std::string message;
};

// Every program of that name, in the order of PATH.
std::vector<fs::path> candidates_for(const Language& language) {
  const std::string path = from_environment("$PATH");
  Words folders;
  for (const std::string_view folder : base::split(path, ':')) folders.emplace_back(folder);
  for (const std::string& folder : language.tool_folders) {
    folders.push_back(from_environment(folder));
  }
  std::vector<fs::path> found;
  for (const std::string& tool : language.tool) {
    for (const std::string& folder : folders) {
      // A relative folder would let the files being judged supply the compiler.
      const fs::path file = fs::path(folder) / from_environment(tool);
      std::error_code ignored;
      if (file.is_absolute() && ::access(file.c_str(), X_OK) == 0 &&
          fs::is_regular_file(file, ignored) && std::ranges::find(found, file) == found.end()) {
        found.push_back(file);
      }
    }
  }
  return found;
}

// Runs unconfined and in the user's environment, which version managers' shims need.
std::string run_probe(const std::string& script, const fs::path& tool) {
  exec::Sandbox sandbox({.level = exec::Level::kNone, .starts_processes = true});
  const base::Fd input = exec::sealed_input({});
  base::Fd output = exec::capture_file();
  base::Fd errors = exec::capture_file();
  exec::Command command{.arguments = {"/bin/sh", "-c", script, "probe", tool},
                        .streams = {input.get(), output.get(), errors.get()},
                        .limits = {.cpu = std::chrono::seconds(60),
                                   .wall = std::chrono::seconds(120),
                                   .memory_bytes = 64 * base::kGiB,
                                   .stack_bytes = 8 * base::kMiB}};
  for (char** variable = environ; *variable != nullptr; ++variable) {
    command.environment.emplace_back(*variable);
  }
  const exec::Outcome outcome = sandbox.run(command);
  if (outcome.succeeded()) return base::Bytes(std::move(output)).str();
  const std::string said = base::Bytes(std::move(errors)).substr(0, 300);
  const std::string first_line(base::split(base::trim(said), '\n').front());
  if (said.find("No space left") != std::string::npos || said.find("quota") != std::string::npos) {
    throw base::JudgeError("the disk that holds temporary files is full: " + first_line);
  }
  throw ProbeFailure{first_line.empty() ? exec::describe(outcome) : first_line};
}

// Lines of NAME=VALUE. A name may repeat, and an empty value only declares it.
Variables parse_findings(const std::string& text) {
  Variables variables = {{"tool", {}}, {"version", {}}, {"reads", {}}, {"bin", {}}, {"stamp", {}}};
  for (const std::string_view line : base::split_lines(text)) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) continue;
    Words& values = variables[std::string(line.substr(0, equals))];
    if (equals + 1 < line.size()) values.emplace_back(line.substr(equals + 1));
  }
  return variables;
}

std::string identity_of(const std::string& findings) {
  base::Hasher hasher;
  hasher.add(findings);
  const Variables variables = parse_findings(findings);
  for (const std::string& file : expand({"{tool}", "{stamp}"}, variables)) {
    hasher.add(stamp_of(file));
  }
  return hasher.hex();
}

std::string probe_key(const Language& language, const std::string& script, const fs::path& tool) {
  // These choose what the shims of asdf and mise run, for any language.
  Words depends = {"$PATH", "~/.tool-versions", "~/.config/mise/config.toml"};
  append(depends, language.probe_depends);
  std::error_code ignored;
  base::Hasher hasher;
  hasher.add(script).add(tool.native()).add(fs::canonical(tool, ignored).native());
  hasher.add(stamp_of(tool));
  for (const std::string& word : depends) {
    const std::string value = from_environment(word);
    hasher.add(value).add(word.find('/') == std::string::npos ? "" : stamp_of(value));
  }
  return hasher.hex();
}

Toolchain probe(const Language& language, const fs::path& tool, const Cache& cache) {
  const std::string script =
      fmt::format("{}{}", dialect::built_in_file("probes/common.sh")->contents, language.probe);
  // A shim stays the same while the program behind it is upgraded. Findings that are out of date
  // lead on to newer ones.
  for (std::string key = probe_key(language, script, tool);;) {
    const Cache::Entry entry = cache.obtain(key, [&](const fs::path& folder) {
      const std::string findings = run_probe(script, tool);
      base::write_file(folder / "findings", findings);
      base::write_file(folder / "identity", identity_of(findings));
    });
    const std::string findings = base::read_file(entry.folder / "findings");
    const std::string identity = identity_of(findings);
    if (identity == base::read_file(entry.folder / "identity")) {
      return {parse_findings(findings), identity};
    }
    key = base::Hasher().add(key).add(identity).hex();
  }
}

Toolchain find_own_toolchain(const Language& language, const Cache& cache) {
  std::string trouble;
  for (const fs::path& tool : candidates_for(language)) {
    try {
      return probe(language, tool, cache);
    } catch (const ProbeFailure& failure) {
      if (!trouble.empty()) continue;
      trouble = fmt::format("{} does not work ({})", tool.string(), failure.message);
    }
  }
  if (trouble.empty()) trouble = fmt::format("{} is not on PATH", language.tool.front());
  throw MissingToolchain(
      fmt::format("no toolchain for {}: {}{}", language.name, trouble,
                  language.install.empty() ? "" : "; install it with: " + language.install));
}

void borrow(Toolchain& toolchain, const std::string& name, const Toolchain& other) {
  for (const auto& [variable, values] : other.variables) {
    toolchain.variables[fmt::format("{}.{}", name, variable)] = values;
    if (variable == "reads" || variable == "bin") append(toolchain.variables[variable], values);
  }
  toolchain.identity += other.identity;
}

}  // namespace

Toolchain find_toolchain(const LanguageTable& table, const Language& language, const Cache& cache) {
  Toolchain toolchain = find_own_toolchain(language, cache);
  for (const std::string& name : language.needs) {
    borrow(toolchain, name, find_own_toolchain(table.find(name), cache));
  }
  for (const std::string& name : language.wants) {
    try {
      borrow(toolchain, name, find_own_toolchain(table.find(name), cache));
    } catch (const MissingToolchain&) {
      continue;  // A script that calls it will say so.
    }
  }
  Words folders = toolchain.variables["bin"];
  append(folders, {"/usr/bin", "/bin"});
  toolchain.variables["path"] = {base::join(folders, ":")};
  return toolchain;
}

}  // namespace judge::toolchain
