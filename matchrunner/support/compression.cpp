#include "support/compression.hpp"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <memory>
#include <span>
#include <vector>

#include "platform/files.hpp"

namespace assay::runner {
namespace {

constexpr int gzip_window_bits = 15 + 16;
/// Both are near the quick end of their scales: the CPU belongs to the engines.
constexpr int gzip_level = 3;
constexpr int zstd_level = 3;

struct DecodeStep {
    std::size_t taken = 0;
    std::size_t made = 0;
    bool member_ended = false;
    bool damaged = false;
};

void aim(z_stream& stream, std::string_view input, std::span<char> output) {
    stream.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
}

class GzipMembers {
public:
    GzipMembers() {
        if (inflateInit2(&stream_, gzip_window_bits) != Z_OK) throw std::bad_alloc();
    }
    GzipMembers(const GzipMembers&) = delete;
    GzipMembers& operator=(const GzipMembers&) = delete;
    ~GzipMembers() { inflateEnd(&stream_); }

    DecodeStep decode(std::string_view input, std::span<char> output) {
        aim(stream_, input, output);
        const int status = inflate(&stream_, Z_NO_FLUSH);
        if (status == Z_STREAM_END) inflateReset(&stream_);
        return {input.size() - stream_.avail_in, output.size() - stream_.avail_out, status == Z_STREAM_END,
                status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR};
    }

private:
    z_stream stream_{};
};

class ZstdMembers {
public:
    DecodeStep decode(std::string_view input, std::span<char> output) {
        ZSTD_inBuffer in{input.data(), input.size(), 0};
        ZSTD_outBuffer out{output.data(), output.size(), 0};
        const std::size_t status = ZSTD_decompressStream(stream_.get(), &out, &in);
        return {in.pos, out.pos, status == 0, ZSTD_isError(status) != 0};
    }

private:
    std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> stream_{ZSTD_createDStream(), ZSTD_freeDStream};
};

template <typename Members>
std::optional<std::uint64_t> decode_members(const std::filesystem::path& path, const MemberReader& take) {
    Members members;
    std::vector<char> text(file_block);
    std::uint64_t offset = 0;
    std::uint64_t member = 0;
    read_blocks(path, [&](std::string_view block) {
        for (bool more = true; more;) {
            const DecodeStep step = members.decode(block, text);
            if (step.damaged) {
                throw std::runtime_error(fmt::format(
                    "cannot append to {}: it is damaged, or not compressed as its name says", path.string()));
            }
            take({text.data(), step.made}, member);
            block.remove_prefix(step.taken);
            offset += step.taken;
            if (step.member_ended) member = offset;
            more = !block.empty() || (step.made == text.size() && !step.member_ended);
        }
    });
    return member < offset ? std::optional(member) : std::nullopt;
}

std::string gzip_member(std::string_view text) {
    z_stream stream{};
    if (deflateInit2(&stream, gzip_level, Z_DEFLATED, gzip_window_bits, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> end(&stream, deflateEnd);
    std::string member(deflateBound(&stream, text.size()), '\0');
    aim(stream, text, member);
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END) throw std::runtime_error("gzip compression failed");
    member.resize(stream.total_out);
    return member;
}

std::string zstd_member(std::string_view text) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, zstd_level);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string member(ZSTD_compressBound(text.size()), '\0');
    const std::size_t size = ZSTD_compress2(context.get(), member.data(), member.size(), text.data(), text.size());
    if (ZSTD_isError(size))
        throw std::runtime_error(fmt::format("zstd compression failed: {}", ZSTD_getErrorName(size)));
    member.resize(size);
    return member;
}

}  // namespace

Compression compression_for(const std::filesystem::path& path) {
    const std::filesystem::path extension = path.extension();
    if (extension == ".gz") return Compression::gzip;
    if (extension == ".zst" || extension == ".zstd") return Compression::zstd;
    for (const char* other : {".bz2", ".xz", ".zip", ".7z", ".lz4"}) {
        if (extension == other) {
            throw std::runtime_error(
                fmt::format("cannot write {}: of compressed files, only .gz and .zst", path.string()));
        }
    }
    return Compression::none;
}

std::string compress_member(std::string_view text, Compression compression) {
    if (compression == Compression::none) return std::string(text);
    return compression == Compression::gzip ? gzip_member(text) : zstd_member(text);
}

std::optional<std::uint64_t> read_members(const std::filesystem::path& path, Compression compression,
                                          const MemberReader& take) {
    return compression == Compression::gzip ? decode_members<GzipMembers>(path, take)
                                            : decode_members<ZstdMembers>(path, take);
}

}  // namespace assay::runner
