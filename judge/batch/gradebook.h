// The results of grading many submissions.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/grade/result.h"
#include "judge/grade/shard.h"

namespace judge::batch {

// A file or folder that was not judged.
struct Ignored {
  std::string path;
  std::string reason;
};

struct Entry {
  std::string author;
  grade::RunResult run;
  bool lower_score_is_better = false;
  bool counts = false;  // It is the best of its author's files for its problem.
};

struct Gradebook {
  grade::Shard shard;
  // Hashes of all the submissions and of their problems, equal in every shard of one run.
  std::string submissions_hash;
  std::string problems_hash;
  std::optional<double> min_score;
  bool revealed = false;  // Whether secret cases have their details.
  std::vector<Entry> entries;
  std::vector<Ignored> ignored;

  // Sorts the entries by author, problem and file, and marks those that count.
  void arrange();
  // Whether it reaches `min_score`, or without one, is accepted.
  [[nodiscard]] bool passes(const Entry& entry) const;
  // 1 if an entry that counts does not pass, 2 if any was skipped, 3 if any is JE.
  [[nodiscard]] int exit_code() const;
};

// False if it is SKIP or any part of it is JE, which is no fault of the submission.
[[nodiscard]] bool was_judged(const grade::RunResult& run);

// Removes all that could quote a secret case, or a solution's output on one.
void conceal_secrets(grade::RunResult& run);

}  // namespace judge::batch
