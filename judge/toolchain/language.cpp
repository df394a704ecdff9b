#include "judge/toolchain/language.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/base/hash.h"
#include "judge/base/text.h"

namespace judge::toolchain {
namespace {

using Members = std::vector<std::pair<std::string, base::Setting>>;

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

std::vector<base::EmbeddedFile> built_in_files(const Layers& keys, const std::string& key,
                                               const std::string& folder) {
  std::vector<base::EmbeddedFile> files;
  for (const std::string& name : keys.words(key)) {
    const base::EmbeddedFile* file = dialect::built_in_file(folder + name);
    if (file == nullptr) keys.at(key).fail(fmt::format("names '{}', which is not built in", name));
    files.push_back({file->name.substr(file->name.rfind(folder)), file->contents});
  }
  return files;
}

void read_toolchain_keys(const Layers& keys, Language& language) {
  language.tool = keys.command("tool");
  language.tool_folders = keys.words("tool_folders");
  const auto probes = built_in_files(keys, "probe", "probes/");
  language.probe =
      (probes.empty() ? *dialect::built_in_file("probes/plain.sh") : probes[0]).contents;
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
  language.search_paths = keys.words("search_paths");
  language.warning_flags = keys.words("warning_flags");
  language.warnings = keys.texts("warnings");
  language.lacks_files = keys.texts("lacks_files");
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

}  // namespace

Words words_of(const std::optional<base::Setting>& value) {
  return value ? base::split_words(base::join(value->texts(), " ")) : Words();
}

void refuse_unknown_keys(const base::Setting& row) {
  static const Words kKeys = base::split_words(
      "like aliases extensions dialect prefer tool tool_folders probe probe_depends needs wants "
      "install site_version old_below set flags support prepare prepare_when compile "
      "compile_environment compile_reads compile_seconds retries interpreted run environment "
      "run_reads starts_processes allowance out_of_memory sanitized self_test "
      "search_paths warning_flags warnings lacks_files");
  row.allow_only(kKeys);
}

Language read_language(const std::string& name, std::vector<base::Setting> rows, bool sanitized) {
  if (const auto overlay = sanitized ? Layers(rows).find("sanitized") : std::nullopt) {
    rows.insert(rows.begin(), *overlay);
  }
  const Layers keys(rows);
  Language language{.name = name,
                    .dialect_name = keys.find("dialect") ? keys.text("dialect") : name,
                    .extensions = keys.words("extensions"),
                    .prefer = keys.text("prefer")};
  language.dialect = &dialect::named(language.dialect_name);
  read_toolchain_keys(keys, language);
  read_compile_keys(keys, language);
  read_run_keys(keys, language);
  base::Hasher hasher;
  for (const base::Setting& layer : rows) hasher.add(base::dump_json(layer.json()));
  for (const base::EmbeddedFile& file : language.support) hasher.add(file.contents);
  language.fingerprint = hasher.hex();
  return language;
}

}  // namespace judge::toolchain
