// Finds where a JVM program starts. Compiled classes, unlike sources, leave no room for doubt.
#include <algorithm>
#include <tuple>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/dialect/jvm/jvm.h"

namespace judge::dialect {
namespace {

namespace fs = std::filesystem;

constexpr std::uint32_t kPublic = 0x1;
constexpr std::uint32_t kStatic = 0x8;

// Reads the layout of chapter 4 of the JVM specification. Past the end, all is zero or empty.
class ClassReader {
 public:
  explicit ClassReader(std::string_view bytes) : rest_(bytes) {}

  std::optional<MainClass> read() {
    if (number(4) != 0xCAFEBABE) return std::nullopt;
    take(4);  // Its version.
    read_constants();
    MainClass found{.is_public = (number(2) & kPublic) != 0};
    found.name = base::replace_all(constant(ClassReader(constant(number(2))).number(2)), "/", ".");
    take(2);              // Its superclass.
    take(2 * number(2));  // Its interfaces.
    for (std::uint32_t fields = number(2); fields > 0 && !rest_.empty(); --fields) read_member();
    bool has_main = false;
    for (std::uint32_t methods = number(2); methods > 0 && !rest_.empty(); --methods) {
      const Member method = read_member();
      if (method.name != "main") continue;
      const bool takes_strings = method.type == "([Ljava/lang/String;)V";
      // Since Java 25, `main` needs neither its parameter nor its modifiers.
      has_main |= takes_strings || method.type == "()V";
      found.is_usual |= takes_strings && (~method.access & (kPublic | kStatic)) == 0;
    }
    for (std::uint32_t attributes = number(2); attributes > 0 && !rest_.empty(); --attributes) {
      const bool names_source = constant(number(2)) == "SourceFile";
      ClassReader value(take(number(4)));
      if (names_source) found.file_name = constant(value.number(2));
    }
    if (!has_main || found.name.empty()) return std::nullopt;
    return found;
  }

 private:
  struct Member {
    std::uint32_t access;
    std::string_view name;
    std::string_view type;
  };

  std::string_view take(std::size_t count) {
    const std::string_view bytes = rest_.substr(0, count);
    rest_.remove_prefix(bytes.size());
    return bytes;
  }

  std::uint32_t number(std::size_t size) {
    std::uint32_t value = 0;
    for (const char byte : take(size)) value = value << 8U | static_cast<unsigned char>(byte);
    return value;
  }

  [[nodiscard]] std::string_view constant(std::uint32_t index) const {
    return index < constants_.size() ? constants_[index] : "";
  }

  void read_constants() {
    // The size of a constant by its tag. Text, tag 1, gives its own.
    constexpr std::string_view kSizes = "000448822444400324422";
    constants_.resize(number(2));
    for (std::size_t index = 1; index < constants_.size() && !rest_.empty(); ++index) {
      const std::uint32_t tag = number(1);
      const auto size = static_cast<std::size_t>(tag < kSizes.size() ? kSizes[tag] - '0' : 0);
      constants_[index] = take(tag == 1 ? number(2) : size);
      if (size == 8) ++index;  // A long or a double takes two places.
    }
  }

  Member read_member() {
    const Member member{number(2), constant(number(2)), constant(number(2))};
    for (std::uint32_t attributes = number(2); attributes > 0 && !rest_.empty(); --attributes) {
      take(2);
      take(number(4));
    }
    return member;
  }

  std::string_view rest_;
  std::vector<std::string_view> constants_;
};

}  // namespace

std::optional<MainClass> read_main_class(std::string_view class_file) {
  return ClassReader(class_file).read();
}

std::string find_main_class(const fs::path& folder, const std::string& file_name) {
  std::vector<MainClass> classes;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".class" || !entry.is_regular_file()) continue;
    if (auto found = read_main_class(base::read_file(entry.path()))) classes.push_back(*found);
  }
  if (classes.empty()) return "";
  const std::string stem = base::to_lower(fs::path(file_name).stem().native());
  const auto rank = [&](const MainClass& candidate) {
    const std::string simple = base::to_lower(base::split(candidate.name, '.').back());
    return std::tuple(!candidate.is_usual, candidate.file_name != file_name, simple != "main",
                      simple != stem && simple != stem + "kt", !candidate.is_public,
                      std::ranges::count(simple, '$'), candidate.name);
  };
  return std::ranges::min(classes, {}, rank).name;
}

}  // namespace judge::dialect
