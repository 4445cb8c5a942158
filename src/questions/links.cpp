#include "questions/links.hpp"

#include <array>

#include "formats/links/link.hpp"
#include "hunt/rules.hpp"
#include "questions/duel.hpp"
#include "questions/hunt.hpp"
#include "questions/pursuit.hpp"
#include "questions/telling.hpp"

namespace catmouse::questions {
namespace {

std::string address_of(const Subject& subject, formats::Showing showing) {
  if (const auto* game = std::get_if<duel::Game>(&subject)) return to_address(*game, showing);
  if (const auto* state = std::get_if<hunt::State>(&subject)) {
    return to_address(hunt::game_at(*state), showing);
  }
  return to_address(std::get<formats::NamedPursuit>(subject), showing);
}

Reply write_link(const Asking& asking) {
  using formats::Showing;
  std::string address = address_of(
      asking.subject, asking.manner.options.flag("unsolved") ? Showing::unsolved : Showing::solved);
  return tell(asking,
              {.fields = [&](formats::JsonWriter& json) { json.field("link", address); },
               .sentence = [&] { return "Open " + address + " while 'catmouse serve' runs."; },
               .text = [&](const render::Terminal&) { return address + '\n'; },
               .verdict = address},
              address);
}

}  // namespace

Question link_question(formats::GameKind game) {
  constexpr std::array solves{duel_solve, hunt_solve, pursuit_solve};
  constexpr std::array examples{
      R"(echo '["####F","#C...","M...."], 1, 2' | catmouse duel link --unsolved)",
      "catmouse hunt generate --count 3 | catmouse hunt link --verdict",
      "echo '[[1,3],[0],[3],[0,2]]' | catmouse pursuit link"};
  const auto index = static_cast<std::size_t>(game);
  return {.game = game,
          .name = "link",
          .help = "Write a board as a link to the workbench",
          .example = examples.at(index),
          .options = {{.name = "unsolved",
                       .key = "unsolved",
                       .help = "Open it to be played, with no hints"}},
          .offers = {.verdict = "Print only the links, with no headings between them"},
          .subject_of = solves.at(index)().subject_of,
          .answer = write_link};
}

}  // namespace catmouse::questions
