#include "lab/files.hpp"

#include <boost/iostreams/device/file.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filter/zstd.hpp>
#include <boost/iostreams/filtering_stream.hpp>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <stdexcept>

#include "notation/epd.hpp"

namespace assay::lab {
namespace {

[[noreturn]] void fail_on_file(const std::string& action, const std::filesystem::path& path) {
    throw std::runtime_error("cannot " + action + " " + path.string() + ": " + std::strerror(errno));
}

std::filesystem::path partial_file(const std::filesystem::path& path) {
    if (std::filesystem::exists(path) && !std::filesystem::is_regular_file(path)) {
        throw std::runtime_error("cannot write " + path.string() + ": it is not a regular file");
    }
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path());
    return path.string() + ".partial";
}

}  // namespace

std::unique_ptr<std::istream> open_input(const std::filesystem::path& path) {
    namespace io = boost::iostreams;
    auto plain = std::make_unique<std::ifstream>(path, std::ios::binary);
    std::string magic(4, '\0');
    if (!*plain || plain->read(magic.data(), 4).bad()) fail_on_file("read", path);

    const bool gzip = magic.starts_with("\x1f\x8b");
    if (!gzip && magic != "\x28\xb5\x2f\xfd") {
        plain->clear();
        if (!plain->seekg(0)) fail_on_file("rewind", path);
        return plain;
    }
    constexpr std::streamsize buffer_size = 1 << 16;
    auto unpacked = std::make_unique<io::filtering_istream>();
    if (gzip) {
        unpacked->push(io::gzip_decompressor(), buffer_size);
    } else {
        unpacked->push(io::zstd_decompressor(), buffer_size);
    }
    unpacked->push(io::file_source(path.string(), std::ios::binary), buffer_size);
    unpacked->exceptions(std::ios::badbit);
    return unpacked;
}

RecordFormat format_of(const std::filesystem::path& path) {
    const auto input = open_input(path);
    RecordReader lines(bytes_of(*input), RecordFormat::lines);
    TextRecord first;
    const bool is_epd = lines.next(first) && holds_board(first.text) && first.text.find("[FEN") == std::string::npos;
    return is_epd ? RecordFormat::lines : RecordFormat::pgn;
}

void write_file(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write) {
    const std::filesystem::path partial = partial_file(path);
    try {
        std::ofstream out(partial, std::ios::binary);
        if (out) write(out);
        out.close();
        if (!out) fail_on_file("write", path);
        std::filesystem::rename(partial, path);
    } catch (...) {
        std::error_code ignored;
        std::filesystem::remove(partial, ignored);
        throw;
    }
}

void check_writable(const std::filesystem::path& path, std::span<const std::string> inputs) {
    for (const std::string& input : inputs) {
        std::error_code either_is_missing;
        if (std::filesystem::equivalent(path, input, either_is_missing)) {
            throw std::runtime_error("cannot write " + path.string() + ": it is also an input");
        }
    }
    const std::filesystem::path partial = partial_file(path);
    if (!std::ofstream(partial)) fail_on_file("write", path);
    std::filesystem::remove(partial);
}

void write_file(const std::filesystem::path& path, std::string_view content) {
    write_file(path, [&](std::ostream& out) { out << content; });
}

}  // namespace assay::lab
