#include "cli/command.hpp"

#include "catmouse/errors.hpp"

namespace catmouse::cli {

void Arguments::path(std::string name, std::string value_name, std::string help,
                     std::string& path) {
  option(std::move(name), std::move(value_name), std::move(help), [&path](std::string_view typed) {
    if (typed.empty() || typed.starts_with("--")) throw InputError("needs the name of a file");
    path = typed;
  });
}

}  // namespace catmouse::cli
