#include <cmath>
#include <cstdlib>

#include "notation/numbers.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"
#include "players/engine_line.hpp"

namespace assay::runner {
namespace {

EngineScore xboard_score(int value) {
    constexpr int least_mate = 32'000;
    constexpr int mate_in_zero = 100'000;
    constexpr int longest_mate = 5'000;
    const int sign = value < 0 ? -1 : 1;
    const int moves = std::abs(value) - mate_in_zero;
    if (moves > 0 && moves <= longest_mate) return {EngineScore::Kind::mate, sign * moves};
    if (std::abs(value) >= least_mate) return {EngineScore::Kind::mate_of_unknown_length, sign};
    return {EngineScore::Kind::centipawns, value};
}

/// The protocol marks a fail high or low by a last `!` or `?`; engines also use `++`, `--`, `FH` and `FL`.
bool marks_a_bound(std::string_view pv) {
    if (pv.ends_with('!') || pv.ends_with('?')) return true;
    Words words(pv);
    if (const auto only = words.peek(); only == words.rest() && (only.ends_with("++") || only.ends_with("--"))) {
        return true;
    }
    while (!words.empty()) {
        const std::string_view word = words.next();
        if (word == "++" || word == "--" || word == "FH" || word == "FL" || word == "(++)" || word == "(--)") {
            return true;
        }
    }
    return false;
}

/// "depth score centiseconds nodes pv". More figures may stand before the PV. A mark after the depth is GNU Chess's old
/// form, in which the time is in seconds.
EngineLine parse_thinking(Words words) {
    const std::string_view first = words.next();
    const std::size_t digits = std::min(first.find_first_not_of("0123456789"), first.size());
    const std::string_view mark = first.substr(digits);
    const auto score = as_score(words.next());

    said::Info info;
    info.depth = as_depth(first.substr(0, digits));
    info.time = as_time(words.next(), mark.empty() ? 0.01 : 1);
    info.nodes = as_nodes(words.next());
    if (!info.depth || !score || !info.time || !info.nodes) return {};
    if (mark.size() > 1 && mark.find_first_not_of(".&+-") != std::string_view::npos) return {};

    words.until([](std::string_view word) { return !to_number<std::int64_t>(word); });
    info.score = xboard_score(*score);
    info.pv = words.rest();
    info.is_bound = mark.ends_with('+') || mark.ends_with('-') || marks_a_bound(info.pv);
    return info;
}

/// "-0.35" in pawns, or "+MATE2". The number is half the plies, rounded down, and is left out if it is 0.
std::optional<EngineScore> concluding_score(std::string_view text) {
    if (text.starts_with("+MATE") || text.starts_with("-MATE")) {
        const std::optional<int> number = text.size() == 5 ? 0 : as_depth(text.substr(5));
        if (!number) return std::nullopt;
        if (text.front() == '+') return EngineScore{EngineScore::Kind::mate, *number + 1};
        return *number > 0 ? EngineScore{EngineScore::Kind::mate, -*number}
                           : EngineScore{EngineScore::Kind::mate_of_unknown_length, -1};
    }
    const auto pawns = to_number<double>(text);
    if (!pawns || !(std::abs(*pawns) < 1e6)) return std::nullopt;
    return xboard_score(static_cast<int>(std::lround(*pawns * 100)));
}

/// "d4, -0.35, 0.1s, 115knps, PV=Nf6 Nc3".
EngineLine parse_conclusion(Words words) {
    const std::string_view first = words.next();
    const std::string_view second = words.next();
    if (!first.starts_with('d') || !first.ends_with(',') || !second.ends_with(',')) return {};
    const auto depth = as_depth(first.substr(1, first.size() - 2));
    if (!depth) return {};
    if (*depth == 0) return said::Conclusion{};  // An only move is not searched, and its "+0.00" is no score.
    const auto score = concluding_score(second.substr(0, second.size() - 1));
    words.until([](std::string_view word) { return word.starts_with("PV="); });
    return said::Conclusion{depth, score, words.empty() ? "" : without_blanks(words.rest().substr(3))};
}

said::Features parse_features(std::string_view text) {
    said::Features features;
    while (true) {
        const std::size_t equals = text.find('=');
        if (equals == std::string_view::npos) return features;
        const std::string_view name = without_blanks(text.substr(0, equals));
        text = without_blanks(text.substr(equals + 1));

        const bool quoted = text.starts_with('"');
        if (quoted) text.remove_prefix(1);
        const std::size_t end = std::min(text.find_first_of(quoted ? "\"" : " \t"), text.size());
        features.push_back({name, text.substr(0, end)});
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

/// "Illegal move (in check): Nf3", "Error (unknown command): sd" or "Illegal move e2e4".
said::Refusal parse_refusal(said::Refusal::Of of, std::string_view text) {
    text = without_blanks(text);
    if (text.starts_with('(')) text.remove_prefix(std::min(text.find(')'), text.size() - 1) + 1);
    const std::size_t colon = text.find(':');
    return {of, without_blanks(colon == std::string_view::npos ? text : text.substr(colon + 1))};
}

EngineLine parse_ending(Words words) {
    const std::string_view first = words.next();
    const auto starts = [&](std::string_view result) {
        return first == result || first.starts_with(std::string(result) + "{");
    };
    if (starts("1/2-1/2")) return said::Claim{};
    if (starts("1-0") || starts("0-1")) {
        if (!contains_ignoring_case(first, "resign") && !contains_ignoring_case(words.rest(), "resign")) {
            return said::Claim{};
        }
        return said::Resignation{first.front() == '0' ? Colour::white : Colour::black};
    }
    if ((first == "White" || first == "Black") && words.rest().starts_with("resigns")) {
        return said::Resignation{first == "White" ? Colour::white : Colour::black};
    }
    return {};
}

}  // namespace

std::optional<DeclaredOption> parse_xboard_option(std::string_view text) {
    using Type = DeclaredOption::Type;
    constexpr std::array<std::pair<std::string_view, Type>, 10> controls{{{"-check", Type::check},
                                                                          {"-spin", Type::spin},
                                                                          {"-slider", Type::spin},
                                                                          {"-combo", Type::combo},
                                                                          {"-button", Type::button},
                                                                          {"-save", Type::button},
                                                                          {"-reset", Type::button},
                                                                          {"-string", Type::text},
                                                                          {"-file", Type::text},
                                                                          {"-path", Type::text}}};
    const auto control_of = [&](std::string_view word) {
        return std::ranges::find(controls, word, &std::pair<std::string_view, Type>::first);
    };
    Words words(text);
    DeclaredOption option;
    option.name = words.until([&](std::string_view word) { return control_of(word) != controls.end(); });
    if (option.name.empty() || words.empty()) return std::nullopt;
    option.type = control_of(words.next())->second;

    if (option.type == Type::spin) {
        option.default_value = words.next();
        option.min = to_number<std::int64_t>(words.next());
        option.max = to_number<std::int64_t>(words.next());
    } else if (option.type == Type::combo) {
        for (; !words.empty(); words.next()) {
            std::string_view choice = words.until([](std::string_view word) { return word == "///"; });
            const bool is_default = choice.starts_with('*');
            if (is_default) choice.remove_prefix(1);
            if (is_default || option.choices.empty()) option.default_value = choice;
            option.choices.emplace_back(choice);
        }
    } else {
        option.default_value = words.rest();
    }
    return option;
}

EngineLine parse_xboard_line(std::string_view line) {
    line = without_blanks(line);
    if (line.empty()) return {};
    if (line.starts_with('#')) {
        // A comment is never a command, but a report may be dressed as one.
        EngineLine report = parse_report_line(line.substr(1));
        return std::holds_alternative<said::Resignation>(report) ? EngineLine() : report;
    }

    Words words(line);
    const std::string_view command = words.next();
    if (command == "move") return said::BestMove{words.next()};
    if (command == "pong") return said::Ready{to_number<int>(words.next()).value_or(0)};
    if (command == "tellothers") return parse_conclusion(words);
    if (command == "feature") return parse_features(words.rest());
    if (command.front() >= '0' && command.front() <= '9') {
        if (words.skip("...")) return said::BestMove{words.next(), true};
        if (EngineLine thinking = parse_thinking(Words(line)); thinking.index() != 0) return thinking;
    }
    for (const std::string_view start : {"illegal move", "invalid move"}) {
        if (starts_ignoring_case(line, start)) return parse_refusal(said::Refusal::Of::move, line.substr(start.size()));
    }
    for (const std::string_view start : {"error", "unknown command"}) {
        if (starts_ignoring_case(line, start)) {
            return parse_refusal(said::Refusal::Of::command, line.substr(start.size()));
        }
    }
    if (command == "tellusererror" && starts_ignoring_case(words.rest(), "illegal position")) {
        return said::Refusal{said::Refusal::Of::position, {}};
    }
    if (EngineLine ending = parse_ending(Words(line)); ending.index() != 0) return ending;
    return parse_report_line(line);
}

}  // namespace assay::runner
