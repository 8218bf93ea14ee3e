#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

/// Little-endian integers and a checksum, for the files of nets and of their training.
namespace assay::nnue {

template <class Integer>
void append_integer(std::string& bytes, Integer value) {
    const auto bits = static_cast<std::make_unsigned_t<Integer>>(value);
    for (std::size_t i = 0; i < sizeof bits; ++i) bytes += static_cast<char>(bits >> (8 * i));
}

/// Removes an integer from the front of `bytes`.
template <class Integer>
Integer take_integer(std::string_view& bytes) {
    if (bytes.size() < sizeof(Integer)) throw std::runtime_error("it is cut short");
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < sizeof(Integer); ++i) {
        bits |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    }
    bytes.remove_prefix(sizeof(Integer));
    return static_cast<Integer>(bits);
}

/// 64-bit FNV-1a.
[[nodiscard]] inline std::uint64_t checksum(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

/// A kind of file: eight bytes of magic, a 32-bit version, the content, and the checksum of all three.
struct FileFormat {
    std::string_view magic;
    std::uint32_t version;
    std::string_view description;

    [[nodiscard]] std::string seal(std::string_view content) const {
        std::string bytes(magic);
        append_integer(bytes, version);
        bytes += content;
        append_integer(bytes, checksum(bytes));
        return bytes;
    }

    /// Whether the bytes claim to be of this kind and version.
    [[nodiscard]] bool matches(std::string_view bytes) const {
        std::string start(magic);
        append_integer(start, version);
        return bytes.starts_with(start);
    }

    /// The content, or an error that says why there is none.
    [[nodiscard]] std::string_view unseal(std::string_view bytes) const {
        if (!bytes.starts_with(magic)) throw std::runtime_error("it is not " + std::string(description));
        std::string_view content = bytes.substr(magic.size());
        if (const auto found = take_integer<std::uint32_t>(content); found != version) {
            throw std::runtime_error("its format has version " + std::to_string(found) +
                                     ", and this build reads version " + std::to_string(version));
        }
        constexpr std::size_t trailer_size = sizeof(std::uint64_t);
        if (content.size() < trailer_size) throw std::runtime_error("it is cut short");
        std::string_view trailer = bytes.substr(bytes.size() - trailer_size);
        if (take_integer<std::uint64_t>(trailer) != checksum(bytes.substr(0, bytes.size() - trailer_size))) {
            throw std::runtime_error("it is damaged or cut short (the checksum is wrong)");
        }
        return content.substr(0, content.size() - trailer_size);
    }
};

}  // namespace assay::nnue
