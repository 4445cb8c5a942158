#include "cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "catmouse/version.hpp"
#include "cli/console.hpp"
#include "cli/help.hpp"
#include "core/text.hpp"

namespace catmouse::cli {
namespace {

using Commands = std::span<const std::unique_ptr<Command>>;

bool asks_for_help(std::string_view word) {
  return word == "--help" || word == "-h" || word == "help";
}

[[noreturn]] void refuse_unknown(std::string_view kind, std::string_view typed,
                                 const std::vector<std::string>& known, std::string_view scope) {
  const std::vector<std::string_view> names(known.begin(), known.end());
  const std::string_view nearest = nearest_name(typed, names);
  const bool close = edit_distance(typed, nearest) <= std::max<int>(2, typed.size() / 3);
  throw InputError(fmt::format("unknown {} '{}'{} See '{} --help'.", kind, typed,
                               close ? fmt::format("; did you mean '{}'?", nearest) : ".", scope));
}

/// The command that a word names within a group, or null if the word names a group.
Command* find_command(Commands commands, const std::string& group, std::string_view word) {
  std::vector<std::string> known;
  for (const auto& command : commands) {
    const About about = command->about();
    if (about.group == group) {
      if (word == about.name || (!word.empty() && word == about.alias)) return command.get();
      known.push_back(about.name);
    } else if (group.empty()) {
      if (word == about.group) return nullptr;
      known.push_back(about.group);
      if (word == about.name) {
        throw InputError(fmt::format("name the game first, as in '{}'", full_name(about)));
      }
    }
  }
  refuse_unknown("command", word, known, full_name({.name = group}));
}

void add_to_parser(CLI::App& parser, const Argument& argument) {
  const auto take = [&argument](const std::vector<std::string>& values) {
    try {
      if (values.size() > 1 && !argument.repeats) throw InputError("may be given only once");
      for (const std::string& value : values) argument.take(value);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", argument.name, error.what()));
    }
    return true;
  };
  if (argument.is_flag() && argument.value_name.empty()) {
    parser.add_flag_callback(argument.name, [take] { take({""}); });
    return;
  }
  CLI::Option* option = parser.add_option(argument.is_flag() ? argument.name : "words", take, "");
  option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (!argument.is_flag()) option->expected(0, -1)->allow_extra_args();
}

/// False if the words ask for help instead.
bool parse_arguments(const About& about, const Arguments& arguments,
                     std::span<const char* const> words) {
  CLI::App parser;
  parser.allow_extras();
  std::vector<std::string> flags{"--help"};
  for (const Argument& argument : arguments.all()) {
    add_to_parser(parser, argument);
    flags.push_back(argument.name);
  }
  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    return false;
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string_view message = error.what();
    throw InputError(fmt::format("{} needs a value. See '{} --help'.",
                                 message.substr(0, message.find(':')), full_name(about)));
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}. See '{} --help'.", error.what(), full_name(about)));
  }
  for (const std::string& extra : parser.remaining()) {
    if (extra == "--") continue;
    refuse_unknown(extra.starts_with('-') ? "flag" : "argument", extra.substr(0, extra.find('=')),
                   flags, full_name(about));
  }
  return true;
}

}  // namespace

Command* parse_command_line(int count, const char* const* words, Commands commands) {
  std::span<const char* const> rest(words + 1, count - 1);
  std::string group;
  Command* command = nullptr;
  for (; command == nullptr; rest = rest.subspan(1)) {
    if (rest.empty()) throw InputError("a command is needed.\n\n" + overview(commands, group));
    const std::string_view word = rest.front();
    if (asks_for_help(word)) {
      print(overview(commands, group) + '\n');
      return nullptr;
    }
    if (word == "--version") {
      print(
          fmt::format("catmouse {} (vector instructions: {})\n", version(), vector_instructions()));
      return nullptr;
    }
    command = find_command(commands, group, word);
    group = word;
  }
  Arguments arguments;
  command->declare(arguments);
  if (parse_arguments(command->about(), arguments, rest)) return command;
  print(command_help(command->about(), arguments));
  return nullptr;
}

}  // namespace catmouse::cli
