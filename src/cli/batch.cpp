#include "cli/batch.hpp"

#include <algorithm>
#include <utility>

#include "cli/board_input.hpp"
#include "cli/job_queue.hpp"
#include "formats/results/result_json.hpp"

namespace catmouse::cli {
namespace {

/// About as much as its job will hold.
std::size_t bytes_of(const formats::Board& board) {
  const std::size_t text = board.id.size() + board.source.size() + board.small_graphs.size();
  if (!board.graph) return text + board.grid.size().cell_count() / 8;
  return text + (board.graph->edges.size() + board.graph->vertices) * sizeof(Edge);
}

void queue_board(formats::Board& board, const std::string& file,
                 const formats::Overrides& overrides, const JobMaker& make_job, JobQueue& queue) {
  const std::size_t bundled = std::ranges::count(board.small_graphs, '\n');
  const JobQueue::Origin origin{file, board.line, board.id, bytes_of(board),
                                std::max<std::size_t>(bundled, 1)};
  try {
    queue.add_job(make_job(std::move(board), overrides), origin);
  } catch (const InputError& error) {
    queue.add_refusal(with_flags_named(error.at({file, origin.line})), origin.id);
  }
}

/// For a board that could not even be read within the memory.
Answer unread_answer(const BatchFlags& flags, const GaveUp& gave_up) {
  Answer answer{.gave_up = gave_up, .save = flags.count_unread};
  if (flags.style() == OutputStyle::verdict) answer.text = "unknown\n";
  if (flags.style() == OutputStyle::json)
    answer.text = formats::unread_json(flags.board.game(), gave_up);
  return answer;
}

/// Queues the next board, or its refusal. False at the end of the input.
bool queue_next(const BatchFlags& flags, BoardInput& input, const formats::Overrides& overrides,
                const JobMaker& make_job, JobQueue& queue) {
  try {
    std::optional<formats::Board> board = input.next();
    if (!board) return false;
    queue_board(*board, input.file(), overrides, make_job, queue);
  } catch (const InputError& error) {
    queue.add_refusal(error, "");
  } catch (const GaveUp& gave_up) {
    queue.add_job([&flags, gave_up](const JobContext&) { return unread_answer(flags, gave_up); },
                  {input.file(), input.line(), "", 0, 1});
  }
  return true;
}

}  // namespace

void BatchFlags::declare(Arguments& arguments) {
  arguments.positional("[FILE...]", "Boards in any input form; - or no file is standard input",
                       files);
  board.declare(arguments);
  limits.declare(arguments);
  arguments.flag("--json", "Print one line of JSON for each board", json);
}

OutputStyle BatchFlags::style() const {
  if (json && verdict) throw InputError("--json and --verdict cannot be used together");
  if (filters) return OutputStyle::filter;
  if (verdict) return OutputStyle::verdict;
  return json ? OutputStyle::json : OutputStyle::people;
}

ExitCode run_batch(const BatchFlags& flags, const JobMaker& make_job) {
  JobQueue queue(flags);
  BoardInput input(
      flags.files, flags.board, flags.limits.limits(),
      [&](const formats::Warning& warning) { queue.add_warning(warning); },
      // Whoever feeds the pipe may be waiting for the answers so far.
      [&] { queue.drain(); });
  const formats::Overrides overrides = flags.board.overrides();
  while (queue_next(flags, input, overrides, make_job, queue)) {
    if (queue.is_full()) queue.drain();
  }
  queue.drain();
  return queue.exit_code();
}

}  // namespace catmouse::cli
