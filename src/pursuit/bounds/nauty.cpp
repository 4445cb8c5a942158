/// The one file that sees nauty, whose header defines many short names.

#include "pursuit/bounds/symmetries.hpp"

#ifdef CATMOUSE_NAUTY

#include <exception>
#include <mutex>
#include <numeric>

#define _Thread_local thread_local  // NOLINT: the header is written for C
#include <nausparse.h>

namespace catmouse::pursuit {
namespace {

/// nauty's callbacks take no context, and the flag that stops it is global. So calls take turns.
struct Call {
  const MoveLists& moves;
  Effort& effort;
  std::vector<Symmetry> generators;
  /// Must not be thrown through C.
  std::exception_ptr error;
};

std::mutex one_call;      // NOLINT(*-avoid-non-const-global-variables)
Call* current = nullptr;  // NOLINT(*-avoid-non-const-global-variables)

template <typename Work>
void in_callback(Work work) {
  try {
    work(*current);
  } catch (...) {
    current->error = std::current_exception();
  }
  if (current->error || current->effort.is_spent()) nauty_kill_request = 1;
}

void on_generator(int, int* image, int*, int, int, int size) {
  in_callback(
      [&](Call& call) { call.generators.emplace_back(image, image + size, call.moves.budget()); });
}

void on_node(graph*, int*, int*, int, int, int, int, int, int) {
  constexpr int steps_a_move = 8;
  in_callback([](Call& call) { call.effort.spend(steps_a_move * call.moves.move_count()); });
}

}  // namespace

bool finds_symmetries() { return true; }

std::vector<Symmetry> generators_of(const MoveLists& moves, int kept, Effort& effort) {
  const int size = moves.size();
  constexpr std::uint64_t bytes_a_place = 160;
  const MemoryClaim claim(moves.budget(), bytes_a_place * size + sizeof(int) * moves.move_count());
  std::vector<std::size_t> starts;
  std::vector<int> degrees;
  std::vector<int> ends;
  ends.reserve(moves.move_count());
  for (int from = 0; from < size; ++from) {
    starts.push_back(ends.size());
    degrees.push_back(static_cast<int>(moves[from].size()) - 1);
    for (const int to : moves[from]) {
      if (to != from) ends.push_back(to);
    }
  }
  sparsegraph board{
      .nde = ends.size(), .v = starts.data(), .nv = size, .d = degrees.data(), .e = ends.data()};

  // A colouring is an order of the places, and a 0 where each colour ends.
  std::vector<int> order(size);
  std::iota(order.begin(), order.end(), 0);
  std::vector<int> goes_on(size, 1);
  goes_on.back() = 0;
  if (kept >= 0) {
    std::swap(order.front(), order[kept]);
    goes_on.front() = 0;
  }
  DEFAULTOPTIONS_SPARSEGRAPH(options);
  options.defaultptn = FALSE;
  options.userautomproc = on_generator;
  options.usernodeproc = on_node;
  statsblk statistics{};
  std::vector<int> orbits(size);

  Call call{moves, effort};
  const std::scoped_lock lock(one_call);
  current = &call;
  sparsenauty(&board, order.data(), goes_on.data(), orbits.data(), &options, &statistics, nullptr);
  current = nullptr;
  nauty_kill_request = 0;
  nauty_freedyn();
  nautil_freedyn();
  nausparse_freedyn();
  if (call.error) std::rethrow_exception(call.error);
  return std::move(call.generators);
}

}  // namespace catmouse::pursuit

#else

namespace catmouse::pursuit {

bool finds_symmetries() { return false; }

std::vector<Symmetry> generators_of(const MoveLists&, int, Effort&) { return {}; }

}  // namespace catmouse::pursuit

#endif
