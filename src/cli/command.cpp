#include "cli/command.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "catmouse/errors.hpp"
#include "formats/text/words.hpp"

namespace catmouse::cli {
namespace {

/// Catches `--image line.png` for an SVG, and `--html *.csv` with the page's name left out.
void require_extension(std::string_view typed, const std::string& wanted) {
  constexpr std::string_view known = ".svg .png .jpg .jpeg .gif .pdf .html .csv .txt .json .map";
  const std::string extension = std::filesystem::path(typed).extension().string();
  if (formats::is_any_word(extension, known) && !formats::is_word(extension, wanted)) {
    throw InputError(fmt::format("writes a {} file, so it cannot be called {}", wanted, typed));
  }
}

}  // namespace

void Arguments::path(std::string name, const std::string& value_name, std::string help,
                     std::string& path) {
  const std::string extension = std::filesystem::path(value_name).extension().string();
  const auto take = [&path, extension](std::string_view typed) {
    if (typed.empty() || typed == "-" || typed.starts_with("--")) {
      throw InputError("needs the name of a file");
    }
    if (!extension.empty()) require_extension(typed, extension);
    path = typed;
  };
  add({std::move(name), value_name, std::move(help), take, false, FileUse::write});
}

}  // namespace catmouse::cli
