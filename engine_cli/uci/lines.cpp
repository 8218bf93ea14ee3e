#include "uci/lines.hpp"

#include "notation/fen.hpp"

namespace assay::uci {
namespace {

template <typename Number>
void add_field(std::string& line, std::string_view name, Number value) {
    line.append(" ").append(name).append(" ").append(std::to_string(value));
}

/// Of a SearchReport or a SearchProgress.
void add_effort(std::string& line, const auto& report) {
    add_field(line, "nodes", report.counters.nodes);
    add_field(line, "nps", speed_of(report.counters.nodes, report.elapsed));
    add_field(line, "hashfull", report.hash_full);
    add_field(line, "tbhits", report.counters.tablebase_hits);
    add_field(line, "time", std::chrono::duration_cast<Milliseconds>(report.elapsed).count());
}

}  // namespace

std::string option_line(const Option& option) {
    std::string line = "option name " + option.name + " type ";
    switch (option.kind) {
        case Option::Kind::check: return line + "check default " + option.value;
        case Option::Kind::spin:
            line += "spin default " + option.value;
            add_field(line, "min", option.min);
            add_field(line, "max", option.max);
            return line;
        case Option::Kind::combo:
            line += "combo default " + option.value;
            for (const std::string& choice : option.choices) line += " var " + choice;
            return line;
        case Option::Kind::button: return line + "button";
        default: return line + "string default " + (option.value.empty() ? "<empty>" : option.value);
    }
}

std::string thinking_line(const SearchReport& report, CastlingStyle style, const std::optional<WdlChances>& chances) {
    std::string line = "info";
    line.reserve(256);
    add_field(line, "depth", report.depth);
    add_field(line, "seldepth", report.selective_depth);
    add_field(line, "multipv", report.line);
    const bool mate = is_mate(report.score);
    add_field(line, mate ? "score mate" : "score cp", mate ? moves_to_mate(report.score) : report.score);
    if (report.bound == Bound::lower) line += " lowerbound";
    if (report.bound == Bound::upper) line += " upperbound";
    if (chances) {
        line += " wdl";
        for (const int chance : {chances->win, chances->draw, chances->loss})
            line.append(" ").append(std::to_string(chance));
    }
    add_effort(line, report);
    if (!report.pv.empty()) line += " pv";
    for (const Move move : report.pv) line.append(" ").append(to_coordinates(move, style));
    return line;
}

std::string effort_line(const SearchReport& report) {
    std::string line = "info";
    add_effort(line, report);
    return line;
}

std::string progress_line(const SearchProgress& progress, CastlingStyle style) {
    std::string line = "info currmove " + to_coordinates(progress.current_move, style);
    add_field(line, "currmovenumber", progress.move_number);
    add_effort(line, progress);
    return line;
}

std::string best_move_line(const SearchReport& report, CastlingStyle style) {
    std::string line = "bestmove " + to_coordinates(report.best_move(), style);
    if (report.ponder_move()) line += " ponder " + to_coordinates(report.ponder_move(), style);
    return line;
}

std::string diagram(const Position& position) {
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        text.append(std::to_string(rank + 1)).append(" ");
        for (int file = 0; file < 8; ++file) {
            const Piece piece = position.piece_on(make_square(file, rank));
            text += {' ', piece == Piece::none ? '.' : letter_of(piece)};
        }
        text += '\n';
    }
    text += "   a b c d e f g h\n\nFen: " + to_fen(position) + "\nKey: ";
    for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789ABCDEF"[position.key() >> shift & 15];
    text += "\nCheckers:";
    for (const Square square : Squares(position.checkers())) text.append(" ").append(to_string(square));
    return text;
}

}  // namespace assay::uci
