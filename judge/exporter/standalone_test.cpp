#include "judge/exporter/standalone.h"

#include <random>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "judge/base/text.h"
#include "judge/spec/generate.h"
#include "judge/spec/validate.h"
#include "judge/testing/support.h"

namespace judge::exporter {
namespace {

std::map<std::string, std::string> specs_of_programs() {
  std::vector<std::filesystem::path> files =
      base::list_folder(testing::source_path("testdata/specs"));
  for (const auto& folder : base::list_folder(testing::source_path("problems"))) {
    files.push_back(folder / "io.spec");
  }
  std::map<std::string, std::string> specs = {{"quotes", "# )spec\" \\\nn: 1..9\n"}};
  for (const auto& file : files) {
    if (!base::is_file(file)) continue;
    const spec::Spec spec = spec::Spec::parse(base::read_file(file), file);
    if (!spec.call()) specs[std::to_string(specs.size())] = spec.text();
  }
  return specs;
}

std::string damaged(std::string input, std::mt19937& random) {
  const std::vector<std::string> pieces = {"",  "0",  "9", "99999999999", "-",
                                           " ", "\n", "x", "\x80"};
  const std::size_t at = random() % (input.size() + 1), length = random() % 2;
  return input.replace(at, length, pieces[random() % pieces.size()]);
}

TEST(StandaloneValidator, SaysWhatTheJudgeSaysOfEverySpec) {
  const std::map<std::string, std::string> specs = specs_of_programs();
  const testing::Folder folder;
  folder.write("main.cpp", input_validator_source(specs, true));
  std::string script = "g++ -std=gnu++20 -Og -fwhole-program -o run main.cpp || exit\n", expected;
  std::mt19937 random(1);
  std::size_t valid = 0, invalid = 0;
  for (const auto& [name, text] : specs) {
    const spec::Spec spec = spec::Spec::parse(text, "io.spec");
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      std::string input = spec::generate(spec, seed, spec::Size::kSmall);
      if (seed >= 2) input = damaged(input, random);
      const std::string file = fmt::format("{}-{}.in", name, seed);
      folder.write(file, input);
      script += fmt::format("./run {0} <{1} 2>&1; echo {1} $?\n", name, file);
      const std::optional<spec::Fault> fault = spec::validate(spec, input, true).fault;
      ++(fault ? invalid : valid);
      if (fault && fault->line > 0) expected += fmt::format("line {}: ", fault->line);
      expected += fault ? fmt::format("{}\n{} 43\n", fault->message, file) : file + " 42\n";
    }
  }
  const testing::Finished finished = folder.shell(script);
  ASSERT_EQ(finished.err, "");
  EXPECT_EQ(finished.out, expected);
  EXPECT_GT(valid, 60U);
  EXPECT_GT(invalid, 200U);
}

}  // namespace
}  // namespace judge::exporter
