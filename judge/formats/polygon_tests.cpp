// The tests of a Polygon package, with their groups, points and dependencies.
#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/formats/polygon.h"
#include "judge/problem/case_files.h"

namespace judge::formats {
namespace {

problem::GeneratorRecipe polygon_recipe(const PolygonPackage& package, pugi::xml_node test,
                                        const fs::path& input) {
  const XmlFile& xml = package.xml;
  const std::vector<std::string> words = base::split_words(test.attribute("cmd").value());
  if (words.empty()) {
    xml.fail(test,
             fmt::format("has no command, and its file {} is missing; download the full package",
                         input.lexically_relative(package.problem.folder).string()));
  }
  for (const pugi::xml_node executable :
       xml.root().child("files").child("executables").children("executable")) {
    if (fs::path(executable.child("source").attribute("path").value()).stem() != words[0]) continue;
    const std::string file = test.attribute("from-file").value();
    if (!file.empty() && !problem::is_plain_file_name(file))
      xml.fail(test, "must have a file's name as its from-file");
    return {package.program(executable), {words.begin() + 1, words.end()}, file};
  }
  xml.fail(test,
           fmt::format("needs the generator '{}', which is not under <executables>", words[0]));
}

double polygon_points(const XmlFile& xml, pugi::xml_node node) {
  return xml.number(node, node.attribute("points").as_string("0"), 0, kLargestScore);
}

void read_polygon_cases(PolygonPackage& package, pugi::xml_node testset) {
  const XmlFile& xml = package.xml;
  std::vector<pugi::xml_node> tests;
  for (const pugi::xml_node test : testset.child("tests").children("test")) tests.push_back(test);
  if (const pugi::xml_node count = testset.child("test-count")) {
    const auto stated =
        static_cast<std::size_t>(xml.number(count, count.child_value(), 0, 100'000));
    if (tests.empty()) tests.assign(stated, count);  // They have no attributes then.
    if (tests.size() != stated) {
      xml.fail(count, fmt::format("is {}, but <tests> lists {}", stated, tests.size()));
    }
  }
  for (const bool sample : {true, false}) {
    for (std::size_t number = 1; number <= tests.size(); ++number) {
      const pugi::xml_node node = tests[number - 1];
      if (node.attribute("sample").as_bool() != sample) continue;
      const fs::path input = package.numbered_file(testset, "input-path-pattern", number);
      const fs::path answer = package.numbered_file(testset, "answer-path-pattern", number);
      problem::Case test{.name = std::to_string(number), .sample = sample, .input = input};
      if (!is_file(input)) test.input = polygon_recipe(package, node, input);
      if (is_file(answer)) test.answer = answer;
      test.points = polygon_points(xml, node);
      const std::string group = node.attribute("group").value();
      if (!group.empty()) test.validator_arguments[""] = {"--group", group};
      package.group_of_case.push_back(group);
      package.problem.cases.push_back(std::move(test));
    }
  }
}

class PolygonGroupReader {
 public:
  explicit PolygonGroupReader(PolygonPackage& package)
      : package_(package), problem_(package.problem), groups_(problem_.groups) {}

  void read(pugi::xml_node listing) {
    groups_.push_back({.name = "tests", .points = 0});
    for (std::size_t index = 0; index < problem_.cases.size(); ++index) {
      problem::Group& group = groups_[index_of(package_.group_of_case[index])];
      group.members.push_back({false, index});
      *group.points += *problem_.cases[index].points;
    }
    for (const pugi::xml_node group : listing.children("group")) read_policy(group);
    for (std::size_t index = 1; index < groups_.size(); ++index)
      *groups_[0].points += *groups_[index].points;
    for (const pugi::xml_node group : listing.children("group")) read_dependencies(group);
    if (has_cycle()) package_.xml.fail(listing, "has dependencies that form a cycle");
    if (*groups_[0].points > 0) return;
    if (!problem_.scores_may_exceed_points) return groups_.clear();
    // No test has points of its own, so the checker's are all there is.
    for (problem::Group& group : groups_) group.points.reset();
    for (problem::Case& test : problem_.cases) test.points.reset();
  }

 private:
  std::size_t index_of(const std::string& name) {
    if (name.empty()) return 0;
    const auto [found, is_new] = indexes_.emplace(name, groups_.size());
    if (is_new) problem_.add_group(0, {.name = name, .points = 0});
    return found->second;
  }

  void read_policy(pugi::xml_node node) {
    const auto found = indexes_.find(node.attribute("name").value());
    const std::string_view policy = node.attribute("points-policy").as_string("each-test");
    if (found == indexes_.end() || policy == "each-test") return;
    if (policy != "complete-group") {
      package_.xml.fail(node,
                        fmt::format("has the points-policy '{}', which is not supported", policy));
    }
    problem::Group& group = groups_[found->second];
    if (node.attribute("points")) group.points = polygon_points(package_.xml, node);
    // Where the checker gives points, the group is worth its worst test.
    group.aggregation = package_.points_are_percent || package_.referee_scores
                            ? problem::Aggregation::kMin
                            : problem::Aggregation::kAllOrNothing;
    for (const problem::Group::Member& member : group.members) {
      problem_.cases[member.index].points = group.points;
    }
  }

  void read_dependencies(pugi::xml_node node) {
    const auto group = indexes_.find(node.attribute("name").value());
    if (group == indexes_.end()) return;
    for (const pugi::xml_node dependency : node.child("dependencies").children("dependency")) {
      const std::string name = dependency.attribute("group").value();
      if (!indexes_.contains(name)) {
        package_.xml.fail(dependency,
                          fmt::format("names the group '{}', which has no tests", name));
      }
      groups_[group->second].depends.push_back(indexes_.at(name));
    }
  }

  // Peels off the groups that nothing depends on; a cycle is what remains.
  [[nodiscard]] bool has_cycle() const {
    std::vector<std::size_t> dependants(groups_.size());
    for (const problem::Group& group : groups_) {
      for (const std::size_t needed : group.depends) ++dependants[needed];
    }
    std::vector<std::size_t> peeled;
    for (std::size_t index = 0; index < groups_.size(); ++index) {
      if (dependants[index] == 0) peeled.push_back(index);
    }
    for (std::size_t next = 0; next < peeled.size(); ++next) {
      for (const std::size_t needed : groups_[peeled[next]].depends) {
        if (--dependants[needed] == 0) peeled.push_back(needed);
      }
    }
    return peeled.size() < groups_.size();
  }

  PolygonPackage& package_;
  problem::Problem& problem_;
  std::vector<problem::Group>& groups_;
  std::map<std::string, std::size_t> indexes_;
};

}  // namespace

void read_polygon_tests(PolygonPackage& package, pugi::xml_node testset) {
  read_polygon_cases(package, testset);
  PolygonGroupReader(package).read(testset.child("groups"));
}

}  // namespace judge::formats
