#include "judge/formats/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>
#include <fcntl.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "judge/base/convert.h"
#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/package.h"

namespace judge::formats {
namespace {

// libarchive brings libxml2 and ICU with it, which would add milliseconds to every command.
void* libarchive_symbol(const char* name) {
  static void* const library = ::dlopen("libarchive.so.13", RTLD_LAZY);
  void* symbol = library == nullptr ? nullptr : ::dlsym(library, name);
  if (symbol != nullptr) return symbol;
  throw base::UserError("reading a zip needs libarchive; install libarchive13, or unzip the file");
}
#define LIBARCHIVE(function) reinterpret_cast<decltype(&::function)>(libarchive_symbol(#function))

struct ZipEntry {
  fs::path name;
  std::uint64_t size = 0;
  mode_t mode = 0;
  std::string link_target;
  bool name_is_utf8 = true;
  bool is_junk = false;
};

// Windows allows 255 characters in a name, and Linux only 255 bytes.
fs::path with_short_names(const fs::path& path) {
  fs::path shortened;
  for (const fs::path& part : path) {
    const std::string& name = part.native();
    shortened /= name.size() <= 255
                     ? name
                     : name.substr(0, base::character_start(name, 200)) +
                           name.substr(base::character_start(name, name.size() - 50));
  }
  return shortened;
}

class ZipReader {
 public:
  ZipReader(fs::path zip, const ZipNames& names)
      : zip_(std::move(zip)),
        names_(names),
        archive_(LIBARCHIVE(archive_read_new)(), LIBARCHIVE(archive_read_free)) {
    // The seekable reader trusts the directory at the end, so a zip that was cut short is refused.
    // Other filters than these may start a program.
    for (const auto support :
         {LIBARCHIVE(archive_read_support_format_zip_seekable),
          LIBARCHIVE(archive_read_support_format_7zip), LIBARCHIVE(archive_read_support_format_rar),
          LIBARCHIVE(archive_read_support_format_rar5), LIBARCHIVE(archive_read_support_format_tar),
          LIBARCHIVE(archive_read_support_filter_gzip),
          LIBARCHIVE(archive_read_support_filter_bzip2),
          LIBARCHIVE(archive_read_support_filter_xz)}) {
      support(archive_.get());
    }
    const auto open = LIBARCHIVE(archive_read_open_filename);
    if (open(archive_.get(), zip_.c_str(), buffer_.size()) != ARCHIVE_OK) refuse_as_damaged();
  }

  std::optional<ZipEntry> next() {
    archive_entry* entry = nullptr;
    const int status = LIBARCHIVE(archive_read_next_header)(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) return std::nullopt;
    const char* name = status < ARCHIVE_WARN ? nullptr : LIBARCHIVE(archive_entry_pathname)(entry);
    if (name == nullptr) refuse_as_damaged();
    if (LIBARCHIVE(archive_entry_is_encrypted)(entry) != 0) {
      refuse("this archive has a password; unpack it yourself");
    }
    const char* target = LIBARCHIVE(archive_entry_symlink)(entry);
    auto [text, is_utf8] = base::as_utf8(name, names_.encoding);
    // PowerShell separates folders as Windows does.
    if (is_utf8 && text.find('/') == std::string::npos) std::ranges::replace(text, '\\', '/');
    ZipEntry next{with_short_names(text),
                  static_cast<std::uint64_t>(LIBARCHIVE(archive_entry_size)(entry)),
                  text.ends_with('/') ? mode_t{S_IFDIR} : LIBARCHIVE(archive_entry_mode)(entry),
                  target == nullptr ? "" : target, is_utf8};
    next.is_junk = text.starts_with("__MACOSX") || (names_.is_junk && names_.is_junk(next.name));
    if (!next.is_junk && LIBARCHIVE(archive_entry_hardlink)(entry) != nullptr) {
      refuse(next, "is a hard link");
    }
    return next;
  }

  // In other archives, to pass over an entry is to decompress it.
  [[nodiscard]] bool skips_for_free() const {
    return LIBARCHIVE(archive_format)(archive_.get()) == ARCHIVE_FORMAT_ZIP;
  }

  void copy_data(const ZipEntry& entry, int descriptor) {
    const std::string name = entry.name.string() + " under $TMPDIR";
    const auto read = LIBARCHIVE(archive_read_data);
    for (std::uint64_t written = 0;;) {
      const la_ssize_t count = read(archive_.get(), buffer_.data(), buffer_.size());
      if (count == 0) return;
      if (count < 0) refuse_as_damaged();
      written += static_cast<std::uint64_t>(count);
      if (written > entry.size) refuse(entry, "is larger than the zip says");
      base::write_all(descriptor, {buffer_.data(), static_cast<std::size_t>(count)}, name);
    }
  }

