#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <sstream>

#include "catmouse/version.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "core/text.hpp"

namespace catmouse::cli {
namespace {

constexpr std::size_t help_indent = 26;

/// CLI11 indents a description's lines, but does not break them.
std::string wrapped(const std::string& description) {
  std::string text;
  std::size_t line_start = 0;
  std::istringstream words(description);
  for (std::string word; words >> word; text += word) {
    if (text.empty()) continue;
    const bool fits = help_indent + text.size() - line_start + word.size() < 80;
    text += fits ? ' ' : '\n';
    if (!fits) line_start = text.size();
  }
  return text;
}

std::string example_footer(const About& about) {
  return "Example:\n  " + CLI::detail::find_and_replace(about.example, "\n", "\n  ");
}

/// "catmouse duel solve"
std::string path_of(const CLI::App& app) {
  const CLI::App* parent = app.get_parent();
  return parent == nullptr ? app.get_name() : path_of(*parent) + ' ' + app.get_name();
}

/// Lists every command in full, in place of the games that hold them.
class HelpFormatter : public CLI::Formatter {
 public:
  HelpFormatter() {
    column_width(help_indent);
    label("SUBCOMMAND", "COMMAND");
    label("Positionals", "Arguments");
  }

  std::string make_subcommand(const CLI::App* command) const override {
    std::string list;
    for (const CLI::App* inner : command->get_subcommands({})) list += make_subcommand(inner);
    if (!list.empty()) return list;
    const std::string path = path_of(*command);
    return fmt::format("  {:<{}}{}\n", path.substr(path.find(' ') + 1), help_indent - 2,
                       command->get_description());
  }
  std::string make_option_name(const CLI::Option* option, bool positional) const override {
    return positional ? "" : option->get_name();
  }
  std::string make_option_opts(const CLI::Option* option) const override {
    return (option->get_positional() ? "" : " ") + option->get_option_text();
  }
  std::string make_option_usage(const CLI::Option* option) const override {
    return option->get_option_text();
  }
};

void give(const Argument& argument, const std::vector<std::string>& values) {
  try {
    if (values.size() > 1 && !argument.repeats) throw InputError("may be given only once");
    for (const std::string& value : values) argument.take(value);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", argument.name, error.what()));
  }
}

CLI::Option* add_argument(CLI::App& app, const Argument& argument) {
  const std::string help = wrapped(argument.help);
  if (argument.is_flag() && argument.value_name.empty()) return app.add_flag(argument.name, help);
  const std::string name =
      argument.is_flag() ? argument.name : fmt::format("words{}", app.get_options().size());
  CLI::Option* option = app.add_option(name, CLI::callback_t(), help)->take_all();
  if (argument.is_flag()) return option->option_text(argument.value_name);
  return option->option_text(argument.name)->expected(0, -1)->allow_extra_args();
}

class CommandLine {
 public:
  explicit CommandLine(Commands commands) : commands_(commands) {
    program_.formatter(std::make_shared<HelpFormatter>());
    // On Windows CLI11 would take a path such as /boards/a.txt for a flag.
    program_.allow_windows_style_options(false);
    program_.allow_extras()->require_subcommand(0, 1)->group("Commands");
    program_.set_help_flag("-h,--help", "Show this help");
    program_.set_version_flag("--version", version_line, "Show the version");
    program_.add_flag("--manual")->description("Print the manual page, for 'man -l -'");
    for (const auto& command : commands) add_command(*command);
    program_.footer(example_footer(commands.front()->about()));
  }

  ExitCode run(std::vector<std::string> words) {
    // CLI11 would hand what follows -- back to the command's parent.
    const auto dashes = std::ranges::find(words, "--");
    const std::vector<std::string> literal(dashes + (dashes == words.end() ? 0 : 1), words.end());
    words.erase(dashes, words.end());
    const std::string help = parse(words);
    if (!help.empty()) {
      print(help);
      return ExitCode::answered;
    }
    if (command_ == nullptr) {
      report_error("a command is needed.");
      report_notes('\n' + program_.help());
      return ExitCode::bad_input;
    }
    give_arguments(literal);
    return command_->run();
  }

 private:
  static std::string version_line() {
    return fmt::format("catmouse {} (vector instructions: {})\n", version(), vector_instructions());
  }

