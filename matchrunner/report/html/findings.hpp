#pragma once

#include <span>

#include "report/html/parts.hpp"

namespace assay::runner::html {

/// A file of results that belongs to one kind of run.
struct Attachment {
    std::string name;
    std::string content;
};

/// The part of a page that depends on the kind of run, and the files that go beside the page.
struct Findings {
    std::string title;
    /// The answer, in plain words.
    std::string sentence;
    Markup tiles;
    /// Cards that share a grid with the games' endings.
    Markup charts{};
    /// Cards of the page's whole width.
    Markup tables{};
    std::vector<Attachment> attachments{};
    /// Two engines are a candidate and a head, which come in that order and keep their colours throughout the page.
    bool has_candidate = false;
};

/// Bars from the worst outcome to the best, in red, grey and green.
[[nodiscard]] Markup outcome_chart(std::span<const std::int64_t> counts, const Row& names);
[[nodiscard]] Markup limit_tile(const Limits& limits);

}  // namespace assay::runner::html
