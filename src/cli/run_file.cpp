#include "cli/run_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "cli/output_file.hpp"
#include "cli/signals.hpp"
#include "formats/runs/run_reader.hpp"
#include "system/utf8_path.hpp"

namespace catmouse::cli {
namespace {

constexpr std::uint64_t block_bytes = 4096;

}  // namespace

RunFile::RunFile(std::string path, IfExists if_exists)
    : path_(std::move(path)), if_exists_(if_exists) {
  open_file();
  if (is_plain_ && !system::try_to_lock(file_.handle())) {
    throw OutputError(
        fmt::format("another run is writing {}; give each shard its own file", path_));
  }
}

void RunFile::open_file() try {
  const std::optional<system::Handle> stream = open_stream(path_);
  is_plain_ = !stream;
  const std::filesystem::path path = system::path_from(path_);
  std::error_code ignored;
  // A link to a file that is not there yet is no file to protect.
  const bool only_new =
      if_exists_ == IfExists::refuse &&
      (std::filesystem::exists(path, ignored) || !std::filesystem::is_symlink(path, ignored));
  file_ = stream ? system::duplicate(*stream) : system::open_to_append(path_, only_new);
} catch (const std::system_error& error) {
  if (error.code() != std::errc::file_exists) fail_to_write(path_, error);
  throw OutputError(fmt::format(
      "{} already exists; give --resume to continue it, or --force to overwrite it", path_));
}

std::string RunFile::read_at(std::uint64_t offset, std::size_t most) const try {
  std::string bytes(most, '\0');
  bytes.resize(system::read_at(file_.handle(), offset, bytes));
  return bytes;
} catch (const std::system_error& error) {
  throw InputError(error.code().message(), {path_});
}

std::uint64_t RunFile::length_of_whole_rows() const {
  for (std::uint64_t end = system::size_of(file_.handle()); end > 0;) {
    const std::uint64_t start = end - std::min(end, block_bytes);
    const std::size_t newline = read_at(start, end - start).rfind('\n');
    if (newline != std::string::npos) return start + newline + 1;
    end = start;
  }
  return 0;
}

void RunFile::refuse_edited() const {
  throw InputError(
      "cannot resume a file that is not as 'hunt compare' wrote it; 'hunt report' can still read "
      "one that a spreadsheet has saved",
      {path_, 1});
}

void RunFile::read_saved(const std::function<void(const lab::Run&)>& take) {
  if (if_exists_ != IfExists::resume || !is_plain_) return;
  const std::string head = read_at(0, block_bytes);
  const std::string header = head.substr(0, head.find('\n'));
  if (!formats::starts_run_csv_header(header)) refuse_edited();
  const std::uint64_t length = length_of_whole_rows();
  if (length <= header.size() + 1) return;
  kept_length_ = length;
  std::uint64_t offset = 0;
  const auto whole_rows = [&](std::span<char> buffer) {
    stop_if_interrupted();
    const std::string bytes =
        read_at(offset, std::min<std::uint64_t>(buffer.size(), kept_length_ - offset));
    offset += bytes.size();
    return bytes.copy(buffer.data(), bytes.size());
  };
  formats::RunReader reader(whole_rows, path_, [](const formats::Warning&) {});
  while (const std::optional<lab::Run> run = reader.next()) {
    try {
      take(*run);
    } catch (const InputError& error) {
      throw InputError(fmt::format("cannot resume a different experiment: {}", error.what()),
                       reader.place());
    }
  }
}

void RunFile::start(const lab::Setup& setup) try {
  const std::string header = formats::run_csv_header(setup);
  if (kept_length_ > 0 && read_at(0, header.size()) != header) refuse_edited();
  if (is_plain_) system::cut_to(file_.handle(), kept_length_);
  if (kept_length_ == 0) write_all(file_.handle(), header, path_);
} catch (const std::system_error& error) {
  fail_to_write(path_, error);
}

void RunFile::append(const lab::Run& run) {
  write_all(file_.handle(), formats::to_csv_row(run), path_);
}

void RunFile::finish() try {
  if (is_plain_) system::write_to_disk(file_.handle());
} catch (const std::system_error& error) {
  fail_to_write(path_, error);
}

}  // namespace catmouse::cli
