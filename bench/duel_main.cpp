// duel_benchmark [PART...] [FOLDER]: see docs/speed.md.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "catmouse/version.hpp"
#include "duel_parts.hpp"

namespace catmouse::bench {
namespace {

struct Part {
  std::string_view name;
  void (*measure)(const Maps&);
};

constexpr std::array parts{Part{"verdicts", measure_verdicts}, Part{"surveys", measure_surveys},
                           Part{"analyses", measure_analyses}, Part{"contests", measure_contests},
                           Part{"starts", measure_starts},     Part{"tiles", measure_tiles}};

void measure(const std::vector<std::string>& words) {
  std::vector<Part> chosen;
  std::string folder;
  for (const std::string& word : words) {
    if (const auto* part = std::ranges::find(parts, word, &Part::name); part != parts.end()) {
      chosen.push_back(*part);
    } else if (std::filesystem::is_directory(word)) {
      folder = word;
    } else {
      std::string message = word + " is not a folder of maps, nor one of:";
      for (const Part& known : parts) message += fmt::format(" {}", known.name);
      throw std::runtime_error(message);
    }
  }
  if (chosen.empty()) chosen.assign(parts.begin(), parts.end());
  fmt::print("catmouse {}, {}\n", version(), vector_instructions());
  for (const Part& part : chosen) part.measure(Maps(folder));
}

}  // namespace
}  // namespace catmouse::bench

int main(int count, char** words) {
  try {
    catmouse::bench::measure({words + 1, words + count});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "duel_benchmark: %s\n", error.what());
    return 1;
  }
}
