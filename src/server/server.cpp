#include "server/server.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <list>
#include <new>
#include <system_error>
#include <utility>
#include <vector>

#include "server/connection.hpp"
#include "server/http.hpp"

namespace catmouse::server {
namespace {

using Stage = Connection::Stage;

/// Lets another thread end a wait in poll().
class Doorbell {
 public:
  Doorbell() : Doorbell(open_ends()) {}

  pollfd awaited() const { return {.fd = heard_.number(), .events = POLLIN}; }
  void ring() const { send(rung_.number(), "!", 1, MSG_DONTWAIT); }
  void silence() const {
    std::array<char, 256> rings{};
    recv(heard_.number(), rings.data(), rings.size(), MSG_DONTWAIT);
  }

 private:
  explicit Doorbell(std::array<int, 2> ends) : heard_(ends[0]), rung_(ends[1]) {}

  static std::array<int, 2> open_ends() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0) return ends;
    throw std::system_error(errno, std::generic_category(), "socketpair");
  }

  Descriptor heard_;
  Descriptor rung_;
};

/// The open connections, and what they have to share: sockets, memory and slots.
class Server {
 public:
  Server(const Options& options, Descriptor listening)
      : service_(options), listening_(std::move(listening)) {
    awaited_.reserve(most_connections + 2);
  }

  /// Waits a moment for something to happen, and deals with it.
  void step() {
    const bool client_has_come = advance_connections();
    try {
      shed_requests();
      if (shed_responses()) start_work();
      if (client_has_come) admit();
    } catch (const std::bad_alloc&) {
      drop_oldest();
    }
  }

  /// Stops the work in hand, and tells its clients so.
  void stop() {
    for (Connection& connection : connections_) connection.abandon();
    const auto is_working = [](const Connection& each) { return each.stage() == Stage::working; };
    while (std::ranges::any_of(connections_, is_working)) {
      is_full_ = true;
      advance_connections();
    }
  }

 private:
  static constexpr std::size_t most_connections = 1000;

  /// Tells whether a new client is waiting.
  bool advance_connections() {
    // Short enough to notice deadlines and signals in good time.
    constexpr int milliseconds = 50;
    const int listening = std::exchange(is_full_, false) ? -1 : listening_.number();
    awaited_ = {{.fd = listening, .events = POLLIN}, doorbell_.awaited()};
    for (const Connection& connection : connections_) awaited_.push_back(connection.awaited());
    poll(awaited_.data(), awaited_.size(), milliseconds);
    if (awaited_[1].revents != 0) doorbell_.silence();
    std::size_t index = 2;
    for (Connection& connection : connections_) connection.advance(awaited_[index++].revents != 0);
    connections_.remove_if([](const Connection& each) { return each.stage() == Stage::finished; });
    return awaited_[0].revents != 0;
  }

  void admit() {
    if (connections_.size() == most_connections) return drop_oldest();
    Descriptor socket(accept(listening_.number(), nullptr, nullptr));
    if (socket.number() >= 0) {
      connections_.emplace_back(std::move(socket), service_);
    } else if (errno == EMFILE || errno == ENFILE || errno == ENOMEM || errno == ENOBUFS) {
      drop_oldest();
    }
  }

  /// Makes room for a new client at the cost of the one that has been waited for the longest.
  void drop_oldest() {
    const auto oldest = std::ranges::find_if(connections_, [](const Connection& each) {
      return each.stage() != Stage::queued && each.stage() != Stage::working;
    });
    is_full_ = oldest == connections_.end();
    if (!is_full_) connections_.erase(oldest);
  }

  std::uint64_t total(std::size_t (Connection::*bytes)() const) const {
    std::uint64_t sum = 0;
    for (const Connection& connection : connections_) sum += (connection.*bytes)();
    return sum;
  }

  /// The largest go first, so that large requests cannot crowd small ones out.
  void shed_requests() {
    const auto sheddable_bytes = [](const Connection& each) {
      return each.stage() < Stage::working ? each.request_bytes() : 0;
    };
    for (auto held = total(&Connection::request_bytes); held > service_.transfer_bytes();) {
      Connection& largest = *std::ranges::max_element(connections_, {}, sheddable_bytes);
      if (sheddable_bytes(largest) == 0) return;
      held -= largest.request_bytes();
      largest.turn_away();
    }
  }

  /// Tells whether the responses that are left fit in their memory.
  bool shed_responses() {
    const auto fit = [&] {
      return total(&Connection::response_bytes) <= service_.transfer_bytes();
    };
    for (Connection& connection : connections_) {
      if (connection.is_stalled() && !fit()) connection.drop();
    }
    return fit();
  }

  void start_work() {
    for (const bool solves : {true, false}) {
      const auto is_at = [&](Stage stage, const Connection& each) {
        return each.stage() == stage && each.solves() == solves;
      };
      int free_slots = service_.slots(solves);
      for (const Connection& connection : connections_) {
        if (is_at(Stage::working, connection)) --free_slots;
      }
      for (Connection& connection : connections_) {
        if (is_at(Stage::queued, connection) && free_slots-- > 0) {
          connection.start([this] { doorbell_.ring(); });
        }
      }
    }
  }

  Service service_;
  Descriptor listening_;
  Doorbell doorbell_;
  /// The oldest first.
  std::list<Connection> connections_;
  std::vector<pollfd> awaited_;
  /// Set when no client can be let in, so that the next wait is not ended at once by one.
  bool is_full_ = false;
};

/// By default glibc sets 64 MiB of address space aside for each thread, and keeps the large blocks
/// that a thread has freed, neither of which a Budget sees.
void keep_allocator_lean() {
#ifdef __GLIBC__
  // NOLINTBEGIN(concurrency-mt-unsafe): there is no other thread yet.
  rlimit address_space{};
  getrlimit(RLIMIT_AS, &address_space);
  if (address_space.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  // NOLINTEND(concurrency-mt-unsafe)
#endif
}

std::string page_address(const std::string& host, int port) {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return fmt::format("http://{}:{}/", is_ipv6 ? '[' + host + ']' : host, port);
}

}  // namespace

void serve(const Options& options, const std::function<void(const std::string&)>& on_listening) {
  keep_allocator_lean();
  Listener listener = listen_on(options.host, options.port);
  Server server(options, std::move(listener.socket));
  on_listening(page_address(options.host, listener.port));
  while (!options.limits.cancelled()) server.step();
  server.stop();
}

}  // namespace catmouse::server
