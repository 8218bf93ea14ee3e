#include "support/utf16.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <memory>
#include <system_error>

namespace assay::runner {
namespace {

class Utf16Reader {
public:
    Utf16Reader(ByteSource wide, std::endian order)
        : source_(std::move(wide)),
          converter_(iconv_open("UTF-8", order == std::endian::big ? "UTF-16BE" : "UTF-16LE")) {
        if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
            throw std::system_error(errno, std::generic_category(), "cannot convert UTF-16");
        }
    }
    Utf16Reader(const Utf16Reader&) = delete;
    Utf16Reader& operator=(const Utf16Reader&) = delete;
    ~Utf16Reader() { iconv_close(converter_); }

    std::size_t read(char* buffer, std::size_t size) {
        while (text_.empty()) {
            if (!convert_block()) return 0;
        }
        const std::size_t copied = text_.copy(buffer, size);
        text_.erase(0, copied);
        return copied;
    }

private:
    bool convert_block() {
        constexpr std::size_t block = 64 << 10;
        const std::size_t kept = wide_.size();
        wide_.resize(kept + block);
        wide_.resize(kept + source_(wide_.data() + kept, block));
        text_.resize(2 * wide_.size());
        char* in = wide_.data();
        char* out = text_.data();
        std::size_t in_left = wide_.size();
        std::size_t out_left = text_.size();
        while (iconv(converter_, &in, &in_left, &out, &out_left) == SIZE_MAX && errno == EILSEQ) {
            in += sizeof(char16_t);
            in_left -= sizeof(char16_t);
        }
        const bool was_more = wide_.size() > kept;
        text_.resize(text_.size() - out_left);
        wide_.erase(0, wide_.size() - in_left);
        return was_more;
    }

    ByteSource source_;
    iconv_t converter_;
    std::string wide_;  ///< Between blocks, the start of a character that the next one completes.
    std::string text_;
};

}  // namespace

ByteSource from_utf16(ByteSource wide, std::endian order) {
    return [reader = std::make_shared<Utf16Reader>(std::move(wide), order)](char* buffer, std::size_t size) {
        return reader->read(buffer, size);
    };
}

}  // namespace assay::runner
