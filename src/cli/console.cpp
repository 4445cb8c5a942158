#include "cli/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <mutex>
#include <set>
#include <sstream>
#include <string>
#include <system_error>
#include <utility>

#include "cli/output_file.hpp"
#include "core/printable.hpp"
#include "core/text.hpp"
#include "system/terminal.hpp"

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

bool takes_escapes(system::Handle stream) {
  return environment("TERM") != "dumb" && system::enable_escapes(stream);
}

render::Terminal describe(system::Handle stream) {
  render::Terminal described{.colour = takes_escapes(stream) && environment("NO_COLOR").empty()};
  if (const auto size = system::terminal_size(stream)) {
    described.columns = size->columns;
    described.rows = size->rows;
  }
  return described;
}

void write_error(std::string_view text) try {
  while (!text.empty()) {
    const std::size_t count = system::write_some(system::standard_error(), text);
    if (count == 0) return;
    text.remove_prefix(count);
  }
} catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): there is nowhere to say so.
}

void erase_progress() {
  if (std::exchange(streams.progress_shown, false)) write_error("\r\033[K");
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
  write_all(system::standard_output(), std::exchange(streams.unwritten, {}), "standard output");
}

void report(std::string_view prefix, std::string_view message) {
  const std::scoped_lock lock(streams.mutex);
  write_unwritten();
  erase_progress();
  write_error(fmt::format("{}{}\n", prefix, printable(message)));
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
    return write_all(system::standard_output(), text, "standard output");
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
  static const bool wanted = takes_escapes(system::standard_error());
  if (!wanted) return;
  const std::scoped_lock lock(streams.mutex);
  if (Clock::now() < streams.next_progress) return;
  streams.next_progress = Clock::now() + 100ms;
  streams.progress_shown = true;
  const std::string text =
      progress_text(progress).substr(0, describe(system::standard_error()).columns - 1);
  write_error(fmt::format("\r{}\033[K", text));
}

void clear_progress() {
  const std::scoped_lock lock(streams.mutex);
  erase_progress();
}

const render::Terminal& terminal() {
  static const render::Terminal described = describe(system::standard_output());
  return described;
}

bool input_is_terminal() { return system::is_terminal(system::standard_input()); }

bool output_is_terminal() {
  static const bool is_terminal = system::is_terminal(system::standard_output());
  return is_terminal;
}

}  // namespace catmouse::cli
