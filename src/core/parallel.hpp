#pragma once

/// The only way that solvers use threads.

#include <cstddef>
#include <functional>

namespace catmouse {

/// Runs `body(index, worker)` for each index below `count`, on at most `threads` threads.
///
/// Indices are handed out one at a time in rising order. `worker` is below `threads`, and no two
/// calls that run at once share it, so it can pick scratch space. Calls may not wait for each
/// other: with too few cores they run one after another. The first exception stops the handing
/// out, and is rethrown once the running calls have returned.
void parallel_for(std::size_t count, int threads,
                  const std::function<void(std::size_t index, int worker)>& body);

/// While this lives, the thread that made it calls `look` every few milliseconds whenever it has to
/// wait for others. That is for a thread that alone can learn that the work is to stop.
class WhileWaiting {
 public:
  /// `look` must not throw.
  explicit WhileWaiting(std::function<void()> look);
  WhileWaiting(const WhileWaiting&) = delete;
  WhileWaiting& operator=(const WhileWaiting&) = delete;
  ~WhileWaiting();

  /// This thread's, or null.
  static const WhileWaiting* current();

  void look() const { look_(); }

 private:
  std::function<void()> look_;
  const WhileWaiting* outer_;
};

}  // namespace catmouse
