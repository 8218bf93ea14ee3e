#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace assay::runner {

/// What a move's comment may hold besides its score and depth.
enum class PgnField { time, timeleft, latency, nodes, seldepth, nps, hashfull, tbhits };
enum class Notation { san, lan, uci };
/// Whose lines go to stdout. The last two also bring their PGN.
enum class OutputStyle { own, fastchess, cutechess };

[[nodiscard]] std::string_view name_of(PgnField field);
[[nodiscard]] std::string_view name_of(Notation notation);
[[nodiscard]] std::string_view name_of(OutputStyle style);

/// What only the styles of fastchess and cutechess have.
struct DialectOutput {
    int rating_interval = 0;  ///< Units between blocks of results; 0 for the last alone.
    int score_interval = 0;   ///< Likewise games between cutechess's "Score of" lines.
    Notation notation = Notation::san;
    bool minimal_pgn = false;
    bool prints_crc = false;
    bool checks_mate_pvs = false;
    bool is_strict = false;  ///< A warning stops the run.
    /// A framework reads the output, and takes an empty line for its end and a stray word for a crash.
    bool is_for_framework = false;

    bool operator==(const DialectOutput&) const = default;
};

struct OutputConfig {
    std::string pgn;  ///< Absolute, or empty for the file in the run's folder, which may move.
    std::string log;  ///< Likewise.
    bool white_scores = true;
    std::string event{};  ///< Empty for one that names the run.
    std::string site{};   ///< Empty for the host.
    std::vector<PgnField> pgn_fields{};
    std::string epd{};            ///< For each game's last position, if it is set.
    std::uint64_t epd_start = 0;  ///< The size of that file when the run began.
    std::string trace{};          ///< For every line to and from an engine, if it is set.
    OutputStyle style = OutputStyle::own;
    DialectOutput dialect{};
};

}  // namespace assay::runner
