#include "judge/toolchain/language_table.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/dialect/dialect.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

bool has_word(const Words& words, const std::string& word) {
  return std::ranges::find(words, word) != words.end();
}

}  // namespace

fs::path LanguageTable::user_file() {
  const std::string chosen = from_environment("$XDG_CONFIG_HOME/judge/languages.json");
  return chosen.empty() ? from_environment("~/.config/judge/languages.json") : chosen;
}

LanguageTable::LanguageTable(const fs::path& user) {
  const auto add_built_in = [&](const dialect::Dialect& dialect) {
    const std::string name = fmt::format("{}/languages.json", dialect.name);
    add_rows(base::Setting::parse(std::string(dialect::built_in_file(name)->contents), name));
  };
  std::ranges::for_each(dialect::dialects(), add_built_in);
  add_built_in(dialect::plain());
  std::error_code ignored;
  if (!fs::exists(user, ignored)) return;
  const base::Setting document = base::Setting::load(user);
  add_rows(document);
  // A mistake is reported now, not on the day its language is used.
  for (const auto& [name, row] : document.members()) {
    refuse_unknown_keys(row);
    if (const auto sanitized = row.find("sanitized")) refuse_unknown_keys(*sanitized);
    static_cast<void>(find(name));
  }
}

void LanguageTable::add_rows(const base::Setting& document) {
  for (const auto& [name, keys] : document.members()) {
    rows_.insert(rows_.begin(), {base::to_lower(name), keys, words_of(keys.find("aliases")),
                                 words_of(keys.find("extensions"))});
    if (!has_word(names_, rows_.front().name)) names_.push_back(rows_.front().name);
  }
}

std::vector<base::Setting> LanguageTable::layers_of(const std::string& name) const {
  std::vector<base::Setting> layers;
  for (Words line = {name};;) {
    std::optional<base::Setting> like;
    for (const Row& row : rows_) {
      if (row.name != line.back()) continue;
      layers.push_back(row.keys);
      if (!like) like = row.keys.find("like");
    }
    if (!like) return layers;
    const std::string parent = like->text();
    if (!has_word(names(), parent)) {
      like->fail("names no language" + base::did_you_mean(parent, names()));
    }
    if (has_word(line, parent)) like->fail("leads back to the same language");
    line.push_back(parent);
  }
}

Language LanguageTable::find(const std::string& name, bool sanitized) const {
  const std::string wanted = base::to_lower(name);
  auto row = std::ranges::find(rows_, wanted, &Row::name);
  if (row == rows_.end()) {
    row =
        std::ranges::find_if(rows_, [&](const Row& any) { return has_word(any.aliases, wanted); });
  }
  if (row == rows_.end()) {
    const std::string guess = base::did_you_mean(wanted, names());
    throw base::UserError(
        fmt::format("unknown language '{}'{}", name,
                    guess.empty() ? "; choose from " + base::join(names(), ", ") : guess));
  }
  return read_language(row->name, layers_of(row->name), sanitized);
}

std::optional<std::string> LanguageTable::name_for(const fs::path& file) const {
  // The exact spelling goes first, because ".C" is C++ and ".c" is C.
  const std::string exact = file.extension();
  for (const std::string& extension : {exact, base::to_lower(exact)}) {
    for (const Row& row : rows_) {
      if (has_word(row.extensions, extension)) return row.name;
    }
  }
  return std::nullopt;
}

Words LanguageTable::main_names() const {
  Words main = names();
  std::erase_if(main, [&](const std::string& name) {
    return std::ranges::none_of(rows_, [&](const Row& row) {
      return row.name == name && (!row.extensions.empty() || row.keys.find("self_test"));
    });
  });
  return main;
}

}  // namespace judge::toolchain
