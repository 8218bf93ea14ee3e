// A child for the tests of processes, on systems with a shell and without. Its arguments are steps, taken in order.

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>

#include "platform/channel.hpp"
#include "platform/cpus.hpp"
#include "platform/file_lock.hpp"
#include "platform/interrupt.hpp"
#include "platform/paths.hpp"
#include "platform/startup.hpp"
#include "support/processes.hpp"

namespace {

using namespace std::chrono_literals;
using namespace assay::runner;

void say(const auto& line) {
    std::cout << line << '\n' << std::flush;
}

[[noreturn]] void sleep_for_ever() {
    while (true) std::this_thread::sleep_for(1h);
}

std::string heard() {
    std::string line;
    std::getline(std::cin, line);
    return line;
}

/// As a runner: prints the ids of a child and of a grandchild.
[[noreturn]] void supervise() {
    EventLoop loop;
    Channel child(loop, {platform::own_executable().string(), {"id", "spawn", "sleep"}, ""}, "");
    for (int line = 0; line < 2; ++line) say(child.read_line(child.now() + 60s).value());
    sleep_for_ever();
}

/// As a runner that has something to finish with its child.
void outlast_interrupt() {
    defer_interrupts();
    EventLoop loop;
    Channel child(loop, {platform::own_executable().string(), {"id", "echo"}, ""}, "");
    std::ignore = child.read_line(child.now() + 60s);
    assay::testing::press_ctrl_c();
    if (assay::testing::comes_true(was_interrupted)) say("interrupted");
    child.send("still here");
    say(child.read_line(child.now() + 60s).value());
}

}  // namespace

int main(int count, char** arguments) try {
    platform::start_up(arguments[0]);
    int at = 1;
    const auto next = [&] { return std::string(arguments[at++]); };
    const std::map<std::string, std::function<void()>> steps{
        {"say", [&] { say(next()); }},
        {"print", [&] { std::cout << next() << std::flush; }},
        {"complain", [&] { std::cerr << next(); }},
        {"echo", [] { say(heard()); }},
        {"skip",
         [&] {
             for (int lines = std::stoi(next()); lines > 0; --lines) heard();
         }},
        {"flood",
         [&] {
             for (const std::string text = next(); std::cout << text;) continue;
         }},
        {"flood-errors",
         [] {
             while (std::cerr << "error\n") continue;
         }},
        {"touch", [&] { std::ofstream(next()) << ""; }},
        {"variable",
         [&] {
             const char* value = std::getenv(next().c_str());
             say(value ? value : "<unset>");
         }},
        {"self", [] { say(platform::own_executable().filename().string()); }},
        {"cpus",
         [] {
             for (const int cpu : platform::allowed_cpus()) say(cpu);
         }},
        {"id", [] { say(::getpid()); }},
        {"spawn", [&] { say(assay::testing::start_unwatched(arguments[0], "sleep")); }},
        {"supervise", supervise},
        {"foreground", assay::testing::take_the_foreground},
        {"handle-signals", handle_signals},
        {"interrupt", assay::testing::press_ctrl_c},
        {"outlast-interrupt", outlast_interrupt},
        {"lock", [&] { static const FileLock lock = FileLock::acquire(next()); }},
        {"spin",
         [] {
             while (!assay::testing::has_input()) continue;
         }},
        {"sleep", sleep_for_ever},
        {"crash", assay::testing::crash},
        {"exit", [&] { std::exit(std::stoi(next())); }}};
    while (at < count) steps.at(next())();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
