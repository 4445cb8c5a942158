#include "asking.hpp"

#include "running.hpp"

namespace catmouse::python {
namespace {

void set_option(questions::Options& options, const questions::Option& option, nb::handle value) {
  using Type = questions::Option::Type;
  if (option.type == Type::word) options.set_word(option, text_of(value, option.name));
  if (option.type == Type::count) options.set_count(option, integer_of(value, option.name));
  if (option.type == Type::flag && truth_of(value, option.name)) options.set_flag(option);
}

/// About what json.loads() makes of the text, together with the tuples that are made from that.
std::uint64_t bytes_in_python(std::string_view json) {
  constexpr std::uint64_t each_list = 176;
  constexpr std::uint64_t each_object = 320;
  constexpr std::uint64_t each_large_number = 32;
  // The text itself is held on both sides.
  std::uint64_t bytes = 3 * json.size();
  int digits = 0;
  for (const char letter : json) {
    digits = letter >= '0' && letter <= '9' ? digits + 1 : 0;
    if (digits == 3) bytes += each_large_number;
    if (letter == '[') bytes += each_list;
    if (letter == '{') bytes += each_object;
  }
  return bytes;
}

}  // namespace

Inquiry::Inquiry(formats::GameKind game, std::string_view name, const nb::dict& given)
    : question_(questions::find(game, name)) {
  Keywords keywords(given);
  for (const questions::Option& option : question_.options) {
    if (const nb::handle value = keywords.take(option.name)) {
      set_option(manner_.options, option, value);
    }
  }
  limits_ = question_.counts_nodes ? keywords.take_search_limits() : keywords.take_limits();
  keywords.finish();
}

questions::Reply Inquiry::ask_at_once(const questions::Subject& subject) const {
  return questions::ask(question_, {subject, manner_, limits_});
}

questions::Reply Inquiry::ask_unlocked(const questions::Subject& subject) const {
  return unlocked(limits_, [&](const Limits& watched) {
    return questions::ask(question_, {subject, manner_, watched});
  });
}

std::pair<Report, std::string> Inquiry::describe(const questions::Subject& subject) && {
  manner_.wants.text = true;
  questions::Reply reply = ask_unlocked(subject);
  std::string text = std::move(reply.text);
  return {report(std::move(reply)), std::move(text)};
}

Report Inquiry::report(questions::Reply&& reply) const {
  constexpr std::size_t trifling = 1 << 12;
  if (reply.json.size() > trifling) Budget(limits_).require_room(bytes_in_python(reply.json));
  return {std::move(reply.json), std::move(reply.sentence)};
}

}  // namespace catmouse::python
