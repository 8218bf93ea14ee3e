#include "players/engine_line.hpp"

#include "notation/numbers.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"

namespace assay::runner {
namespace {

template <typename Number>
std::optional<Number> within(std::string_view text, Number least, Number most) {
    const auto number = to_number<Number>(text);
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

/// The number in "0.943s," or "93.555%.".
std::string_view numeral(std::string_view word) {
    word = word.substr(0, word.find_first_not_of("0123456789."));
    return word.ends_with('.') ? word.substr(0, word.size() - 1) : word;
}

/// "0.943s, saw 791608 nodes ..." or "4.3 seconds, saw 3210223 nodes ...".
EngineLine parse_totals(Words words) {
    const auto time = as_time(numeral(words.next()), 1);
    words.until([](std::string_view word) { return word == "saw"; });
    words.next();
    const auto nodes = as_nodes(words.next());
    if (!time || !nodes) return {};
    return said::Totals{*nodes, *time};
}

}  // namespace

std::optional<int> as_depth(std::string_view text) {
    return within(text, 0, 100'000);
}

std::optional<std::uint64_t> as_nodes(std::string_view text) {
    return within<std::uint64_t>(text, 0, 100'000'000'000'000);
}

std::optional<Duration> as_time(std::string_view text, double seconds_a_unit) {
    const auto units = within(text, 0.0, 1e8 / seconds_a_unit);
    return units ? std::optional(from_seconds(*units * seconds_a_unit)) : std::nullopt;
}

std::optional<int> as_score(std::string_view text) {
    return within(text, -1'000'000'000, 1'000'000'000);
}

std::optional<double> as_percent(std::string_view text) {
    return within(text, 0.0, 100.0);
}

EngineLine parse_report_line(std::string_view line) {
    Words words(line);
    if (words.rest() == "ReportEnd") return said::ReportEnd{};
    if (words.skip("Searched") && words.skip("for")) return parse_totals(words);
    if (starts_ignoring_case(words.rest(), "First move beta")) {
        words.until([](std::string_view word) { return word == "was"; });
        words.next();
        if (const auto percent = as_percent(numeral(words.next()))) return said::CutoffRate{*percent};
    }
    if (words.skip("tellics") || words.skip("computer") || words.skip("Computer") || words.peek() == "resign") {
        if (words.peek() == "resign" || words.peek() == "resigns" || words.peek() == "resigns.") {
            return said::Resignation{};
        }
    }
    return {};
}

}  // namespace assay::runner
