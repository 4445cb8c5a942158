#include "cli/help.hpp"

#include <fmt/format.h>

#include <sstream>

#include "formats/text/words.hpp"

namespace catmouse::cli {
namespace {

/// A term and its description, which wraps in a column of its own.
std::string entry(std::string_view term, const std::string& description) {
  constexpr std::size_t indent = 25;
  constexpr std::size_t width = 80;
  std::string text;
  std::string line = fmt::format("  {:<{}}", term, indent - 2);
  std::istringstream words(description);
  for (std::string word; words >> word; line += ' ' + word) {
    if (line.size() + 1 + word.size() <= width) continue;
    text += line + '\n';
    line.assign(indent, ' ');
  }
  return text + line + '\n';
}

std::string indented(const std::string& lines) {
  std::string text;
  std::istringstream stream(lines);
  for (std::string line; std::getline(stream, line);) text += "  " + line + '\n';
  return text;
}

std::string short_name(const About& about) {
  return std::string(formats::trimmed(about.group + ' ' + about.name));
}

}  // namespace

std::string full_name(const About& about) {
  return std::string(formats::trimmed("catmouse " + short_name(about)));
}

std::string synopsis(const About& about, const Arguments& arguments) {
  std::string text = full_name(about) + " [OPTIONS]";
  for (const Argument& argument : arguments.all()) {
    if (!argument.is_flag()) text += ' ' + argument.name;
  }
  return text;
}

std::string overview(std::span<const std::unique_ptr<Command>> commands, const std::string& group) {
  std::string list;
  std::string example;
  for (const auto& command : commands) {
    const About about = command->about();
    if (!group.empty() && about.group != group) continue;
    list += entry(short_name(about), about.summary);
    if (example.empty()) example = about.example;
  }
  return fmt::format(
      "catmouse: an exact solver and workbench for cat-and-mouse games on grids\n\n"
      "Commands:\n{}\nExample:\n{}\n"
      "Every command has --help, and 'catmouse --version' shows the version.",
      list, indented(example));
}

std::string command_help(const About& about, const Arguments& arguments) {
  std::string list;
  for (const Argument& argument : arguments.all()) {
    list += entry(argument.name + ' ' + argument.value_name, argument.help);
  }
  return fmt::format("{}\n\nUsage: {}\n\n{}\nExample:\n{}", about.summary,
                     synopsis(about, arguments), list, indented(about.example));
}

}  // namespace catmouse::cli
