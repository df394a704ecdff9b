#include "judge/dialect/python/imports.h"

#include <algorithm>
#include <map>
#include <set>

#include "judge/base/text.h"

namespace judge::dialect {
namespace {

namespace fs = std::filesystem;

// What an expression such as `os.path.join(os.path.dirname(__file__), "..", "lib")` comes to.
struct PathExpression {
  bool starts_at_file = false;
  std::size_t climbs = 0;
  fs::path rest;
};

class PythonImports {
 public:
  PythonImports(Resolver& resolver, const Resolver::File& file)
      : resolver_(resolver), file_(file.path), tokens_(resolver.subject.dialect.lexis, file.text) {}

  void follow() {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      const bool starts = tokens_[at].starts_line || tokens_[at - 1].is_any("; :");
      if (starts && tokens_[at] == "import") {
        follow_import(at);
      } else if (starts && tokens_[at] == "from") {
        follow_from(at);
      } else if (tokens_[at].is_any("import_module __import__") && tokens_[at + 1] == "(") {
        follow_call(at + (tokens_[at + 2] == "f" ? 3 : 2));
      } else if (tokens_[at] == "sys" && tokens_[at + 2] == "path") {
        add_to_path(evaluate(at + 3));
      } else if (tokens_[at].starts_line && tokens_[at + 1] == "=") {
        variables_[tokens_.text(at)] = evaluate(at + 2);
      }
    }
  }

 private:
  [[nodiscard]] std::size_t statement_end(std::size_t at) const {
    while (!tokens_[at].starts_line && tokens_[at] != ";") at = tokens_.end_of(at) + 1;
    return at;
  }

  [[nodiscard]] PathExpression evaluate(std::size_t at) const {
    constexpr std::size_t kMostTokens = 100;
    constexpr std::size_t kLongestPath = 4096;
    PathExpression path;
    for (const std::size_t end = std::min(statement_end(at), at + kMostTokens); at < end; ++at) {
      const std::string text = tokens_[at] == "pardir" ? ".." : tokens_.string_at(at);
      const auto variable = variables_.find(tokens_.text(at));
      if (!text.empty()) {
        const bool is_first = !path.starts_at_file && path.rest.empty();
        path.rest /= is_first ? fs::path(text) : fs::path(text).relative_path();
      } else if (tokens_[at].is_any("dirname parent")) {
        ++path.climbs;
      } else if (tokens_[at] == "parents" && tokens_[at + 2].text.size() == 1) {
        path.climbs += 1 + static_cast<std::size_t>(tokens_[at + 2].text[0] - '0') % 10;
      } else if (tokens_[at] == "__file__") {
        path.starts_at_file = true;
      } else if (variable != variables_.end() && tokens_[at - 1] != ".") {
        path.starts_at_file |= variable->second.starts_at_file;
        path.climbs += variable->second.climbs;
        if (!variable->second.rest.empty()) path.rest /= variable->second.rest;
      }
      if (path.climbs > kMostTokens || path.rest.native().size() > kLongestPath) return {};
    }
    return path;
  }

  void add_to_path(const PathExpression& path) {
    if (!path.starts_at_file && path.rest.empty()) return;
    const SourcePath folder =
        file_.folder().above(std::max<std::size_t>(path.climbs, 1) - 1) / path.rest;
    // A relative path starts at the working folder, which is the file's own as often as not.
    const bool is_relative = !path.starts_at_file && path.rest.is_relative();
    if (is_relative && !resolver_.subject.is_strangers) {
      resolver_.search_in(resolver_.anchor(path.rest));
    }
    if (resolver_.is_own(folder)) resolver_.search_in(folder);
  }

  // Reads `a.b.c` as "a/b/c".
  [[nodiscard]] fs::path read_module(std::size_t& at) const {
    fs::path module;
    while (tokens_[at].is_word() && tokens_[at] != "import") {
      module /= tokens_[at++].text;
      if (tokens_[at] != ".") break;
      ++at;
    }
    return module;
  }

  void follow_import(std::size_t at) {
    do {
      take_absolute(read_module(++at), {});
      if (tokens_[at] == "as") at += 2;
    } while (tokens_[at] == ",");
  }

