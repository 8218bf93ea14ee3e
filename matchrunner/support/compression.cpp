#include "support/compression.hpp"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <memory>
#include <stdexcept>

namespace assay::runner {
namespace {

constexpr int gzip_window_bits = 15 + 16;
/// Both are near the quick end of their scales: the CPU belongs to the engines.
constexpr int gzip_level = 3;
constexpr int zstd_level = 3;
/// It leaves a corpus a fifth smaller than level 3 does, for about 25 microseconds a move.
constexpr int zstd_games_level = 19;

std::string gzip_member(std::string_view text) {
    z_stream stream{};
    if (deflateInit2(&stream, gzip_level, Z_DEFLATED, gzip_window_bits, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> end(&stream, deflateEnd);
    std::string member(deflateBound(&stream, static_cast<uLong>(text.size())), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(text.data());
    stream.avail_in = static_cast<uInt>(text.size());
    stream.next_out = reinterpret_cast<Bytef*>(member.data());
    stream.avail_out = static_cast<uInt>(member.size());
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END) throw std::runtime_error("gzip compression failed");
    member.resize(stream.total_out);
    return member;
}

std::string zstd_member(std::string_view text, Content content) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel,
                           content == Content::games ? zstd_games_level : zstd_level);
    // Among moves and scores, a shorter match is chance, and costs more than it saves.
    if (content == Content::games) ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, 6);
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

std::string compress_member(std::string_view text, Compression compression, Content content) {
    if (compression == Compression::none) return std::string(text);
    return compression == Compression::gzip ? gzip_member(text) : zstd_member(text, content);
}

std::uint32_t crc32_of(std::string_view bytes, std::uint32_t before) {
    return static_cast<std::uint32_t>(crc32_z(before, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace assay::runner
