#include "program/program.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <thread>

#include "program/command_line.hpp"
#include "uci/session.hpp"
#include "uci/tools.hpp"
#include "xboard/session.hpp"

namespace assay::program {
namespace {

/// The conversation, with `<` before what came in and `>` before what went out.
class Log {
public:
    /// With an empty path, nothing is recorded.
    explicit Log(const std::string& path) {
        if (path.empty()) return;
        file_.open(path, std::ios::app);
        if (!file_) throw std::runtime_error("cannot write the log " + path);
    }

    void record(std::string_view direction, std::string_view text) {
        const std::lock_guard lock(mutex_);
        if (!file_.is_open()) return;
        while (!text.empty()) {
            const std::string_view line = text.substr(0, text.find('\n'));
            file_ << direction << line << '\n';
            text.remove_prefix(std::min(line.size() + 1, text.size()));
        }
        file_.flush();
    }

private:
    std::mutex mutex_;
    std::ofstream file_;
};

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
}

/// Hands over all that is there at once, which is how a script's lines are known to be typed ahead.
void read_standard_input(const std::shared_ptr<console::Inbox>& inbox, const std::shared_ptr<Log>& log) {
    std::string buffer(std::size_t{1} << 16, '\0');
    while (true) {
        const auto length = read(STDIN_FILENO, buffer.data(), static_cast<unsigned>(buffer.size()));
        if (length < 0 && errno == EINTR) continue;
        if (length <= 0) return inbox->close();
        const std::string_view text(buffer.data(), length);
        log->record("< ", text);
        inbox->receive(text);
    }
}

}  // namespace

void serve(Engine& engine, console::Inbox& inbox, console::Output& output) {
    if (xboard::starts_conversation(inbox.peek().value_or(""))) {
        xboard::Session(engine, inbox, output).run();
    } else {
        uci::serve(engine, inbox, output);
    }
}

void run(std::span<const std::string> arguments) {
    const CommandLine line = parse_command_line(arguments);
    if (line.version) return print(engine_name() + "\n");
    Engine engine;
    if (line.help) return print(help_text(engine.options()));
    for (const auto& [name, value] : line.options) engine.options().set(name, value);

    const auto log = std::make_shared<Log>(line.log_file);
    console::Output output([&](std::string_view lines) {
        log->record("> ", lines);
        print(lines);
    });
    if (Words words(line.command); !words.empty()) {
        const auto tool = words.next() == "bench" ? uci::bench : uci::generate_fens;
        tool(engine, words, output);
    } else {
        // Nothing portable wakes a blocked read, so the reader shares what it uses and ends with the process.
        const auto inbox = std::make_shared<console::Inbox>();
        std::thread(read_standard_input, inbox, log).detach();
        serve(engine, *inbox, output);
    }
    output.flush();
}

}  // namespace assay::program
