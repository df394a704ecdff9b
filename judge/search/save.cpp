#include "judge/search/save.h"

#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/problem/new_case.h"

namespace judge::search {

namespace fs = std::filesystem;

fs::path keep_input(const toolchain::Cache& cache, const std::string& input) {
  const std::string name = base::Hasher().add(input).hex().substr(0, 12) + ".in";
  fs::path file = cache.is_writable() ? cache.folder() / "inputs" / name
                                      : fs::temp_directory_path() / ("judge-" + name);
  base::write_file(file, input);
  return file;
}

fs::path save_case(const problem::Problem& problem, const Counterexample& example) {
  return problem::add_case(problem, example.input, example.expected, /*sample=*/false,
                           problem::whole_group_prefix(problem) + "stress-")
      .input;
}

}  // namespace judge::search
