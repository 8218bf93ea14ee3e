#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/engine_spec.hpp"

namespace assay::runner {

/// A setting that an engine declares.
struct DeclaredOption {
    enum class Type { check, spin, combo, button, text };

    std::string name;
    Type type = Type::text;
    std::string default_value;
    std::optional<std::int64_t> min;
    std::optional<std::int64_t> max;
    std::vector<std::string> choices;

    bool operator==(const DeclaredOption&) const = default;
};

/// What an engine says about itself in the handshake.
struct EngineProfile {
    Protocol protocol = Protocol::automatic;
    std::string name;  ///< Empty if it gives none.
    std::vector<DeclaredOption> options;
    std::vector<std::string> warnings;  ///< What may spoil a match, but is not certain to.

    /// Without regard to case; null if there is no such option.
    [[nodiscard]] const DeclaredOption* find(std::string_view option) const;
    /// Keeps the latest declaration of each name, and no more than a real engine could have.
    void declare(DeclaredOption option);
};

/// The value of a check option, in any of its usual spellings.
[[nodiscard]] std::optional<bool> parse_switch(std::string_view value);

/// The options as the engine would name them, with only the last value of each. A name may hold "=", so that A=B=1 can
/// set the option "A" to "B=1", or the option "A=B" to 1: the first reading that the engine takes counts.
[[nodiscard]] std::vector<EngineOption> settled_options(const EngineProfile& profile,
                                                        std::span<const EngineOption> options);

/// Throws std::invalid_argument for an option that the engine `label` lacks, or a value that it does not take.
void check_options(const EngineProfile& profile, std::string_view label, std::span<const EngineOption> options);

/// Removes those that `check_options` would refuse, and buttons that are set to false.
void pass_over_bad_options(const EngineProfile& profile, std::vector<EngineOption>& options);

}  // namespace assay::runner
