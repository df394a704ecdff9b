// A DMOJ problem: an init.yml that lists the cases, which lie beside it or in its archive.
#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/links.h"
#include "judge/formats/readers.h"
#include "judge/formats/yaml.h"
#include "judge/formats/zip.h"

namespace judge::formats {
namespace {

constexpr std::size_t kMostDmojCases = 100'000;
// The last five change no verdict. Any other key, such as `generator` or `interactive`, may.
constexpr auto kDmojKeys = std::to_array<std::string_view>(
    {"archive", "test_cases", "pretest_test_cases", "batched", "dependencies", "in", "out",
     "points", "checker", "output_limit_length", "output_prefix_length", "hints",
     "wall_time_factor", "unbuffered", "short_circuit"});

// What a case takes from its batch, and a batch from the file, unless it has its own.
struct DmojRules {
  double points = 1;
  std::optional<problem::Checker> checker;  // Nothing stands for the file's.
};

class DmojReader {
 public:
  explicit DmojReader(problem::Problem& problem) : problem_(problem), folders_{problem.folder} {}

  void read(const Yaml& settings) {
    problem_.checker = problem::BuiltinChecker{.layout = problem::Layout::kFilledLines};
    problem_.new_cases = problem::NewCases();
    problem_.output_bytes = 24 * base::kMiB;
    DmojRules rules = rules_of(settings, {});
    if (rules.checker) problem_.checker = *std::exchange(rules.checker, std::nullopt);
    if (const auto archive = settings.find("archive")) {
      const fs::path zip = file_named(*archive);
      folders_.push_back(make_storage(problem_));
      unpack_zip(zip, folders_.back());
      refuse_outside_links(folders_.back());
    }
    const std::optional<Yaml> cases = settings.find("test_cases");
    if (!cases || !cases->is_list()) {
      cases.value_or(settings).fail(
          "must list the cases; finding them by a pattern is not supported");
    }
    problem_.groups.push_back({.points = 0});
    if (const auto pretests = settings.find("pretest_test_cases")) {
      for (const Yaml& item : pretests->items()) add_item(item, rules, true);
    }
    for (const Yaml& item : cases->items()) add_item(item, rules, false);
  }

 private:
  [[nodiscard]] fs::path file_named(const Yaml& name) const {
    for (const fs::path& folder : folders_) {
      fs::path file = folder / name.text();
      if (is_file(file) && base::is_inside(file, folder)) return file;
    }
    name.fail(
        fmt::format("names '{}', which is not in the problem's folder or archive", name.text()));
  }

  [[nodiscard]] std::optional<problem::Checker> checker_named(const std::string& name,
                                                              const Yaml& arguments) {
    using enum problem::Layout;
    if (name == "standard") return problem::BuiltinChecker{.layout = kFilledLines};
    if (name == "identical") return problem::BuiltinChecker{.layout = kExact};
    if (name == "sorted" && arguments["split_on"].text_or("lines") == "lines") {
      return problem::BuiltinChecker{.layout = kAnyOrder};
    }
    if (name == "floats" || name == "floatsabs" || name == "floatsrel") {
      const std::optional<Yaml> given = arguments.find("error_mode");
      const std::string mode = given ? given->one_of({"default", "absolute", "relative"}) : "";
      const double error = std::pow(10, -std::trunc(arguments["precision"].number_or(6, -9, 300)));
      problem::Tolerance tolerance{.covers_integers = true};
      if (name != "floatsrel" && mode != "relative") tolerance.absolute = error;
      if (name != "floatsabs" && mode != "absolute") tolerance.relative = error;
      return problem::BuiltinChecker{.layout = kFilledLines, .tolerance = tolerance};
    }
    const std::optional<Yaml> files = arguments.find("files");
    const std::string type = arguments["type"].text_or("default");
    if (name != "bridged" || !files || arguments.find("args_format_string") ||
        (type != "default" && type != "testlib")) {
      return std::nullopt;
    }
    std::vector<fs::path> sources;
    for (const Yaml& file : files->is_list() ? files->items() : std::vector{*files}) {
      if (!is_header(file.text())) sources.push_back(file_named(file));
    }
    if (sources.size() != 1) return std::nullopt;
    return problem::ProgramChecker{
        .program = {.path = self_contained(problem_, sources[0]),
                    .include_folders = testlib_folders(problem_.folder)}};
  }

  DmojRules rules_of(const Yaml& node, DmojRules rules) {
    for (const auto& [key, value] : node.members()) {
      if (std::ranges::count(kDmojKeys, key) == 0) value.fail("is not supported");
    }
    if (const auto points = node.find("points")) rules.points = points->number(0, 1e9);
    if (const auto limit = node.find("output_limit_length")) {
      const auto bytes = static_cast<std::uint64_t>(limit->number(1, 64.0 * base::kGiB));
      problem_.output_bytes =
          problem_.groups.empty() ? bytes : std::max(problem_.output_bytes, bytes);
    }
    const std::optional<Yaml> checker = node.find("checker");
    if (!checker) return rules;
    const std::optional<Yaml> named = checker->is_map() ? checker->find("name") : checker;
    if (!named) checker->fail("lacks its 'name'");
    const std::string name = named->text();
    rules.checker = checker_named(name, checker->is_map() ? (*checker)["args"] : Yaml());
    if (!rules.checker) {
      problem_.missing_checker = base::UserError(
          fmt::format("the checker '{}' is not supported as it is set here; pass --checker with "
                      "one that does the same",
                      name),
          {node.file()});
    }
    return rules;
  }

