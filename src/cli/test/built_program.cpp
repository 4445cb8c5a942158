#include "cli/test/built_program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <initializer_list>
#include <optional>
#include <sstream>

#include "cli/input_file.hpp"
#include "cli/output_file.hpp"
#include "cli/test/conversation.hpp"
#include "cli/test/drivers.hpp"
#include "formats/text/words.hpp"
#include "system/paths.hpp"
#include "system/process.hpp"
#include "system/utf8_path.hpp"

namespace catmouse::cli {
namespace {

using CommandLine = std::vector<std::string>;

/// A compiler can be kept busy for ever, and so can a file that is being loaded.
constexpr double seconds_to_build = 60;

CommandLine joined(CommandLine command, const CommandLine& more) {
  command.insert(command.end(), more.begin(), more.end());
  return command;
}

/// One file's way to a command.
struct BuildJob {
  std::string path;
  std::string folder;
  /// Empty for a whole program.
  std::string function;
  /// What the user must have installed.
  std::string_view tools;

  /// The path, in a form that no tool takes for an option.
  std::string source() const {
    return path.starts_with('-') || path.starts_with('@') ? "./" + path : path;
  }

  /// Writes out a file of drivers/, and returns where.
  std::string unpack(std::string_view name) const {
    std::string target = folder + std::string(name);
    save_file(target, std::ranges::find(driver_files(), name, &DriverFile::path)->content);
    return target;
  }

  [[noreturn]] void lack_tools(std::string_view cause) const {
    throw InputError(fmt::format("it needs {}: {}", tools, cause), {path});
  }

  std::optional<std::string> errors_of(const CommandLine& command) const {
    try {
      return errors_of_running(command, seconds_to_build);
    } catch (const InputError& error) {
      lack_tools(error.what());
    }
  }

  void compile(const CommandLine& command) const {
    if (auto errors = errors_of(command)) throw BuildError("it does not compile", path, *errors);
  }

