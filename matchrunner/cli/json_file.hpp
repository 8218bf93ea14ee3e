#pragma once

#include <nlohmann/json.hpp>
#include <span>

#include "model/engine_spec.hpp"

namespace assay::runner {

/// JSON that a person wrote. Options are sent in the order that they were written.
using Document = nlohmann::ordered_json;

/// Allows comments, and refuses a key that is given twice.
[[nodiscard]] Document parse_document(const std::string& text);
/// A number or a switch is as good as its text. `what` is for the message.
[[nodiscard]] std::string scalar_text(const Document& value, std::string_view what);
[[nodiscard]] std::vector<EngineOption> option_list(const Document& value, const std::string& origin);
/// Throws, with the likeliest spelling, for a key that is not known.
void check_key(const std::string& key, std::span<const std::string> known);

}  // namespace assay::runner
