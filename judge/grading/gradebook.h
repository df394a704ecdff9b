// The results of grading many submissions.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/shard.h"
#include "judge/exam/result.h"

namespace judge::grading {

// A file or folder that was not judged.
struct Ignored {
  std::string path;
  std::string reason;
};

struct Person {
  std::string name;
  // A username, a student number or an address. A system's own number is written "canvas:123".
  std::vector<std::string> ids;
};

// What a download says of a submission.
struct HandIn {
  std::vector<Person> people;  // Several for a group.
  bool late = false;
  std::string feedback_name;  // What its system wants a file that goes back to be called.
  bool unusable = false;      // It holds no program, or cannot be unpacked.
};

struct SourceText {
  std::string name;
  std::string text;
};

struct Entry {
  std::string author;
  exam::RunResult run;
  bool lower_score_is_better = false;
  bool counts = false;  // It is the best of its author's files for its problem.
  HandIn hand_in;
  std::vector<SourceText> sources;  // The main one first.
};

struct Gradebook {
  base::Shard shard;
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
[[nodiscard]] bool was_judged(const exam::RunResult& run);

// Whether a sample crashed, so that explaining the crash tells no secret.
[[nodiscard]] bool crashed_on_a_sample(const exam::RunResult& run);

// In the notes of a run that would pass if prompts were left out.
inline constexpr const char* kPromptsNote = "it fails only by printing prompts or labels";

// Removes all that could quote a secret case, or a solution's output on one.
void conceal_secrets(exam::RunResult& run);

}  // namespace judge::grading
