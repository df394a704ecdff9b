// Keeps a report from replacing a user's work.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace judge::cli {

struct ReportKind {
  std::string_view option;     // "--csv"
  std::string_view extension;  // ".csv"
  std::string_view signature;  // What every such report has near its start.
};

// Throws UserError now if `file` could not be written later, or may not be replaced. An earlier
// report may be. So may a file that is empty or has the report's extension, unless it is among
// `inputs`: the files and folders that the command reads.
void check_report_file(const std::filesystem::path& file, const ReportKind& kind,
                       const std::vector<std::filesystem::path>& inputs);

// The same for a folder of reports with these `names`, which replace only earlier ones.
void check_report_folder(const std::filesystem::path& folder, const std::vector<std::string>& names,
                         const ReportKind& kind, const std::vector<std::filesystem::path>& inputs);

// Removes the earlier reports of this kind, and nothing else. Throws JudgeError if one stays.
void remove_reports_in(const std::filesystem::path& folder, const ReportKind& kind);

}  // namespace judge::cli
