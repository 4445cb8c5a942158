#include "server/server.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <chrono>
#include <future>
#include <memory>
#include <new>
#include <optional>
#include <system_error>
#include <utility>
#include <vector>

#include "server/http.hpp"
#include "system/machine.hpp"
#include "system/sockets.hpp"

namespace catmouse::server {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
// With their executor named, these take far less time to compile than tcp's own.
using Socket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;
using Acceptor = asio::basic_socket_acceptor<tcp, asio::io_context::executor_type>;

/// For the whole of a request to arrive, and again for a response to be taken.
constexpr auto transfer_time = 10s;
/// Long enough for superseded work to notice and stop, and too short for a queue to build up.
constexpr auto queue_time = 1s;
constexpr auto stall_time = 500ms;
/// Short enough to notice deadlines and signals in good time.
constexpr auto tick_time = 50ms;
constexpr std::size_t most_connections = 1000;

/// In the order that they come. A refusal skips to `sending`.
enum class Stage : std::uint8_t { head, body, queued, working, sending, draining, finished };

/// An accepted socket, which carries one request. It has no buffer while it waits for the client.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, const Service& service)
      : socket_(std::move(socket)), service_(service) {}
  /// Stops the work, if there is any, and waits for it to end.
  ~Connection() { abandon(); }

  Stage stage() const { return stage_; }
  bool is_at(Stage stage, bool solves) const { return stage_ == stage && solves_ == solves; }
  std::size_t request_bytes() const { return request_ ? request_->bytes_held() : 0; }
  std::size_t response_bytes() const { return response_.size(); }
  bool is_stalled() const {
    return stage_ == Stage::sending && Clock::now() > sent_at_ + stall_time;
  }

  /// Reads on after the request too, since that is how a client is seen to leave.
  void receive() {
    std::array<char, 64 << 10> buffer;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    error_code error;
    const std::size_t count = socket_.read_some(asio::buffer(buffer), error);
    if (error && error != asio::error::would_block) {
      abandon();
      if (stage_ < Stage::queued || stage_ == Stage::draining) time_out();
      return;
    }
    await(Socket::wait_read, &Connection::receive);
    has_spoken_ = has_spoken_ || count > 0;
    if (stage_ < Stage::queued) read({buffer.data(), count});
  }

  /// Acts on work that is done, or time that is up.
  void advance(Clock::time_point now) {
    if (stage_ != Stage::working) return now < deadline_ ? void() : time_out();
    if (!work_is_done_) return;
    respond(work_.get());
  }

