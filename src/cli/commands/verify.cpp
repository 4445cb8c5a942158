#include <fmt/format.h>

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/input_file.hpp"
#include "cli/limit_flags.hpp"
#include "core/printable.hpp"
#include "formats/results/result_json.hpp"
#include "proofs/reader.hpp"

namespace catmouse::cli {
namespace {

class Verify : public Command {
 public:
  About about() const override {
    return {"", "verify", "Check proofs, with the rules and no solver",
            "catmouse duel solve board.txt --proof proof.jsonl\n"
            "catmouse verify proof.jsonl"};
  }

  void declare(Arguments& arguments) override {
    arguments.positional("PROOF...", "Files that --proof wrote; - or no file is standard input",
                         files_);
    limit_flags_.declare(arguments, "Give up on a proof after this long");
    arguments.flag("--json", "Print one line of JSON for each proof", json_);
  }

  ExitCode run() override {
    if (files_.empty() && input_is_terminal()) {
      throw InputError("no proof was given. Name a file that --proof wrote, or pipe one in.");
    }
    if (files_.empty()) files_.emplace_back("-");
    ExitCode code = ExitCode::answered;
    for (const std::string& path : files_) {
      code = worse(code, check(path));
      flush_output();
    }
    return code;
  }

 private:
  ExitCode check(const std::string& path) const {
    formats::JsonWriter json;
    json.begin_object().field("file", std::string_view(path));
    try {
      InputFile file(path);
      const proofs::Verdict verdict =
          proofs::verify(file.source(), file.name(), limit_flags_.limits(), pass_on_warning);
      json.field("valid", verdict.valid()).key("claim").raw(verdict.claim_json);
      json.field("problem", verdict.problem).field("positions", verdict.positions);
      print(json_ ? json.end_object().take_line()
                  : printable(fmt::format("{}: {}.", file.name(), describe(verdict))) + '\n');
      return verdict.valid() ? ExitCode::answered : ExitCode::plan_failed;
    } catch (const InputError& error) {
      if (json_) print(formats::error_json(error));
      report_error(error.what(), error.place());
      return ExitCode::bad_input;
    } catch (const GaveUp& gave_up) {
      formats::write_gave_up(json.field("valid", nullptr), gave_up);
      if (json_) print(json.end_object().take_line());
      report_error(explain(gave_up), {path});
      return ExitCode::gave_up;
    }
  }

  std::vector<std::string> files_;
  LimitFlags limit_flags_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> verify_command() { return std::make_unique<Verify>(); }

}  // namespace catmouse::cli
