#include "judge/lang/headers.h"

#include <unistd.h>

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/lang/encoding.h"

namespace judge::lang {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxHeaders = 2000;
constexpr std::size_t kMaxNamesTried = 100 * kMaxHeaders;
constexpr std::uint64_t kMaxHeaderBytes = 64 * base::kMiB;
constexpr std::size_t kMaxNameLength = 255;

bool is_header(const fs::path& real_path) {
  static const std::set<std::string> kExtensions = {".h",   ".hpp", ".hh",  ".hxx", ".h++",
                                                    ".inc", ".inl", ".ipp", ".tcc", ".tpp"};
  if (real_path.has_extension()) {
    return kExtensions.contains(base::to_lower(real_path.extension().native()));
  }
  // <atcoder/all> has no extension, and neither have some packages' cases.
  const std::string start = base::Bytes::open(real_path).substr(0, 256);
  const std::string_view text = base::trim(base::without_bom(start));
  return text.starts_with("#include") || text.starts_with("#pragma") ||
         text.starts_with("#ifndef") || text.starts_with("// ") || text.starts_with("/*");
}

class HeaderSearch {
 public:
  HeaderSearch(Stage& stage, const Source& source, const std::vector<fs::path>& include_folders)
      : stage_(stage), source_(source) {
    const fs::path root = stage.root.empty() ? "." : stage.root;
    // A root that does not hold the source still confines what it may include.
    const bool rooted = source.header_root && !fs::is_directory(source.path);
    places_.push_back(
        {std::string(kSourceFolder), stage.root, rooted ? *source.header_root : root});
    for (const fs::path& folder : include_folders) {
      stage.includes.push_back(fmt::format("judge-include-{}", places_.size()));
      places_.push_back({stage.includes.back(), folder, folder});
    }
    for (const StagedFile& file : stage.files) tried_.insert(file.name);
  }

  void run() {
    // The list grows as it is read.
    for (std::size_t next = 0; next < stage_.files.size(); ++next) {  // NOLINT(*-loop-convert)
      const fs::path beside = fs::path(stage_.files[next].name).parent_path();
      for (const std::string& name : included_names(stage_.files[next].text)) {
        if (name.starts_with('/') || name.find('\0') != std::string::npos) continue;
        offer(place_of(beside), beside / name);
        for (std::size_t index = 1; index < places_.size(); ++index) {
          offer(places_[index], fs::path(places_[index].staged) / name);
        }
      }
    }
  }

 private:
  struct Place {
    std::string staged;
    fs::path folder;
    fs::path boundary;
  };

  [[nodiscard]] const Place& place_of(const fs::path& staged) const {
    return *std::ranges::find(places_, staged.begin()->string(), &Place::staged);
  }

  void offer(const Place& place, const fs::path& wanted) {
    const fs::path name = wanted.lexically_normal();
    if (!tried_.insert(name).second) return;
    check_limits();
    const fs::path relative = wanted.lexically_relative(place.staged).lexically_normal();
    const fs::path file = place.folder / relative;
    std::error_code error;
    if (!fs::is_regular_file(file, error)) return;
    if (*name.begin() != place.staged || place.boundary.empty() ||
        !base::is_inside(file, place.boundary)) {
      withhold(relative, "it lies outside the solution's folder; --include DIR offers another");
    } else if (::access(file.c_str(), R_OK) != 0 || !is_header(fs::canonical(file))) {
      withhold(relative, "only header files, such as .h and .hpp, can be included");
    } else {
      add(name, file, &place == &places_.front() ? source_.encoding : "");
    }
  }

  void withhold(const fs::path& name, std::string_view reason) {
    stage_.withheld.push_back(
        fmt::format("{} is hidden from the compiler: {}", name.string(), reason));
  }

  void add(const fs::path& name, const fs::path& file, const std::string& encoding) {
    stage_.files.push_back({name, read_source(file, encoding), file});
    bytes_ += stage_.files.back().text.size();
    check_limits();
  }

  void check_limits() const {
    if (stage_.files.size() <= kMaxHeaders && bytes_ <= kMaxHeaderBytes &&
        tried_.size() <= kMaxNamesTried)
      return;
    throw base::UserError(
        fmt::format("its local headers pass the limit of {} or {}",
                    base::plural(kMaxHeaders, "file"), base::format_bytes(kMaxHeaderBytes)),
        {source_.path});
  }

  Stage& stage_;
  const Source& source_;
  std::vector<Place> places_;  // The source's own comes first.
  std::set<std::string> tried_;
  std::uint64_t bytes_ = 0;
};

void add_quoted_names(std::string_view line, Words& names) {
  for (std::size_t open = line.find_first_of("\"<"); open != std::string_view::npos;
       open = line.find_first_of("\"<", open + 1)) {
    const std::string_view rest = line.substr(open + 1, kMaxNameLength + 1);
    const std::size_t length = rest.find(line[open] == '<' ? '>' : '"');
    if (length == std::string_view::npos) continue;
    if (length > 0) names.emplace_back(rest.substr(0, length));
    open += length + 1;
  }
}

}  // namespace

Words included_names(std::string_view text) {
  Words names;
  bool continued = false;
  for (const std::string_view line : base::split_lines(text)) {
    const std::size_t start = continued ? 0 : line.find('#');
    if (start != std::string_view::npos) add_quoted_names(line.substr(start), names);
    continued = start != std::string_view::npos && line.ends_with('\\');
  }
  return names;
}

std::vector<fs::path> with_possible_headers(const fs::path& source,
                                            const std::vector<fs::path>& include_folders) {
  constexpr std::size_t kMostPaths = 5000;
  std::vector<fs::path> paths{source};
  std::set<fs::path> seen{source};
  for (std::size_t next = 0; next < paths.size() && paths.size() < kMostPaths; ++next) {
    std::vector<fs::path> folders = include_folders;
    folders.push_back(paths[next].parent_path());
    std::error_code error;
    if (fs::file_size(paths[next], error) > 4 * base::kMiB ||
        ::access(paths[next].c_str(), R_OK) != 0)
      continue;
    for (const std::string& name : included_names(base::read_file(paths[next]))) {
      for (const fs::path& folder : folders) {
        fs::path header = (folder / name).lexically_normal();
        if (seen.insert(header).second) paths.push_back(std::move(header));
      }
    }
  }
  return paths;
}

void stage_headers(Stage& stage, const Source& source,
                   const std::vector<fs::path>& include_folders) {
  HeaderSearch(stage, source, include_folders).run();
}

}  // namespace judge::lang
