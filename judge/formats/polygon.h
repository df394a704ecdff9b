// What the parts of the Polygon package reader share.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "judge/formats/package.h"
#include "judge/formats/xml.h"

namespace judge::formats {

struct PolygonPackage {
  problem::Problem& problem;
  const XmlFile& xml;
  std::vector<fs::path> include_folders;
  bool points_are_percent = false;
  std::vector<std::string> group_of_case;          // "" for a case in no group.
  bool referee_scores = false;                     // The checker or the interactor gives points.
  mutable std::map<fs::path, fs::path> contained;  // Many tests name one generator.

  [[nodiscard]] bool has_testlib() const;
  [[nodiscard]] bool has_source(pugi::xml_node owner) const;
  // The program that `owner`'s <source> names. Throws UserError if the file is missing.
  [[nodiscard]] problem::ProgramFile program(pugi::xml_node owner) const;
  // The file that a pattern such as "tests/%02d" names for the test with this number.
  [[nodiscard]] fs::path numbered_file(pugi::xml_node testset, const char* pattern,
                                       std::size_t number) const;
};

// polygon_tests.cpp: the cases, with their groups and points.
void read_polygon_tests(PolygonPackage& package, pugi::xml_node testset);

// polygon_assets.cpp: the checker, the interactor, the validators and the solutions.
void read_polygon_assets(PolygonPackage& package, pugi::xml_node assets);

}  // namespace judge::formats
