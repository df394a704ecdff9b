// A Polygon package: the frame of its problem.xml.
#include "judge/formats/polygon.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/readers.h"
#include "judge/problem/case_files.h"

namespace judge::formats {
namespace {

void read_polygon_description(problem::Problem& problem, const XmlFile& xml) {
  const pugi::xml_node names = xml.root().child("names");
  const pugi::xml_node english = names.find_child_by_attribute("name", "language", "english");
  problem.title = (english ? english : names.child("name")).attribute("value").value();
  problem.source = xml.root().attribute("url").value();
  const std::map<std::string, std::string> codes = {
      {"english", "en"}, {"korean", "ko"}, {"russian", "ru"}, {"chinese", "zh"}};
  for (const pugi::xml_node statement : xml.root().child("statements").children("statement")) {
    const std::string language = statement.attribute("language").value();
    const fs::path file = xml.path(statement, statement.attribute("path").value());
    if (extension_of(file) == ".tex" && is_file(file)) {
      problem.statements[codes.contains(language) ? codes.at(language) : language] = file;
    }
  }
}

void read_polygon_resources(PolygonPackage& package) {
  const XmlFile& xml = package.xml;
  std::vector<fs::path>& folders = package.include_folders;
  for (const pugi::xml_node resource :
       xml.root().child("files").child("resources").children("file")) {
    const fs::path file = xml.path(resource, resource.attribute("path").value());
    if (is_header(file) && is_file(file)) {
      const fs::path folder = self_contained(package.problem, file).parent_path();
      if (std::ranges::count(folders, folder) == 0) folders.push_back(folder);
    }
    if (!resource.child("assets").find_child_by_attribute("asset", "name", "solution")) continue;
    // A grader, for the languages in a list such as "cpp.*;java11".
    for (const std::string_view type : base::split(resource.attribute("for-types").value(), ';')) {
      const std::string_view family = type.substr(0, type.find('*'));
      package.problem.added_files[language_named(family)].push_back(file);
    }
  }
  if (package.has_testlib()) return;
  for (const fs::path& folder : testlib_folders(package.problem.folder / "files")) {
    folders.push_back(folder);
  }
}

std::string polygon_stream_file(const XmlFile& xml, pugi::xml_node judging, const char* key) {
  std::string name = judging.attribute(key).value();
  if (name.empty() || name == "stdin" || name == "stdout") return "";
  if (!problem::is_plain_file_name(name))
    xml.fail(judging, fmt::format("must have a file's name as its {}", key));
  return name;
}

pugi::xml_node judged_testset(problem::Problem& problem, const XmlFile& xml,
                              pugi::xml_node judging) {
  pugi::xml_node judged = judging.find_child_by_attribute("testset", "name", "tests");
  if (!judged) judged = xml.child(judging, "testset");
  for (const pugi::xml_node testset : judging.children("testset")) {
    if (testset == judged) continue;
    warn(problem, xml.file(),
         fmt::format("the testset '{}' is not run", testset.attribute("name").value()));
  }
  return judged;
}

// problem.xml does not say whether the checker or the interactor gives points; its source does.
bool has_scoring_referee(const PolygonPackage& package, pugi::xml_node assets) {
  const bool has_points = package.xml.root().select_node("judging/testset/tests/test[@points]");
  for (const char* role : {"checker", "interactor"}) {
    if (!package.has_source(assets.child(role))) continue;
    const std::string source = base::read_file(package.program(assets.child(role)).path);
    const auto has = [&](std::string_view text) { return source.find(text) != std::string::npos; };
    if (has("quitp") || has("_pc(") || has("(_points")) return true;
    // One without testlib prints the word itself.
    if (has_points && !has("testlib.h") && (has("\"points") || has("'points"))) return true;
  }
  return false;
}

}  // namespace

bool PolygonPackage::has_testlib() const {
  return std::ranges::any_of(include_folders,
                             [](const fs::path& folder) { return is_file(folder / "testlib.h"); });
}

bool PolygonPackage::has_source(pugi::xml_node owner) const {
  return is_file(problem.folder / owner.child("source").attribute("path").value());
}

problem::ProgramFile PolygonPackage::program(pugi::xml_node owner) const {
  const pugi::xml_node source = xml.child(owner, "source");
  const std::string_view relative = source.attribute("path").value();
  problem::ProgramFile program{.path = xml.path(source, relative),
                               .include_folders = include_folders};
  if (!is_file(program.path)) xml.fail(source, fmt::format("names {}, which is missing", relative));
  auto [known, is_new] = contained.try_emplace(program.path);
  if (is_new) known->second = self_contained(problem, program.path);
  program.path = known->second;
  follow_source_type(program, source.attribute("type").value());
  return program;
}

fs::path PolygonPackage::numbered_file(pugi::xml_node testset, const char* pattern,
                                       std::size_t number) const {
  const pugi::xml_node node = xml.child(testset, pattern);
  const std::string_view text = node.child_value();
  const std::size_t start = text.find('%');
  const std::size_t end = text.find_first_not_of("0123456789", start + 1);
  if (start == std::string_view::npos || end > start + 3 || end >= text.size() ||
      text[end] != 'd') {
    xml.fail(node, "must have %d or a form such as %02d for the test's number");
  }
  const int width = end == start + 1 ? 1 : std::max(1, text[end - 1] - '0');
  return xml.path(
      node, fmt::format("{}{:0{}}{}", text.substr(0, start), number, width, text.substr(end + 1)));
}

bool is_polygon(const Listing& folder) { return is_file(in_any_case(folder, "problem.xml")); }

void read_polygon(problem::Problem& problem, const Listing& folder) {
  const XmlFile xml(in_any_case(folder, "problem.xml"));
  const pugi::xml_node judging = xml.child(xml.root(), "judging");
  if (judging.attribute("run-count").as_int(1) != 1) {
    xml.fail(judging, "has a run-count other than 1, which is not supported");
  }
  PolygonPackage package{problem, xml};
  package.points_are_percent = judging.attribute("treat-points-from-checker-as-percent").as_bool();
  read_polygon_description(problem, xml);
  read_polygon_resources(package);

  const pugi::xml_node testset = judged_testset(problem, xml, judging);
  const pugi::xml_node time = xml.child(testset, "time-limit");
  const pugi::xml_node memory = xml.child(testset, "memory-limit");
  problem.time_limit =
      base::from_seconds(xml.number(time, time.child_value(), 1, kLongestSeconds * 1000) / 1000);
  problem.memory_bytes = static_cast<std::uint64_t>(
      xml.number(memory, memory.child_value(), base::kMiB, kLargestMebibytes * base::kMiB));
  problem.allowances = false;
  problem.time_margin_above = 2;
  problem.reads = polygon_stream_file(xml, judging, "input-file");
  problem.writes = polygon_stream_file(xml, judging, "output-file");
  problem.new_cases = problem::NewCases{};
  package.referee_scores = has_scoring_referee(package, xml.root().child("assets"));
  problem.scores_may_exceed_points = package.referee_scores && !package.points_are_percent;
  read_polygon_tests(package, testset);
  read_polygon_assets(package, xml.root().child("assets"));
}

}  // namespace judge::formats
