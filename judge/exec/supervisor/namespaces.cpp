// The `full` level's view of the system: a read-only root that holds only what was listed.
#include <fcntl.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <cstdio>

#include "judge/base/fd.h"
#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {
namespace {

// Any id but 0, which would regain its capabilities in exec().
constexpr unsigned kInnerId = 1000;

// The new root is built over this folder, which every system has and no readable path is under.
constexpr const char* kStage = "/sys";

void write_setting(const char* file, const char* text) {
  const base::Fd setting(::open(file, O_WRONLY | O_CLOEXEC));
  require(setting && ::write(setting.get(), text, std::strlen(text)) >= 0, "write ", file);
}

void write_id_map(const char* file, unsigned outer_id) {
  std::array<char, 64> line;
  std::snprintf(line.data(), line.size(), "%u %u 1", kInnerId, outer_id);
  write_setting(file, line.data());
}

// Makes the folders above an absolute path inside the new root, and returns its relative form.
const char* prepare_place(char* path) {
  for (char* slash = path; (slash = std::strchr(slash + 1, '/')) != nullptr;) {
    *slash = '\0';
    ::mkdir(path + 1, 0755);
    *slash = '/';
  }
  return path + 1;
}

void make_mount_point(const char* place, const struct stat& mounted) {
  if (S_ISDIR(mounted.st_mode)) {
    ::mkdir(place, 0755);
  } else {
    ::mknod(place, S_IFREG | 0444, 0);
  }
}

void show(char* path) {
  struct stat status {};
  require(::stat(path, &status) == 0, "reach ", path);
  const char* place = prepare_place(path);
  make_mount_point(place, status);
  require(::mount(path, place, nullptr, MS_BIND | MS_REC, nullptr) == 0, "mount ", path);
}

// This covers /proc too, where root could write kernel settings even without capabilities.
void make_everything_read_only() {
  // As in <linux/mount.h>, which clashes with <sys/mount.h> in some C libraries.
  constexpr long kMountSetattr = 442;
  constexpr std::uint64_t kReadOnlyAndNoSetuid = 0x1 | 0x2;
  const std::array<std::uint64_t, 4> attributes{kReadOnlyAndNoSetuid, 0, 0, 0};
  require(::syscall(kMountSetattr, AT_FDCWD, ".", AT_RECURSIVE, attributes.data(),
                    sizeof attributes) == 0,
          "make mounts read-only");
}

// Mounts an empty file system on a folder of the new root. What is shown in that folder, such as a
// cache kept in /tmp, is mounted again on top.
void mount_own_folder(const State& state, const char* path) {
  constexpr long kOpenTree = 428, kMoveMount = 429, kClone = 1, kFromDescriptor = 4;
  const auto covers = [&](const char* shown) { return is_within(path, shown); };
  const base::Fd below = open_subfolder(AT_FDCWD, path + 1);
  if (!below || std::ranges::any_of(state.readable, covers)) return;
  const Path options("mode=700,nr_inodes=32768,size=",
                     static_cast<long>(state.setup.scratch_bytes));
  require(::mount("own", path + 1, "tmpfs", MS_NOSUID | MS_NODEV, options.c_str()) == 0, "mount ",
          path);
  for_each_entry(below.get(), [&](const char* name) {
    const base::Fd tree(static_cast<int>(
        ::syscall(kOpenTree, below.get(), name, kClone | AT_RECURSIVE | AT_SYMLINK_NOFOLLOW)));
    const Path place(path + 1, "/", name);
    make_mount_point(place.c_str(), status_of(tree.get()));
    require(::syscall(kMoveMount, tree.get(), "", AT_FDCWD, place.c_str(), kFromDescriptor) == 0,
            "mount a folder in ", path);
    return true;
  });
}

}  // namespace

void map_user(uid_t user, gid_t group) {
  write_setting("/proc/self/setgroups", "deny");
  write_id_map("/proc/self/uid_map", user);
  write_id_map("/proc/self/gid_map", group);
}

void enter_private_root(const State& state) {
  require(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0, "make mounts private");
  require(::mount("root", kStage, "tmpfs", MS_NOSUID, "mode=755") == 0 && ::chdir(kStage) == 0,
          "mount a new root");
  // Before anything real is mounted, which these would be written into.
  for (const char* folder : {"etc", "dev", "proc"}) ::mkdir(folder, 0755);
  for (const OwnFolder& folder : kOwnFolders) ::mkdir(folder.seen + 1, 0755);
  write_accounts("etc", kScratch.seen);
  for (char* path : state.readable) show(path);
  for (std::size_t i = 0; i < state.links.size(); i += 2) {
    ::rmdir(state.links[i] + 1);  // The machine's /tmp may be a link.
    require(::symlink(state.links[i + 1], prepare_place(state.links[i])) == 0, "link ",
            state.links[i]);
  }
  require(::mount("proc", "proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr) == 0,
          "mount /proc");
  make_everything_read_only();
  for (const OwnFolder& folder : kOwnFolders) mount_own_folder(state, folder.seen);
  require(::syscall(SYS_pivot_root, ".", ".") == 0 && ::umount2(".", MNT_DETACH) == 0,
          "change the root");
  require(::sethostname("judge", 5) == 0, "set the host name");
}

}  // namespace judge::exec::supervisor
