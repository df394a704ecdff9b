// The harness for C++: the compiler deduces the parameters' types, and overloads read them.
#include <algorithm>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/harness/job.h"
#include "judge/harness/prelude.h"
#include "judge/harness/signature.h"

namespace judge::harness {
namespace {

// An overloaded function or a template has no one type to take the parameters from.
bool has_one_type(const Job& job) {
  const auto namesakes = std::ranges::count_if(job.source.functions, [&](const Function& other) {
    return job.source.name_of(other) == job.name() && other.is_beside(job.function);
  });
  const auto is_deduced = [](const DeclaredParameter& parameter) {
    return std::find(parameter.type.begin(), parameter.type.end(), "auto") != parameter.type.end();
  };
  return namesakes == 1 && job.function.parameters && !job.function.has_modifier("template") &&
         std::ranges::none_of(*job.function.parameters, is_deduced);
}

// Lets the caller into the classes, unless that is plainly needless: an edit shows in messages.
File befriended(const Job& job) {
  Edits edits(job.solution);
  const std::vector<Scope> scopes = job.scopes();
  const auto classes = std::ranges::count_if(scopes, &Scope::is_class);
  const bool hides = job.source.mentions("private") || job.source.mentions("protected");
  for (const Scope& scope : scopes) {
    const bool all_public = job.source.at(scope.open + 1) == "public" && !hides;
    if (scope.is_class && (classes > 1 || !all_public)) {
      edits.insert_after(job.source.at(scope.open), " friend struct ::JudgeCaller;");
    }
  }
  return edits.result();
}

std::string cpp_arguments(const Job& job, const std::string& function) {
  const bool deduced = has_one_type(job);
  std::string text;
  for (std::size_t i = 0; i < job.call.parameters.size(); ++i) {
    const spec::Type type = job.call.parameters[i].type;
    const std::string plain = base::replace_all(
        base::replace_all(type_name(Dialect::kCpp, type), "vector", "std::vector"), "string",
        "std::string");
    const std::string declared =
        deduced ? fmt::format("decltype(judge_harness::parameter<{}>(&{}))", i, function) : plain;
    text += fmt::format(
        "    {1} judge_{0}{{}};\n"
        "    static_assert(judge_harness::Shape<decltype(judge_{0})>::takes('{2}', {3}), {4});\n"
        "    judge_harness::get(judge_{0});\n",
        i, declared, letter_of(type.element), type.dimensions, literal(job.expectation()));
  }
  return text;
}

std::string cpp_call(const Job& job) {
  const std::string owner = job.owner("::", "::");
  const std::string function =
      fmt::format("::{}{}{}", owner, owner.empty() ? "" : "::", job.name());
  std::string text = cpp_arguments(job, function);
  // On the heap and zeroed, since solutions keep large tables as members.
  if (job.is_method()) text += fmt::format("    auto* judge_owner = new ::{}();\n", owner);
  const std::string call =
      fmt::format("{}({})", job.is_method() ? fmt::format("judge_owner->{}", job.name()) : function,
                  argument_names(job.call));
  text += job.call.in_place
              ? fmt::format("    {};\n    judge_harness::put(judge_{});\n", call, job.judged())
              : fmt::format("    judge_harness::put({});\n", call);
  if (job.is_method()) text += "    delete judge_owner;\n";
  return text;
}

}  // namespace

Wrapped wrap_cpp(const Job& job) {
  // `signed`, because solutions define `int` as `long long`.
  const std::string program = fmt::format(
      "{}#include \"judge_values.h\"\n{}"
      "struct JudgeCaller {{\n  static void judge_call() {{\n{}  }}\n}};\n"
      "signed main() {{ judge_serve(JudgeCaller::judge_call); }}\n",
      takes_all_headers(job.source) ? "#include <bits/stdc++.h>\nusing namespace std;\n" : "",
      include_solution(job), cpp_call(job));
  return {.files = {befriended(job),
                    {"judge_main.cpp", program},
                    runtime_file("judge_wire.h"),
                    runtime_file("judge_values.h"),
                    runtime_file("judge_nodes.h")},
          .compiled = {"judge_main.cpp"}};
}

}  // namespace judge::harness
