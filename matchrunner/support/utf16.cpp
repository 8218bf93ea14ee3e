#include "support/utf16.hpp"

#include <boost/nowide/utf/utf.hpp>
#include <iterator>
#include <memory>

namespace assay::runner {
namespace {

namespace utf = boost::nowide::utf;

class Utf16Reader {
public:
    Utf16Reader(ByteSource wide, std::endian order) : source_(std::move(wide)), order_(order) {}

    std::size_t read(char* buffer, std::size_t size) {
        while (text_.empty()) {
            if (!read_block()) return 0;
            convert();
        }
        const std::size_t copied = text_.copy(buffer, size);
        text_.erase(0, copied);
        return copied;
    }

private:
    bool read_block() {
        constexpr std::size_t block = 64 << 10;
        const std::size_t kept = bytes_.size();
        bytes_.resize(kept + block);
        bytes_.resize(kept + source_(bytes_.data() + kept, block));
        if (bytes_.size() == kept) return false;
        const std::size_t high = order_ == std::endian::big ? 0 : 1;
        const auto byte = [this](std::size_t at) { return static_cast<unsigned char>(bytes_[at]); };
        for (std::size_t at = 0; at + 1 < bytes_.size(); at += 2) {
            units_ += static_cast<char16_t>(byte(at + high) << 8 | byte(at + 1 - high));
        }
        bytes_.erase(0, bytes_.size() / 2 * 2);
        return true;
    }

    void convert() {
        auto unit = units_.cbegin();
        while (unit != units_.cend()) {
            auto after = unit;
            const utf::code_point letter = utf::utf_traits<char16_t>::decode(after, units_.cend());
            if (letter == utf::incomplete) break;
            if (letter != utf::illegal) utf::utf_traits<char>::encode(letter, std::back_inserter(text_));
            unit = letter == utf::illegal ? unit + 1 : after;
        }
        units_.erase(units_.cbegin(), unit);
    }

    ByteSource source_;
    std::endian order_;
    /// Between blocks, these two hold the start of a character that the next one completes.
    std::string bytes_;
    std::u16string units_;
    std::string text_;
};

}  // namespace

ByteSource from_utf16(ByteSource wide, std::endian order) {
    return [reader = std::make_shared<Utf16Reader>(std::move(wide), order)](char* buffer, std::size_t size) {
        return reader->read(buffer, size);
    };
}

}  // namespace assay::runner
