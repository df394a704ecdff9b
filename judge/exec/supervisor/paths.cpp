// The `basic` level's view of the system. It shows what the `full` level's root does, but by
// walking each path for the program: Landlock guards only the contents of a file.
#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {
namespace {

constexpr int kMostLinks = 40;
constexpr std::array<std::string_view, 9> kMachineFacts{
    "cpuinfo", "filesystems", "loadavg", "meminfo", "mounts", "stat", "sys", "uptime", "version"};
constexpr std::array kReplaced{kTemporary, kSharedMemory, OwnFolder{"/etc/passwd", "/passwd"},
                               OwnFolder{"/etc/group", "/group"}};

std::string_view after(std::string_view path, std::string_view start) {
  path.remove_prefix(start.size());
  return path;
}

// Of the processes, only the program's own are there.
Visibility visibility_in_proc(const Run& run, pid_t thread, std::string_view rest, Path& target) {
  std::string_view name = take_piece(rest, "/");
  if (name.empty()) return Visibility::kOnTheWay;
  const pid_t self = run.state.setup.starts_processes ? thread : run.child.pid;
  if (name == "self") target.assign(self);
  if (name == "thread-self") target.assign(self, "/task/", thread);
  if (!target.view().empty() || std::ranges::count(kMachineFacts, name) > 0)
    return Visibility::kShown;
  const auto process = static_cast<pid_t>(take_number(name));
  if (process <= 0 || ::getpgid(process) != run.child.pid) return Visibility::kHidden;
  name = take_piece(rest, "/");
  if (name == "task") {
    take_piece(rest, "/");
    name = take_piece(rest, "/");
  }
  if (name == "net") return Visibility::kHidden;
  return name == "fd" && !rest.empty() ? Visibility::kDescriptor : Visibility::kShown;
}

// Goes by the text of `place.seen` alone. `target` is set for a link that is known without asking.
Visibility find_visibility(const Run& run, pid_t thread, ResolvedPath& place, Path& target) {
  const State& state = run.state;
  const std::string_view seen = place.seen;
  place.real.assign(seen.empty() ? "/" : seen);
  target.assign();
  if (is_within(seen, "/proc"))
    return visibility_in_proc(run, thread, after(seen, "/proc"), target);
  if (is_within(seen, state.home) && seen != state.home) return Visibility::kOwn;
  bool is_on_the_way = is_within(state.home, seen);
  for (const std::string_view path : state.readable) {
    if (is_within(place.real, path)) return Visibility::kShown;
    is_on_the_way |= is_within(path, seen);
  }
  for (std::size_t i = 0; i < state.links.size(); i += 2) {
    if (!is_within(state.links[i], seen)) continue;
    is_on_the_way = true;
    if (seen != state.links[i]) continue;
    target.assign(state.links[i + 1]);
    return Visibility::kShown;
  }
  for (const OwnFolder& replaced : kReplaced) {
    if (seen == replaced.seen || (is_within(seen, replaced.seen) && !is_on_the_way)) {
      place.real.assign(state.home, replaced.name, after(seen, replaced.seen));
      place.is_literal &= seen == kTemporary.seen;
      return Visibility::kOwn;
    }
    is_on_the_way |= is_within(replaced.seen, seen);
  }
  return is_on_the_way ? Visibility::kOnTheWay : Visibility::kHidden;
}

int start_from(const Run& run, pid_t thread, int folder, ResolvedPath& place) {
  if (folder == AT_FDCWD && !run.state.setup.starts_processes) {
    place.seen.assign(run.working_folder);
    place.is_literal = place.seen.view() == run.state.scratch_path;
    return 0;
  }
  if (folder == AT_FDCWD) {
    place.real.assign("/proc/", thread, "/cwd");
  } else {
    place.real.assign("/proc/", thread, "/fd/", folder);
  }
  if (!place.seen.read_link(place.real.c_str())) return EBADF;
  if (!place.seen.view().starts_with('/')) return ENOTDIR;
  if (place.seen.view() == "/") place.seen.assign();
  return 0;
}

}  // namespace

bool link_target(const Run& run, pid_t thread, ResolvedPath& place, Path& target) {
  find_visibility(run, thread, place, target);
  return !target.view().empty() || target.read_link(place.real.c_str());
}

int resolve(const Run& run, pid_t thread, int folder, std::string_view path, bool follows_last_link,
            ResolvedPath& place) {
  if (path.empty()) return ENOENT;
  if (!path.starts_with('/')) {
    if (const int error = start_from(run, thread, folder, place)) return error;
  }
  Path pending, target;
  for (int links = 0;;) {
    const std::string_view part = take_piece(path, "/");
    const std::size_t parent_size = place.seen.view().size();
    const bool is_name = !part.empty() && part != "." && part != "..";
    if (part == ".." && parent_size > 0) place.seen.keep(place.seen.view().rfind('/'));
    if (is_name) {
      place.seen.append("/");
      place.seen.append(part);
    }
    place.visibility = find_visibility(run, thread, place, target);
    if (place.seen.is_cut() || place.real.is_cut()) return ENAMETOOLONG;
    if (place.visibility == Visibility::kHidden) return ENOENT;
    // A slash after a file's name is an error, which the kernel is to find.
    if (path.empty() && !is_name) place.real.append("/");
    if (path.empty() &&
        (!is_name || !follows_last_link || place.visibility == Visibility::kDescriptor)) {
      return 0;
    }
    const bool is_last = path.find_first_not_of('/') == std::string_view::npos;
    if (is_name && target.view().empty() && place.visibility != Visibility::kOnTheWay &&
        !target.read_link(place.real.c_str()) && errno != EINVAL && !is_last) {
      return errno;
    }
    if (target.view().empty() && path.empty()) return 0;
    if (target.view().empty()) continue;
    if (++links > kMostLinks) return ELOOP;
    place.seen.keep(target.view().starts_with('/') ? 0 : parent_size);
    target.append(path);
    if (target.is_cut()) return ENAMETOOLONG;
    pending.assign(target);
    path = pending;
  }
}

}  // namespace judge::exec::supervisor
