#include "lab/corpus/training_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <stdexcept>

#include "eval/nnue/bytes.hpp"

namespace assay::lab {
namespace {

constexpr nnue::FileFormat training_format{"ASSAYDAT", 1, "a training file (`assay-lab data` makes one)"};
constexpr std::size_t header_size = 36;

std::string header_bytes(std::istream& file) {
    std::string bytes(header_size, '\0');
    bytes.resize(static_cast<std::size_t>(file.read(bytes.data(), header_size).gcount()));
    return bytes;
}

}  // namespace

std::string TrainingHeader::encode() const {
    std::string content;
    nnue::append_integer(content, training);
    nnue::append_integer(content, held_out);
    return training_format.seal(content);
}

TrainingFile::TrainingFile(const std::filesystem::path& path) : path_(path), file_(path, std::ios::binary) {
    if (!file_) fail(std::strerror(errno));
    try {
        const std::string bytes = header_bytes(file_);
        std::string_view content = training_format.unseal(bytes);
        header_.training = nnue::take_integer<std::uint64_t>(content);
        header_.held_out = nnue::take_integer<std::uint64_t>(content);
    } catch (const std::runtime_error& error) {
        fail(error.what());
    }
    if (std::filesystem::file_size(path) != header_size + header_.total() * sizeof(Record)) {
        fail("its size is not that of the " + std::to_string(header_.total()) + " positions that it should hold");
    }
}

bool TrainingFile::is_one(const std::filesystem::path& path) {
    if (std::error_code missing; !std::filesystem::is_regular_file(path, missing)) return false;
    std::ifstream file(path, std::ios::binary);
    return header_bytes(file).starts_with(training_format.magic);
}

std::vector<Record> TrainingFile::read(std::uint64_t first, std::uint64_t count, std::uint64_t end) {
    std::vector<Record> records(std::min(count, end - first));
    file_.seekg(static_cast<std::streamoff>(header_size + first * sizeof(Record)));
    file_.read(reinterpret_cast<char*>(records.data()), static_cast<std::streamsize>(records.size() * sizeof(Record)));
    if (!file_) fail("it is cut short");
    const auto damaged = std::ranges::find_if_not(records, &Record::is_well_formed);
    if (damaged != records.end())
        fail("position " + std::to_string(first + (damaged - records.begin())) + " is damaged");
    return records;
}

void TrainingFile::for_each(const std::function<void(const Record&, const Position&, bool)>& visit) {
    constexpr std::uint64_t records_in_block = 1 << 16;
    for (std::uint64_t next = 0; next < header_.total();) {
        for (const Record& record : read(next, records_in_block, header_.total())) {
            try {
                visit(record, record.position(), next++ >= header_.training);
            } catch (const InvalidPosition& error) {
                throw std::runtime_error(path_.string() + " is damaged: " + error.what());
            }
        }
    }
}

void TrainingFile::fail(const std::string& cause) const {
    throw std::runtime_error("cannot read " + path_.string() + ": " + cause);
}

}  // namespace assay::lab
