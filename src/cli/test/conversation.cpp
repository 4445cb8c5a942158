#include "cli/test/conversation.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>
#include <utility>

#include "cli/signals.hpp"
#include "cli/test/process.hpp"
#include "formats/text/words.hpp"

namespace catmouse::cli {
namespace {

constexpr std::size_t longest_line = 32 << 20;
constexpr std::size_t errors_kept = 4000;

/// Feeds a program and reads from it at once, so that neither side waits on a full pipe.
class Conversation {
 public:
  Conversation(std::span<const std::string> command, std::span<const std::string> questions)
      : process_(command), questions_(questions) {
    if (questions_.empty()) process_.input.reset();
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

  bool has_ended() const {
    return !process_.lifeline.is_open() && !process_.output.is_open() && !process_.errors.is_open();
  }
  int exit_code() { return process_.finish(); }
  const std::string& errors() const { return errors_; }

 private:
  /// Waits a moment for the program, and moves whatever is ready.
  void exchange() {
    stop_if_interrupted();
    std::array<pollfd, 4> ready{{{.fd = process_.input.number(), .events = POLLOUT},
                                 {.fd = process_.output.number(), .events = POLLIN},
                                 {.fd = process_.errors.number(), .events = POLLIN},
                                 {.fd = process_.lifeline.number(), .events = POLLIN}}};
    constexpr int milliseconds = 20;
    if (poll(ready.data(), ready.size(), milliseconds) <= 0) return;
    if (ready[0].revents != 0) feed();
    if (ready[1].revents != 0) drain(process_.output, heard_);
    if (ready[2].revents != 0) drain(process_.errors, errors_);
    if (ready[3].revents != 0) process_.finish();
    if (errors_.size() > errors_kept) errors_.erase(0, errors_.size() - errors_kept);
  }

  /// Until the pipe is full.
  void feed() {
    for (; !questions_.empty(); questions_ = questions_.subspan(1), fed_ = 0) {
      const std::string_view rest = std::string_view(questions_.front()).substr(fed_);
      const ssize_t count = write(process_.input.number(), rest.data(), rest.size());
      if (count < 0 && errno == EPIPE) break;
      if (count > 0) fed_ += count;
      if (count < std::ssize(rest)) return;
    }
    process_.input.reset();
  }

  static void drain(Descriptor& stream, std::string& text) {
    std::array<char, 1 << 16> buffer;
    const ssize_t count = read(stream.number(), buffer.data(), buffer.size());
    if (count > 0) text.append(buffer.data(), count);
    if (count == 0 || (count < 0 && errno != EINTR)) stream.reset();
  }

  Process process_;
  /// Those that are left, and how much of the first has been fed.
  std::span<const std::string> questions_;
  std::size_t fed_ = 0;
  std::string heard_;
  std::string errors_;
};

std::string describe_exit(int code) {
  if (code == 0) return "The program ended without answering.";
  if (code <= 128 || code >= 128 + NSIG) {
    return fmt::format("The program crashed, with exit code {}.", code);
  }
  return fmt::format("The program crashed: {}.", strsignal(code - 128));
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
