// An input validator: validate [GROUP] < INPUT. The export defines kSpecs and kStrict above.
#include <iostream>
#include <iterator>

#include "judge/base/error.h"
#include "judge/spec/walk/text/reader.h"

// Function problems are not exported.
judge::spec::Validation judge::spec::read_call(State&, const Reading&) { std::abort(); }

int main(int count, char** arguments) try {
  using namespace judge;
  const std::string_view group = count > 1 ? arguments[1] : "";
  std::ios::sync_with_stdio(false);
  for (const auto& [name, text] : kSpecs) {
    if (name != group) continue;
    const std::string input(std::istreambuf_iterator<char>(std::cin), {});
    const auto fault = spec::validate(spec::Spec::parse(text, "io.spec"), input, kStrict).fault;
    if (!fault) return 42;
    if (fault->line > 0) std::cerr << "line " << fault->line << ": ";
    std::cerr << fault->message << '\n';
    return 43;
  }
  std::cerr << "there is no spec for the group " << group << '\n';
  return 1;
} catch (const std::exception& error) {
  std::cerr << judge::base::describe(error) << '\n';
  return 1;
}
