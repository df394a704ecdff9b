// judge gen: valid inputs from a spec.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/cli/described_problem.h"
#include "judge/inputs/input_maker.h"

namespace judge::cli {
namespace {

class GenCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"gen",
            "print a valid input, or write many",
            "[PROBLEM]",
            {"judge gen yut17825 --seed 7",
             "judge gen --spec 'n: 1..2e5; a[n]: 1..1e9' --size max --count 5 --out inputs"}};
  }

  std::vector<Option> options() override {
    return join_options(
        {{{"PROBLEM", "PROBLEM", "a problem's id, folder or zip (default: the current folder)",
           &name_},
          {"--spec", "SPEC", "the input's description, as text or a file", &spec_},
          {"--seed", "N", "the same seed gives the same input (default: a new one)", &seed_},
          {"--size", "SIZE", "min, small or max (default: any)", &size_, {"min", "small", "max"}},
          {"--count", "N", "write this many, for consecutive seeds", &count_},
          {"--out", "DIR", "write each input to DIR/SEED.in", &out_}},
         machine_.options(),
         problems_.options()});
  }

  int run(Context& context) override {
    constexpr std::uint64_t kMostFiles = 1'000'000;
    const std::uint64_t count = count_.value_or(1);
    if (count == 0 || count > kMostFiles)
      throw base::UserError("--count must be from 1 to 1000000");
    if (count > 1 && out_.empty()) throw base::UserError("--count needs --out DIR for its files");
    DescribedProblem described = open_described(context, problems_, name_, spec_);
    const std::unique_ptr<toolchain::Machine> machine =
        machine_.machine(/*runs_programs=*/!described.problem.generators.empty() ||
                         !described.problem.validators.empty());
    const toolchain::ProblemPrograms programs(*machine, std::move(described.problem));
    inputs::InputMaker maker(programs, described.narrower, size());
    const std::uint64_t seed = seed_or_random(seed_);
    if (!out_.empty()) {
      write_files(context, maker, seed, count);
    } else if (context.json) {
      print_json(context, {{"seed", seed}, {"input", make(context, maker, seed).str()}});
    } else {
      make(context, maker, seed).for_each_piece([&](std::string_view piece) {
        context.out.raw(piece);
      });
      if (!seed_ && context.err.is_terminal()) {
        context.err.line(fmt::format("seed {}", seed), report::Tone::kDim);
      }
    }
    return 0;
  }

 private:
  [[nodiscard]] std::optional<spec::Size> size() const {
    if (size_.empty()) return std::nullopt;
    return size_ == "min"   ? spec::Size::kMin
           : size_ == "max" ? spec::Size::kMax
                            : spec::Size::kSmall;
  }

  static base::Bytes make(Context& context, inputs::InputMaker& maker, std::uint64_t seed) {
    base::Bytes input = maker.make(seed);
    for (const spec::Shortfall& shortfall : maker.shortfalls()) {
      context.err.paragraph("note: ", fmt::format("with seed {}, {}", seed, shortfall.text()),
                            report::Tone::kWarning);
    }
    return input;
  }

  void write_files(Context& context, inputs::InputMaker& maker, std::uint64_t first_seed,
                   std::uint64_t count) const {
    std::error_code ignored;
    if (std::filesystem::exists(out_, ignored) && !std::filesystem::is_directory(out_, ignored)) {
      throw base::UserError("--out takes a folder, and this is a file", {out_});
    }
    std::vector<std::string> files;
    for (std::uint64_t seed = first_seed; files.size() < count; ++seed) {
      const std::string input = make(context, maker, seed).str();
      const std::filesystem::path file = std::filesystem::path(out_) / fmt::format("{}.in", seed);
      if (!base::write_new_file(file, input) && base::read_file(file) != input) {
        throw base::UserError("this file holds another input; choose another --out or --seed",
                              {file});
      }
      files.push_back(file);
    }
    if (context.json) return print_json(context, {{"seed", first_seed}, {"files", files}});
    context.out.line(fmt::format("wrote {} to {}", base::plural(count, "input"), out_));
  }

  std::string name_;
  std::string spec_;
  std::optional<std::uint64_t> seed_;
  std::string size_;
  std::optional<std::uint64_t> count_;
  std::string out_;
  MachineOptions machine_;
  ProblemOptions problems_;
};

}  // namespace

std::unique_ptr<Command> make_gen_command() { return std::make_unique<GenCommand>(); }

}  // namespace judge::cli
