#include "support/decoders.hpp"

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <memory>
#include <optional>

#include "notation/text.hpp"

namespace assay::runner {
namespace {

/// A source's bytes, a block at a time.
class Blocks {
public:
    explicit Blocks(ByteSource source) : source_(std::move(source)), buffer_(64 << 10) {}

    /// Empty at the end.
    std::string_view peek() {
        if (unread_.empty()) unread_ = {buffer_.data(), source_(buffer_.data(), buffer_.size())};
        return unread_;
    }
    void consume(std::size_t size) { unread_.remove_prefix(size); }

private:
    ByteSource source_;
    std::vector<char> buffer_;
    std::string_view unread_;
};

struct CodecStep {
    std::size_t consumed = 0;
    std::size_t produced = 0;
    bool is_between_streams = false;
    const char* damage = nullptr;
};

class GzipCodec {
public:
    static constexpr std::string_view name = "gzip";

    GzipCodec() {
        if (inflateInit2(&stream_, MAX_WBITS + 16) != Z_OK) throw std::bad_alloc();
    }
    GzipCodec(const GzipCodec&) = delete;
    GzipCodec& operator=(const GzipCodec&) = delete;
    ~GzipCodec() { inflateEnd(&stream_); }

    CodecStep step(std::string_view input, char* output, std::size_t size) {
        if (stream_.total_in == 0 && input.starts_with('\0')) return {1, 0, true};  // padding after a stream
        stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data()));
        stream_.avail_in = static_cast<uInt>(input.size());
        stream_.next_out = reinterpret_cast<Bytef*>(output);
        stream_.avail_out = static_cast<uInt>(size);
        const int status = inflate(&stream_, Z_NO_FLUSH);
        CodecStep done{input.size() - stream_.avail_in, size - stream_.avail_out, status == Z_STREAM_END};
        if (status == Z_STREAM_END) {
            inflateReset(&stream_);
        } else if (status != Z_OK && status != Z_BUF_ERROR) {
            done.damage = stream_.msg ? stream_.msg : zError(status);
        }
        return done;
    }

private:
    z_stream stream_{};
};

class ZstdCodec {
public:
    static constexpr std::string_view name = "zstd";

    CodecStep step(std::string_view input, char* output, std::size_t size) {
        if (!stream_) throw std::bad_alloc();
        ZSTD_inBuffer in{input.data(), input.size(), 0};
        ZSTD_outBuffer out{output, size, 0};
        const std::size_t status = ZSTD_decompressStream(stream_.get(), &out, &in);
        return {in.pos, out.pos, status == 0, ZSTD_isError(status) ? ZSTD_getErrorName(status) : nullptr};
    }

private:
    std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> stream_{ZSTD_createDStream(), ZSTD_freeDStream};
};

template <typename Codec>
class Decompressor {
public:
    Decompressor(ByteSource packed, std::string file) : blocks_(std::move(packed)), file_(std::move(file)) {}

    std::size_t read(char* buffer, std::size_t size) {
        for (;;) {
            const std::string_view input = blocks_.peek();
            if (input.empty() && is_between_streams_) return 0;
            const CodecStep step = codec_.step(input, buffer, size);
            if (step.damage) refuse(fmt::format("is damaged ({})", step.damage));
            blocks_.consume(step.consumed);
            is_between_streams_ = step.is_between_streams;
            if (step.produced > 0) return step.produced;
            if (input.empty() && !is_between_streams_) refuse("is cut off");
        }
    }

private:
    [[noreturn]] void refuse(std::string_view complaint) const {
        throw std::runtime_error(fmt::format("{}: the {} data {}", file_, Codec::name, complaint));
    }

    Codec codec_;
    Blocks blocks_;
    std::string file_;
    bool is_between_streams_ = false;
};

class Utf16Decoder {
public:
    Utf16Decoder(ByteSource wide, std::endian order) : blocks_(std::move(wide)), order_(order) {}

    std::size_t read(char* buffer, std::size_t size) {
        while (decoded_.size() < size) {
            const std::string_view block = blocks_.peek();
            if (block.empty()) break;
            for (const char byte : block) add_byte(static_cast<unsigned char>(byte));
            blocks_.consume(block.size());
        }
        const std::size_t copied = decoded_.copy(buffer, size);
        decoded_.erase(0, copied);
        return copied;
    }

private:
    void add_byte(char32_t byte) {
        if (!first_byte_) {
            first_byte_ = byte;
            return;
        }
        const char32_t unit = order_ == std::endian::big ? *first_byte_ << 8 | byte : byte << 8 | *first_byte_;
        first_byte_.reset();
        if (unit < 0xd800 || unit > 0xdfff) {
            append_utf8(decoded_, unit);
        } else if (unit >= 0xdc00) {
            append_utf8(decoded_, 0x10000 + ((high_surrogate_ & 0x3ff) << 10 | (unit & 0x3ff)));
        } else {
            high_surrogate_ = unit;
        }
    }

    Blocks blocks_;
    std::endian order_;
    std::optional<char32_t> first_byte_;
    char32_t high_surrogate_ = 0;
    std::string decoded_;
};

template <typename Decoder, typename Detail>
ByteSource decoding(ByteSource source, Detail detail) {
    return [decoder = std::make_shared<Decoder>(std::move(source), std::move(detail))](char* buffer, std::size_t size) {
        return decoder->read(buffer, size);
    };
}

}  // namespace

ByteSource from_gzip(ByteSource packed, std::string name) {
    return decoding<Decompressor<GzipCodec>>(std::move(packed), std::move(name));
}

ByteSource from_zstd(ByteSource packed, std::string name) {
    return decoding<Decompressor<ZstdCodec>>(std::move(packed), std::move(name));
}

ByteSource from_utf16(ByteSource wide, std::endian order) {
    return decoding<Utf16Decoder>(std::move(wide), order);
}

}  // namespace assay::runner
