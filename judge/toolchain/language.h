// One language, as its rows of languages.json describe it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/json.h"
#include "judge/toolchain/program.h"
#include "judge/toolchain/words.h"

namespace judge::toolchain {

// A second way to compile, tried after a compile error.
struct Retry {
  Words when;               // If any, the compiler's message must hold one of them.
  std::string unless_flag;  // Not tried if one of the user's flags starts with this.
  Variables set;
  std::string note;
};

// docs/languages.md describes the keys, which have these names.
struct Language {
  std::string name;
  std::string dialect_name;  // A language of the user's may have one of its own.
  const dialect::Dialect* dialect = nullptr;
  Words extensions;
  std::string prefer;

  Words tool;
  Words tool_folders;
  std::string_view probe;  // Its text.
  Words probe_depends;
  Words needs;
  Words wants;
  std::string install;
  std::string site_version;
  std::string old_below;

  Variables set;
  Words flags;
  Words search_paths;
  Words warning_flags;
  Words warnings;
  Words lacks_files;
  std::vector<base::EmbeddedFile> support;  // Named "support/NAME".
  Words prepare;
  std::string prepare_when;
  std::vector<Words> compile;
  Words compile_environment;
  Words compile_reads;
  base::Duration compile_time{};
  std::vector<Retry> retries;
  bool interpreted = false;

  Words run;
  Words environment;
  Words run_reads;
  bool starts_processes = false;
  Allowance allowance;
  Words out_of_memory;
  std::string self_test;

  std::string fingerprint;  // Of all the above, and of the support files.
};

// The words of a key's value, which is a string or a list of them. None if there is no value.
[[nodiscard]] Words words_of(const std::optional<base::Setting>& value);

void refuse_unknown_keys(const base::Setting& row);

// Each key is read from the first of the rows that has it. With `sanitized`, the keys under that
// name come before all others.
[[nodiscard]] Language read_language(const std::string& name, std::vector<base::Setting> rows,
                                     bool sanitized);

}  // namespace judge::toolchain
