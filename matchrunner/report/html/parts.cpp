#include "report/html/parts.hpp"

#include <algorithm>
#include <cmath>

#include "notation/text.hpp"
#include "report/text.hpp"

namespace assay::runner::html {

Markup table(const Row& heads, const std::vector<Row>& rows, std::size_t text_columns) {
    const auto row_of = [text_columns](const Row& row, std::string_view cell) {
        Markup cells;
        for (std::size_t i = 0; i < row.size(); ++i) {
            cells += markup("<{0}{1}>{2}</{0}>", cell, Markup{i < text_columns ? " class=text" : ""}, row[i]);
        }
        return markup("<tr>{}</tr>\n", cells);
    };
    Markup body;
    for (const Row& row : rows) body += row_of(row, "td");
    return markup("<div class=scroll><table><thead>{}</thead><tbody>{}</tbody></table></div>", row_of(heads, "th"),
                  body);
}

Markup card(std::string_view title, std::string_view caption, const Markup& content) {
    if (content.text.empty()) return {};
    return markup("<section class=card><h2>{}</h2><p class=caption>{}</p>{}</section>\n", title, caption, content);
}

Markup card_grid(const Markup& cards, std::string_view width) {
    return cards.text.empty() ? Markup{} : markup("<div class=\"grid {}\">{}</div>\n", width, cards);
}

Markup tile(std::string_view label, std::string_view value, std::string_view detail) {
    return markup("<div><dt>{}</dt><dd>{}<small>{}</small></dd></div>", label, value, detail);
}

std::string grouped(std::int64_t count) {
    std::string digits = std::to_string(count);
    for (auto at = std::ssize(digits) - 3; at > (count < 0 ? 1 : 0); at -= 3) digits.insert(at, 1, ',');
    return digits;
}

std::string percent(double fraction) {
    return fmt::format("{:.1f}%", 100 * fraction);
}

std::string chance(double likelihood) {
    return likelihood > 0.999 ? "> 99.9%" : likelihood < 0.001 ? "< 0.1%" : percent(likelihood);
}

std::string limit_text(const Limits& limits) {
    if (limits == Limits{}) return to_string(limits);  // as imported from a PGN that names none
    if (ceiling_of(limits) != Ceiling()) return to_string(limits);
    if (const auto* depth = std::get_if<FixedDepth>(&limits)) return fmt::format("depth {}", depth->plies);
    if (const auto* nodes = std::get_if<FixedNodes>(&limits))
        return grouped(static_cast<std::int64_t>(nodes->nodes)) + " nodes";
    if (const auto* fixed = std::get_if<MoveTime>(&limits))
        return fmt::format("{:g} s a move", to_seconds(fixed->time));
    return to_string(limits);
}

std::string signed_figure(double value, int decimals) {
    if (std::isinf(value)) return value > 0 ? "+∞" : "−∞";
    const std::string text = signed_text(value, decimals);
    return text.starts_with('-') ? "−" + text.substr(1) : text;
}

std::string with_error(double value, double error) {
    if (std::isinf(value)) return signed_figure(value);
    return fmt::format("{} ± {}", signed_figure(value), std::isinf(error) ? "∞" : fixed_text(error, 1));
}

std::string in_words(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    if (!words.empty() && is_lower(words.front())) words.front() = static_cast<char>(words.front() - 'a' + 'A');
    return words;
}

}  // namespace assay::runner::html