  /// It stays queued if the system has no thread to give.
  void start_work() try {
    work_ = std::async(std::launch::async, [this, executor = socket_.get_executor()] {
      Response response = work();
      work_is_done_ = true;
      try {
        asio::post(executor, [] {});
      } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): the next tick will do.
      }
      return response;
    });
    stage_ = Stage::working;
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
  }

  /// Asks the work to stop. Its refusal is still sent.
  void abandon() { abandoned_ = true; }

  void turn_away() {
    respond(
        refusal(Status::unavailable, "the server is busy with other boards; try again shortly"));
  }

  void drop() { stage_ = Stage::finished; }

 private:
  void await(Socket::wait_type event, void (Connection::*then)()) {
    socket_.async_wait(event, [weak = weak_from_this(), then](error_code /*error*/) {
      const auto self = weak.lock();
      try {
        if (self) (*self.*then)();
      } catch (const std::bad_alloc&) {
        self->drop();
      }
    });
  }

  void enter(Stage stage) {
    stage_ = stage;
    deadline_ = Clock::now() + (stage == Stage::queued ? queue_time : transfer_time);
  }

  void read(std::string_view bytes) try {
    if (stage_ == Stage::head) {
      auto head = request_->read_head(std::exchange(bytes, {}));
      if (!head) return;
      head_ = *std::move(head);
      if (auto response = service_.screen(head_)) return respond(*std::move(response));
      begin_body();
    }
    const bool is_whole = request_->read_body(bytes);
    if (request_->body().size() > service_.max_body_bytes()) return respond(service_.too_large());
    if (is_whole) enter(Stage::queued);
  } catch (const Refused& refused) {
    respond(refusal(refused.status, refused.what()));
  }

  void begin_body() {
    solves_ = api::find_route(head_.path)->solves;
    request_->body().reserve(head_.body_bytes);
    stage_ = Stage::body;
    constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    error_code ignored;
    if (head_.expects_continue) socket_.write_some(asio::buffer(go_on), ignored);
  }

  Response work() try {
    return service_.post(head_, request_->body(), [this] { return abandoned_.load(); });
  } catch (const std::bad_alloc&) {
    return {Status::unavailable};
  }

  void respond(Response response) {
    // It ends here, should there be no memory to go on.
    drop();
    request_.reset();
    response_head_ = head_text(response);
    if (head_.method != "HEAD") response_ = std::move(response.body);
    enter(Stage::sending);
    send();
  }

  void send() {
    const std::size_t body_sent = sent_ - std::min(sent_, response_head_.size());
    const std::array rest{asio::buffer(response_head_) + sent_,
                          asio::buffer(response_) + body_sent};
    error_code error;
    sent_ += socket_.write_some(rest, error);
    sent_at_ = Clock::now();
    if (error && error != asio::error::would_block) return drop();
    if (sent_ < response_head_.size() + response_.size()) {
      return await(Socket::wait_write, &Connection::send);
    }
    // Closing on unread bytes resets the connection, and the client would lose its refusal.
    socket_.shutdown(Socket::shutdown_send, error);
    std::string().swap(response_);
    enter(abandoned_ ? Stage::finished : Stage::draining);
  }

  void time_out() {
    if (stage_ == Stage::queued) return turn_away();
    if (stage_ > Stage::queued || !has_spoken_) return drop();
    respond(refusal(Status::bad_request, "the request is cut short, or came too slowly"));
  }

  Socket socket_;
  const Service& service_;
  Stage stage_ = Stage::head;
  Clock::time_point deadline_ = Clock::now() + transfer_time;

  /// Browsers open connections that they never use, and would take a refusal for an answer.
  bool has_spoken_ = false;
  std::optional<RequestReader> request_{std::in_place};
  RequestHead head_;
  bool solves_ = false;

  std::string response_head_;
  std::string response_;
  std::size_t sent_ = 0;
  Clock::time_point sent_at_;

  std::atomic<bool> abandoned_ = false;
  std::atomic<bool> work_is_done_ = false;
  /// Last, so that the thread has ended before anything that it uses is destroyed.
  std::future<Response> work_;
};

Acceptor listen_on(asio::io_context& context, const std::string& host, int port) {
  error_code error;
  asio::ip::basic_resolver<tcp, asio::io_context::executor_type> resolver(context);
  for (const auto& found :
       resolver.resolve(host, std::to_string(port), tcp::resolver::passive, error)) {
    Acceptor acceptor(context);
    error_code ignored;
    acceptor.open(found.endpoint().protocol(), error);
    acceptor.set_option(Acceptor::reuse_address(system::must_reuse_address), ignored);
    // Otherwise accept() would wait for another client in place of one that has gone.
    acceptor.set_option(Acceptor::enable_connection_aborted(true), ignored);
    acceptor.set_option(asio::ip::v6_only(false), ignored);
    if (!error) acceptor.bind(found.endpoint(), error);
    if (!error) acceptor.listen(Acceptor::max_listen_connections, error);
    if (!error) acceptor.non_blocking(true, error);
    if (!error) return acceptor;
    if (error != asio::error::address_in_use) continue;
    throw InputError(fmt::format(
        "port {} is in use; choose another with --port, or --port 0 for any free one", port));
  }
  throw InputError(fmt::format("cannot listen on {} port {}: {}", host, port, error.message()));
}

/// The open connections, and what they have to share: sockets, memory and slots.
class Server {
 public:
  explicit Server(const Options& options)
      : service_(options), acceptor_(listen_on(context_, options.host, options.port)) {}

  int port() const { return acceptor_.local_endpoint().port(); }

