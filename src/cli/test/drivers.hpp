#pragma once

#include <span>
#include <string_view>

namespace catmouse::cli {

struct DriverFile {
  /// Within drivers/, with a slash before it.
  std::string_view path;
  std::string_view content;
};

/// The files of drivers/, as they were when catmouse was built.
///
/// A driver makes a LeetCode solution into a program that reads boards and prints answers. It calls
/// a new Solution for each board, as LeetCode does, and keeps its own streams from it: whatever the
/// solution prints goes to standard error. Given no boards, it only loads the file, and fails if it
/// cannot. If it finds only later that the file cannot be run here, it answers with `refusal_mark`
/// and the cause.
std::span<const DriverFile> driver_files();

constexpr std::string_view refusal_mark = "refused: ";

}  // namespace catmouse::cli
