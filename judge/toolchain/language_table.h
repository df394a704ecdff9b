// The table of languages: each dialect's languages.json, and the user's on top of them.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/toolchain/language.h"

namespace judge::toolchain {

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

}  // namespace judge::toolchain
