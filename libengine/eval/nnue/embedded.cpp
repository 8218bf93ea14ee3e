#include "eval/nnue/network.hpp"

// The build defines ASSAY_EMBEDDED_NET as the quoted path of a net file.
#ifdef ASSAY_EMBEDDED_NET

#if defined(__APPLE__)
#define ASSAY_BEGIN_DATA ".const_data\n"
#define ASSAY_END_DATA ".text\n"
#elif defined(_WIN32)
#define ASSAY_BEGIN_DATA ".section .rdata,\"dr\"\n"
#define ASSAY_END_DATA ".text\n"
#else
#define ASSAY_BEGIN_DATA ".pushsection .rodata\n"
#define ASSAY_END_DATA ".popsection\n"
#endif

// clang-format off
asm(ASSAY_BEGIN_DATA
    ".globl assay_net_begin, assay_net_end\n"
    "assay_net_begin: .incbin \"" ASSAY_EMBEDDED_NET "\"\n"
    "assay_net_end: .byte 0\n"
    ASSAY_END_DATA);
// clang-format on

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
