#include "eval/nnue/threat_inputs.hpp"

#include <gtest/gtest.h>

#include "notation/fen.hpp"

namespace assay::nnue {
namespace {

enum Kind : std::uint8_t {
    hanging_minors = 1,
    minors_attacked_by_pawns = 4,
    outnumbered_pawns = 9,
    forks_with_check = 18,
    pinned_pieces = 20,
    safe_knight_checks = 23,
    safe_rook_checks = 25,
    unsafe_checks = 27,
    passers = 45,
    free_passers = 46,
};

/// The mover's count, and the opponent's.
using Counts = std::pair<int, int>;

Counts counts(std::string_view fen, Kind kind) {
    const ThreatInputs inputs = threat_inputs(parse_fen(fen), 0);
    return {inputs[2 * kind], inputs[2 * kind + 1]};
}

TEST(ThreatInputs, PutTheMoverFirst) {
    EXPECT_EQ(counts("4k3/8/8/3n4/8/8/8/3RK3 w - -", hanging_minors), Counts(1, 0));
    EXPECT_EQ(counts("4k3/8/8/3n4/8/8/8/3RK3 b - -", hanging_minors), Counts(0, 1));
}

TEST(ThreatInputs, CountDefenders) {
    EXPECT_EQ(counts("4k3/8/4p3/3n4/8/8/8/3RK3 w - -", hanging_minors), Counts(0, 0));
    EXPECT_EQ(counts("3rk3/8/8/3p4/8/2N5/8/3RK3 w - -", outnumbered_pawns), Counts(1, 0));
    EXPECT_EQ(counts("3rk3/8/5n2/3p4/8/2N5/8/3RK3 w - -", outnumbered_pawns), Counts(0, 0));
}

TEST(ThreatInputs, SeeChecksAndForks) {
    EXPECT_EQ(counts("r3k3/8/8/3N4/8/8/8/4K3 w - -", safe_knight_checks), Counts(2, 0));
    EXPECT_EQ(counts("r3k3/8/8/3N4/8/8/8/4K3 w - -", forks_with_check), Counts(1, 0));
    EXPECT_EQ(counts("r3k3/8/8/3N4/8/8/8/4K3 w - -", safe_rook_checks), Counts(0, 1));
    // The bishop guards both c7 and f6.
    EXPECT_EQ(counts("r2bk3/8/8/3N4/8/8/8/4K3 w - -", forks_with_check), Counts(0, 0));
    EXPECT_EQ(counts("r2bk3/8/8/3N4/8/8/8/4K3 w - -", unsafe_checks), Counts(2, 0));
}

TEST(ThreatInputs, SeePinsAndPassers) {
    constexpr std::string_view fen = "4k3/4n3/3P4/8/p7/8/8/4RK2 b - -";
    EXPECT_EQ(counts(fen, pinned_pieces), Counts(0, 1));
    EXPECT_EQ(counts(fen, minors_attacked_by_pawns), Counts(0, 1));
    EXPECT_EQ(counts(fen, passers), Counts(1, 1));
    EXPECT_EQ(counts(fen, free_passers), Counts(1, 0));
}

TEST(ThreatInputs, GiveTheLeadToTheSideThatHasIt) {
    const auto leads = [](int lead) {
        const ThreatInputs inputs = threat_inputs(Position(), lead);
        return Counts(inputs[first_lead_input], inputs[first_lead_input + 1]);
    };
    EXPECT_EQ(leads(7), Counts(7, 0));
    EXPECT_EQ(leads(-7), Counts(0, 7));
    EXPECT_EQ(leads(-100000), Counts(0, max_lead));
}

}  // namespace
}  // namespace assay::nnue
