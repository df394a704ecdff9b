// Problems copied from a site's page by Competitive Companion, which sends the samples and the
// limits but not the checker.
#pragma once

#include <string>
#include <string_view>

#include "judge/base/json.h"
#include "judge/problem/problem.h"

namespace judge::problem {

// "atcoder.jp" for "https://AtCoder.jp/contests"; empty for what is no web address.
[[nodiscard]] std::string host_of(std::string_view address);

// Sets the checkers and allowances by the problem's `source` and its samples' answers.
void follow_site(Problem& problem);

// Lets the problem open, but not be judged against its samples. `file` says that it is interactive.
void note_missing_interactor(Problem& problem, const std::filesystem::path& file);

// A key of the extension's message. Null counts as absent.
[[nodiscard]] std::optional<base::Setting> stated(const base::Setting& object,
                                                  const std::string& key);
[[nodiscard]] std::string stated_text(const base::Setting& object, const std::string& key);

// The title, source, limits and cases of such a message, or of a cph file, which holds one.
[[nodiscard]] Problem read_companion_message(const base::Setting& message);
[[nodiscard]] bool is_interactive(const base::Setting& message);
// The file that the message names for its "input" or "output": empty for the standard stream, and
// nothing if no solution could be given it.
[[nodiscard]] std::optional<std::string> stream_file(const base::Setting& message,
                                                     const std::string& stream);

}  // namespace judge::problem