  /// A driver's command, once it has been seen to load the solution.
  CommandLine loaded(CommandLine driver) const {
    if (auto errors = errors_of(driver)) throw BuildError("it cannot be loaded", path, *errors);
    return driver;
  }
};

/// The first of Python's names that works, or else the last. Windows has stand-ins for Python that
/// only point to its store.
std::string find_python() {
  std::vector<std::string> names = system::python_names();
  const auto works = [](const std::string& name) {
    const CommandLine probe{name, "-S", "-c", "import sys; sys.exit(sys.version_info < (3,))"};
    try {
      return !errors_of_running(probe, seconds_to_build);
    } catch (const InputError&) {
      return false;
    }
  };
  return *std::find_if(names.begin(), names.end() - 1, works);
}

CommandLine build_python(const BuildJob& job) {
  static const std::string python = find_python();
  const std::string driver = job.unpack("/driver.py");
  if (!job.function.empty()) return job.loaded({python, driver, job.source(), job.function});
  job.compile({python, "-S", driver, job.source()});
  return {python, "-B", job.source()};
}

CommandLine build_javascript(const BuildJob& job) {
  if (!job.function.empty()) {
    return job.loaded({"node", job.unpack("/driver.cjs"), job.source(), job.function});
  }
  job.compile({"node", "--check", job.source()});
  return {"node", job.source()};
}

CommandLine build_java(const BuildJob& job) {
  // A Java that is too old, or has no compiler, would seem to blame the file.
  static const auto complaint = job.errors_of({"javac", "--release", "17", "-version"});
  if (complaint) job.lack_tools(formats::trimmed(*complaint, "\n"));
  const CommandLine java{"java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m"};
  CommandLine builder = joined(
      java, {"-XX:TieredStopAtLevel=1", job.unpack("/Build.java"), job.folder, job.source()});
  if (!job.function.empty()) {
    builder = joined(builder, {job.function, job.unpack("/Driver.java"), job.unpack("/Pair.java")});
  }
  job.compile(builder);
  CommandLine command = joined(java, {"-cp", job.folder});
  std::ifstream entry(system::path_from(job.folder) / "entry");
  for (std::string word; entry >> word;) command.push_back(word);
  return job.function.empty() ? command : job.loaded(command);
}

/// The compiler, with the first of the sets of flags under which a program builds and runs.
CommandLine with_first_that_works(const BuildJob& job, const CommandLine& compiler,
                                  std::initializer_list<CommandLine> choices) {
  const std::string probe = job.folder + "/probe";
  save_file(probe + ".cpp",
            R"(extern "C" const char* __asan_default_options() { return "detect_leaks=0"; }
                               int main() {})");
  for (const CommandLine& flags : choices) {
    CommandLine chosen = joined(compiler, flags);
    if (!job.errors_of(joined(chosen, {probe + ".cpp", "-o", probe})) && !job.errors_of({probe})) {
      return chosen;
    }
  }
  return compiler;
}

CommandLine newest_cpp_compiler(const BuildJob& job) {
  const char* chosen = std::getenv("CXX");
  std::istringstream words(chosen == nullptr ? "" : chosen);
  CommandLine compiler;
  for (std::string word; words >> word;) compiler.push_back(word);
  if (compiler.empty()) compiler = {"c++"};
  return with_first_that_works(job, joined(compiler, {"-O2", "-w", "-Wfatal-errors", "-pthread"}),
                               {{"-std=gnu++2b"}, {"-std=gnu++2a"}});
}

CommandLine build_cpp(const BuildJob& job) {
  static const CommandLine compiler = newest_cpp_compiler(job);
  const std::string program = job.folder + "/program";
  if (job.function.empty()) {
    job.compile(joined(compiler, {"-x", "c++", job.source(), "-o", program}));
    return {program};
  }
  // AddressSanitizer alone misses an overrun from one row of an array into the next.
  const CommandLine checking = with_first_that_works(
      job, compiler, {{"-fsanitize=address,bounds", "-fno-sanitize-recover=all", "-g1"}});
  job.compile(joined(checking, {"-D_GLIBCXX_ASSERTIONS", "-DCATMOUSE_" + job.function, "-include",
                                job.unpack("/prelude.hpp"), "-include", job.source(),
                                job.unpack("/main.cpp"), "-o", program}));
  return job.loaded({program});
}

struct Language {
  std::string_view extension;
  std::string_view tools;
  CommandLine (*build)(const BuildJob&);
};

constexpr std::string_view cpp_tools = "a C++ compiler, as c++ or in $CXX";
constexpr auto languages = std::to_array<Language>({
    {".py", "Python 3", build_python},
    {".cpp", cpp_tools, build_cpp},
    {".cc", cpp_tools, build_cpp},
    {".java", "a JDK, version 17 or later", build_java},
    {".js", "Node.js", build_javascript},
    {".cjs", "Node.js", build_javascript},
    {".mjs", "Node.js", build_javascript},
});

}  // namespace

BuiltProgram::BuiltProgram(const std::string& path, std::string_view function) {
  const InputFile readable(path);
  const std::string extension =
      formats::lower_case(std::filesystem::path(path).extension().string());
  const auto language = std::ranges::find(languages, extension, &Language::extension);
  if (language == languages.end()) {
    throw InputError(
        fmt::format("it is not a .py, .cpp, .java or .js file; give any other program {}",
                    function.empty() ? "with --run" : "after --"),
        {path});
  }
  command_ = language->build(
      {path, system::utf8_of(scratch_.path), std::string(function), language->tools});
}

BuiltProgram::Scratch::Scratch() try : path(system::make_private_folder()) {
} catch (const std::filesystem::filesystem_error& error) {
  fail_to_write(system::utf8_of(error.path1()), error);
}

BuiltProgram::Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

}  // namespace catmouse::cli
