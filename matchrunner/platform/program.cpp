#include "platform/program.hpp"

#include <algorithm>
#include <thread>

#include "platform/file_calls.hpp"
#include "platform/files.hpp"
#include "platform/open_file.hpp"

namespace assay::runner {
namespace {

std::string run_to_end(const Invocation& command, const StandardStreams& streams,
                       std::optional<std::chrono::seconds> patience) {
    using namespace std::chrono_literals;
    const Child child(command, streams);
    const auto start = std::chrono::steady_clock::now();
    while (true) {
        const auto waited = std::chrono::steady_clock::now() - start;
        if (std::string fate = child.fate(); !fate.empty() || (patience && waited >= *patience)) return fate;
        std::this_thread::sleep_for(std::clamp<std::chrono::nanoseconds>(waited / 8, 200us, 50ms));
    }
}

std::string whole_content(const OpenFile& file) {
    std::string content(file.size(), '\0');
    content.resize(file.read_at(0, content.data(), content.size()));
    return content;
}

}  // namespace

ProgramOutcome run_program(const Invocation& command, std::string_view input) {
    // Files, unlike pipes, never fill up while nobody reads them.
    OpenFile given = OpenFile::temporary();
    const OpenFile output = OpenFile::temporary();
    const OpenFile errors = OpenFile::temporary();
    given.append(input);
    platform::rewind_file(given.descriptor());
    std::string fate =
        run_to_end(command, {given.descriptor().get(), output.descriptor().get(), errors.descriptor().get()}, {});
    return {std::move(fate), whole_content(output), whole_content(errors)};
}

ProgramOutcome run_logged(const Invocation& command, const std::filesystem::path& log,
                          std::optional<std::chrono::seconds> patience) {
    const Descriptor file = platform::open_file(log, platform::Access::overwrite);
    if (!file) throw WriteError(log, platform::last_error());
    const OpenFile nothing = OpenFile::temporary();
    return {run_to_end(command, {nothing.descriptor().get(), file.get(), file.get()}, patience), {}, {}};
}

}  // namespace assay::runner