  void add_command(Command& command) {
    const About about = command.about();
    CLI::App* app = game(about).add_subcommand(about.name, about.summary);
    if (!about.alias.empty()) app->alias(about.alias);
    app->footer(example_footer(about));
    // Declaring every command's flags would take longer than solving a small board.
    app->preparse_callback([this, &command, app](std::size_t) {
      command_ = &command;
      command.declare(arguments_);
      for (const Argument& each : arguments_.all()) options_.push_back(add_argument(*app, each));
    });
  }

  CLI::App& game(const About& about) {
    if (about.group.empty()) return program_;
    const auto named = [&](const CLI::App* app) { return app->get_name() == about.group; };
    if (const auto known = program_.get_subcommands(named); !known.empty()) return *known.front();
    CLI::App* added = program_.add_subcommand(about.group)->footer(example_footer(about));
    added->set_version_flag("--version", version_line, "Show the version");
    return *added;
  }

  /// The help, or other text, that the words ask for in place of running a command.
  std::string parse(const std::vector<std::string>& words) {
    bool wants_help = false;
    try {
      program_.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::CallForHelp&) {
      wants_help = true;
    } catch (const CLI::CallForVersion&) {
      return version_line();
    } catch (const CLI::ArgumentMismatch&) {
      // A flag takes the next word whatever that is, so only the last can go without.
      throw InputError(fmt::format("{} needs a value", words.back()));
    } catch (const CLI::ParseError& error) {
      throw InputError(error.what());
    }
    for (const CLI::App* app = &program_; app != nullptr;) {
      const std::vector<CLI::App*> chosen = app->get_subcommands();
      if (wants_help && chosen.empty() && command_ != nullptr) break;
      for (const std::string& extra : app->remaining()) {
        if (extra != "help") refuse_unknown(*app, extra);
        wants_help = true;
      }
      app = chosen.empty() ? nullptr : chosen.front();
    }
    if (wants_help) return program_.help();
    return program_.count("--manual") > 0 ? manual_page(commands_) : "";
  }

  [[noreturn]] void refuse_unknown(const CLI::App& app, const std::string& word) const {
    std::vector<std::string> known;
    for (const CLI::App* inner : app.get_subcommands({})) known.push_back(inner->get_name());
    const char* kind = word.starts_with('-') ? "flag" : known.empty() ? "argument" : "command";
    for (const CLI::Option* option : app.get_options()) {
      if (option->nonpositional()) known.push_back(option->get_name());
    }
    for (const auto& command : commands_) {
      if (&app != &program_ || command->about().name != word) continue;
      throw InputError(fmt::format("name the game first, as in '{}'", command->about().path()));
    }
    const std::string typed = word.substr(0, word.find('='));
    const std::string_view nearest =
        nearest_name(typed, std::vector<std::string_view>(known.begin(), known.end()));
    const bool close = edit_distance(typed, nearest) <= std::max<int>(2, typed.size() / 3);
    throw InputError(fmt::format("unknown {} '{}'{} See '{} --help'.", kind, typed,
                                 close ? fmt::format("; did you mean '{}'?", nearest) : ".",
                                 path_of(app)));
  }

  /// The `literal` words, which followed --, go to the last argument that is not a flag.
  void give_arguments(const std::vector<std::string>& literal) const {
    const std::vector<Argument>& all = arguments_.all();
    const auto last = std::find_if_not(all.rbegin(), all.rend(), std::mem_fn(&Argument::is_flag));
    if (last == all.rend() && !literal.empty()) {
      throw InputError(fmt::format("unknown argument '{}'", literal.front()));
    }
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    for (std::size_t index = 0; index < all.size(); ++index) {
      const Argument& argument = all[index];
      std::vector<std::string> values = options_[index]->results();
      if (argument.is_flag() && argument.value_name.empty() && !values.empty()) {
        if (!options_[index]->as<bool>()) continue;
        values = {""};
      }
      if (last != all.rend() && &argument == &*last) {
        values.insert(values.end(), literal.begin(), literal.end());
      }
      give(argument, values);
      if (argument.use == FileUse::none) continue;
      if (values.empty() && !argument.is_flag()) values = {"-"};
      std::ranges::copy(values, back_inserter(argument.use == FileUse::read ? inputs : outputs));
    }
    keep_apart(inputs, outputs);
  }

  Commands commands_;
  CLI::App program_{"An exact solver and workbench for cat-and-mouse games", "catmouse"};
  Command* command_ = nullptr;
  Arguments arguments_;
  /// One for each of the arguments.
  std::vector<const CLI::Option*> options_;
};

}  // namespace

ExitCode run_command_line(std::vector<std::string> words, Commands commands) {
  return CommandLine(commands).run(std::move(words));
}

}  // namespace catmouse::cli
