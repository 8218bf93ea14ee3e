#pragma once

#include <memory>
#include <span>

#include "eval/nnue/network.hpp"
#include "lab/corpus/record.hpp"

namespace assay::lab {

/// The scaling constant with which the records' scores best predict their results.
[[nodiscard]] int scale_of(std::span<const Record> records);

/// The scaling constant with which a net's scores best predict what the records' scores say at `scale`.
[[nodiscard]] int scale_fitting(const std::shared_ptr<const nnue::Network>& network, std::span<const Record> records,
                                int scale);

/// The scale at which a net's scores are as large as its parent's. Lopsided positions are left out: the search's
/// margins hardly matter there, and they would outweigh the rest.
[[nodiscard]] int scale_like(const std::shared_ptr<const nnue::Network>& parent, const nnue::Network& network,
                             std::span<const Record> records);

}  // namespace assay::lab
