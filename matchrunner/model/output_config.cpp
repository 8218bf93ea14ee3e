#include "model/output_config.hpp"

namespace assay::runner {

std::string_view name_of(PgnField field) {
    switch (field) {
        case PgnField::time: return "time";
        case PgnField::timeleft: return "timeleft";
        case PgnField::latency: return "latency";
        case PgnField::nodes: return "nodes";
        case PgnField::seldepth: return "seldepth";
        case PgnField::nps: return "nps";
        case PgnField::hashfull: return "hashfull";
        case PgnField::tbhits: return "tbhits";
    }
    return {};
}

std::string_view name_of(Notation notation) {
    switch (notation) {
        case Notation::san: return "san";
        case Notation::lan: return "lan";
        case Notation::uci: return "uci";
    }
    return {};
}

std::string_view name_of(OutputStyle style) {
    switch (style) {
        case OutputStyle::own: return "own";
        case OutputStyle::fastchess: return "fastchess";
        case OutputStyle::cutechess: return "cutechess";
    }
    return {};
}

}  // namespace assay::runner
