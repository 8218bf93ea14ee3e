#include "search/fail_high.hpp"

namespace assay {
namespace {

/// Refuses a fail-high table that was written for other buckets.
template <std::size_t Size>
constexpr FailHighTable whole_table(const Rate (&rates)[Size]) {
    static_assert(Size == FailHighTable::cell_count);
    return {std::to_array(rates)};
}

}  // namespace

constinit const FailHighTable classical_fail_high_table = whole_table({
#include "search/tables/classical.inc"
});

constinit const FailHighTable neural_fail_high_table = whole_table({
#include "search/tables/nnue.inc"
});

}  // namespace assay