  [[noreturn]] void refuse(const std::string& message) const {
    throw base::UserError(message, {zip_});
  }
  [[noreturn]] void refuse(const ZipEntry& entry, std::string_view complaint) const {
    refuse(fmt::format("the entry '{}' {}; zip it again", entry.name.string(), complaint));
  }

 private:
  [[noreturn]] void refuse_as_damaged() const {
    const char* reason = LIBARCHIVE(archive_error_string)(archive_.get());
    refuse(fmt::format("this is not a readable zip ({}); download or zip it again",
                       reason == nullptr ? "it is damaged" : reason));
  }

  // libarchive converts names to the thread's locale, and in the "C" locale drops Hangul ones.
  base::Utf8Scope locale_;
  fs::path zip_;
  const ZipNames& names_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::vector<char> buffer_ = std::vector<char>(64 * base::kKiB);
};
#undef LIBARCHIVE

Unpacked check_zip_listing(const fs::path& zip, const ZipLimits& limits, const ZipNames& naming) {
  ZipReader reader(zip, naming);
  Unpacked total;
  auto& [bytes, entries, names_are_utf8] = total;
  std::set<fs::path> names;  // Folders count too, even where they have no entry.
  while (const std::optional<ZipEntry> entry = reader.next()) {
    if (entry->is_junk && reader.skips_for_free()) continue;
    names_are_utf8 = names_are_utf8 && entry->name_is_utf8;
    const fs::path& name = entry->name;
    if (name.is_absolute() || std::find(name.begin(), name.end(), "..") != name.end()) {
      reader.refuse(*entry, "leads outside the zip's folder");
    }
    if (std::cmp_greater(std::distance(name.begin(), name.end()), limits.depth)) {
      reader.refuse(*entry, fmt::format("is more than {} folders deep", limits.depth));
    }
    for (fs::path above = name.parent_path(); !above.empty() && names.insert(above).second;) {
      above = above.parent_path();
    }
    if (++entries > limits.entries || names.size() > limits.entries) {
      reader.refuse(fmt::format("this zip has more than the limit of {} files; unzip it yourself",
                                base::format_count(limits.entries)));
    }
    if (entry->size > limits.bytes - bytes) {
      reader.refuse(fmt::format("this zip unpacks to more than the limit of {}; unzip it yourself",
                                base::format_bytes(limits.bytes)));
    }
    bytes += entry->size;
  }
  return total;
}

}  // namespace

bool is_zip_name(const fs::path& path) {
  return extension_of(path) == ".zip" || extension_of(path) == ".kpp";
}

bool is_archive_name(const fs::path& path) {
  constexpr std::array kExtensions{".zip", ".7z", ".rar", ".tar", ".tgz"};
  return std::ranges::count(kExtensions, extension_of(path)) > 0 ||
         extension_of(path.stem()) == ".tar";
}

std::string archive_stem(const fs::path& path) {
  return extension_of(path.stem()) == ".tar" ? path.stem().stem() : path.stem();
}

Unpacked unpack_zip(const fs::path& zip, const fs::path& folder, const ZipLimits& limits,
                    const ZipNames& names) {
  const Unpacked total = check_zip_listing(zip, limits, names);
  ZipReader reader(zip, names);
  const auto refuse_entry = [&](const ZipEntry& entry, const std::string& reason) {
    reader.refuse(entry, fmt::format("cannot be unpacked ({})", reason));
  };
  std::vector<ZipEntry> links;
  while (const std::optional<ZipEntry> entry = reader.next()) {
    if (entry->is_junk) continue;
    const fs::path path = folder / entry->name;
    std::error_code error;
    fs::create_directories(S_ISDIR(entry->mode) ? path : path.parent_path(), error);
    if (error) refuse_entry(*entry, error.message());
    if (S_ISLNK(entry->mode)) links.push_back(*entry);
    if (S_ISLNK(entry->mode) || S_ISDIR(entry->mode)) continue;
    const mode_t mode = (entry->mode & S_IXUSR) != 0 ? 0755 : 0644;
    const base::Fd file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!file) refuse_entry(*entry, std::strerror(errno));
    reader.copy_data(*entry, file.get());
  }
  // Links come last, when every folder exists, so that nothing is written through one.
  for (const ZipEntry& link : links) {
    std::error_code error;
    fs::create_symlink(link.link_target, folder / link.name, error);
    if (error) refuse_entry(link, error.message());
  }
  return total;
}

}  // namespace judge::formats
