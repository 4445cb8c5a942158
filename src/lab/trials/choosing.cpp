#include "lab/trials/choosing.hpp"

#include <sstream>

namespace catmouse::lab {

std::vector<std::string> stored_lines(std::string_view text) {
  std::vector<std::string> lines;
  std::istringstream stream{std::string(text)};
  for (std::string line; std::getline(stream, line);) {
    if (!line.empty() && !line.starts_with("//")) lines.push_back(line);
  }
  return lines;
}

std::vector<std::string_view> stored_sections(std::string_view text) {
  std::vector<std::string_view> sections;
  for (std::size_t start = text.find("//"); start != std::string_view::npos;) {
    const std::size_t next = text.find("//", start + 2);
    sections.push_back(text.substr(start, next - start));
    start = next;
  }
  return sections;
}

}  // namespace catmouse::lab
