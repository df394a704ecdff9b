#include "judge/cli/manual_page.h"

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/cli/help.h"

namespace judge::cli {
namespace {

constexpr std::string_view kOpening = R"(.SH NAME
judge \- judge, stress-test and grade competitive-programming solutions
.SH SYNOPSIS
.B judge
.I COMMAND
.RI [ ARGUMENTS ]
.SH DESCRIPTION
A PROBLEM is a folder, a zip, or an id looked up in \-\-problems, $JUDGE_PROBLEMS, ./problems and
the bundled problems. Solutions and their compilers run in a sandbox that needs no root.
.SH COMMANDS
)";

constexpr std::string_view kClosing = R"(.SH EXIT STATUS
.TP
0
Accepted, valid, or no difference found.
.TP
1
A solution was rejected, an input is invalid, or a problem has a flaw.
.TP
2
Wrong usage, a broken problem or spec, or a missing toolchain.
.TP
3
The judge itself, a checker or a reference solution failed.
.SH ENVIRONMENT
.TP
JUDGE_CACHE
Where compiled programs and generated cases are kept; by default $XDG_CACHE_HOME/judge.
.TP
JUDGE_PROBLEMS
Folders of problems, separated by colons.
.TP
NO_COLOR
Turns colour off.
.SH SEE ALSO
The full manual is installed in share/doc/judge.
)";

// One line of text that roff takes literally.
std::string roff_line(std::string_view text) {
  const std::string escaped = base::replace_all(base::replace_all(text, "\\", "\\e"), "-", "\\-");
  return "\\&" + base::replace_all(escaped, "'", "\\(aq") + "\n";
}

}  // namespace

std::string manual_page() {
  std::string page = fmt::format(".TH JUDGE 1 \"\" \"judge {}\"\n{}", JUDGE_VERSION, kOpening);
  for (const std::unique_ptr<Command>& command : commands_in_reading_order()) {
    const Command::Help help = command->help();
    page += ".SS " + roff_line(fmt::format("judge {} {}", help.name, help.usage));
    page += roff_line(help.summary) + ".PP\n.EX\n";
    for (const std::string& example : help.examples) page += roff_line(example);
    page += ".EE\n";
    for (const Option& option : documented_options(*command)) {
      page += ".TP\n.B " + roff_line(term_of(option)) + roff_line(option.help);
    }
  }
  return page.append(kClosing);
}

}  // namespace judge::cli
