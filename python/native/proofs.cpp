#include <cerrno>
#include <filesystem>
#include <fstream>
#include <string>

#include "boards.hpp"
#include "formats/graphs/pursuits.hpp"
#include "games.hpp"
#include "keywords.hpp"
#include "proofs/reader.hpp"
#include "proofs/writer.hpp"
#include "running.hpp"
#include "system/utf8_path.hpp"

namespace catmouse::python {
namespace {

/// Thrown where a file fails, which is on a thread that cannot raise Python's errors.
struct FileFailure {
  int number = errno;
};

/// Runs work on a file without the interpreter's lock, and raises OSError if the file fails.
auto with_file(const nb::bytes& path, const nb::dict& limits, auto work) {
  const std::string name(path.c_str(), path.size());
  try {
    return unlocked(limits_of(limits), [&](const Limits& given) { return work(name, given); });
  } catch (const FileFailure& failure) {
    // On Windows, Python has another C library than this module, with an errno of its own.
    const nb::module_ os = nb::module_::import_("os");
    const nb::object error = nb::handle(PyExc_OSError)(
        failure.number, os.attr("strerror")(failure.number), os.attr("fsdecode")(path));
    PyErr_SetObject(error.type().ptr(), error.ptr());
    throw nb::python_error();
  }
}

template <typename Game>
void save_proof(const Game& game, const nb::bytes& path, const nb::dict& limits) {
  with_file(path, limits, [&](const std::string& name, const Limits& given) {
    std::ofstream out(system::path_from(name), std::ios::binary);
    if (!out) throw FileFailure();
    const auto write = [&](std::string_view text) {
      if (!(out << text << std::flush)) throw FileFailure();
    };
    Budget budget(given);
    proofs::write_proof(game, write, budget);
    return true;
  });
}

void prove_pursuit(const Draft& draft, bool bare, const nb::bytes& path, const nb::dict& limits) {
  save_proof(bare ? formats::to_bare_pursuit(draft.board) : formats::to_pursuit(draft.board), path,
             limits);
}

nb::tuple verify_file(const nb::bytes& path, const nb::dict& limits) {
  const auto verdict = with_file(path, limits, [](const std::string& name, const Limits& given) {
    const std::filesystem::path file = system::path_from(name);
    // libc++ would read a folder as an empty file.
    if (std::error_code unknown; is_directory(file, unknown)) throw FileFailure{EISDIR};
    std::ifstream in(file, std::ios::binary);
    if (!in) throw FileFailure();
    const auto read = [&](std::span<char> buffer) {
      if (in.read(buffer.data(), std::ssize(buffer)).bad()) throw FileFailure();
      return static_cast<std::size_t>(in.gcount());
    };
    return proofs::verify(read, name, given);
  });
  return nb::make_tuple(
      to_python(std::string_view(verdict.claim_json)),
      verdict.problem ? nb::object(to_python(std::string_view(*verdict.problem))) : nb::none(),
      verdict.positions, to_python(std::string_view(describe(verdict))));
}

}  // namespace

void bind_proofs(nb::module_& module) {
  module.def("prove_duel", save_proof<duel::Game>);
  module.def("prove_pursuit", prove_pursuit);
  module.def("verify", verify_file);
}

}  // namespace catmouse::python
