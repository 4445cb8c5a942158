#include "cli/test/conversation.hpp"

#include <fmt/format.h>

#include <chrono>
#include <filesystem>
#include <system_error>
#include <utility>

#include "catmouse/errors.hpp"
#include "cli/signals.hpp"
#include "formats/text/words.hpp"
#include "system/process.hpp"
#include "system/utf8_path.hpp"

namespace catmouse::cli {
namespace {

constexpr std::size_t longest_line = 32 << 20;
constexpr std::size_t errors_kept = 4000;

[[noreturn]] void fail_to_run(const std::string& program, std::error_code error) {
  std::error_code ignored;
  const std::filesystem::path path = system::path_from(program);
  std::string advice;
  if (error == std::errc::no_such_file_or_directory && !path.has_parent_path() &&
      std::filesystem::exists(path, ignored)) {
    advice = fmt::format("; for the one here, write ./{}", program);
  }
  if (program.ends_with(".py")) {
    advice = fmt::format("; put {} before it, or give it to --solution", system::python_names()[0]);
  }
  throw InputError(fmt::format("cannot run {}: {}{}", program, error.message(), advice));
}

/// Feeds a program and reads from it at once, so that neither side waits on a full pipe.
class Conversation {
 public:
  Conversation(std::span<const std::string> command, std::span<const std::string> questions) try
      : process_(command, questions) {
  } catch (const std::system_error& error) {
    fail_to_run(command.front(), error.code());
  }

  /// The next line, or its start if it is far too long. None at the end, or after that long.
  std::optional<std::string> next_line(double seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    std::size_t searched = 0;
    for (bool late = false; true; late = std::chrono::steady_clock::now() >= deadline) {
      std::size_t end = heard_.find('\n', std::exchange(searched, heard_.size()));
      const bool unfinished_counts = !heard_.empty() && has_ended() && exit_code() == 0;
      if (end == std::string::npos && (unfinished_counts || heard_.size() > longest_line)) {
        end = heard_.size();
      }
      if (end != std::string::npos) {
        std::string line = heard_.substr(0, end);
        heard_.erase(0, end + 1);
        return line;
      }
      if (late || has_ended()) return std::nullopt;
      exchange();
    }
  }

  /// Gives the program that long to end by itself, whatever more it prints.
  void wait_for_end(double seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    while (!has_ended() && std::chrono::steady_clock::now() < deadline) {
      heard_.clear();
      exchange();
    }
  }

  bool has_ended() const { return process_.has_ended(); }
  int exit_code() { return process_.finish(); }
  const std::string& errors() const { return errors_; }

 private:
  void exchange() {
    stop_if_interrupted();
    process_.exchange(heard_, errors_);
    if (errors_.size() > errors_kept) errors_.erase(0, errors_.size() - errors_kept);
  }

  system::Process process_;
  std::string heard_;
  std::string errors_;
};

std::string describe_exit(int code) {
  if (code == 0) return "The program ended without answering.";
  if (const std::optional<std::string> cause = system::cause_of_crash(code)) {
    return fmt::format("The program crashed: {}.", *cause);
  }
  return fmt::format("The program crashed, with exit code {}.", code);
}

}  // namespace

std::optional<lab::Failure> converse(std::span<const std::string> command, double seconds,
                                     std::span<const std::string> questions,
                                     const lab::LineSink& take) {
  Conversation conversation(command, questions);
  for (std::size_t answered = 0; answered < questions.size(); ++answered) {
    if (const std::optional<std::string> line = conversation.next_line(seconds)) {
      if (take(formats::trimmed(*line, " \t\r"))) continue;
      return std::nullopt;
    }
    lab::Failure failure{lab::Fault::timed_out, fmt::format("No answer came in {} s.", seconds)};
    if (conversation.has_ended()) {
      failure = {lab::Fault::ended, describe_exit(conversation.exit_code())};
    }
    failure.errors = conversation.errors();
    return failure;
  }
  // It may have a profile or a coverage file to write.
  conversation.wait_for_end(0.2);
  return std::nullopt;
}

std::optional<std::string> errors_of_running(std::span<const std::string> command, double seconds) {
  Conversation conversation(command, {});
  conversation.wait_for_end(seconds);
  if (!conversation.has_ended()) {
    return fmt::format("{}It was stopped after {} s.\n", conversation.errors(), seconds);
  }
  if (conversation.exit_code() == 0) return std::nullopt;
  return conversation.errors();
}

}  // namespace catmouse::cli
