#include "report/pgn/fields.hpp"

#include <fmt/format.h>

namespace assay::runner {

std::string seconds_text(Duration time) {
    const std::int64_t milliseconds = time / std::chrono::milliseconds(1);
    const std::int64_t size = std::abs(milliseconds);
    return fmt::format("{}{}.{:03}s", milliseconds < 0 ? "-" : "", size / 1000, size % 1000);
}

void append_fields(std::string& comment, const MoveRecord& move, const OutputConfig& output) {
    const auto add = [&](std::string_view name, const auto& figure) {
        // Programs that read fastchess's comments expect every field.
        if (!figure && output.style == OutputStyle::own) return;
        comment.append(comment.empty() ? "" : ", ").append(name) += '=';
        if constexpr (std::same_as<decltype(*figure), const Duration&>) {
            comment += seconds_text(figure.value_or(Duration()));
        } else {
            comment += std::to_string(figure.value_or(0));
        }
    };
    for (const PgnField field : output.pgn_fields) {
        switch (field) {
            case PgnField::time: break;
            case PgnField::timeleft: add("tl", move.time_left); break;
            case PgnField::latency:
                add("latency", move.search_time ? std::optional(move.elapsed - *move.search_time) : std::nullopt);
                break;
            case PgnField::nodes: add("n", move.nodes); break;
            case PgnField::seldepth: add("sd", move.seldepth); break;
            case PgnField::nps: add("nps", move.nps); break;
            case PgnField::hashfull: add("hashfull", move.hashfull); break;
            case PgnField::tbhits: add("tbhits", move.tbhits); break;
        }
    }
}

void append_kept_lines(std::string& comment, const MoveRecord& move) {
    for (const std::string& line : move.lines)
        comment += fmt::format(R"({}line="{}")", comment.empty() ? "" : ", ", line);
}

}  // namespace assay::runner
