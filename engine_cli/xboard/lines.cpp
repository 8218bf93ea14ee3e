#include "xboard/lines.hpp"

#include "board/movegen.hpp"
#include "console/output.hpp"
#include "notation/coordinates.hpp"
#include "notation/san.hpp"

namespace assay::xboard {
namespace {

using console::decimal;
using console::right_aligned;

std::string option_control(const Option& option) {
    switch (option.kind) {
        case Option::Kind::check: return option.value == "true" ? "-check 1" : "-check 0";
        case Option::Kind::spin:
            return "-spin " + option.value + " " + std::to_string(option.min) + " " + std::to_string(option.max);
        case Option::Kind::file: return "-file " + option.value;
        case Option::Kind::folder: return "-path " + option.value;
        case Option::Kind::button: return "-button";
        default: break;
    }
    std::string choices;
    for (const std::string& choice : option.choices) {
        choices.append(choices.empty() ? "" : " /// ").append(choice == option.value ? "*" : "").append(choice);
    }
    return "-combo " + choices;
}

int protocol_score(Score score) {
    constexpr int mate = 100'000;
    return !is_mate(score) ? score : (score > 0 ? mate : -mate) + moves_to_mate(score);
}

std::string score_in_pawns(Score score) {
    std::string text = score < 0 ? "-" : "+";
    if (is_mate(score)) return text.append("M").append(std::to_string(std::abs(moves_to_mate(score))));
    return text + decimal(std::abs(score) / 100.0, 2);
}

std::int64_t centiseconds(const SearchReport& report) {
    return report.elapsed / Milliseconds(10);
}

}  // namespace

std::vector<std::string> feature_lines(const Options& options) {
    std::vector<std::string> lines{
        "feature done=0 myname=\"" + engine_name() + R"(" variants="normal,fischerandom")",
        "feature ping=1 setboard=1 playother=1 usermove=1 san=0 time=1 draw=0 colors=0 reuse=1 analyze=1 exclude=1",
        "feature sigint=0 sigterm=0 nps=0 debug=1 memory=1 smp=1"};
    if (Tablebases::supported()) lines.emplace_back(R"(feature egt="syzygy")");
    for (const Option& option : options.all()) {
        lines.push_back("feature option=\"" + option.name + " " + option_control(option) + "\"");
    }
    lines.emplace_back("feature done=1");
    return lines;
}

std::string move_text(Move move, bool chess960) {
    if (move.is_castling() && chess960) return move.is_kingside() ? "O-O" : "O-O-O";
    return to_coordinates(move);
}

Move read_move(const Position& position, std::string_view text) {
    if (const Move move = parse_coordinates(position, text)) return move;
    const SanReading reading = parse_san(position, text);
    return reading ? reading.move : Move::none();
}

std::string thinking_line(const Position& root, const SearchReport& report) {
    return right_aligned(report.depth, 2) + " " + right_aligned(protocol_score(report.score), 6) + " " +
           right_aligned(centiseconds(report), 5) + " " + std::to_string(report.counters.nodes) + " " +
           to_san(root, report.pv);
}

std::string status_line(const Position& root, const SearchReport& report) {
    return "stat01: " + std::to_string(centiseconds(report)) + " " + std::to_string(report.counters.nodes) + " " +
           std::to_string(report.depth) + " 0 " + std::to_string(count_legal_moves(root));
}

std::array<std::string, 4> report_lines(const Position& root, const SearchReport& report,
                                        double first_move_cutoff_rate) {
    const double seconds = std::chrono::duration<double>(report.elapsed).count();
    const std::string speed = std::to_string(speed_of(report.counters.nodes, report.elapsed) / 1000) + "knps";
    return {"Searched for " + decimal(seconds, 3) + "s, saw " + std::to_string(report.counters.nodes) + " nodes (" +
                std::to_string(report.counters.quiescence_nodes) + " qnodes) (" + speed + ").",
            "tellothers d" + std::to_string(report.depth) + ", " + score_in_pawns(report.score) + ", " +
                decimal(seconds, 1) + "s, " + speed + ", PV=" + to_san(root, report.pv),
            "First move beta cutoff rate was " + decimal(first_move_cutoff_rate, 3) + "%.", "ReportEnd"};
}

std::string result_line(GameEnd end, Colour side_to_move) {
    switch (end) {
        case GameEnd::checkmate: return side_to_move == Colour::black ? "1-0 {White mates}" : "0-1 {Black mates}";
        case GameEnd::stalemate: return "1/2-1/2 {Stalemate}";
        case GameEnd::dead_material: return "1/2-1/2 {Insufficient material}";
        case GameEnd::repetition: return "1/2-1/2 {Draw by repetition}";
        default: return "1/2-1/2 {Fifty move rule}";
    }
}

}  // namespace assay::xboard
