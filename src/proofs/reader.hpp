#pragma once

#include <string>

#include "catmouse/proofs.hpp"
#include "formats/text/text_reader.hpp"

namespace catmouse::proofs {

/// Reads a proof and checks it. `file` names it in errors and warnings.
Verdict verify(formats::ByteSource source, const std::string& file, const Limits& limits,
               const formats::WarningSink& warn = {});

/// "valid: the mouse wins in 3 turns", or "not valid: " and the problem. It may quote the proof.
std::string describe(const Verdict& verdict);

}  // namespace catmouse::proofs
