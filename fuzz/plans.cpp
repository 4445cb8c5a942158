// Any bytes give an answer that can be graded, or an InputError.

#include "formats/plans/frame_reader.hpp"
#include "formats/plans/plan_reader.hpp"
#include "support.hpp"

namespace catmouse::fuzz {
namespace {

void grade_as_plan(std::string_view text) try {
  hunt::Game game{
      .size = {12, 12}, .cats = {{6, 2}}, .mice = {{1, 7}}, .cheeses = {{1, 9}, {6, 9}, {10, 6}}};
  if (text.size() % 2 == 1) game.cats.push_back({7, 7});
  const formats::PlanOptions options{
      .file = "input",
      .notation = {.one_based = text.size() % 3 == 1, .reversed = text.size() % 7 == 1},
      .label = text.size() % 5 == 1 ? "fs" : ""};
  const hunt::Grade grade = hunt::grade(game, formats::read_answer(text, game, options), {});
  require(grade.is_claim || grade.wins != grade.problem.has_value(),
          "a plan wins, or its problem is named");
  require(formats::answer_lines(text, 2, options).size() <= 2, "no answer is left over");
} catch (const InputError& error) {
  require_readable(error);
}

void grade_as_frames(std::string_view text) try {
  const auto [game, answer] = formats::read_frames(text, {}, {});
  hunt::first_stray_mouse(game, answer.frames);
  require(!hunt::grade(game, answer, {}).is_claim, "frames claim nothing");
} catch (const InputError& error) {
  require_readable(error.at({"input"}));
}

}  // namespace
}  // namespace catmouse::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  using namespace catmouse;
  const std::string text =
      formats::read_answers_text(formats::bytes_of(fuzz::text_of(data, size)), 1 << 30);
  fuzz::grade_as_plan(text);
  fuzz::grade_as_frames(text);
  return 0;
} catch (const catmouse::InputError&) {
  return 0;
}
