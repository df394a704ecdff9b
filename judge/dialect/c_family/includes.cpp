// Finds the headers and the other sources of a program.
#include <algorithm>
#include <iterator>

#include "judge/base/text.h"
#include "judge/dialect/c_family/c_family.h"

namespace judge::dialect {
namespace {

constexpr std::size_t kMaxIncludedNameLength = 4096;

std::vector<std::string> quoted_names(std::string_view line) {
  std::vector<std::string> names;
  for (std::size_t open = line.find_first_of("\"<"); open != std::string_view::npos;
       open = line.find_first_of("\"<", open + 1)) {
    const std::string_view rest = line.substr(open + 1, kMaxIncludedNameLength);
    const std::size_t length = rest.find(line[open] == '<' ? '>' : '"');
    if (length == std::string_view::npos) continue;
    if (length > 0) names.emplace_back(line.substr(open, length + 1));
    open += length + 1;
  }
  return names;
}

// The sandbox shows these to the compiler where they are.
bool is_system_header(const std::string& name) {
  return name.starts_with("/usr/include/") || name.starts_with("/usr/lib/");
}

// A source declares what it needs, so the bodies of functions are passed over.
class Declarations {
 public:
  Declarations(const Scan& tokens, Symbols& symbols) : tokens_(tokens), symbols_(symbols) {}

  void read() {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      const Token& token = tokens_[at];
      if (token.is_any("extern static typedef friend")) {
        storage_ = token.text;
      } else if (token.is_any("class struct union")) {
        opening_ = tokens_.text(at + 1);
      } else if (token == "operator") {
        const std::string name = name_at(at);
        at = read_function(name, skip_to(at + 2, "("));
      } else if (token == "(") {
        at = read_function(name_at(at - 1), at);
      } else if (token == "=") {
        at = skip_to(at, "; , >") - 1;
      } else if (token.is_any("{ } ;")) {
        if (token == "{") classes_.push_back(opening_);
        if (token == "}" && classes_.size() > 1) classes_.pop_back();
        storage_ = opening_ = "";
      } else if (token.is_word() && tokens_[at + 1].is_any("= ; [ ,")) {
        read_variable(name_at(at));
      }
    }
  }

 private:
  [[nodiscard]] bool in_class() const { return !classes_.back().empty(); }

  [[nodiscard]] std::size_t skip_to(std::size_t at, std::string_view ends) const {
    while (at < tokens_.size() && !tokens_[at].is_any(ends)) at = tokens_.end_of(at) + 1;
    return at;
  }

  [[nodiscard]] std::string name_at(std::size_t at) const {
    std::string name = tokens_.text(at);
    if (tokens_[at - 1] == "~") name.insert(0, tokens_[--at].text);
    if (tokens_[at - 1] == "::") return tokens_.text(at - 2) + "::" + name;
    return in_class() ? classes_.back() + "::" + name : name;
  }

  void define(const std::string& name) {
    Names& names = in_class() || storage_ == "static" ? symbols_.keeps : symbols_.offers;
    names.insert(name);
    // What stands before it may be a namespace.
    if (!in_class()) names.insert(name.substr(name.rfind(':') + 1));
  }

  void read_variable(const std::string& name) {
    if (storage_ == "extern") symbols_.needs.insert(name);
    if (storage_ != "extern" && storage_ != "typedef" && !in_class()) define(name);
  }

  // Returns the last token that it has dealt with.
  std::size_t read_function(const std::string& name, std::size_t open) {
    std::size_t end = skip_to(open, "{ } ; = , :");
    if (tokens_[end] == ":") {  // A constructor's initialisers.
      end = skip_to(end, "{ ;");
      while (tokens_[end] == "{" && tokens_[end - 1].is_word()) {
        end = skip_to(tokens_.end_of(end) + 1, "{ ;");
      }
    }
    if (tokens_[end] == "{") {
      define(name);
      storage_ = opening_ = "";
      return tokens_.end_of(end);
    }
    const bool has_parameters = tokens_[open + 1].is_word() || tokens_[open + 1] == ")";
    if (has_parameters && tokens_[end] != "=" && storage_ != "typedef") {
      symbols_.needs.insert(storage_ == "friend" ? name.substr(name.rfind(':') + 1) : name);
    }
    return end - 1;
  }

  const Scan& tokens_;
  Symbols& symbols_;
  std::vector<std::string> classes_{""};  // For each open brace; "" if it is not a class's.
  std::string opening_;                   // The class whose brace comes next.
  std::string storage_;
};

}  // namespace

std::vector<std::string> included_names(std::string_view text) {
  std::vector<std::string> names;
  std::vector<std::string> defined;
  bool includes_a_macro = false;
  bool continued = false;
  bool defines = false;
  for (const std::string_view line : base::split_lines(text)) {
    const std::size_t start = continued ? 0 : line.find('#');
    if (start == std::string_view::npos) continue;
    const std::string_view directive = continued ? line : base::trim(line.substr(start + 1));
    if (!continued) defines = directive.starts_with("define");
    const std::vector<std::string> quoted = quoted_names(directive);
    std::ranges::copy(quoted, std::back_inserter(defines ? defined : names));
    includes_a_macro |= quoted.empty() && directive.starts_with("include");
    continued = line.ends_with('\\');
  }
  // A macro is as likely to name a file that the program opens.
  for (const std::string& name : defined) {
    if (includes_a_macro || has_header_extension(name)) names.push_back(name);
  }
  return names;
}

void follow_includes(Resolver& resolver, Resolver::File& file) {
  for (const std::string& quoted : included_names(file.text)) {
    const std::string name = quoted.substr(1);
    if (is_system_header(name)) continue;
    const bool starts_here = quoted.starts_with('"') || name.starts_with('/');
    if (starts_here && resolver.take_named(file, file.path.folder(), name)) continue;
    // In all of them, for the sake of #include_next.
    for (const SourcePath& folder : resolver.search_folders) resolver.take(folder / name);
  }
}

Symbols read_declarations(const Scan& tokens) {
  Symbols symbols;
  Declarations(tokens, symbols).read();
  return symbols;
}

}  // namespace judge::dialect
