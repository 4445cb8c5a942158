#include "cli/input_file.hpp"

#include <utility>

#include "catmouse/errors.hpp"
#include "cli/signals.hpp"

namespace catmouse::cli {

InputFile::InputFile(const std::string& path, std::function<void()> before_waiting)
    : name_(path == "-" ? "<stdin>" : path), before_waiting_(std::move(before_waiting)) {
  try {
    file_ = path == "-" ? system::duplicate(system::standard_input()) : system::open_to_read(path);
  } catch (const std::system_error& error) {
    fail(error);
  }
  can_wait_ = !system::is_regular(file_.handle());
}

std::size_t InputFile::read(std::span<char> buffer) {
  if (ended_) return 0;
  stop_if_interrupted();
  // A full buffer would promise that the next call does not wait.
  if (can_wait_) buffer = buffer.first(buffer.size() - 1);
  bool has_waited = false;
  const auto while_waiting = [&] {
    if (!std::exchange(has_waited, true) && before_waiting_) before_waiting_();
    stop_if_interrupted();
  };
  try {
    const std::size_t count = system::read_some(file_.handle(), buffer, while_waiting);
    ended_ = count == 0;
    return count;
  } catch (const std::system_error& error) {
    ended_ = true;
    fail(error);
  }
}

void InputFile::fail(const std::system_error& error) const {
  stop_if_interrupted();
  throw InputError("cannot read it: " + error.code().message(), {name_});
}

}  // namespace catmouse::cli
