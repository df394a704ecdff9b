#include "judge/lang/language.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/hash.h"
#include "judge/base/text.h"

namespace judge::lang {
namespace {

namespace fs = std::filesystem;

using Members = std::vector<std::pair<std::string, base::Setting>>;

bool has_word(const Words& words, const std::string& word) {
  return std::ranges::find(words, word) != words.end();
}

Words words_of(const std::optional<base::Setting>& value) {
  return value ? base::split_words(base::join(value->texts(), " ")) : Words();
}

Variables variables_of(const Members& members) {
  Variables variables;
  for (const auto& [name, value] : members) variables[name] = words_of(value);
  return variables;
}

Retry read_retry(const base::Setting& keys) {
  keys.allow_only({"when", "unless_flag", "set", "note"});
  Retry retry{.note = keys.at("note").text()};
  if (const auto when = keys.find("when")) retry.when = when->texts();
  if (const auto flag = keys.find("unless_flag")) retry.unless_flag = flag->text();
  retry.set = variables_of(keys.at("set").members());
  return retry;
}

Allowance read_allowance(const base::Setting& keys) {
  keys.allow_only({"time_factor", "extra_seconds", "memory_factor", "extra_mib"});
  const auto number = [&](const std::string& key, double least) {
    const std::optional<base::Setting> value = keys.find(key);
    return value ? value->number(least, 65536) : least;
  };
  return {.time_factor = number("time_factor", 1),
          .extra_time = base::from_seconds(number("extra_seconds", 0)),
          .memory_factor = number("memory_factor", 1),
          .extra_memory_bytes = static_cast<std::uint64_t>(number("extra_mib", 0)) * base::kMiB};
}

// Each key is read from the first layer that has it.
class Layers {
 public:
  explicit Layers(std::vector<base::Setting> layers) : layers_(std::move(layers)) {}

  [[nodiscard]] std::optional<base::Setting> find(const std::string& key) const {
    for (const base::Setting& layer : layers_) {
      if (auto value = layer.find(key)) return value;
    }
    return std::nullopt;
  }
  [[nodiscard]] base::Setting at(const std::string& key) const {
    const std::optional<base::Setting> value = find(key);
    return value ? *value : layers_.front().at(key);
  }
  // The members of an object are layered one by one. Those of the last layer come first.
  [[nodiscard]] Members members(const std::string& key) const {
    Members all;
    for (const base::Setting& layer : layers_) {
      const std::optional<base::Setting> object = layer.find(key);
      for (const auto& member : object ? object->members() : Members()) {
        if (std::ranges::count(all, member.first, &Members::value_type::first) == 0)
          all.insert(all.begin(), member);
      }
    }
    return all;
  }
  [[nodiscard]] Words words(const std::string& key) const { return words_of(find(key)); }
  [[nodiscard]] Words texts(const std::string& key) const {
    const std::optional<base::Setting> value = find(key);
    return value ? value->texts() : Words();
  }
  [[nodiscard]] std::string text(const std::string& key) const {
    return base::join(texts(key), "\n");
  }
  [[nodiscard]] bool boolean(const std::string& key, bool otherwise) const {
    const std::optional<base::Setting> value = find(key);
    return value ? value->boolean() : otherwise;
  }
  [[nodiscard]] Words command(const std::string& key) const {
    Words words = words_of(at(key));
    if (words.empty()) at(key).fail("must not be empty");
    return words;
  }

