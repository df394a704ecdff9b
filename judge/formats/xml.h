// An XML file, read with errors that name the line.
#pragma once

#include <pugixml.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace judge::formats {

class XmlFile {
 public:
  explicit XmlFile(std::filesystem::path file);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }

  // These throw UserError if the value is missing or out of range.
  [[nodiscard]] pugi::xml_node child(pugi::xml_node parent, const char* name) const;
  [[nodiscard]] double number(pugi::xml_node node, std::string_view text, double lowest,
                              double highest) const;
  // `relative` from the file's folder, which it may not leave.
  [[nodiscard]] std::filesystem::path path(pugi::xml_node node, std::string_view relative) const;

  // Throws a UserError that reads "<name> <complaint>", at this element's line.
  [[noreturn]] void fail(pugi::xml_node node, std::string_view complaint) const;

 private:
  std::filesystem::path file_;
  std::string text_;
  pugi::xml_document document_;
};

}  // namespace judge::formats
