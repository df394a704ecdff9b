// judge completion: the scripts for bash and zsh, and the suggestions they ask for.
#include <algorithm>

#include "judge/base/embedded.h"
#include "judge/cli/common_options.h"
#include "judge/cli/help.h"
#include "judge/problem/checker.h"
#include "judge/toolchain/builder.h"

namespace judge::cli {

std::span<const base::EmbeddedFile> completion_files();

namespace {

// Asks the shell to offer file names as well.
constexpr const char* kFilesToo = ":files";

std::vector<std::string> values_of(const Option& option, const std::vector<std::string>& typed) {
  if (!option.choices.empty()) return option.choices;
  if (option.name == "--lang" && option.value != "CODE") return toolchain::language_names();
  std::vector<std::string> values;
  if (option.name == "--checker") values = problem::builtin_checker_names();
  if (option.value.starts_with("PROBLEM")) {
    ProblemOptions search;
    const auto flag = std::find(typed.begin(), typed.end() - 1, "--problems");
    if (flag != typed.end() - 1) search.folders.push_back(*(flag + 1));
    for (const auto& listed : formats::list_problems(search.search_path()))
      values.push_back(listed.id);
  }
  if (!std::holds_alternative<std::optional<double>*>(option.target) &&
      !std::holds_alternative<std::optional<std::uint64_t>*>(option.target)) {
    values.emplace_back(kFilesToo);
  }
  return values;
}

// `typed` is what follows the command's name; its last word is the one being completed.
std::vector<std::string> suggestions_for(Command& command, std::vector<std::string> typed) {
  std::erase(typed, "=");  // bash makes a word of it.
  if (typed.empty()) return {};
  const std::vector<Option> options = documented_options(command);
  const Option* awaiting_value = nullptr;
  bool has_positional = false;
  for (auto word = typed.begin(); word + 1 != typed.end(); ++word) {
    const auto flag = std::ranges::find(options, *word, &Option::name);
    if (awaiting_value == nullptr && !word->starts_with('-')) has_positional = true;
    awaiting_value = awaiting_value == nullptr && flag != options.end() &&
                             !std::holds_alternative<bool*>(flag->target)
                         ? &*flag
                         : nullptr;
  }
  if (awaiting_value != nullptr) return values_of(*awaiting_value, typed);
  std::vector<std::string> flags;
  for (const Option& option : options) {
    if (option.name.starts_with('-')) {
      flags.push_back(option.name);
    } else if (!typed.back().starts_with('-')) {
      const bool repeats = command.help().usage.ends_with("PROBLEM...");
      return has_positional && !repeats ? std::vector<std::string>{kFilesToo}
                                        : values_of(option, typed);
    }
  }
  return flags;
}

std::vector<std::string> suggestions_for(const std::vector<std::string>& typed) {
  std::vector<std::string> names;
  for (const std::unique_ptr<Command>& command : all_commands()) {
    names.push_back(command->help().name);
    if (typed.size() > 1 && names.back() == typed.front()) {
      return suggestions_for(*command, {typed.begin() + 1, typed.end()});
    }
  }
  if (typed.size() > 1) return {};
  return typed.back().starts_with('-') ? std::vector<std::string>{"--help", "--version"} : names;
}

class CompletionCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"completion",
            "print the completion script for bash or zsh",
            "bash|zsh",
            {"source <(judge completion bash)", "source <(judge completion zsh)"}};
  }

  std::vector<Option> options() override {
    return {{"SHELL", "SHELL", "bash or zsh", &words_},
            {"--suggest", "", "for those scripts: list what can complete the words after --",
             &suggest_}};
  }

  int run(Context& context) override {
    if (suggest_ && !words_.empty()) {
      for (const std::string& word : suggestions_for(words_)) {
        if (word == kFilesToo || word.starts_with(words_.back())) context.out.line(word);
      }
      return 0;
    }
    if (words_.size() != 1 || (words_[0] != "bash" && words_[0] != "zsh")) {
      throw base::UserError("name the shell: judge completion bash, or judge completion zsh");
    }
    context.out.raw(base::embedded(
        completion_files(), words_[0] == "bash" ? "completions/judge.bash" : "completions/_judge"));
    return 0;
  }

 private:
  std::vector<std::string> words_;
  bool suggest_ = false;
};

}  // namespace

std::unique_ptr<Command> make_completion_command() { return std::make_unique<CompletionCommand>(); }

}  // namespace judge::cli
