#include "pursuit/why.hpp"

#include <string>
#include <string_view>

namespace catmouse::pursuit {
namespace {

std::string_view clause_of(Lower lower) {
  switch (lower) {
    case Lower::one_cat:
      return "a capture takes a cat";
    case Lower::corners:
      return "removing corners leaves several places, so one cat is too few";
    case Lower::haven:
      return "the mouse has a haven, in which fewer cats can never cover all its moves";
    case Lower::table:
      break;
  }
  return "a table of every position shows that the mouse escapes fewer cats";
}

std::string_view clause_of(Upper upper) {
  switch (upper) {
    case Upper::every_place:
      return "the cats can stand on every place that matters";
    case Upper::corners:
      return "removing corners leaves one place, so one cat is enough";
    case Upper::guards:
      return "one cat stands guard, and a second wins in what that leaves";
    case Upper::fold:
      return "the places fold down to one, so two cats are enough";
    case Upper::fence:
      return "the cats fence the mouse into less and less room, by guarding posts and paths";
    case Upper::echo:
      return "cats that echo the mouse through symmetries take its moves away one by one";
    case Upper::chase:
      return "a search found a chase that answers every move of the mouse";
    case Upper::table:
      break;
  }
  return "a table of every position shows a capture";
}

std::string as_sentence(std::string_view clause) {
  std::string sentence(clause);
  sentence.front() = static_cast<char>(sentence.front() - 'a' + 'A');
  return sentence += '.';
}

template <typename Way>
std::string sum_over_parts(const std::set<Way>& ways) {
  std::string sentence = "It is a sum over the board's parts, in each of which ";
  for (const Way way : ways) {
    if (way != *ways.begin()) sentence += "; or ";
    sentence += clause_of(way);
  }
  return sentence += '.';
}

}  // namespace

Why why_of(Lower lower, Upper upper) {
  return {as_sentence(clause_of(lower)), as_sentence(clause_of(upper))};
}

Why why_of_parts(const std::set<Lower>& lowers, const std::set<Upper>& uppers) {
  return {sum_over_parts(lowers), sum_over_parts(uppers)};
}

}  // namespace catmouse::pursuit
