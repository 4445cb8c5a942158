#include "cli/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <set>
#include <sstream>
#include <string>
#include <utility>

#include "cli/output_file.hpp"
#include "core/printable.hpp"
#include "core/text.hpp"

namespace catmouse::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

struct Streams {
  std::mutex mutex;
  std::string unwritten;
  std::set<std::string> warned;
  bool progress_shown = false;
  Clock::time_point next_progress = Clock::now() + 300ms;
};

Streams streams;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool takes_escapes(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

render::Terminal describe(int descriptor) {
  render::Terminal described{.colour =
                                 takes_escapes(descriptor) && environment("NO_COLOR").empty()};
  if (winsize size{}; ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    described.columns = size.ws_col;
    described.rows = size.ws_row;
  }
  return described;
}

void erase_progress() {
  if (std::exchange(streams.progress_shown, false)) std::fputs("\r\033[K", stderr);
}

/// JSON may hold DEL and the controls after it as they are, but a terminal would obey them.
std::string with_json_escapes(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool high_control = byte < 0xa0 && result.ends_with('\xc2');
    if (high_control) result.pop_back();
    result +=
        high_control || byte == 0x7f ? fmt::format("\\u{:04x}", byte) : std::string(1, letter);
  }
  return result;
}

void write_unwritten() {
  if (streams.unwritten.empty()) return;
  if (output_is_terminal()) {
    erase_progress();
    streams.unwritten = with_json_escapes(streams.unwritten);
  }
  write_all(STDOUT_FILENO, std::exchange(streams.unwritten, {}), "standard output");
}

void report(std::string_view prefix, std::string_view message) {
  const std::scoped_lock lock(streams.mutex);
  write_unwritten();
  erase_progress();
  std::fputs(fmt::format("{}{}\n", prefix, printable(message)).c_str(), stderr);
}

std::string progress_text(const Progress& progress) {
  if (progress.total == 0) return fmt::format("{} {}", grouped(progress.done), progress.unit);
  constexpr int width = 24;
  const double share = std::min(1.0, static_cast<double>(progress.done) / progress.total);
  return fmt::format("[{:<{}}] {} of {} {}", std::string(static_cast<int>(share * width), '='),
                     width, grouped(progress.done), grouped(progress.total), progress.unit);
}

}  // namespace

void print(std::string_view text) {
  constexpr std::size_t buffer_bytes = 1 << 16;
  const std::scoped_lock lock(streams.mutex);
  if (text.size() >= buffer_bytes && !output_is_terminal()) {
    write_unwritten();
    return write_all(STDOUT_FILENO, text, "standard output");
  }
  streams.unwritten += text;
  if (streams.unwritten.size() >= buffer_bytes) write_unwritten();
}

void flush_output() {
  const std::scoped_lock lock(streams.mutex);
  write_unwritten();
}

void report_error(std::string_view message, const Place& place) {
  report("catmouse: ", located(place, message));
}

void report_warning(std::string_view message, const Place& place) {
  report("catmouse: ", located(place, fmt::format("warning: {}", message)));
}

void pass_on_warning(const Warning& warning) {
  if (warning.once) {
    // An endless stream of new keys must not grow the memory.
    constexpr std::size_t most_remembered = 1000;
    const std::scoped_lock lock(streams.mutex);
    if (streams.warned.size() == most_remembered) return;
    if (!streams.warned.insert(warning.message).second) return;
  }
  report_warning(warning.message, warning.place);
}

void report_note(std::string_view message) { report("", message); }

void report_notes(const std::string& text) {
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) report_note(line);
}

void show_progress(const Progress& progress) {
  static const bool wanted = takes_escapes(STDERR_FILENO);
  if (!wanted) return;
  const std::scoped_lock lock(streams.mutex);
  if (Clock::now() < streams.next_progress) return;
  streams.next_progress = Clock::now() + 100ms;
  streams.progress_shown = true;
  const std::string text = progress_text(progress).substr(0, describe(STDERR_FILENO).columns - 1);
  std::fputs(fmt::format("\r{}\033[K", text).c_str(), stderr);
}

void clear_progress() {
  const std::scoped_lock lock(streams.mutex);
  erase_progress();
}

const render::Terminal& terminal() {
  static const render::Terminal described = describe(STDOUT_FILENO);
  return described;
}

bool input_is_terminal() { return isatty(STDIN_FILENO) != 0; }

bool output_is_terminal() {
  static const bool is_terminal = isatty(STDOUT_FILENO) != 0;
  return is_terminal;
}

}  // namespace catmouse::cli
