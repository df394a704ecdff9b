#include "judge/exec/view.h"

#include <algorithm>
#include <array>
#include <set>

namespace judge::exec {
namespace {

namespace fs = std::filesystem;

// Not all of /usr: problems and their answers are often kept in /usr/share or /usr/src.
constexpr std::array kSystemPaths{"/bin",
                                  "/lib",
                                  "/lib64",
                                  "/usr/bin",
                                  "/usr/lib",
                                  "/usr/lib64",
                                  "/usr/libexec",
                                  "/etc/ld.so.cache",
                                  "/etc/alternatives",
                                  "/etc/localtime",
                                  "/etc/timezone",
                                  "/etc/os-release",
                                  "/etc/mime.types",
                                  "/etc/protocols",
                                  "/etc/services",
                                  "/usr/share/zoneinfo",
                                  "/usr/share/locale",
                                  "/usr/share/dict",
                                  "/dev/null",
                                  "/dev/zero",
                                  "/dev/full",
                                  "/dev/random",
                                  "/dev/urandom"};

// Like canonical(), but records each link on the way. Nothing if the path does not exist.
std::optional<fs::path> follow(const fs::path& path, View& view, int links_left = 40) {
  fs::path reached = "/";
  for (const fs::path& part : path.relative_path()) {
    if (part.empty() || part == ".") continue;
    const fs::path next = part == ".." ? reached.parent_path() : reached / part;
    std::error_code error;
    const fs::path target = fs::read_symlink(next, error);
    if (error == std::errc::invalid_argument) {  // It exists, and is no link.
      reached = next;
      continue;
    }
    if (error || links_left == 0) return std::nullopt;
    const std::optional<fs::path> real = follow(reached / target, view, links_left - 1);
    if (!real) return std::nullopt;
    view.links[next] = target;
    reached = *real;
  }
  return reached;
}

bool is_covered(const fs::path& path, const std::vector<fs::path>& folders) {
  return std::ranges::any_of(folders, [&](const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
           folder.end();
  });
}

}  // namespace

View view_for(const Policy& policy) {
  View view;
  std::set<fs::path> real_paths;
  const auto add = [&](const fs::path& path) {
    if (path == "/proc") return;  // Each level shows it in its own way.
    if (std::optional<fs::path> real = follow(fs::absolute(path), view)) real_paths.insert(*real);
  };
  std::ranges::for_each(kSystemPaths, add);
  std::ranges::for_each(policy.readable, add);
  for (const fs::path& path : real_paths) {
    if (!is_covered(path, view.readable)) view.readable.push_back(path);
  }
  std::erase_if(view.links,
                [&](const auto& link) { return is_covered(link.first, view.readable); });
  view.links.insert({{"/dev/fd", "/proc/self/fd"},
                     {"/dev/stdin", "/proc/self/fd/0"},
                     {"/dev/stdout", "/proc/self/fd/1"},
                     {"/dev/stderr", "/proc/self/fd/2"}});
  const auto is_in_var_tmp = [](const fs::path& path) {
    return is_covered(path, {"/var/tmp"}) || is_covered("/var/tmp", {path});
  };
  if (std::ranges::none_of(view.readable, is_in_var_tmp) &&
      std::ranges::none_of(view.links,
                           [&](const auto& link) { return is_in_var_tmp(link.first); })) {
    view.links["/var/tmp"] = "/tmp";
  }
  return view;
}

}  // namespace judge::exec