 private:
  std::vector<base::Setting> layers_;
};

// The names of files that are built into the judge.
Words built_in_files(const Layers& keys, const std::string& key, const std::string& folder) {
  Words names = keys.words(key);
  for (const std::string& name : names) {
    if (std::ranges::count(data_files(), folder + name, &base::EmbeddedFile::name) == 0) {
      keys.at(key).fail(fmt::format("names '{}', which is not built in", name));
    }
  }
  return names;
}

void read_toolchain_keys(const Layers& keys, Language& language) {
  language.tool = keys.command("tool");
  language.tool_folders = keys.words("tool_folders");
  const Words probes = built_in_files(keys, "probe", "probes/");
  language.probe = probes.empty() ? "plain.sh" : probes.front();
  language.probe_depends = keys.words("probe_depends");
  language.needs = keys.words("needs");
  language.wants = keys.words("wants");
  language.install = keys.text("install");
  language.site_version = keys.text("site_version");
  language.old_below = keys.text("old_below");
}

void read_compile_keys(const Layers& keys, Language& language) {
  language.set = variables_of(keys.members("set"));
  language.flags = keys.words("flags");
  language.support = built_in_files(keys, "support", "support/");
  language.prepare = keys.words("prepare");
  language.prepare_when = keys.text("prepare_when");
  // "&&" separates commands, as in a shell.
  bool starts_command = true;
  for (const std::string& word : keys.words("compile")) {
    if (word != "&&" && starts_command) language.compile.emplace_back();
    if (word != "&&") language.compile.back().push_back(word);
    starts_command = word == "&&";
  }
  language.compile_environment = keys.words("compile_environment");
  language.compile_reads = keys.words("compile_reads");
  const std::optional<base::Setting> seconds = keys.find("compile_seconds");
  language.compile_time = base::from_seconds(seconds ? seconds->number(0.1, 3600) : 30);
  for (const auto& [name, retry] : keys.members("retries")) {
    if (base::dump_json(retry.json()) != "null") language.retries.push_back(read_retry(retry));
  }
  language.interpreted = keys.boolean("interpreted", language.compile.empty());
}

void read_run_keys(const Layers& keys, Language& language) {
  language.run = keys.command("run");
  language.environment = keys.words("environment");
  language.run_reads = keys.find("run_reads") ? keys.words("run_reads") : Words{"{reads}"};
  language.starts_processes = keys.boolean("starts_processes", false);
  if (const auto allowance = keys.find("allowance")) {
    language.allowance = read_allowance(*allowance);
  }
  language.out_of_memory = keys.texts("out_of_memory");
  language.self_test = keys.text("self_test");
}

void refuse_unknown_keys(const base::Setting& row) {
  static const Words kKeys = base::split_words(
      "like aliases extensions dialect prefer tool tool_folders probe probe_depends needs wants "
      "install site_version old_below set flags support prepare prepare_when compile "
      "compile_environment compile_reads compile_seconds retries interpreted run environment "
      "run_reads starts_processes allowance out_of_memory sanitized self_test");
  row.allow_only(kKeys);
}

}  // namespace

fs::path LanguageTable::user_file() {
  const std::string chosen = from_environment("$XDG_CONFIG_HOME/judge/languages.json");
  return chosen.empty() ? from_environment("~/.config/judge/languages.json") : chosen;
}

LanguageTable::LanguageTable(const fs::path& user) {
  const std::string built_in(base::embedded(data_files(), "languages.json"));
  add_rows(base::Setting::parse(built_in, "the built-in languages.json"));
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
  std::vector<base::Setting> layers = layers_of(row->name);
  if (const auto overlay = sanitized ? Layers(layers).find("sanitized") : std::nullopt) {
    layers.insert(layers.begin(), *overlay);
  }
  const Layers keys(layers);
  Language language{.name = row->name,
                    .dialect = keys.find("dialect") ? keys.text("dialect") : row->name,
                    .extensions = keys.words("extensions"),
                    .prefer = keys.text("prefer")};
  read_toolchain_keys(keys, language);
  read_compile_keys(keys, language);
  read_run_keys(keys, language);
  base::Hasher hasher;
  for (const base::Setting& layer : layers) hasher.add(base::dump_json(layer.json()));
  for (const std::string& file : language.support) {
    hasher.add(base::embedded(data_files(), "support/" + file));
  }
  language.fingerprint = hasher.hex();
  return language;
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

}  // namespace judge::lang
