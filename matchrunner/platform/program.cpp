#include "platform/program.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <thread>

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
    ::lseek(given.descriptor(), 0, SEEK_SET);
    std::string fate = run_to_end(command, {given.descriptor(), output.descriptor(), errors.descriptor()}, {});
    return {std::move(fate), whole_content(output), whole_content(errors)};
}

ProgramOutcome run_logged(const Invocation& command, const std::filesystem::path& log,
                          std::optional<std::chrono::seconds> patience) {
    const Descriptor file(::open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (file.get() < 0) throw WriteError(log, errno);
    const OpenFile nothing = OpenFile::temporary();
    return {run_to_end(command, {nothing.descriptor(), file.get(), file.get()}, patience), {}, {}};
}

Invocation shell_command(const std::string& line) {
    return {"/bin/sh", {"-c", line}, {}};
}

}  // namespace assay::runner
