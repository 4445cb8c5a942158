#include "server/page.hpp"

#include <algorithm>

namespace catmouse::server {
namespace {

std::string_view content_type_of(std::string_view path) {
  if (path.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (path.ends_with(".css")) return "text/css; charset=utf-8";
  if (path.ends_with(".svg")) return "image/svg+xml";
  return "text/html; charset=utf-8";
}

}  // namespace

std::optional<Response> page_response(std::string_view path) {
  const auto files = page_files();
  const auto file = std::ranges::find(files, path == "/" ? "/index.html" : path, &PageFile::path);
  if (file == files.end()) return std::nullopt;
  return Response{Status::ok, std::string(file->content), content_type_of(file->path)};
}

}  // namespace catmouse::server
