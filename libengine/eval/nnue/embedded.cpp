#include "eval/nnue/incbin.hpp"
#include "eval/nnue/network.hpp"

// The build defines ASSAY_EMBEDDED_NET as the quoted path of a net file.
#ifdef ASSAY_EMBEDDED_NET

ASSAY_INCBIN("assay_net", ASSAY_EMBEDDED_NET);

extern const char assay_net_begin[] asm("assay_net_begin");
extern const char assay_net_end[] asm("assay_net_end");

#endif

namespace assay::nnue {

std::shared_ptr<const Network> embedded_network() {
#ifdef ASSAY_EMBEDDED_NET
    static const auto network = std::make_shared<const Network>(decode({assay_net_begin, assay_net_end}));
    return network;
#else
    return nullptr;
#endif
}

}  // namespace assay::nnue