  /// Waits a moment for something to happen, and deals with it.
  void step() try {
    if (!std::exchange(is_full_, false) && !awaits_client_) {
      acceptor_.async_wait(Acceptor::wait_read, [this](error_code closed) {
        if (!closed) admit();
      });
      awaits_client_ = true;
    }
    advance();
    shed_requests();
    if (shed_responses()) start_work();
  } catch (const std::bad_alloc&) {
    drop_oldest();
  }

  /// Stops the work in hand, and tells its clients so.
  void stop() {
    acceptor_.close();
    for (const auto& each : connections_) each->abandon();
    while (std::ranges::count(connections_, Stage::working, &Connection::stage) > 0) advance();
  }

 private:
  void advance() {
    context_.run_one_for(tick_time);
    const Clock::time_point now = Clock::now();
    for (const auto& each : connections_) each->advance(now);
    std::erase_if(connections_, [](const auto& each) { return each->stage() == Stage::finished; });
  }

  void admit() {
    awaits_client_ = false;
    if (connections_.size() == most_connections) return drop_oldest();
    error_code error;
    Socket socket = acceptor_.accept(error);
    if (error == asio::error::would_block || error == asio::error::connection_aborted) return;
    // Descriptors or memory have run out.
    if (error) return drop_oldest();
    socket.non_blocking(true, error);
    socket.set_option(tcp::no_delay(true), error);
    connections_.emplace_back(std::make_shared<Connection>(std::move(socket), service_))->receive();
  }

  /// Makes room for a new client at the cost of the one that has been waited for the longest.
  void drop_oldest() {
    const auto oldest = std::ranges::find_if(connections_, [](const auto& each) {
      return each->stage() != Stage::queued && each->stage() != Stage::working;
    });
    is_full_ = oldest == connections_.end();
    if (!is_full_) connections_.erase(oldest);
  }

  bool fit(std::size_t (Connection::*bytes)() const) const {
    std::uint64_t sum = 0;
    for (const auto& each : connections_) sum += (*each.*bytes)();
    return sum <= service_.transfer_bytes();
  }

  /// The largest go first, so that large requests cannot crowd small ones out.
  void shed_requests() {
    const auto sheddable_bytes = [](const auto& each) {
      return each->stage() < Stage::working ? each->request_bytes() : 0;
    };
    while (!fit(&Connection::request_bytes)) {
      const auto& largest = *std::ranges::max_element(connections_, {}, sheddable_bytes);
      if (sheddable_bytes(largest) == 0) return;
      largest->turn_away();
    }
  }

  /// Tells whether the responses that are left fit in their memory.
  bool shed_responses() {
    while (!fit(&Connection::response_bytes)) {
      const auto stalled = std::ranges::find_if(connections_, &Connection::is_stalled);
      if (stalled == connections_.end()) return false;
      connections_.erase(stalled);
    }
    return true;
  }

  void start_work() {
    for (const bool solves : {true, false}) {
      const auto is_working = [&](const auto& each) { return each->is_at(Stage::working, solves); };
      auto free_slots = service_.slots(solves) - std::ranges::count_if(connections_, is_working);
      for (const auto& each : connections_) {
        if (each->is_at(Stage::queued, solves) && free_slots-- > 0) each->start_work();
      }
    }
  }

  Service service_;
  asio::io_context context_;
  /// Keeps the context waiting even when no client is awaited.
  asio::executor_work_guard<asio::io_context::executor_type> busy_{context_.get_executor()};
  Acceptor acceptor_;
  /// The oldest first. Nothing else owns them, so erasing one closes it.
  std::vector<std::shared_ptr<Connection>> connections_;
  bool awaits_client_ = false;
  /// Set when no client can be let in, so that the next wait is not ended at once by one.
  bool is_full_ = false;
};

}  // namespace

void serve(const Options& options, const std::function<void(const std::string&)>& on_listening) {
  system::keep_allocator_lean();
  Server server(options);
  const std::string& host = options.host;
  const bool is_ipv6 = host.find(':') != std::string::npos;
  on_listening(fmt::format("http://{}:{}/", is_ipv6 ? '[' + host + ']' : host, server.port()));
  while (!options.limits.cancelled()) server.step();
  server.stop();
}

}  // namespace catmouse::server
