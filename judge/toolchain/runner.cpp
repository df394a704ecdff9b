#include "judge/toolchain/runner.h"

#include "judge/base/excerpt.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/dialect/wire.h"
#include "judge/exec/streams.h"

namespace judge::toolchain {
namespace {

exec::Policy policy_for(const Program& program, const exec::Limits& limits) {
  // Room for an output file of the full size, beside the files that the program is given.
  return {.readable = program.readable,
          .starts_processes = program.starts_processes,
          .scratch_bytes = limits.output_bytes + 128 * base::kMiB};
}

}  // namespace

Runner::Runner(const exec::LevelChoice& level, Program program, const exec::Limits& limits)
    : program_(std::move(program)),
      command_(command_for(program_, limits)),
      sandbox_(level.open(policy_for(program_, limits))) {}

void Runner::set_limits(const exec::Limits& limits) { command_ = command_for(program_, limits); }

void Runner::prepare_folder() {
  if (folder_ == FolderState::kReady) return;
  if (folder_ == FolderState::kUsed) sandbox_.clear_scratch();
  for (const auto& [name, contents] : program_.working_files) sandbox_.put(name, contents);
  folder_ = FolderState::kReady;
}

void Runner::put(const std::filesystem::path& name, const base::Bytes& contents) {
  prepare_folder();
  sandbox_.put(name, contents);
}

void Runner::put_tree(const std::filesystem::path& source, const std::filesystem::path& name) {
  if (!std::filesystem::is_directory(source)) return put(name, base::Bytes::open(source));
  for (const auto& entry : base::list_folder(source)) put_tree(entry, name / entry.filename());
}

void Runner::start(std::vector<int> streams, const std::vector<std::string>& arguments) {
  prepare_folder();
  folder_ = FolderState::kUsed;
  exec::Command command = command_;
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  command.streams = std::move(streams);
  sandbox_.start(command);
}

Execution Runner::run(const base::Bytes& input, const std::vector<std::string>& arguments,
                      const std::stop_token& stop) {
  const bool is_function = program_.call.has_value();
  base::Fd standard_input = exec::sealed_clean_input(is_function ? base::Bytes() : input);
  // There are none for the first run, or after one that could not start.
  const auto take = [](base::Fd& spare) { return spare ? std::move(spare) : exec::capture_file(); };
  base::Fd output = take(next_output_), errors = take(next_errors_), calls, results;
  std::vector<int> streams{standard_input.get(), output.get(), errors.get()};
  if (is_function) {
    static_assert(dialect::kCallsDescriptor == 3 && dialect::kResultsDescriptor == 4);
    calls = exec::sealed_input(input);
    results = exec::capture_file();
    streams.insert(streams.end(), {calls.get(), results.get()});
  }
  start(std::move(streams), arguments);
  standard_input = {};
  last_small_run_ = {};
  next_output_ = exec::capture_file();
  next_errors_ = exec::capture_file();
  Execution run{.outcome = sandbox_.wait(stop),
                .output = base::Bytes(std::move(output)),
                .errors = base::Bytes(std::move(errors)),
                .results = is_function ? base::Bytes(std::move(results)) : base::Bytes()};
  if (run.output.size() + run.errors.size() + run.results.size() < base::kMiB)
    last_small_run_ = run;
  return run;
}

exec::Limits tool_limits() {
  return {.cpu = std::chrono::seconds(60),
          .wall = std::chrono::seconds(65),
          .memory_bytes = 2 * base::kGiB,
          .output_bytes = 256 * base::kMiB};
}

std::string describe_failure(const exec::Outcome& outcome, const base::Bytes& errors) {
  const std::string last_words = base::join(base::excerpt_of_end(errors, 6).lines, "\n");
  return exec::describe(outcome) + (base::trim(last_words).empty() ? "" : "\n" + last_words);
}

}  // namespace judge::toolchain
