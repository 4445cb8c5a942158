#include "server/inflate.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <new>

#include "server/message.hpp"

namespace catmouse::server {

std::optional<std::string> inflated(std::string_view packed, std::size_t most_bytes) {
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                  .avail_in = static_cast<uInt>(packed.size())};
  constexpr int gzip_or_deflate = MAX_WBITS + 32;
  if (inflateInit2(&stream, gzip_or_deflate) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> ender(&stream, inflateEnd);
  std::string plain;
  std::array<char, 16 << 10> piece{};
  for (int outcome = Z_OK; outcome != Z_STREAM_END || stream.avail_in > 0;) {
    // gzip may have several members.
    if (outcome == Z_STREAM_END) inflateReset(&stream);
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    outcome = inflate(&stream, Z_NO_FLUSH);
    if (outcome != Z_OK && outcome != Z_STREAM_END)
      throw Refused(Status::bad_request, "the body's compression is broken");
    const std::size_t count = piece.size() - stream.avail_out;
    if (plain.size() + count > most_bytes) return std::nullopt;
    plain.append(piece.data(), count);
  }
  return plain;
}

}  // namespace catmouse::server
