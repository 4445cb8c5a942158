#include "formats/text/json_writer.hpp"

#include <cstdint>
#include <limits>
#include <nlohmann/json.hpp>

#include "core/random.hpp"
#include "support/property.hpp"

namespace catmouse::formats {
namespace {

// The lines are long enough for each kind of value to meet the end of the writer's room.
RC_GTEST_PROP(JsonWriter, WritesWhatTheLibraryDoes, ()) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz ~\"\\\n";
  constexpr int least = std::numeric_limits<int>::min();
  Random random(testing::draw(0, 1 << 30));
  JsonWriter json;
  for (int line = 0; line < 2; ++line) {
    auto expected = nlohmann::ordered_json::array();
    json.begin_array();
    for (int item = random.below(30); item > 0; --item) {
      std::string text(random.below(10) == 0 ? 1500 : random.below(9), 'x');
      text += letters[random.below(static_cast<int>(letters.size()))];
      const Cell cell{least, random.below(5000)};
      const std::uint64_t large = std::numeric_limits<std::uint64_t>::max() - random.below(9);
      json.begin_object().field(text, cell).end_object().value(large).value(nullptr);
      expected.push_back(nlohmann::ordered_json::object({{text, {cell.row, cell.col}}}));
      expected.push_back(large);
      expected.push_back(nullptr);
    }
    RC_ASSERT(json.end_array().take_line() == expected.dump() + '\n');
  }
}

}  // namespace
}  // namespace catmouse::formats
