#include "support/markup.hpp"

#include "notation/text.hpp"
#include "support/text.hpp"

namespace assay::runner::html {

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char symbol : to_utf8(printable(text))) {
        if (std::string_view("<>&\"'").find(symbol) == std::string_view::npos) {
            safe += symbol;
        } else {
            safe += fmt::format("&#{};", int{symbol});
        }
    }
    return safe;
}

}  // namespace assay::runner::html
