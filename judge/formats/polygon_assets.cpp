// The programs of a Polygon package: checker, interactor, validators and tagged solutions.
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/polygon.h"
#include "judge/problem/solution_folders.h"

namespace judge::formats {
namespace {

using problem::Layout;
using problem::SelfTest;

// What stands in for a standard checker whose source cannot be built.
std::optional<problem::BuiltinChecker> stand_in_for(std::string_view name) {
  const auto reals = [](double error) {
    error += 1e-15;  // As testlib has it.
    return problem::BuiltinChecker{.tolerance = problem::Tolerance{error, error, true}};
  };
  const std::map<std::string_view, problem::BuiltinChecker> checkers = {
      {"std::wcmp.cpp", {}},
      {"std::ncmp.cpp", {}},
      {"std::hcmp.cpp", {}},
      {"std::lcmp.cpp", {.layout = Layout::kLines}},
      {"std::fcmp.cpp", {.layout = Layout::kWholeLines}},
      {"std::yesno.cpp", {.ignores_case = true}},
      {"std::nyesno.cpp", {.ignores_case = true}},
      {"std::rcmp4.cpp", reals(1e-4)},
      {"std::rcmp6.cpp", reals(1e-6)},
      {"std::rcmp9.cpp", reals(1e-9)},
  };
  return checkers.contains(name) ? std::optional(checkers.at(name)) : std::nullopt;
}

bool use_stand_in(PolygonPackage& package, pugi::xml_node checker) {
  const std::string_view name = checker.attribute("name").value();
  const std::optional<problem::BuiltinChecker> builtin = stand_in_for(name);
  if (!builtin || (package.has_testlib() && package.has_source(checker))) return false;
  package.problem.checker = *builtin;
  warn(package.problem, package.xml.file(),
       fmt::format("a built-in checker stands in for {}, as {} is missing", name,
                   package.has_testlib() ? "its source" : "testlib.h"));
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
  using enum problem::Verdict;
  static const problem::Promise rejected = problem::promise_of_folder("rejected").value();
  static const std::map<std::string_view, problem::Promise> promises = {
      {"main", {.permitted = {kAccepted}}},
      {"accepted", {.permitted = {kAccepted}}},
      {"wrong-answer", problem::fails_with({kWrongAnswer})},
      {"presentation-error", problem::fails_with({kWrongAnswer})},
      {"time-limit-exceeded", problem::fails_with({kTimeLimit})},
      {"memory-limit-exceeded", problem::fails_with({kMemoryLimit})},
      {"time-limit-exceeded-or-accepted", {.permitted = {kAccepted, kTimeLimit}}},
      {"time-limit-exceeded-or-memory-limit-exceeded",
       problem::fails_with({kTimeLimit, kMemoryLimit})},
      {"rejected", rejected},
      {"failed", rejected},
  };
  const std::string_view tag = node.attribute("tag").value();
  if (!promises.contains(tag))
    xml.fail(node, fmt::format("has the tag '{}', which is not supported", tag));
  problem::Promise promise = promises.at(tag);
  promise.lenient = !promise.required.empty();
  return promise;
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
    } else if (name == "scorer") {
      package.xml.fail(node, "is not supported, and the score would be wrong without it");
    } else if (!name.empty()) {
      warn(problem, package.xml.file(), fmt::format("<{}> is not used", name));
    }
  }
}

}  // namespace judge::formats
