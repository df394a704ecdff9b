// The table of languages: the built-in languages.json, and the user's on top of it.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/base/embedded.h"
#include "judge/base/json.h"
#include "judge/lang/program.h"
#include "judge/lang/words.h"

namespace judge::lang {

// languages.json, probes/* and support/*.
std::span<const base::EmbeddedFile> data_files();

// A second way to compile, tried after a compile error.
struct Retry {
  Words when;               // If any, the compiler's message must hold one of them.
  std::string unless_flag;  // Not tried if one of the user's flags starts with this.
  Variables set;
  std::string note;
};

// One row of the table. docs/languages.md describes the keys, which have these names.
struct Language {
  std::string name;
  std::string dialect;
  Words extensions;
  std::string prefer;

  Words tool;
  Words tool_folders;
  std::string probe;
  Words probe_depends;
  Words needs;
  Words wants;
  std::string install;
  std::string site_version;
  std::string old_below;

  Variables set;
  Words flags;
  Words support;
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

class LanguageTable {
 public:
  // $XDG_CONFIG_HOME/judge/languages.json, else ~/.config/judge/languages.json.
  [[nodiscard]] static std::filesystem::path user_file();

  // Throws UserError if the user's file exists and is broken.
  explicit LanguageTable(const std::filesystem::path& user = user_file());

  // By name or alias, in any letter case. Throws UserError if there is none.
  [[nodiscard]] Language find(const std::string& name, bool sanitized = false) const;
  [[nodiscard]] std::optional<std::string> name_for(const std::filesystem::path& file) const;
  [[nodiscard]] const Words& names() const { return names_; }
  // Without variants such as cpp17: those with extensions or a self-test of their own.
  [[nodiscard]] Words main_names() const;

 private:
  struct Row {
    std::string name;
    base::Setting keys;
    Words aliases;
    Words extensions;
  };

  void add_rows(const base::Setting& document);
  // The rows that make up a language, each overriding those after it.
  [[nodiscard]] std::vector<base::Setting> layers_of(const std::string& name) const;

  std::vector<Row> rows_;  // The user's come first.
  Words names_;
};

}  // namespace judge::lang
