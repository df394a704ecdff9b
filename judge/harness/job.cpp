#include "judge/harness/job.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/harness/signature.h"

namespace judge::harness {

bool Job::is_method() const { return function.scope && function.scope->is_class; }

std::vector<Scope> Job::scopes() const {
  std::vector<Scope> path;
  for (const Scope* scope = function.scope; scope; scope = scope->outer) path.push_back(*scope);
  std::ranges::reverse(path);
  return path;
}

std::string Job::owner(std::string_view after_namespace, std::string_view after_class) const {
  std::string path;
  std::string_view separator;
  for (const Scope& scope : scopes()) {
    if (scope.name.empty()) continue;
    path += separator;
    path += scope.name;
    separator = scope.is_class ? after_class : after_namespace;
  }
  return path;
}

std::string Job::type_codes() const {
  std::vector<std::string> codes;
  codes.reserve(call.parameters.size());
  for (const spec::Parameter& parameter : call.parameters) {
    codes.push_back(letter_of(parameter.type.element) + std::to_string(parameter.type.dimensions));
  }
  return base::join(codes, " ");
}

int Job::judged() const { return call.in_place ? static_cast<int>(*call.in_place) : -1; }

std::string Job::expectation() const { return "expected: " + signature(source.dialect, call); }

char letter_of(spec::Element element) { return "ildbcsLT"[static_cast<std::size_t>(element)]; }

void Edits::replace(std::string_view old, std::string text) {
  const auto offset = static_cast<std::size_t>(old.data() - solution_.text.data());
  edits_.push_back({offset, old.size(), std::move(text)});
}

void Edits::insert_before(const Token& token, std::string text) {
  replace(token.text.substr(0, 0), std::move(text));
}

void Edits::insert_after(const Token& token, std::string text) {
  replace(token.text.substr(token.text.size()), std::move(text));
}

void Edits::blank(const Token& first, const Token& last) {
  const std::string_view old(first.text.begin(), last.text.end());
  std::string blanks(old);
  std::ranges::replace_if(
      blanks, [](char c) { return c != '\n' && c != '\r'; }, ' ');
  replace(old, std::move(blanks));
}

void Edits::append_line(std::string_view line) { tail_ += fmt::format("\n{}\n", line); }

File Edits::result() const {
  std::vector<Edit> edits = edits_;
  std::ranges::stable_sort(
      edits, {}, [](const Edit& edit) { return std::pair(edit.offset, edit.length > 0); });
  std::string text;
  std::size_t copied = 0;
  for (const Edit& edit : edits) {
    if (edit.offset < copied) continue;
    text.append(solution_.text, copied, edit.offset - copied);
    text += edit.text;
    copied = edit.offset + edit.length;
  }
  text.append(solution_.text, copied);
  return {solution_.name, text + tail_};
}

std::size_t after_imports(const Outline& source, std::string_view keywords) {
  std::size_t index = 0;
  while (source.at(index).is_any(keywords)) {
    while (index < source.tokens.size() && source.at(index) != ";") ++index;
    ++index;
  }
  return index;
}

void enclose_in_class(const Job& job, std::string_view import_keywords, Edits& edits) {
  const std::size_t first = std::min(after_imports(job.source, import_keywords), job.function.name);
  edits.insert_before(job.source.at(first), "class Solution { ");
  edits.append_line("}");
}

File runtime_file(std::string_view name) {
  return {std::string(name),
          std::string(base::embedded(runtime_files(), fmt::format("runtime/{}", name)))};
}

void supply_files(const Job& job, std::string_view names, std::string_view extension,
                  Wrapped& wrapped) {
  for (const std::string& name : base::split_words(names)) {
    if (!job.source.lacks(name)) continue;
    const File file = runtime_file(name + std::string(extension));
    wrapped.files.push_back({"judge_" + file.name, file.text});
  }
}

void compile_all(Wrapped& wrapped) {
  for (const File& file : wrapped.files) wrapped.compiled.push_back(file.name);
}

std::string literal(std::string_view text) {
  std::string escaped = base::replace_all(text, "\\", "\\\\");
  escaped = base::replace_all(base::replace_all(escaped, "\"", "\\\""), "\n", "\\n");
  return fmt::format("\"{}\"", escaped);
}

std::string argument_names(const spec::Call& call) {
  std::string names;
  for (std::size_t i = 0; i < call.parameters.size(); ++i) {
    names += fmt::format("{}judge_{}", i > 0 ? ", " : "", i);
  }
  return names;
}

}  // namespace judge::harness
