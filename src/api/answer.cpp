#include "api/answer.hpp"

#include <utility>

#include "formats/results/result_json.hpp"

namespace catmouse::api {

Answer refusal(Status status, const std::string& message) {
  return {status, formats::error_json(InputError(message))};
}

Answer refusal(const GaveUp& gave_up, std::string line) {
  line.resize(line.rfind('}'));
  line.append(",").append(refusal(Status::gave_up, gave_up.what()).json, 1);
  return {Status::gave_up, std::move(line)};
}

}  // namespace catmouse::api
