#include "tools/suite/operations.hpp"

#include <algorithm>

#include "notation/numbers.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"

namespace assay::runner {
namespace {

std::string lower_opcode(std::string word) {
    std::ranges::transform(word, word.begin(), to_lower);
    return word;
}

bool sets_task(const EpdOperation& operation) {
    return is_one_of(lower_opcode(operation.opcode), {"bm", "am", "dm"});
}

bool is_comment(const EpdOperation& operation) {
    return operation.opcode.size() == 2 && operation.opcode[0] == 'c' && is_digit(operation.opcode[1]);
}

/// c1 to c8 are opcodes too, but cannot be told from a pawn's moves.
bool is_surely_opcode(const std::string& word) {
    return is_one_of(lower_opcode(word), {"bm", "am", "dm", "id", "c0", "c9", "ce", "pv", "pm", "sm", "acd", "acn",
                                          "acs", "eco", "hmvc", "fmvn"});
}

std::vector<EpdOperation> with_semicolons(const std::vector<EpdOperation>& written) {
    // A comment may speak of "bm", so it is searched only for a task that is nowhere else.
    const bool has_task = std::ranges::any_of(written, sets_task);
    std::vector<EpdOperation> operations;
    for (const EpdOperation& operation : written) {
        operations.push_back({lower_opcode(operation.opcode), {}});
        for (const std::string& word : operation.operands) {
            const EpdOperation& open = operations.back();
            const bool is_text = (has_task && is_comment(open)) || (open.opcode == "id" && open.operands.empty());
            if (!is_text && is_surely_opcode(word)) {
                operations.push_back({lower_opcode(word), {}});
            } else {
                operations.back().operands.push_back(word);
            }
        }
    }
    return operations;
}

/// "3" for "#3" or "M3".
std::optional<std::string> mate_count(std::string_view word) {
    if (!word.starts_with('#') && !word.starts_with('M')) return std::nullopt;
    return to_number<int>(word.substr(1)) ? std::optional<std::string>(word.substr(1)) : std::nullopt;
}

/// Without the number of "12.Nf3" or "12...Nf6", and empty for a mark such as "+" or "!?".
std::string_view bare_move(std::string_view word) {
    if (const std::size_t digits = word.find_first_not_of("0123456789"); digits != word.npos && word[digits] == '.') {
        word.remove_prefix(std::min(word.find_first_not_of('.', digits), word.size()));
    }
    const bool is_mark =
        word.find_first_not_of("+#!?=-/") == word.npos || is_one_of(word, {"e.p.", "ep", "or", "mate"});
    return is_mark ? "" : word;
}

void add_task(const EpdOperation& written, std::vector<EpdOperation>& operations) {
    EpdOperation task{written.opcode, {}};
    std::string previous;
    for (const std::string& word : written.operands) {
        const std::optional<std::string> mate = mate_count(previous == "#" || previous == "mate" ? '#' + word : word);
        if (mate && written.opcode != "am") {
            operations.push_back({"dm", {*mate}});
        } else if (const std::string_view move = bare_move(word); !move.empty()) {
            task.operands.emplace_back(move);
        }
        previous = word;
    }
    operations.push_back(std::move(task));
}

}  // namespace

std::vector<EpdOperation> mended_operations(const std::vector<EpdOperation>& written) {
    std::vector<EpdOperation> operations;
    for (const EpdOperation& operation : with_semicolons(written)) {
        if (sets_task(operation)) {
            add_task(operation, operations);
        } else {
            operations.push_back(operation);
        }
    }
    return operations;
}

}  // namespace assay::runner
