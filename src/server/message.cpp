#include "server/message.hpp"

#include "formats/results/result_json.hpp"

namespace catmouse::server {

Response refusal(Status status, const std::string& message) {
  return {status, formats::error_json(InputError(message))};
}

}  // namespace catmouse::server
