#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace assay::runner {

/// A regular expression in the syntax of ECMAScript.
class Pattern {
public:
    /// Throws std::invalid_argument if it is none.
    explicit Pattern(const std::string& text);

    [[nodiscard]] bool is_in(std::string_view line) const;

private:
    struct Compiled;
    std::shared_ptr<const Compiled> compiled_;
};

}  // namespace assay::runner
