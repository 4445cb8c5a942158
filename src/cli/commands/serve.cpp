#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/limit_flags.hpp"
#include "cli/values.hpp"
#include "server/access.hpp"
#include "server/server.hpp"

namespace catmouse::cli {
namespace {

class Serve : public Command {
 public:
  About about() const override {
    return {"", "serve", "Serve the browser workbench and the HTTP routes",
            "catmouse serve\ncatmouse serve --port 8080 --time-limit 120"};
  }

  void declare(Arguments& arguments) override {
    arguments.option("--port", "N",
                     fmt::format("The port, or 0 for any free one (default: {})", options_.port),
                     [this](std::string_view text) { options_.port = parse_int(text, 0, 65535); });
    arguments.option("--host", "ADDRESS",
                     fmt::format("The address to listen on (default: {})", options_.host),
                     [this](std::string_view text) {
                       if (text.empty()) throw InputError("expected an address");
                       options_.host = text;
                     });
    arguments.option("--solves", "N",
                     fmt::format("Requests to solve at once (default: {})", options_.solves),
                     [this](std::string_view text) { options_.solves = parse_int(text, 1, 256); });
    limit_flags_.declare(arguments);
  }

  ExitCode run() override {
    options_.limits = limit_flags_.limits();
    server::serve(options_, [this](const std::string& address) {
      print(fmt::format("The workbench is at {}\n", address));
      flush_output();
      if (!server::is_loopback(options_.host)) {
        report_warning("anyone who can reach this address can use the server");
      }
      if (output_is_terminal()) report_note("press Ctrl-C to stop");
    });
    return ExitCode::interrupted;
  }

 private:
  server::Options options_;
  LimitFlags limit_flags_;
};

}  // namespace

std::unique_ptr<Command> serve_command() { return std::make_unique<Serve>(); }

}  // namespace catmouse::cli
