// Lists a folder, and tells from names alone what its entries are likely to be.
#pragma once

#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

#include "judge/grading/find.h"
#include "judge/grading/names.h"

namespace judge::grading {

struct Item {
  std::string name;
  bool is_folder = false;  // Or a link to one.

  [[nodiscard]] std::string stem() const;
  [[nodiscard]] bool is_hidden() const;
};

// In natural order.
[[nodiscard]] std::vector<Item> items_in(const std::filesystem::path& folder,
                                         std::error_code& error);
// Without the hidden ones. A folder that cannot be read has none.
[[nodiscard]] std::vector<Item> shown_items_in(const std::filesystem::path& folder);

// What is known of the folder in which an item lies.
struct Surroundings {
  Match match;                      // What its path speaks of.
  bool is_problems_folder = false;  // Its own name is just a problem's.
  bool has_people = false;          // At least half of its folders name no problem.
};

class Looks {
 public:
  Looks(const SubmissionSearch& search, const ProblemNames& names)
      : search_(search), names_(names) {}

  [[nodiscard]] bool is_source(const std::filesystem::path& file) const;
  // src/, main.c or hw3.c: work under a name that is no person's.
  [[nodiscard]] bool is_project_part(const Item& item) const;
  // How much of the work in a folder is that, from 0 to 1.
  [[nodiscard]] double project_share(const std::filesystem::path& folder) const;
  // Whether a name that is a problem's, such as Max, is a person's here.
  [[nodiscard]] bool is_namesake(const std::filesystem::path& folder, const Item& item,
                                 const Surroundings& around) const;

 private:
  [[nodiscard]] bool may_hold_work(const Item& item) const;

  const SubmissionSearch& search_;
  const ProblemNames& names_;
};

}  // namespace judge::grading
