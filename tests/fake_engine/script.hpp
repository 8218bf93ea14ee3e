#pragma once

#include <cstdlib>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace assay::fake {

/// The fake engine's arguments, each `--flag` or `--flag=value`. Without any, it speaks both protocols and plays
/// random legal moves at once, always the same one in the same position.
///
/// What it is
///   --protocol=uci|xboard   only that one; the other's greeting is refused, or passed over under --quiet
///   --name=TEXT
///   --features=TEXT         in place of the usual xboard features, and enforced; `none` for no feature line at all
///   --declare=LINE          one more line of the handshake; may be repeated
///   --then=LINE             a line after `uciok`; may be repeated
///   --registered=LINE       its answer to `register`
///   --refuse=COMMAND        answers that xboard command with "Illegal move"; may be repeated
///   --object=LINE           its answer when the option Knob is set
///   --start=exit|hang       never shakes hands
///   --slow-start=MS         before the handshake ends
///   --log=FILE              appends "started PID in FOLDER", then every line received
///
/// How it plays. It has the options Hash, Threads, OwnBook, Ponder, Seed, Strength and Knob.
///   --seed=N                other random moves (option Seed)
///   --strength=PERCENT      the share of its moves that are greedy for material and mate (option Strength)
///   --optimum=N             strength is 100 when option Knob (0 to 100, default 50) is N, and falls away from there
///   --resign-at=CP          resigns when that far behind; its score is the material
///   --moves=A,B,...         its first moves of each game, printed as given
///   --san                   prints its moves in SAN
///   --sleep=MS              before each move
///   --sleep-share=PERCENT   of its time a move, or of its clock
///   --whole-seconds         cuts a time a move to whole seconds
///   --unrepeatable          other node counts in every process
///   --remembers             other node counts in every game of a process
///   --book                  moves from the standard start come with no search
///   --ponder                burns the CPU after each move, until its next input
///   --finite                does not wait for `stop` under `go infinite`
///   --ignore-nodes          reports a million nodes under any limit
///
/// What it prints
///   --mute                  no progress lines or statistics
///   --white-scores          its scores are from White's view
///   --complain=LINE         on its standard error, before each move
///   --say=LINE, --say-after=LINE     before or after each move; may be repeated
///   --report=old|unended    its statistics after an xboard move: in the older spelling, or without ReportEnd
///   --report-delay=MS       between the move and its statistics
///   --noise=lines|long|binary|stderr      before the search that --at names
///   --crlf
///
/// What it does wrong, in search number --at=N of each game (default 1); with --once=FILE, only if it can create FILE,
/// and not in the runner's trials before game 1
///   --fault=crash|exit|close|hang|flood   is killed, exits with 9, closes its output, sleeps, or prints for ever
///   --at-knob=N             only while option Knob is N
///   --fault=deaf            moves, and then never reads again
///   --fault=late            sleeps --late=MS, and then prints its move twice
///   --instead=LINE          prints this in place of a move
///   --reject-moves          calls every move that it is sent illegal
///   --ignore-quit           and the end of its input
class Script {
public:
    Script(int count, char** arguments) {
        for (int i = 1; i < count; ++i) {
            const std::string_view argument = std::string_view(arguments[i]).substr(2);
            const std::size_t equals = std::min(argument.find('='), argument.size());
            flags_[std::string(argument.substr(0, equals))].emplace_back(
                argument.substr(std::min(equals + 1, argument.size())));
        }
    }

    [[nodiscard]] bool has(const std::string& flag) const { return flags_.contains(flag); }
    [[nodiscard]] std::vector<std::string> all(const std::string& flag) const {
        return has(flag) ? flags_.at(flag) : std::vector<std::string>();
    }
    [[nodiscard]] std::string text(const std::string& flag, const std::string& otherwise = "") const {
        return has(flag) ? flags_.at(flag).back() : otherwise;
    }
    [[nodiscard]] int number(const std::string& flag, int otherwise = 0) const {
        return has(flag) ? std::atoi(text(flag).c_str()) : otherwise;
    }
    void set(const std::string& flag, const std::string& value) { flags_[flag] = {value}; }

private:
    std::map<std::string, std::vector<std::string>> flags_;
};

}  // namespace assay::fake
