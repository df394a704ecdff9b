// An output validator: compare INPUT ANSWER FEEDBACK_FOLDER < OUTPUT. The export defines kChecker
// above.
#include <fstream>
#include <iostream>
#include <iterator>

#include "judge/base/error.h"
#include "judge/check/compare.h"

int main(int count, char** arguments) try {
  using namespace judge;
  if (count < 4) throw base::UserError("usage: compare INPUT ANSWER FEEDBACK_FOLDER < OUTPUT");
  std::ios::sync_with_stdio(false);
  const base::Bytes output(std::string(std::istreambuf_iterator<char>(std::cin), {}));
  const auto difference = check::compare(kChecker, base::Bytes::open(arguments[2]), output);
  if (!difference) return 42;
  std::ofstream(std::string(arguments[3]) + "/judgemessage.txt") << difference->message << '\n';
  return 43;
} catch (const std::exception& error) {
  std::cerr << judge::base::describe(error) << '\n';
  return 1;
}
