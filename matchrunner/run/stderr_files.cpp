#include "run/stderr_files.hpp"

#include <fmt/format.h>

#include "platform/bounded_text.hpp"
#include "platform/files.hpp"

namespace assay::runner {
namespace {

constexpr std::size_t largest_stderr_file = std::size_t{2} << 20;

void append_within_bound(const std::filesystem::path& path, std::string_view text) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(path, missing);
    if (missing || size + text.size() <= largest_stderr_file) return AppendFile(path).append(text);
    BoundedText all(largest_stderr_file);
    read_blocks(path, [&all](std::string_view block) { all.append(block); });
    all.append(text);
    replace_file(path, all.take());
}

}  // namespace

void StderrFiles::take_from(GameRecord& record, const RunConfig& config) {
    for (const Colour side : both_colours) {
        const std::string text = std::exchange(record.standard_error[index_of(side)], {});
        if (text.empty()) continue;
        const int engine = record.engines[index_of(side)];
        const EngineSpec& spec = config.engines[engine].spec;
        const std::filesystem::path path = folder_ / fmt::format("stderr-{}-{}.log", engine + 1, file_stem(spec));
        if (!spec.stderr_file.empty()) {
            AppendFile(spec.stderr_file).append(text);
            continue;
        }
        const bool is_first = announced_.insert(engine).second;
        try {
            append_within_bound(path, fmt::format("=== game {}{} ===\n{}", record.number + 1,
                                                  record.host.empty() ? "" : " on " + record.host, text));
            if (is_first) console_.note(fmt::format("{} writes to its stderr: see {}", spec.name, path.string()));
        } catch (const std::runtime_error& error) {
            // A game matters more than this. If the disk is full, the journal says so.
            if (is_first) console_.warn(error.what());
        }
    }
}

}  // namespace assay::runner
