#pragma once

/// The files of web/, which the build puts into the program.

#include <optional>
#include <span>
#include <string_view>

#include "server/message.hpp"

namespace catmouse::server {

struct PageFile {
  /// "/js/main.js"
  std::string_view path;
  std::string_view content;
};

/// Defined in the source that catmouse_embed writes.
std::span<const PageFile> page_files();

/// The file at a request's path, if there is one.
std::optional<Response> page_response(std::string_view path);

}  // namespace catmouse::server
