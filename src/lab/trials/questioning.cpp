#include "lab/trials/questioning.hpp"

#include <algorithm>

namespace catmouse::lab {
namespace {

class Questioning {
 public:
  Questioning(const Program& program, std::span<const std::string> questions,
              const Listener& listen)
      : program_(program), questions_(questions), listen_(listen) {}

  std::optional<Failure> put(std::size_t batch) {
    std::size_t largest_batch = questions_.size();
    while (wanted_ && heard_ < questions_.size()) {
      const std::size_t first = heard_;
      const std::size_t end = std::min(questions_.size(), first + batch);
      std::optional<Failure> stop = run(first, end);
      batch = std::min(largest_batch, batch * 2);
      if (!stop) continue;
      if (end - first == 1) return stop;
      if (auto failure = try_suspect(first)) return failure;
      largest_batch = (end - first) / 2;
      batch = 1;
      // Answers that were held back excuse a silence, but not a crash.
      if (stop->fault != Fault::timed_out && heard_ < end) crash_ = Crash{*stop, end - 1};
    }
    if (!crash_ || heard_ != crash_->last_suspect) return std::nullopt;
    crash_->failure.only_among_others = true;
    return crash_->failure;
  }

 private:
  /// One that no question has been blamed for yet.
  struct Crash {
    Failure failure;
    std::size_t last_suspect;
  };

  std::optional<Failure> run(std::size_t first, std::size_t end) {
    std::size_t question = first;
    return program_(questions_.subspan(first, end - first), [&](std::string_view line) {
      if (question++ < heard_) return true;
      if (crash_ && heard_ == crash_->last_suspect) return wanted_ = false;
      wanted_ = listen_(heard_++, line);
      if (!wanted_) crash_.reset();
      return wanted_;
    });
  }

  /// Tries the first unanswered question alone, and then after those that its run began with.
  std::optional<Failure> try_suspect(std::size_t first) {
    const bool among_others = first < heard_;
    if (among_others) {
      const auto unheard = [](std::string_view) { return true; };
      if (auto failure = program_(questions_.subspan(heard_, 1), unheard)) return failure;
    }
    std::optional<Failure> failure = run(first, heard_ + 1);
    if (failure) failure->only_among_others = among_others;
    return failure;
  }

  const Program& program_;
  std::span<const std::string> questions_;
  const Listener& listen_;
  std::size_t heard_ = 0;
  bool wanted_ = true;
  std::optional<Crash> crash_;
};

}  // namespace

std::optional<Failure> put_questions(const Program& program, std::span<const std::string> questions,
                                     std::size_t batch, const Listener& listen) {
  return Questioning(program, questions, listen).put(batch);
}

}  // namespace catmouse::lab