  // A name that is computed could be that of any module beside the file, or in the package that
  // its start spells out. They are taken as they are, since most may be other programs.
  void follow_call(std::size_t at) {
    const std::string name = base::replace_all(tokens_.string_at(at), ".", "/");
    const bool is_literal =
        !name.empty() && name.find('{') == std::string::npos && tokens_[at + 1].is_any(") ,");
    if (is_literal) return take_absolute(name, {});
    const fs::path package = fs::path(name.substr(0, name.find('{'))).parent_path().relative_path();
    for (const SourcePath& entry : (file_.folder() / package).entries()) {
      const bool is_standard =
          std::ranges::count(resolver_.subject.standard_modules, entry.real.stem().native()) > 0;
      if (entry.real.extension() == ".py" && !is_standard) {
        resolver_.take(entry, Resolver::Use::kData);
      }
    }
  }

  void follow_from(std::size_t at) {
    std::size_t dots = 0;
    while (tokens_[++at].is_any(". ...")) dots += tokens_[at].text.size();
    const fs::path module = read_module(at);
    if (tokens_[at] != "import") return;
    std::vector<std::string> names;
    for (const std::size_t end = statement_end(++at); at < end; ++at) {
      if (tokens_[at].is_word() || tokens_[at] == "*") names.push_back(tokens_.text(at));
    }
    if (dots == 0) return take_absolute(module, names);
    take_module(file_.folder().above(dots - 1), module, names);
  }

  void take_absolute(const fs::path& module, const std::vector<std::string>& names) {
    if (module.empty() || module.is_absolute()) return;
    std::vector<SourcePath> folders = resolver_.search_folders;
    folders.push_back(resolver_.files.front().path.link_target().folder());
    const std::string top = *module.begin();
    const bool is_standard = std::ranges::count(resolver_.subject.standard_modules, top) > 0;
    for (const SourcePath& folder : folders) {
      if (!is_standard || provides(folder, top, names)) take_module(folder, module, names);
    }
  }

  // A heapq.py beside the solution is most often another solution, which no site would see. It
  // stands in for the standard module only if it defines a name that is taken from that.
  [[nodiscard]] bool provides(const SourcePath& folder, const std::string& module,
                              std::vector<std::string> names) const {
    std::optional<std::string> text = resolver_.peek(folder / (module + ".py"));
    if (!text) text = resolver_.peek(folder / module / "__init__.py");
    if (!text) return false;
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (tokens_[at] == module && tokens_[at + 1] == ".") names.push_back(tokens_.text(at + 2));
    }
    const std::set<std::string> wanted(names.begin(), names.end());
    const Scan other(resolver_.subject.dialect.lexis, *text);
    for (std::size_t at = 0; at < other.size(); ++at) {
      if (!other[at].starts_line || other[at].column > 0) continue;
      const bool declares = other[at].is_any("def class");
      if (wanted.contains(other.text(declares ? at + 1 : at)) && (declares || other[at + 1] == "="))
        return true;
    }
    return false;
  }

  // Takes the module `name`, and returns the folder that it has if it is a package.
  SourcePath take_part(const SourcePath& folder, const std::string& name) {
    if (!resolver_.take(folder / name / "__init__.py")) resolver_.take(folder / (name + ".py"));
    return folder / name;
  }

  void take_module(SourcePath folder, const fs::path& module,
                   const std::vector<std::string>& names) {
    for (const fs::path& part : module) {
      folder = take_part(folder, part);
      if (!folder.is_folder()) return;
    }
    for (const std::string& name : names) {
      if (name != "*") take_part(folder, name);
    }
    if (names != std::vector<std::string>{"*"}) return;
    for (const SourcePath& entry : folder.entries()) {
      if (entry.real.extension() == ".py") resolver_.take(entry);
    }
  }

  Resolver& resolver_;
  const SourcePath file_;
  const Scan tokens_;
  std::map<std::string, PathExpression> variables_;
};

}  // namespace

void follow_python(Resolver& resolver, Resolver::File& file) {
  PythonImports(resolver, file).follow();
}

}  // namespace judge::dialect
