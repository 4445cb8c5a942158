#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/exit_code.hpp"

namespace catmouse::cli {

/// What a command does with the files that an argument names.
enum class FileUse : std::uint8_t { none, read, write };

/// One flag or positional argument.
struct Argument {
  /// "--threads" for a flag, "[FILE...]" for the positional arguments.
  std::string name;
  /// Stands for a flag's value in the help; empty for a flag that takes none.
  std::string value_name;
  std::string help;
  /// Gets each value as typed, and throws InputError for a bad one.
  std::function<void(std::string_view)> take;
  bool repeats = false;
  FileUse use = FileUse::none;

  bool is_flag() const { return name.starts_with("--") && !name.starts_with("-- "); }
};

/// The arguments that a command declares, which keeps the parser's headers out of the commands.
class Arguments {
 public:
  /// A flag with no value.
  void flag(std::string name, std::string help, bool& given) {
    add({std::move(name), "", std::move(help), [&given](std::string_view) { given = true; }});
  }
  /// A flag with a value.
  void option(std::string name, std::string value_name, std::string help,
              std::function<void(std::string_view)> take) {
    add({std::move(name), std::move(value_name), std::move(help), std::move(take)});
  }
  /// A flag that names a file to write. A `value_name` such as FILE.svg states its kind.
  void path(std::string name, const std::string& value_name, std::string help, std::string& path);
  /// All the words that are not flags: the files to read, or with none standard input.
  void positional(std::string name, std::string help, std::vector<std::string>& words) {
    add({std::move(name), "", std::move(help),
         [&words](std::string_view word) { words.emplace_back(word); }, true, FileUse::read});
  }
  void add(Argument argument) { all_.push_back(std::move(argument)); }

  const std::vector<Argument>& all() const { return all_; }

 private:
  std::vector<Argument> all_;
};

/// How a command is called, and what its help and the manual page say of it.
struct About {
  /// The game, or empty for a command of the program itself.
  std::string group;
  std::string name;
  std::string summary;
  /// Shell commands, one to a line.
  std::string example;
  std::string alias;

  /// "catmouse duel solve"
  std::string path() const { return "catmouse " + (group.empty() ? name : group + ' ' + name); }
};

/// A command keeps its flags' values as members. It reports failure by throwing InputError,
/// OutputError, GaveUp or Cancelled, each of which has its own exit code.
class Command {
 public:
  virtual ~Command() = default;

  virtual About about() const = 0;
  virtual void declare(Arguments& arguments) = 0;
  virtual ExitCode run() = 0;
};

using Commands = std::span<const std::unique_ptr<Command>>;

/// Every command, in the order of the help.
std::vector<std::unique_ptr<Command>> all_commands();

/// Runs the command that the words name, or prints the help that they ask for.
/// Throws InputError for bad usage.
ExitCode run_command_line(std::vector<std::string> words, Commands commands);

/// The manual page, in roff. It is made of the commands' own help, so the two cannot drift apart.
std::string manual_page(Commands commands);

}  // namespace catmouse::cli
