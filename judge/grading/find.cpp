#include "judge/grading/find.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "judge/base/convert.h"
#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/grading/programs.h"
#include "judge/grading/walk.h"

namespace judge::grading {
namespace {

namespace fs = std::filesystem;

// Lists the sightings for which `reason_for` gives a reason, in place of keeping them.
template <typename Reason>
void pass_over(Walk& walk, const Reason& reason_for) {
  std::erase_if(walk.sightings, [&](const Sighting& sighting) {
    std::string reason = reason_for(sighting);
    if (reason.empty()) return false;
    const Submission& submission = sighting.submission;
    walk.passed_over.push_back({submission.path, {submission.shown, std::move(reason)}});
    return true;
  });
}

void name_authors(Walk& walk, const ProblemNames& names) {
  std::vector<Candidate> candidates;
  for (const Sighting& each : walk.sightings) {
    if (each.candidate) candidates.push_back(*each.candidate);
  }
  const std::vector<Author> authors = find_authors(candidates, names);
  auto author = authors.begin();
  for (Sighting& each : walk.sightings) {
    if (!each.candidate) continue;
    each.submission.author = author->name;
    if (each.submission.own_files.empty()) each.submission.own_files = author->own_files;
    ++author;
  }
  std::map<std::string, std::set<std::string>> ids;
  for (const std::vector<Sighting>* list : {&walk.sightings, &walk.uploads}) {
    for (const Sighting& each : *list) ids[each.submission.author].insert(each.author_id);
  }
  for (std::vector<Sighting>* list : {&walk.sightings, &walk.uploads}) {
    for (Sighting& each : *list) {
      std::string& name = each.submission.author;
      if (ids[name].size() > 1 && !each.author_id.empty()) name += " (" + each.author_id + ")";
    }
  }
}

// A repository may hold the problems beside the work, with their answers and solutions.
void close_problem_folders(Walk& walk, const std::vector<formats::Listed>& problems) {
  std::set<std::string> folders;
  for (const formats::Listed& problem : problems) folders.insert(real_path(problem.path));
  for (Sighting& each : walk.sightings) {
    const std::string own = real_path(each.submission.own_files) / "";
    if (own.empty()) continue;
    for (auto inner = folders.lower_bound(own); inner != folders.end() && inner->starts_with(own);
         ++inner) {
      each.submission.closed_folders.emplace_back(*inner);
    }
  }
}

std::string obstacle_to(const Sighting& sighting) {
  const Submission& submission = sighting.submission;
  const fs::path& file = submission.path;
  const auto holds = [&](const fs::path& folder) { return base::is_inside(file, folder); };
  std::error_code error;
  if (fs::is_symlink(file, error) &&
      (file == submission.own_files || !holds(submission.own_files) ||
       std::ranges::any_of(submission.closed_folders, holds))) {
    return "a link that leads outside its author's own folder, which is not followed";
  }
  if (fs::is_regular_file(file, error)) return "";
  return error ? "cannot read this file: " + error.message() : "not a regular file";
}

std::pair<std::string, std::size_t> work_of(const Sighting& sighting) {
  return {sighting.submission.author, sighting.submission.problem};
}

void drop_earlier_attempts(Walk& walk) {
  std::map<std::pair<std::string, std::size_t>, std::size_t> latest;
  for (const Sighting& each : walk.sightings) {
    std::size_t& age = latest.try_emplace(work_of(each), each.age).first->second;
    age = std::min(age, each.age);
  }
  pass_over(walk, [&](const Sighting& each) {
    return each.age == latest[work_of(each)]
               ? ""
               : "an earlier attempt; the last one counts, unless you give --attempt best";
  });
}

// A bad archive beside a program is likely an old copy of it, unless it was handed in on purpose.
void drop_spare_archives(Walk& walk) {
  std::set<std::pair<std::string, std::size_t>> programs;
  for (const Sighting& each : walk.sightings) {
    if (each.submission.fault.empty()) programs.insert(work_of(each));
  }
  pass_over(walk, [&](const Sighting& each) {
    return !each.was_uploaded && programs.contains(work_of(each)) ? each.submission.fault : "";
  });
}

// Whoever is in a download handed something in, and must not look like one who did not.
void add_authors_without_programs(Walk& walk, std::size_t problems) {
  std::set<std::string> authors;
  for (const Sighting& each : walk.sightings) authors.insert(each.submission.author);
  for (Sighting& upload : walk.uploads) {
    Submission& submission = upload.submission;
    if (submission.problem == problems && walk.sightings.empty()) continue;
    if (!authors.insert(submission.author).second) continue;
    if (submission.problem == problems) submission.problem = walk.sightings[0].submission.problem;
    submission.fault = "the hand-in has no program for this problem";
    walk.sightings.push_back(std::move(upload));
  }
}

void refuse_exposing_includes(const SubmissionSearch& search,
                              const std::vector<Submission>& submissions) {
  const bool has_one_author = std::ranges::all_of(
      submissions, [&](const Submission& each) { return each.author == submissions[0].author; });
  if (has_one_author) return;
  for (const fs::path& folder : search.include_folders) {
    for (const Submission& submission : submissions) {
      if (!base::is_inside(submission.path, folder) && !base::is_inside(submission.shown, folder)) {
        continue;
      }
      throw base::UserError(
          fmt::format("this --include folder holds {}, so authors could include each other's "
                      "files; keep shared headers in a folder of their own",
                      submission.shown),
          {folder});
    }
  }
}

}  // namespace

FoundSubmissions find_submissions(const SubmissionSearch& search) {
  // A mistyped encoding is the teacher's mistake, and not that of each archive.
  if (!search.encoding.empty()) (void)base::to_utf8("", search.encoding);
  std::vector<std::string> ids;
  ids.reserve(search.problems.size());
  for (const formats::Listed& problem : search.problems) ids.push_back(problem.id);
  if (search.outright) ids.resize(1);
  const ProblemNames names(ids);

  Walk walk = walk_paths(search, names);
  name_authors(walk, names);
  close_problem_folders(walk, search.problems);
  pass_over(walk, obstacle_to);
  drop_helper_files(walk, names);
  drop_handouts(walk, search.handouts, names);
  if (!search.takes_every_attempt) drop_earlier_attempts(walk);
  drop_spare_archives(walk);
  add_authors_without_programs(walk, search.problems.size());

  FoundSubmissions found{.warnings = std::move(walk.warnings), .copies = std::move(walk.copies)};
  for (Sighting& each : walk.sightings) {
    each.submission.hand_in.unusable = !each.submission.fault.empty();
    found.submissions.push_back(std::move(each.submission));
  }
  for (PassedOver& each : walk.passed_over) found.ignored.push_back(std::move(each.ignored));
  std::ranges::stable_sort(found.submissions, {}, [&](const Submission& submission) {
    return std::tie(search.problems[submission.problem].id, submission.author, submission.name);
  });
  refuse_exposing_includes(search, found.submissions);
  return found;
}

}  // namespace judge::grading
