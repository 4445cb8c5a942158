#pragma once

#include <cstdint>
#include <string>

#include "catmouse/errors.hpp"

namespace catmouse::api {

/// How a request came out, numbered as HTTP numbers it.
enum class Status : std::uint16_t {
  ok = 200,
  bad_request = 400,
  not_found = 404,
  gave_up = 422,
  internal_error = 500,
  unavailable = 503,
};

struct Answer {
  Status status = Status::ok;
  /// One line for each board. With any status but `ok` it is one object, which has an `error`.
  std::string json;
};

/// An error, in the form that the command line prints.
Answer refusal(Status status, const std::string& message);

/// The error of giving up, added to a result's line that tells what is known.
Answer refusal(const GaveUp& gave_up, std::string line);

}  // namespace catmouse::api
