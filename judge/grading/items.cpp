#include "judge/grading/items.h"

#include <algorithm>
#include <array>

#include "judge/base/text.h"
#include "judge/formats/zip.h"
#include "judge/grading/clutter.h"
#include "judge/toolchain/builder.h"

namespace judge::grading {

namespace fs = std::filesystem;

std::string Item::stem() const {
  if (is_folder) return name;
  return formats::is_archive_name(name) ? formats::archive_stem(name)
                                        : fs::path(name).stem().native();
}

bool Item::is_hidden() const { return is_hidden_name(name); }

std::vector<Item> items_in(const fs::path& folder, std::error_code& error) {
  std::vector<Item> items;
  for (fs::directory_iterator next(folder, error); !error && next != fs::end(next);
       next.increment(error)) {
    std::error_code ignored;
    items.push_back({next->path().filename(), next->is_directory(ignored)});
  }
  std::ranges::sort(items, base::natural_less, &Item::name);
  return items;
}

std::vector<Item> shown_items_in(const fs::path& folder) {
  std::error_code ignored;
  std::vector<Item> items = items_in(folder, ignored);
  std::erase_if(items, [](const Item& item) { return item.is_hidden(); });
  return items;
}

bool Looks::is_source(const fs::path& file) const {
  return toolchain::language_of(file) ||
         (search_.takes_text_files && base::to_lower(file.extension().native()) == ".txt");
}

bool Looks::may_hold_work(const Item& item) const {
  return item.is_folder || is_source(item.name) || formats::is_archive_name(item.name);
}

bool Looks::is_project_part(const Item& item) const {
  if (item.is_folder) return item.name == "src";
  return may_hold_work(item) &&
         (is_project_word(item.stem()) || names_.is_bare_mention(item.stem()));
}

double Looks::project_share(const fs::path& folder) const {
  double parts = 0, all = 0;
  for (const Item& item : shown_items_in(folder)) {
    if (item.name == "src") return 1;
    parts += is_project_part(item) ? 1 : 0;
    all += may_hold_work(item) ? 1 : 0;
  }
  return parts / std::max(all, 1.0);
}

bool Looks::is_namesake(const fs::path& folder, const Item& item,
                        const Surroundings& around) const {
  const std::array name{item.stem()};
  const Match match = names_.match(name);
  const auto has_digits = [&](std::size_t problem) {
    return std::ranges::any_of(search_.problems[problem].id, base::is_digit);
  };
  if (match.problems.empty() || std::ranges::any_of(match.problems, has_digits)) return false;
  if (around.is_problems_folder && around.match.problems != match.problems) return true;
  if (!item.is_folder || !around.has_people) return false;

  std::vector<Item> inner = shown_items_in(folder / item.name);
  std::erase_if(inner, [&](const Item& each) { return !may_hold_work(each); });
  std::size_t mentions = 0;
  for (const Item& each : inner) {
    if (!names_.is_bare_mention(each.stem())) continue;
    if (names_.match(std::array{each.stem()}).problems != match.problems) return true;
    ++mentions;
  }
  if (mentions == inner.size()) return true;
  const bool is_capitalised = item.name[0] != base::to_lower(item.name[0]) &&
                              item.name[0] != search_.problems[*match.problems.begin()].id[0];
  return (search_.outright || around.match.certain) &&
         (project_share(folder / item.name) >= 0.5 || (is_capitalised && inner.size() == 1));
}

}  // namespace judge::grading
