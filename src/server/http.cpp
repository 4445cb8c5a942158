#include "server/http.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <cstdint>
#include <limits>

namespace catmouse::server {
namespace {

namespace http = boost::beast::http;
using boost::beast::iequals;
using Parser = http::request_parser<http::string_body>;

constexpr std::size_t max_line_bytes = 8 << 10;
constexpr std::size_t max_head_bytes = 64 << 10;

void require(bool holds, const char* complaint, Status status = Status::bad_request) {
  if (!holds) throw Refused(status, complaint);
}

/// Takes from the text as much as the parser can use.
void feed(Parser& parser, std::string& text) {
  boost::beast::error_code error;
  text.erase(0, parser.put(boost::asio::buffer(text), error));
  if (!error || error == http::error::need_more) return;
  throw Refused(Status::bad_request, "the request is malformed: " + error.message());
}

/// A target may be a whole address, whose host then counts in place of the Host header.
void take_target(std::string target, RequestHead& head) {
  constexpr std::size_t host_start = std::string_view("http://").size();
  if (iequals(target.substr(0, host_start), "http://")) {
    const std::size_t host_end = std::min(target.find_first_of("/?", host_start), target.size());
    head.host = target.substr(host_start, host_end - host_start);
    target.replace(0, host_end, target[host_end] == '/' ? "" : "/");
  }
  head.path = target.substr(0, target.find('?'));
  head.has_query = target.size() > head.path.size() + 1;
}

RequestHead head_of(const Parser& parser) {
  using http::field;
  const auto& request = parser.get();
  const bool is_old = request.version() < 11;
  const std::size_t hosts = request.count(field::host);
  require(hosts == 1 || (hosts == 0 && is_old), "a request needs one Host header");
  if (const std::size_t framings = request.count(field::transfer_encoding)) {
    require(parser.chunked() && !is_old, "the body's length cannot be told");
    require(framings == 1 && iequals(request[field::transfer_encoding], "chunked"),
            "the only Transfer-Encoding is chunked", Status::not_implemented);
  }
  const auto coding = request[field::content_encoding];
  const bool is_packed =
      iequals(coding, "gzip") || iequals(coding, "x-gzip") || iequals(coding, "deflate");
  require(is_packed || coding.empty() || iequals(coding, "identity"),
          "a body may be compressed only with gzip or deflate", Status::unknown_coding);
  RequestHead head{.method = std::string(request.method_string()),
                   .host = std::string(request[field::host]),
                   .body_bytes = parser.content_length().value_or(0),
                   .is_compressed = is_packed,
                   .expects_continue = !is_old && iequals(request[field::expect], "100-continue")};
  if (request.count(field::origin) > 0) head.origin = std::string(request[field::origin]);
  take_target(std::string(request.target()), head);
  return head;
}

}  // namespace

struct RequestReader::State {
  Parser parser;
  std::string unread;
  /// Whole lines of the head, with the CRLF that Beast insists on, although LF alone is allowed.
  std::string lines;
  std::size_t head_bytes = 0;
};

RequestReader::RequestReader() : state_(std::make_unique<State>()) {
  state_->parser.header_limit(2 * max_head_bytes);
  // The service decides what is too large.
  state_->parser.body_limit(std::numeric_limits<std::uint64_t>::max());
}

RequestReader::~RequestReader() = default;

std::optional<RequestHead> RequestReader::read_head(std::string_view bytes) {
  auto& [parser, unread, lines, head_bytes] = *state_;
  for (unread.append(bytes); !parser.is_header_done();) {
    const std::size_t end = std::min(unread.find('\n'), unread.size());
    const bool is_first = !parser.got_some();
    require(end < max_line_bytes && head_bytes + end < max_head_bytes,
            "the request's head, or a line of it, is too long",
            is_first ? Status::target_too_long : Status::bad_request);
    if (end == unread.size()) return std::nullopt;
    const std::size_t length = end > 0 && unread[end - 1] == '\r' ? end - 1 : end;
    if (length > 0 || !is_first) lines.append(unread, 0, length).append("\r\n");
    if (length > 0 ? is_first : !is_first) feed(parser, lines);
    unread.erase(0, end + 1);
    head_bytes += end + 1;
  }
  RequestHead head = head_of(parser);
  // Only the framing is still needed, and a header of a few bytes takes a node of many.
  parser.get().clear();
  parser.eager(true);
  return head;
}

bool RequestReader::read_body(std::string_view bytes) {
  auto& [parser, unread, lines, head_bytes] = *state_;
  if (!parser.is_done() && !unread.append(bytes).empty()) feed(parser, unread);
  if (parser.is_done()) return true;
  // What is left is a chunk's unfinished line, or trailers, whose CRLF Beast would wait for.
  const auto is_bare_end = [](char one, char next) { return one != '\r' && next == '\n'; };
  require(
      !unread.starts_with('\n') && std::ranges::adjacent_find(unread, is_bare_end) == unread.end(),
      "the request is malformed: a chunk's lines must end with CRLF");
  require(unread.size() < max_line_bytes, "a chunk's line, or the trailer, is too long");
  return false;
}

std::string& RequestReader::body() { return state_->parser.get().body(); }

std::size_t RequestReader::bytes_held() const {
  const auto& [parser, unread, lines, head_bytes] = *state_;
  return lines.capacity() + unread.capacity() + parser.get().body().capacity();
}

std::string head_text(const Response& response) {
  const auto status = static_cast<http::status>(response.status);
  std::string text = fmt::format(
      "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\n"
      "Connection: close\r\nCache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\n"
      "Content-Security-Policy: default-src 'self'; base-uri 'none'; form-action 'none'; "
      "frame-ancestors 'none'\r\n",
      static_cast<int>(status), std::string(http::obsolete_reason(status)), response.content_type,
      response.body.size());
  if (!response.allow.empty()) text += fmt::format("Allow: {}\r\n", response.allow);
  if (response.status == Status::unavailable) text += "Retry-After: 1\r\n";
  return text + "\r\n";
}

}  // namespace catmouse::server
