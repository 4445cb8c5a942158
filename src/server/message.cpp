#include "server/message.hpp"

#include "api/answer.hpp"

namespace catmouse::server {

Response refusal(Status status, const std::string& message) {
  return {status, api::refusal(api::Status::bad_request, message).json};
}

}  // namespace catmouse::server
