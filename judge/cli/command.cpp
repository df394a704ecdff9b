#include "judge/cli/command.h"

#include <nlohmann/json.hpp>

#include "judge/base/text.h"

namespace judge::cli {

void print_json(Context& context, const base::Json& document) {
  base::Json whole{{"schema", 1}};
  whole.update(document);
  // GitHub's runner obeys "##[" anywhere in a line, and JSON has it only inside strings.
  context.out.raw(base::replace_all(base::dump_json(whole), "##[", "#\\u0023[") + "\n");
}

}  // namespace judge::cli
