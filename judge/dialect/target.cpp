#include "judge/dialect/target.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "judge/base/text.h"

namespace judge::dialect {

namespace {

std::string type_codes(const Routine& routine) {
  std::string codes;
  for (const spec::Parameter& parameter : routine.parameters) {
    codes += fmt::format(" {}{}", letter_of(parameter.type.element), parameter.type.dimensions);
  }
  return codes;
}

}  // namespace

std::string Callee::variable(std::size_t index) const {
  return fmt::format("judge_{}{}", is_constructor() ? "new_" : "", index);
}

std::string_view Target::name() const {
  if (!call.is_class()) return callees.front().spelling;
  return scope ? scope->name : call.name;
}

std::vector<Scope> Target::scopes() const {
  std::vector<Scope> path;
  for (const Scope* one = scope; one; one = one->outer) path.push_back(*one);
  std::ranges::reverse(path);
  return path;
}

std::string Target::owner(std::string_view after_namespace, std::string_view after_class) const {
  std::string path;
  std::string_view separator;
  for (const Scope& one : scopes()) {
    if (one.name.empty()) continue;
    path += separator;
    path += one.name;
    separator = one.is_class ? after_class : after_namespace;
  }
  return path;
}

std::string Target::full_name(const Callee& callee, std::string_view separator) const {
  const std::string path = owner(separator, separator);
  return fmt::format("{}{}{}", path, path.empty() ? "" : separator, callee.spelling);
}

std::string Target::description() const {
  std::string text(base::trim(type_codes(constructor)));
  for (const Callee& callee : callees) {
    text += fmt::format(
        ";{} {} {}{}", callee.spelling, callee.result ? letter_of(callee.result->element) : '-',
        callee.in_place ? static_cast<int>(*callee.in_place) : -1, type_codes(callee));
  }
  return literal(text);
}

std::string Target::expectation() const {
  std::vector<std::string> lines;
  for (const Routine& routine : routines_of(call))
    lines.push_back(declaration(source.dialect, routine));
  return "expected: " + base::join(lines, "; ");
}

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

void Edits::prepend(std::string text) { edits_.push_back({0, 0, std::move(text)}); }

void Edits::rename(const Outline& source, std::string_view name, const std::string& new_name) {
  for (const Function& function : source.functions) {
    if (!function.scope && source.name_of(function) == name)
      replace(source.name_of(function), new_name);
  }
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
  while (source[index].is_any(keywords)) {
    while (index < source.size() && source[index] != ";") ++index;
    ++index;
  }
  return index;
}

void enclose_in_class(const Target& target, std::string_view import_keywords, Edits& edits) {
  const std::size_t first = std::min(after_imports(target.source, import_keywords),
                                     target.callees.front().function->name);
  edits.insert_before(target.source[first], "class Solution { ");
  edits.append_line("}");
}

File runtime_file(std::string_view name) {
  return {std::string(name), std::string(built_in_file(fmt::format("runtime/{}", name))->contents)};
}

void supply_files(const Target& target, std::string_view names, std::string_view extension,
                  Wrapped& wrapped) {
  for (const std::string& name : base::split_words(names)) {
    if (!target.source.lacks(name)) continue;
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

}  // namespace judge::dialect
