#include "notation/numbers.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"
#include "players/engine_line.hpp"

namespace assay::runner {
namespace {

bool is_info_key(std::string_view word) {
    constexpr std::array<std::string_view, 17> keys{
        "depth", "seldepth", "time",    "nodes",      "pv",     "multipv", "score",      "currmove",      "hashfull",
        "nps",   "tbhits",   "cpuload", "lowerbound", "string", "wdl",     "upperbound", "currmovenumber"};
    const bool is_move = word.size() > 1 && is_digit(word[1]);
    return !is_move && std::ranges::find(keys, word) != keys.end();
}

std::optional<EngineScore> parse_uci_score(Words& words) {
    const bool is_mate = words.skip("mate");
    if (!is_mate && !words.skip("cp")) return std::nullopt;
    const auto value = as_score(words.next());
    if (!value) return std::nullopt;
    if (!is_mate) return EngineScore{EngineScore::Kind::centipawns, *value};
    if (*value == 0) return std::nullopt;  // It does not say who mates.
    return EngineScore{EngineScore::Kind::mate, *value};
}

/// UCI has no way to refuse a command, but engines say so in much the same words.
bool reports_error(std::string_view text) {
    return starts_ignoring_case(text, "error") || starts_ignoring_case(text, "no such option");
}

/// What follows "info string".
EngineLine parse_uci_remark(Words words) {
    if (reports_error(words.rest())) return said::Refusal{};
    if (!words.skip("stats")) return {};
    words.until([](std::string_view word) { return word == "first_move_beta"; });
    words.next();
    if (const auto percent = as_percent(words.next())) return said::CutoffRate{*percent};
    return {};
}

EngineLine parse_uci_info(Words words) {
    if (words.skip("string")) return parse_uci_remark(words);
    said::Info info;
    while (!words.empty()) {
        const std::string_view key = words.next();
        if (key == "depth") {
            info.depth = as_depth(words.next());
        } else if (key == "score") {
            info.score = parse_uci_score(words);
        } else if (key == "lowerbound" || key == "upperbound") {
            info.is_bound = true;
        } else if (key == "multipv") {
            info.is_first_pv = to_number<int>(words.next()).value_or(2) <= 1;
        } else if (key == "nodes") {
            info.nodes = as_nodes(words.next());
        } else if (key == "time") {
            info.time = as_time(words.next(), 0.001);
        } else if (key == "pv") {
            info.pv = words.until(is_info_key);
        } else if (key == "seldepth") {
            info.seldepth = as_depth(words.next());
        } else if (key == "nps") {
            info.nps = as_nodes(words.next());
        } else if (key == "hashfull") {
            info.hashfull = to_number<std::uint16_t>(words.next());
        } else if (key == "tbhits") {
            info.tbhits = as_nodes(words.next());
        } else if (key == "string") {
            break;
        }
    }
    return info;
}

DeclaredOption::Type uci_option_type(std::string_view word) {
    using enum DeclaredOption::Type;
    return word == "check" ? check : word == "spin" ? spin : word == "combo" ? combo : word == "button" ? button : text;
}

EngineLine parse_uci_option(Words words) {
    if (!words.skip("name")) return {};
    DeclaredOption option;
    option.name = words.until([](std::string_view word) { return word == "type"; });
    if (option.name.empty() || !words.skip("type")) return {};
    option.type = uci_option_type(words.next());

    const bool is_text = option.type == DeclaredOption::Type::text;
    while (!words.empty()) {
        const std::string_view key = words.next();
        const std::string_view value = words.until([&](std::string_view word) {
            return !is_text && (word == "default" || word == "min" || word == "max" || word == "var");
        });
        if (key == "default" && value != "<empty>") option.default_value = value;
        if (key == "min") option.min = to_number<std::int64_t>(value);
        if (key == "max") option.max = to_number<std::int64_t>(value);
        if (key == "var") option.choices.emplace_back(value);
    }
    return option;
}

}  // namespace

EngineLine parse_uci_line(std::string_view line) {
    Words words(line);
    const std::string_view command = words.next();
    if (command == "info") return parse_uci_info(words);
    if (command == "bestmove") {
        if (words.peek() == "resign") return said::Resignation{};
        said::BestMove best{words.next()};
        if (words.skip("ponder")) best.expected_reply = words.next();
        return best;
    }
    if (command == "readyok") return said::Ready{};
    if (command == "uciok") return said::UciOk{};
    if (command == "copyprotection" && words.peek() == "error") return said::CopyProtectionError{};
    if (command == "registration" && (words.peek() == "ok" || words.peek() == "error")) {
        return said::Registration{words.peek() == "ok"};
    }
    if (command == "option") return parse_uci_option(words);
    if (command == "id" && words.skip("name")) return said::Name{words.rest()};
    if (reports_error(without_blanks(line))) return said::Refusal{};
    return parse_report_line(line);
}

}  // namespace assay::runner
