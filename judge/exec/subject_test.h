// Runs testdata/programs/misbehave.c in a sandbox.
#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "judge/exec/sandbox.h"
#include "judge/exec/streams.h"
#include "judge/testing/support.h"

namespace judge::exec {

struct Ran : Outcome {
  std::string output;
  std::uint64_t output_size = 0;
};

// A level that this machine cannot give is skipped, with the reason.
class AtLevel : public ::testing::TestWithParam<Level> {
 protected:
  void SetUp() override {
    if (const auto obstacle = obstacle_to(GetParam())) GTEST_SKIP() << *obstacle;
    open({});
  }

  void open(Policy policy) {
    policy.level = GetParam();
    policy.readable.push_back(program);
    sandbox.emplace(policy);
  }

  Ran run(const std::string& action, const std::string& argument = "") {
    const base::Fd in = sealed_input(base::Bytes(input)), errors = capture_file();
    base::Fd out = capture_file();
    const Outcome outcome = sandbox->run({.arguments = {program, action, argument},
                                          .streams = {in.get(), out.get(), errors.get()},
                                          .limits = limits});
    const base::Bytes output(std::move(out));
    return {outcome, output.substr(0, 4096), output.size()};
  }

  const std::string program = testing::judge_program().parent_path() / "misbehave";
  std::string input;
  Limits limits{.cpu = std::chrono::seconds(20),
                .wall = std::chrono::seconds(60),
                .memory_bytes = 64 * base::kMiB,
                .output_bytes = 4 * base::kMiB};
  std::optional<Sandbox> sandbox;
};

inline std::string level_name(const ::testing::TestParamInfo<Level>& level) {
  return std::string(name_of(level.param));
}

}  // namespace judge::exec
