#include "judge/formats/xml.h"

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"

namespace judge::formats {

XmlFile::XmlFile(std::filesystem::path file)
    : file_(std::move(file)), text_(base::read_file(file_, 16 * base::kMiB)) {
  const pugi::xml_parse_result result = document_.load_buffer(
      text_.data(), text_.size(), pugi::parse_default | pugi::parse_trim_pcdata);
  if (!result) {
    throw base::UserError(
        fmt::format("this is not valid XML: {}", result.description()),
        {file_, base::line_number_at(text_, static_cast<std::size_t>(result.offset))});
  }
}

pugi::xml_node XmlFile::child(pugi::xml_node parent, const char* name) const {
  if (!parent.child(name)) fail(parent, fmt::format("lacks <{}>; add it", name));
  return parent.child(name);
}

double XmlFile::number(pugi::xml_node node, std::string_view text, double lowest,
                       double highest) const {
  const std::optional<double> value = base::parse_real(base::trim(text));
  if (value && *value >= lowest && *value <= highest) return *value;
  fail(node, fmt::format("has '{}' where a number from {} to {} belongs", text, lowest, highest));
}

std::filesystem::path XmlFile::path(pugi::xml_node node, std::string_view relative) const {
  const std::filesystem::path inner =
      std::filesystem::path(base::replace_all(relative, "\\", "/")).lexically_normal();
  if (inner.empty() || inner.is_absolute() || *inner.begin() == "..") {
    fail(node, fmt::format("has the path '{}', which is not inside the package", relative));
  }
  return file_.parent_path() / inner;
}

void XmlFile::fail(pugi::xml_node node, std::string_view complaint) const {
  throw base::UserError(
      fmt::format("<{}> {}", node.name(), complaint),
      {file_, base::line_number_at(text_, static_cast<std::size_t>(node.offset_debug()))});
}

}  // namespace judge::formats
