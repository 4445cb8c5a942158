#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "api/workbench/page_request.hpp"
#include "api/workbench/routes.hpp"
#include "core/budget.hpp"
#include "core/text.hpp"

namespace catmouse::api {

Answer write_proof(std::string_view body, const Limits& limits) {
  using formats::GameKind;
  PageRequest request = read_page_request(body, std::nullopt, limits);
  const bool is_pursuit = formats::stated_game(request.board.settings) == GameKind::pursuit;
  require_want(request, {"solve", is_pursuit ? "number" : "solve"});
  const questions::Question& question =
      questions::find(is_pursuit ? GameKind::pursuit : GameKind::duel, request.want);

  // The file is held whole, and twice more while it grows.
  const std::uint64_t room = Budget(request.limits).room();
  const std::uint64_t most_bytes = std::min<std::uint64_t>(room / 8, 128 << 20);
  request.limits.memory_bytes = room - 3 * most_bytes;
  std::string lines;
  const auto keep = [&](std::string_view piece) {
    if (lines.size() + piece.size() > most_bytes) {
      throw GaveUp(Resource::memory,
                   fmt::format("it is larger than the {} that the page saves; the command line's "
                               "--proof saves any",
                               byte_size(most_bytes)));
    }
    lines += piece;
  };
  const questions::Reply reply =
      questions::ask(question, {.subject = question.subject_of(request.board, {}),
                                .manner = {.wants = {.proof = true}},
                                .limits = request.limits,
                                .stream = keep});
  if (reply.gave_up) throw GaveUp(*reply.gave_up);
  return {.json = std::move(lines)};
}

}  // namespace catmouse::api
