#include "render/grade_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "core/text.hpp"
#include "render/hunt_story.hpp"

namespace catmouse::render {
namespace {

/// A notation's flag takes no value, and so is given or left out.
std::string flag_for(const Setting& setting, const SettingValue& value) {
  if (!setting.name.starts_with("plan-")) {
    return fmt::format("--{} {}", setting.name, to_text(value));
  }
  if (value != setting.initial) return fmt::format("--{}", setting.name);
  return fmt::format("without --{}{}", setting.name, setting.name == "plan-xy" ? " or --xy" : "");
}

}  // namespace

std::string describe_reading(const Settings& changes) {
  std::vector<std::string> flags;
  for (const auto& [setting, value] : changes) flags.push_back(flag_for(*setting, value));
  return fmt::format("{} ({})", hunt::describe_changes(changes), fmt::join(flags, " "));
}

std::string describe_best(const hunt::Solution& best) {
  if (best.gave_up) return "The best plan was not found within the limits.\n";
  if (!best.chase) return "No plan wins on this board.\n";
  return fmt::format("The best plan wins in {}.\n", cost_text(best.chase->cost));
}

GradeWords word_grade(const hunt::Assessment& assessment, const hunt::Solution& best) {
  const hunt::Grade& grade = assessment.grade;
  if (grade.problem) return {grade.legal ? "fails" : "illegal", *grade.problem};
  if (!grade.correct) return {"unknown", "Says that no plan wins."};
  if (grade.is_claim) return {"correct", "Says that no plan wins, and none does."};
  const std::optional<bool> optimal = hunt::is_optimal(grade, best);
  const std::string wins = "Wins in " + cost_text(grade.played);
  if (optimal == true) return {"optimal", wins + "."};
  return {"wins", wins + (optimal ? ", but there is a better plan." : ".")};
}

std::string describe(std::string_view name, const hunt::Assessment& assessment,
                     const hunt::Solution& best, const Terminal& terminal) {
  const hunt::Grade& grade = assessment.grade;
  const auto [verdict, detail] = word_grade(assessment, best);
  const Ink fair = hunt::is_optimal(grade, best) == true ? Ink::mouse : Ink::strong;
  std::string text =
      fmt::format("{}  {}: {}\n",
                  paint(fmt::format("{:<7}", verdict), grade.problem ? Ink::cat : fair, terminal),
                  name, detail);
  if (!assessment.reading) return text;
  return fmt::format("{}{:9}{} if {}.\n", text, "",
                     grade.is_claim ? "No plan wins" : "This plan wins",
                     describe_reading(*assessment.reading));
}

std::string describe(std::string_view file, const Score& score, const Terminal& terminal) {
  const std::string ungraded =
      score.ungraded == 0 ? "" : fmt::format(", {} not graded", grouped(score.ungraded));
  const std::string text =
      paint(fmt::format("{}: {} of {} correct, {} optimal{}.", file, grouped(score.correct),
                        grouped(score.boards), grouped(score.optimal), ungraded),
            Ink::strong, terminal);
  if (!score.reading) return text + '\n';
  return fmt::format("{} All {}are correct if {}.\n", text, ungraded.empty() ? "" : "the others ",
                     describe_reading(*score.reading));
}

}  // namespace catmouse::render
