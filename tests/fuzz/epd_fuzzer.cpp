#include "fuzzer.hpp"
#include "notation/epd.hpp"
#include "notation/records.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace assay;
    RecordReader lines(bytes_of(testing::as_text(data, size)), RecordFormat::lines);
    for (TextRecord line; lines.next(line);) {
        Epd epd;
        try {
            epd = parse_epd(line.text);
        } catch (const InvalidPosition&) {
            continue;
        }
        testing::require(parse_epd(to_epd(epd)).position.key() == epd.position.key(),
                         "a position survives writing and reading");
    }
    return 0;
}
