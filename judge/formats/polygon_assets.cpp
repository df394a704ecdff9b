// The programs of a Polygon package: checker, interactor, validators and tagged solutions.
#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/polygon.h"
#include "judge/problem/promise_rules.h"

namespace judge::formats {
namespace {

using problem::Layout;
using problem::SelfTest;

constexpr auto kTagRules = std::to_array<problem::PromiseRule>({
    {"main", "AC", ""},
    {"accepted", "AC", ""},
    {"wrong-answer", "AC WA", "WA"},
    {"presentation-error", "AC WA", "WA"},
    {"time-limit-exceeded", "AC TLE", "TLE"},
    {"memory-limit-exceeded", "AC MLE", "MLE"},
    {"time-limit-exceeded-or-accepted", "AC TLE", ""},
    {"time-limit-exceeded-or-memory-limit-exceeded", "AC TLE MLE", "TLE MLE"},
    {"rejected", "", "WA TLE MLE OLE RE"},
    {"failed", "", "WA TLE MLE OLE RE"},
});

// What stands in for a standard checker whose source cannot be built.
struct StandIn {
  std::string_view name;
  Layout layout = Layout::kTokens;
  bool ignores_case = false;
  double tolerance = 0;
};
constexpr std::array kStandIns = {
    StandIn{"std::wcmp.cpp"},
    StandIn{"std::ncmp.cpp"},
    StandIn{"std::hcmp.cpp"},
    StandIn{"std::lcmp.cpp", Layout::kLines},
    StandIn{"std::fcmp.cpp", Layout::kExact},
    StandIn{"std::yesno.cpp", Layout::kTokens, true},
    StandIn{"std::nyesno.cpp", Layout::kTokens, true},
    StandIn{"std::rcmp4.cpp", Layout::kTokens, false, 1e-4},
    StandIn{"std::rcmp6.cpp", Layout::kTokens, false, 1e-6},
    StandIn{"std::rcmp9.cpp", Layout::kTokens, false, 1e-9},
};

bool use_stand_in(PolygonPackage& package, pugi::xml_node checker) {
  const std::string_view name = checker.attribute("name").value();
  const auto* stand_in = std::ranges::find(kStandIns, name, &StandIn::name);
  if (stand_in == kStandIns.end()) return false;
  const bool has_testlib = std::ranges::any_of(package.include_folders, [](const fs::path& folder) {
    return is_file(folder / "testlib.h");
  });
  const fs::path source =
      package.problem.folder / checker.child("source").attribute("path").value();
  if (has_testlib && is_file(source)) return false;
  problem::BuiltinChecker builtin{stand_in->layout, stand_in->ignores_case};
  if (stand_in->tolerance > 0) {
    const double tolerance = stand_in->tolerance + 1e-15;  // As testlib has it.
    builtin.tolerance = problem::Tolerance{tolerance, tolerance, true};
  }
  package.problem.checker = builtin;
  warn(package.problem, package.xml.file(),
       fmt::format("a built-in checker stands in for {}, as {} is missing", name,
                   has_testlib ? "its source" : "testlib.h"));
  return true;
}

// `owner` is <checker> or <validator>.
void read_polygon_self_tests(PolygonPackage& package, pugi::xml_node owner) {
  const pugi::xml_node testset = owner.child("testset");
  const bool of_checker = std::string_view(owner.name()) == "checker";
  std::size_t number = 0;
  for (const pugi::xml_node test : testset.child("tests").children("test")) {
    const fs::path input = package.numbered_file(testset, "input-path-pattern", ++number);
    const std::string_view verdict = test.attribute("verdict").value();
    if (!is_file(input) || verdict == "crashed") {
      warn(package.problem, input,
           is_file(input) ? "not run, as it expects a crash" : "missing, so not run");
      continue;
    }
    SelfTest self_test{
        .kind = verdict == "valid" ? SelfTest::Kind::kValidInput : SelfTest::Kind::kInvalidInput,
        .test = {.name = fmt::format("{}-tests/{}", owner.name(), number), .input = input}};
    if (const std::string group = test.attribute("group").value(); !group.empty()) {
      self_test.test.validator_arguments[""] = {"--group", group};
    }
    if (of_checker) {
      self_test.kind =
          verdict == "ok" ? SelfTest::Kind::kValidOutput : SelfTest::Kind::kInvalidOutput;
      self_test.test.answer = package.numbered_file(testset, "answer-path-pattern", number);
      self_test.output = package.numbered_file(testset, "output-path-pattern", number);
    }
    package.problem.self_tests.push_back(std::move(self_test));
  }
}

void read_polygon_checker(PolygonPackage& package, pugi::xml_node node) {
  if (const std::string_view type = node.attribute("type").as_string("testlib");
      type != "testlib") {
    package.xml.fail(node, fmt::format("has the type '{}', which is not supported", type));
  }
  read_polygon_self_tests(package, node);
  if (use_stand_in(package, node)) return;
  problem::ProgramChecker checker{.program = package.program(node),
                                  .points_are_percent = package.points_are_percent};
  package.problem.checker = checker;
  // An older testlib would take the option for the name of its report, so it goes only to a
  // checker that asks for it.
  if (base::read_file(checker.program.path).find("checker.group(") == std::string::npos) return;
  for (std::size_t index = 0; index < package.group_of_case.size(); ++index) {
    if (package.group_of_case[index].empty()) continue;
    checker.arguments = {"--group", package.group_of_case[index]};
    package.problem.cases[index].checker = checker;
  }
}

void read_polygon_validator(PolygonPackage& package, pugi::xml_node node) {
  const problem::ProgramFile program = package.program(node);
  package.problem.validators.push_back({program.path.filename(), program, {"--testset", "tests"}});
  read_polygon_self_tests(package, node);
}

problem::Promise promise_of_tag(const XmlFile& xml, pugi::xml_node node) {
  const std::string_view tag = node.attribute("tag").value();
  std::optional<problem::Promise> promise = problem::find_promise(kTagRules, tag);
  if (!promise) xml.fail(node, fmt::format("has the tag '{}', which is not supported", tag));
  promise->lenient = !promise->required.empty();
  return std::move(*promise);
}

// An extra tag takes its group's tests out of what the solution's own tag permits.
std::vector<problem::Promise> promises_of_tags(const PolygonPackage& package, pugi::xml_node node) {
  std::vector<problem::Promise> promises = {promise_of_tag(package.xml, node)};
  std::set<std::size_t> untagged;
  for (std::size_t index = 0; index < package.group_of_case.size(); ++index) untagged.insert(index);
  for (const pugi::xml_node extra : node.child("extra-tags").children("extra-tag")) {
    if (std::string_view(extra.attribute("testset").as_string("tests")) != "tests") continue;
    const std::string group = extra.attribute("group").value();
    std::set<std::size_t> cases;
    for (std::size_t index = 0; index < package.group_of_case.size(); ++index) {
      if (!group.empty() && package.group_of_case[index] != group) continue;
      cases.insert(index);
      untagged.erase(index);
    }
    if (cases.empty() || std::string_view(extra.attribute("tag").value()) == "do-not-run") continue;
    promises.emplace_back(promise_of_tag(package.xml, extra)).cases = std::move(cases);
  }
  if (untagged.size() < package.group_of_case.size()) {
    problem::Promise rest{.cases = untagged, .permitted = std::exchange(promises[0].permitted, {})};
    rest.lenient = promises[0].lenient;
    promises.push_back(std::move(rest));
  }
  return promises;
}

void read_polygon_solutions(PolygonPackage& package, pugi::xml_node solutions) {
  problem::Problem& problem = package.problem;
  for (const pugi::xml_node node : solutions.children("solution")) {
    const std::string tag = node.attribute("tag").value();
    if (tag == "do-not-run") continue;
    problem::ProgramFile program = package.program(node);
    if (tag == "main") problem.reference = program;
    problem.solutions.push_back(
        {program.path.filename(), tag, program, promises_of_tags(package, node)});
  }
}

}  // namespace

void read_polygon_assets(PolygonPackage& package, pugi::xml_node assets) {
  problem::Problem& problem = package.problem;
  for (const pugi::xml_node node : assets.children()) {
    const std::string_view name = node.name();
    if (name == "checker") {
      read_polygon_checker(package, node);
    } else if (name == "interactor") {
      problem.interactor = problem::ProgramChecker{
          .program = package.program(node), .points_are_percent = package.points_are_percent};
    } else if (name == "validator") {
      read_polygon_validator(package, node);
    } else if (name == "validators") {
      for (const pugi::xml_node each : node.children("validator"))
        read_polygon_validator(package, each);
    } else if (name == "solutions") {
      read_polygon_solutions(package, node);
    } else if (!name.empty()) {
      warn(problem, package.xml.file(), fmt::format("<{}> is not used", name));
    }
  }
}

}  // namespace judge::formats
