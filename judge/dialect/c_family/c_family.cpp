#include "judge/dialect/c_family/c_family.h"

#include <algorithm>

#include <fmt/format.h>

namespace judge::dialect {
namespace {

// What the standard headers declare and people also name their globals.
constexpr std::string_view kLibraryNames =
    "access advance alarm align any apply arg array async barrier begin beta bind bitset byte "
    "clamp clock close collate complex copy count data dec deque destroy distance div divides dup "
    "empty end ends equal erase exchange exp expected extent fill find fixed floor flush format "
    "function future gamma gcd generate get greater hash hex identity ignore index internal j0 j1 "
    "jn kill latch launch lcm left less link list locale lock log map max merge messages midpoint "
    "min minus modulus move next nice norm numbers oct optional pair partition pause pipe plus "
    "polar pow prev print promise queue raise random rank ranges ratio read real reduce ref remove "
    "replace reverse right rotate round sample search select set shuffle signal size sleep slice "
    "sort span stack sync thread tie time times tuple unique variant views visit write ws y0 y1 yn";

// True if some `#include` has a header for which `wanted` holds.
template <typename Wanted>
bool includes_header(const Outline& source, const Wanted& wanted) {
  return std::ranges::any_of(source.directives, [&](const Token& directive) {
    const std::vector<Token> words = directive_tokens(directive);
    if (words.size() < 2 || words[0] != "include") return false;
    return wanted(std::string_view(words[1].text.begin(), words.back().text.end()));
  });
}

// `long` and `long long` are the same here, so "%lld" prints an int64_t as it should.
bool is_about_equal_types(std::string_view line) {
  const auto types = match(line, "warning: % has type %[-Wformat=]");
  if (!types) return false;
  const auto is_long = [](std::string_view type) {
    return match(type, "long int") || match(type, "long unsigned int");
  };
  return std::ranges::all_of(*types, is_long) &&
         match(types->front(), "*").has_value() == match(types->back(), "*").has_value();
}

void sift_gcc_warnings(std::vector<std::string_view>& lines, bool chosen) {
  bool in_renamed_main = false;  // Under a harness's name, `main` must return a value.
  for (std::string_view& line : lines) {
    if (match(line, ": In ") || match(line, "In function ")) {
      in_renamed_main = match(line, "judge_own_main").has_value();
    }
    if (in_renamed_main || (!chosen && is_about_equal_types(line))) line = {};
  }
}

std::vector<SourcePath> source_folders(const SourcePath& folder, const Symbols& /*symbols*/) {
  if (folder.real.filename() == "include") return {folder / "src", folder / "../src"};
  return {folder / "src"};
}

Mistakes c_mistakes() {
  return {.narrower = {{"long long int", "int"},
                       {"long long", "int"},
                       {"long double", "double"},
                       {"long", "int"},
                       {"double", "float"},
                       {"int64_t", "int32_t"},
                       {"uint64_t", "uint32_t"},
                       {"__int128", "long long"},
                       {"__int128_t", "long long"},
                       {"ll", "int"},
                       {"LL", "int"},
                       {"i64", "int"},
                       {"lint", "int"},
                       {"ull", "unsigned"},
                       {"u64", "unsigned"},
                       {"1LL", "1"},
                       {"1ll", "1"},
                       {"1ULL", "1U"},
                       {"0LL", "0"},
                       {"0ll", "0"},
                       {"LLONG_MAX", "1000000000LL"},
                       {"LLONG_MIN", "-1000000000LL"},
                       {"INT_MAX", "100000000"}},
          .never = "0",
          .essential = "scanf cin getchar getline printf puts putchar cout",
          .idle = "assert static_assert sync_with_stdio cerr reserve free"};
}

}  // namespace

Dialect c_family() {
  return {
      .lexis = {.has_directives = true, .has_preprocessor = true},
      .grammar = {.classes = "struct union enum", .is_like_c = true},
      .imports = {.follow = follow_includes,
                  .folder_options = "-I -isystem -iquote -idirafter",
                  .file_option = "-include",
                  .bundle = inline_headers,
                  .read_symbols = read_declarations,
                  .folders_near = source_folders},
      .encodings = {.takes_any_bytes = true, .escapable = {"\r", "\n"}},
      .adapt = adapt_windows_habits,
      .sift_warnings = sift_gcc_warnings,
      .sanitizers = gcc_sanitizers(),
      .warm_program =
          {.kind = WarmRuntime::Kind::kLinked,
           .file = "judge_warm.c",
           .forks = true,
           .unfit_words = "fork vfork clone popen posix_spawn system temp_directory_path shm_open"},
      .warm_function = {.kind = WarmRuntime::Kind::kLinked,
                        .file = "judge_rewind.c",
                        .unfit_words = "fopen ofstream fstream temp_directory_path shm_open"},
      .tracer = {.file = "judge_footprint.c", .flags = "-fsanitize-coverage=trace-pc,trace-cmp"},
      .mistakes = c_mistakes()};
}

bool takes_all_headers(const Outline& source) {
  const auto clashes = [](std::string_view name) {
    return Token{.text = name}.is_any(kLibraryNames);
  };
  const auto is_everything = [](std::string_view header) {
    return header.find("stdc++") != std::string_view::npos;
  };
  return !includes_header(source, [](std::string_view) { return true; }) ||
         includes_header(source, is_everything) || std::ranges::none_of(source.globals, clashes);
}

std::string include_solution(const Target& target) {
  const bool has_own_header = includes_header(target.source, [](std::string_view header) {
    return (header.ends_with(".h\"") || header.ends_with(".hpp\"")) &&
           !header.starts_with("\"std") && !header.starts_with("\"bits/") &&
           !Token{.text = header}.is_any(R"("uthash.h" "string.h" "math.h" "limits.h")");
  });
  std::string text;
  for (const std::string_view node : {"ListNode", "TreeNode"}) {
    if (target.source.lacks(node) && !has_own_header)
      text += fmt::format("#define JUDGE_{}\n", node);
  }
  return fmt::format(
      "{}#include \"judge_nodes.h\"\n#define main judge_own_main\n#include \"{}\"\n#undef main\n",
      text, target.solution.name);
}

}  // namespace judge::dialect
