#include "api/answer.hpp"

#include "formats/results/result_json.hpp"

namespace catmouse::api {

Answer refusal(Status status, const std::string& message) {
  return {status, formats::error_json(InputError(message))};
}

}  // namespace catmouse::api
