#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "model/game_record.hpp"
#include "players/profile.hpp"

/// What a line of an engine's output means. Views point into the line.
namespace assay::runner::said {

/// Progress of a search.
struct Info {
    std::optional<int> depth;
    std::optional<EngineScore> score;
    bool is_bound = false;
    bool is_first_pv = true;
    std::optional<std::uint64_t> nodes;
    std::optional<Duration> time;
    std::string_view pv;
    std::optional<int> seldepth{};
    std::optional<std::uint64_t> nps{};
    std::optional<int> hashfull{};
    std::optional<std::uint64_t> tbhits{};
};

/// "Searched for ...": a whole search's figures.
struct Totals {
    std::uint64_t nodes = 0;
    Duration time{};
};

struct CutoffRate {
    double percent = 0;
};

/// Typhoon's "tellothers d4, -0.35, ...", which follows its move.
struct Conclusion {
    std::optional<int> depth;
    std::optional<EngineScore> score;
    std::string_view pv;
};

struct ReportEnd {};

struct BestMove {
    std::string_view text;
    bool is_numbered = false;  ///< "12. ... e7e5", the form of xboard's first version.
    std::string_view expected_reply{};
};

struct Resignation {
    std::optional<Colour> loser;  ///< If the line names a result.
};

/// A result, which only the referee can confirm.
struct Claim {};

struct Refusal {
    enum class Of { move, command, position };

    Of of = Of::command;       ///< As the engine sees it: many take any unknown command for an illegal move.
    std::string_view subject;  ///< What the engine quotes, if anything.
};

/// `readyok` or `pong`.
struct Ready {
    int number = 0;
};

struct Name {
    std::string_view text;
};

struct UciOk {};

struct CopyProtectionError {};

struct Registration {
    bool is_valid = false;
};

struct Feature {
    std::string_view name;
    std::string_view value;
};

using Features = std::vector<Feature>;

}  // namespace assay::runner::said

namespace assay::runner {

using EngineLine =
    std::variant<std::monostate, said::Info, said::Totals, said::CutoffRate, said::Conclusion, said::ReportEnd,
                 said::BestMove, said::Resignation, said::Claim, said::Refusal, said::Ready, said::Name, said::UciOk,
                 said::CopyProtectionError, said::Registration, said::Features, DeclaredOption>;

/// These take any bytes, and never throw. A line that means nothing gives std::monostate.
[[nodiscard]] EngineLine parse_uci_line(std::string_view line);
[[nodiscard]] EngineLine parse_xboard_line(std::string_view line);

/// The value of `feature option="Resign Threshold -spin 800 200 1200"`.
[[nodiscard]] std::optional<DeclaredOption> parse_xboard_option(std::string_view text);

/// The report lines that mean the same under both protocols.
[[nodiscard]] EngineLine parse_report_line(std::string_view line);

// Figures that no real search could give are taken as not given, so that sums of them cannot overflow.
[[nodiscard]] std::optional<int> as_depth(std::string_view text);
[[nodiscard]] std::optional<std::uint64_t> as_nodes(std::string_view text);
[[nodiscard]] std::optional<Duration> as_time(std::string_view text, double seconds_a_unit);
[[nodiscard]] std::optional<int> as_score(std::string_view text);
[[nodiscard]] std::optional<double> as_percent(std::string_view text);

}  // namespace assay::runner
