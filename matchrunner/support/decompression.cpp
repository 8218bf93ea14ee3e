#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <memory>
#include <vector>

#include "platform/open_file.hpp"
#include "support/compression.hpp"

namespace assay::runner {
namespace {

constexpr std::size_t decompression_block = 64 << 10;

struct DamagedData : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct CutOffData : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct CodecStep {
    std::size_t consumed = 0;
    std::size_t produced = 0;
    bool is_between_members = false;
    /// What is wrong with the data, if anything.
    std::string complaint{};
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
        stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
        stream_.avail_in = static_cast<uInt>(input.size());
        stream_.next_out = reinterpret_cast<Bytef*>(output);
        stream_.avail_out = static_cast<uInt>(size);
        const int status = inflate(&stream_, Z_NO_FLUSH);
        CodecStep done{input.size() - stream_.avail_in, size - stream_.avail_out, status == Z_STREAM_END};
        if (status == Z_STREAM_END) {
            inflateReset(&stream_);
        } else if (status != Z_OK && status != Z_BUF_ERROR) {
            done.complaint = fmt::format("is damaged ({})", stream_.msg ? stream_.msg : zError(status));
        }
        return done;
    }

private:
    z_stream stream_{};
};

class ZstdCodec {
public:
    static constexpr std::string_view name = "zstd";

    ZstdCodec() {
        if (!stream_) throw std::bad_alloc();
        // The library stops at 128 MiB unless it is told otherwise, and `zstd --long` goes up to 2 GiB.
        constexpr int window_bits = 31;
        ZSTD_DCtx_setParameter(stream_.get(), ZSTD_d_windowLogMax, window_bits);
    }

    CodecStep step(std::string_view input, char* output, std::size_t size) {
        ZSTD_inBuffer in{input.data(), input.size(), 0};
        ZSTD_outBuffer out{output, size, 0};
        const std::size_t status = ZSTD_decompressStream(stream_.get(), &out, &in);
        return {in.pos, out.pos, status == 0, complaint_of(status)};
    }

private:
    static std::string complaint_of(std::size_t status) {
        switch (ZSTD_getErrorCode(status)) {
            case ZSTD_error_no_error: return {};
            case ZSTD_error_frameParameter_windowTooLarge: return "has a window beyond the limit of 2 GiB";
            case ZSTD_error_memory_allocation: return "has a window that does not fit into memory";
            default: return fmt::format("is damaged ({})", ZSTD_getErrorName(status));
        }
    }

    std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> stream_{ZSTD_createDStream(), ZSTD_freeDStream};
};

template <typename Codec>
class Decompressor {
public:
    Decompressor(ByteSource packed, std::string file, bool skips_padding)
        : packed_(std::move(packed)), file_(std::move(file)), skips_padding_(skips_padding) {}

    /// Gives text of one member only; 0 means the end.
    std::size_t read(char* buffer, std::size_t size) {
        for (;;) {
            if (unread_.empty()) unread_ = {block_.data(), packed_(block_.data(), block_.size())};
            const bool is_drained = unread_.empty();
            if (is_between_members_) {
                if (is_drained) return 0;
                member_ = offset_;
                if (skips_padding_ && unread_.front() == '\0') {
                    consume(1);
                    continue;
                }
            }
            const CodecStep step = codec_.step(unread_, buffer, size);
            if (!step.complaint.empty()) throw DamagedData(message(step.complaint));
            consume(step.consumed);
            is_between_members_ = step.is_between_members;
            if (step.produced > 0) return step.produced;
            if (is_drained && !is_between_members_) throw CutOffData(message("is cut off"));
        }
    }

    /// The offset of the member that was read last.
    [[nodiscard]] std::uint64_t member() const { return member_; }

private:
    void consume(std::size_t size) {
        unread_.remove_prefix(size);
        offset_ += size;
    }

    [[nodiscard]] std::string message(std::string_view complaint) const {
        return fmt::format("{}: the {} data {}", file_, Codec::name, complaint);
    }

    Codec codec_;
    ByteSource packed_;
    std::string file_;
    bool skips_padding_;
    std::vector<char> block_ = std::vector<char>(decompression_block);
    std::string_view unread_;
    std::uint64_t offset_ = 0;
    std::uint64_t member_ = 0;
    bool is_between_members_ = true;
};

template <typename Codec>
ByteSource source_of(std::shared_ptr<Decompressor<Codec>> decompressor) {
    return [held = std::move(decompressor)](char* buffer, std::size_t size) { return held->read(buffer, size); };
}

template <typename Codec>
std::optional<std::uint64_t> read_members_with(const std::filesystem::path& path, const MemberReader& take) {
    OpenFile file(path);
    // Padding counts as damage here, since other programs would not read a member that is appended after it.
    Decompressor<Codec> members([&file](char* buffer, std::size_t size) { return file.read(buffer, size); },
                                path.string(), false);
    std::vector<char> text(decompression_block);
    try {
        while (const std::size_t size = members.read(text.data(), text.size())) {
            take({text.data(), size}, members.member());
        }
        return std::nullopt;
    } catch (const CutOffData&) {
        return members.member();
    } catch (const DamagedData&) {
        throw std::runtime_error(
            fmt::format("cannot append to {}: it is damaged, or not compressed as its name says", path.string()));
    }
}

}  // namespace

Compression compression_of(std::string_view head) {
    if (head.starts_with("\x1f\x8b")) return Compression::gzip;
    const bool is_skippable_frame = head.size() > 3 && (head[0] & 0xf0) == 0x50 && head.substr(1, 3) == "\x2a\x4d\x18";
    return is_skippable_frame || head.starts_with("\x28\xb5\x2f\xfd") ? Compression::zstd : Compression::none;
}

ByteSource decompressed(ByteSource packed, Compression compression, std::string name) {
    // gzip, unlike zstd, allows zeros after a member.
    return compression == Compression::gzip
               ? source_of(std::make_shared<Decompressor<GzipCodec>>(std::move(packed), std::move(name), true))
               : source_of(std::make_shared<Decompressor<ZstdCodec>>(std::move(packed), std::move(name), false));
}

std::optional<std::uint64_t> read_members(const std::filesystem::path& path, Compression compression,
                                          const MemberReader& take) {
    return compression == Compression::gzip ? read_members_with<GzipCodec>(path, take)
                                            : read_members_with<ZstdCodec>(path, take);
}

}  // namespace assay::runner
