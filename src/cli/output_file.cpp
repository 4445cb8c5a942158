#include "cli/output_file.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <utility>

#include "catmouse/errors.hpp"
#include "cli/console.hpp"
#include "cli/signals.hpp"
#include "system/utf8_path.hpp"

namespace catmouse::cli {
namespace {

using system::FileIdentity;
using system::identity_of;

/// What each file that the command names is, for messages. It is filled before any thread starts.
std::map<std::optional<FileIdentity>, std::string> named_files;

void require_unnamed(const std::optional<FileIdentity>& identity, const std::string& name) {
  if (!identity || !named_files.contains(identity)) return;
  throw InputError("writing here would overwrite " + named_files.at(identity), {name});
}

}  // namespace

void keep_apart(std::span<const std::string> inputs, std::span<const std::string> outputs) {
  for (const std::string& input : inputs) {
    named_files.emplace(input == "-" ? identity_of(system::standard_input()) : identity_of(input),
                        "an input");
  }
  require_unnamed(identity_of(system::standard_output()), "standard output");
  for (const std::string& output : outputs) {
    require_unnamed(identity_of(output), output);
    named_files.emplace(identity_of(output), "another output");
  }
  // A stream may share a place with what is printed, but a file would replace it.
  for (const system::Handle printed : {system::standard_output(), system::standard_error()}) {
    const auto identity = identity_of(printed);
    for (const std::string& output : outputs) {
      if (is_stream(output) || identity_of(output) != identity) continue;
      throw InputError("writing here would overwrite what is printed", {output});
    }
    named_files.emplace(identity, "what is printed");
  }
}

bool is_stream(const std::string& path) {
  return system::is_special(path) || system::handle_named(path);
}

std::optional<system::Handle> open_stream(const std::string& path) {
  if (!is_stream(path)) return std::nullopt;
  // It may lead to the same place as standard output.
  flush_output();
  if (const auto inherited = system::handle_named(path)) return inherited;
  static std::mutex mutex;
  static std::map<std::string, system::File> opened;
  const std::scoped_lock lock(mutex);
  try {
    if (!opened.contains(path)) opened.emplace(path, system::open_to_write(path));
  } catch (const std::system_error& error) {
    stop_if_interrupted();
    fail_to_write(path, error);
  }
  return opened.at(path).handle();
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  try {
    if (const auto stream = open_stream(path_)) {
      stream_ = system::duplicate(*stream);
    } else {
      draft_.emplace(path_);
    }
  } catch (const std::system_error& error) {
    fail_to_write(path_, error);
  }
}

void OutputFile::write(std::string_view bytes) {
  constexpr std::size_t buffer_bytes = 1 << 18;
  unwritten_ += bytes;
  if (unwritten_.size() >= buffer_bytes) flush();
}

void OutputFile::flush() {
  write_all(draft_ ? draft_->handle() : stream_.handle(), unwritten_, path_);
  unwritten_.clear();
}

void OutputFile::commit() try {
  flush();
  if (draft_) draft_->commit();
} catch (const std::system_error& error) {
  fail_to_write(path_, error);
}

void save_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

void require_writable(const std::string& path) { const OutputFile trial(path); }

std::string numbered_path(const std::string& path, std::uint64_t number) {
  if (number == 1 || is_stream(path)) return path;
  const std::string extension = system::utf8_of(system::path_from(path).extension());
  std::string numbered = path;
  numbered.insert(path.size() - extension.size(), fmt::format("-{}", number));
  if (const auto identity = identity_of(numbered); identity && named_files.contains(identity)) {
    throw OutputError(fmt::format("cannot write {}: it is {}", numbered, named_files.at(identity)));
  }
  return numbered;
}

void write_all(system::Handle file, std::string_view bytes, std::string_view name) try {
  while (!bytes.empty()) {
    bytes.remove_prefix(system::write_some(file, bytes));
    if (!bytes.empty()) stop_if_interrupted();
  }
} catch (const std::system_error& error) {
  if (error.code() == std::errc::broken_pipe && file == system::standard_output()) {
    throw OutputClosed();
  }
  fail_to_write(name, error);
}

void fail_to_write(std::string_view name, const std::system_error& error) {
  throw OutputError(fmt::format("cannot write {}: {}", name, error.code().message()));
}

}  // namespace catmouse::cli
