#include "eval/nnue/incbin.hpp"
#include "search/policy_net.hpp"

// The build defines ASSAY_EMBEDDED_POLICY as the quoted path of tables/policy.bin.
ASSAY_INCBIN("assay_policy", ASSAY_EMBEDDED_POLICY);

extern const assay::PolicyNet assay_policy_begin asm("assay_policy_begin");

namespace assay {

const PolicyNet& shipped_policy_net() {
    return assay_policy_begin;
}

}  // namespace assay