  void add_case(const Yaml& node, const DmojRules& rules) {
    if (problem_.cases.size() == kMostDmojCases) node.fail("has more than 100,000 cases");
    problem::Case test{.input = problem::InlineText(),
                       .answer = problem::InlineText(),
                       .points = rules.points,
                       .checker = rules.checker};
    if (const auto input = node.find("in")) {
      test.input = file_named(*input);
      test.name = extension_of(input->text()) == ".in"
                      ? fs::path(input->text()).replace_extension().native()
                      : input->text();
    }
    // Batches may share a file.
    while (test.name.empty() || !names_.insert(test.name).second) {
      test.name += fmt::format("{}{}", test.name.empty() ? "" : "-", problem_.cases.size() + 1);
    }
    if (const auto answer = node.find("out")) test.answer = answer_in(file_named(*answer), rules);
    problem_.groups.back().members.push_back({.index = problem_.cases.size()});
    problem_.cases.push_back(std::move(test));
  }

  // DMOJ tidies an answer's line ends before it compares, which only `identical` can tell.
  fs::path answer_in(const fs::path& file, const DmojRules& rules) {
    const auto* builtin =
        std::get_if<problem::BuiltinChecker>(rules.checker ? &*rules.checker : &problem_.checker);
    if (builtin == nullptr || builtin->layout != problem::Layout::kExact) return file;
    const std::string text = base::read_file(file);
    std::string tidy = base::replace_all(base::clean_text(text), "\r", "\n");
    if (!tidy.empty() && !tidy.ends_with('\n')) tidy += '\n';
    if (tidy == text) return file;
    if (tidied_.empty()) tidied_ = make_storage(problem_);
    fs::path copy = tidied_ / std::to_string(problem_.cases.size());
    base::write_file(copy, tidy);
    return copy;
  }

  // After a failure that is worth no points, DMOJ runs nothing more.
  void start_group(problem::Group group, bool is_gate) {
    if (gate_) group.depends.push_back(*gate_);
    if (is_gate) gate_ = problem_.groups.size();
    problem_.add_group(0, std::move(group));
  }

  void add_batch(const Yaml& item, const Yaml& cases, const DmojRules& rules) {
    problem::Group batch{.name = fmt::format("batch {}", batches_.size() + 1),
                         .aggregation = problem::Aggregation::kMin,
                         .points = 0,
                         .stops_at_rejection = true};
    const std::optional<Yaml> needed = item.find("dependencies");
    for (const Yaml& number : needed ? needed->items() : std::vector<Yaml>()) {
      const auto place = static_cast<std::size_t>(number.number(1, kMostDmojCases));
      if (place > batches_.size()) number.fail("must name earlier batches");
      batch.depends.push_back(batches_[place - 1]);
    }
    batches_.push_back(problem_.groups.size());
    start_group(std::move(batch), rules.points == 0);
    for (const Yaml& member : cases.items()) {
      if (member.find("batched")) member.fail("cannot hold another batch");
      const DmojRules own = rules_of(member, rules);
      if (own.points != rules.points) member.fail("has a case with other points than its batch's");
      add_case(member, own);
    }
  }

  void add_item(const Yaml& item, const DmojRules& inherited, bool is_pretest) {
    DmojRules rules = rules_of(item, inherited);
    if (is_pretest) rules.points = 0;
    if (const auto cases = item.find("batched")) {
      add_batch(item, *cases, rules);
    } else {
      // Single cases that follow each other share a group.
      const std::size_t last = problem_.groups.size() - 1;
      if (last == 0 || problem_.groups[last].stops_at_rejection ||
          (gate_ == last) != (rules.points == 0)) {
        start_group({.name = fmt::format("from case {}", problem_.cases.size() + 1), .points = 0},
                    rules.points == 0);
      }
      add_case(item, rules);
    }
    for (problem::Group* group : {&problem_.groups.front(), &problem_.groups.back()}) {
      group->points = group->points.value_or(0) + rules.points;
    }
  }

  problem::Problem& problem_;
  std::vector<fs::path> folders_;  // Where files are looked for.
  fs::path tidied_;
  std::set<std::string> names_;
  std::vector<std::size_t> batches_;  // Indexes of groups, as is the gate.
  std::optional<std::size_t> gate_;
};

}  // namespace

bool is_dmoj(const Listing& folder) { return folder.find("init.yml").has_value(); }

void read_dmoj(problem::Problem& problem, const Listing& folder) {
  DmojReader(problem).read(Yaml::load(in_any_case(folder, "init.yml")));
}

}  // namespace judge::formats
