#include "notation/epd.hpp"

#include <algorithm>
#include <charconv>

#include "notation/coordinates.hpp"
#include "notation/fen.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"

namespace assay {
namespace {

constexpr std::string_view epd_field_ends = " ;,\"'|";

/// With every blank as a plain space, and every dash that an editor may have substituted as a plain one.
std::string plain_line(std::string_view line) {
    std::string plain;
    plain.reserve(line.size());
    while (!line.empty()) {
        std::size_t width = is_line_break(line.front()) ? 1 : blank_width(line);
        if (width > 0) {
            plain += ' ';
        } else if (is_ascii(line.front())) {
            plain += line.front();
        } else {
            width = utf8_width(line);
            const std::string_view character = line.substr(0, std::max<std::size_t>(width, 1));
            plain += character == "\u2013" || character == "\u2014" ? "-" : to_utf8(character);
        }
        line.remove_prefix(std::max<std::size_t>(width, 1));
    }
    return plain;
}

std::string_view first_epd_field(std::string_view text) {
    return text.substr(0, text.find_first_of(epd_field_ends));
}

/// The line from its board on, or nothing.
std::string_view from_board(std::string_view line) {
    while (!line.empty()) {
        const std::string_view word = first_epd_field(line);
        if (word.size() <= 71 && std::ranges::count(word, '/') == 7 && word.find(':') == std::string_view::npos) break;
        line.remove_prefix(std::min(word.size() + 1, line.size()));
    }
    return line;
}

bool is_counter(std::string_view field) {
    return !field.empty() && std::ranges::all_of(field, is_digit);
}

/// Whether a word is the FEN's field of that number, and not the start of the operations.
bool is_fen_field(int number, std::string_view word) {
    if (number < 2) return true;
    if (number == 2) return word != "bm" && word != "am" && word != "id";
    if (number == 3) return word == "-" || (word.size() == 2 && is_digit(word[1]) && word != "c0" && word != "c9");
    return is_counter(word);
}

std::string_view take_fen(std::string_view& line) {
    std::size_t length = 0;
    for (int number = 0; number < 6; ++number) {
        const std::size_t start = std::min(line.find_first_not_of(' ', length), line.size());
        const std::string_view word = first_epd_field(line.substr(start));
        if (word.empty() || !is_fen_field(number, word)) break;
        length = start + word.size();
    }
    const std::string_view fen = line.substr(0, length);
    line.remove_prefix(length);
    return fen;
}

/// `text` starts after the opening quote.
std::string take_quoted_operand(std::string_view& text) {
    std::string operand;
    while (!text.empty() && text.front() != '"') {
        if (text.starts_with("\\\"") || text.starts_with("\\\\")) text.remove_prefix(1);
        operand += text.front();
        text.remove_prefix(1);
    }
    if (!text.empty()) text.remove_prefix(1);
    return operand;
}

std::vector<EpdOperation> read_operations(std::string_view text) {
    std::vector<EpdOperation> operations;
    bool is_open = false;
    while (!text.empty()) {
        const char symbol = text.front();
        if (symbol == ' ' || symbol == ';' || symbol == ',' || symbol == '"') {
            text.remove_prefix(1);
            if (symbol == ';') is_open = false;
            if (symbol == '"' && is_open) operations.back().operands.push_back(take_quoted_operand(text));
            continue;
        }
        const std::string_view word = text.substr(0, text.find_first_of(" ;,\""));
        text.remove_prefix(word.size());
        if (is_open) {
            operations.back().operands.emplace_back(word);
        } else {
            operations.push_back({std::string(word), {}});
        }
        is_open = true;
    }
    return operations;
}

bool read_counter_operation(const Epd& epd, std::string_view opcode, int& counter) {
    const EpdOperation* operation = epd.find(opcode);
    if (!operation) return false;
    const std::string text = operation->operands.empty() ? "" : operation->operands.front();
    if (!is_counter(text) || std::from_chars(text.data(), text.data() + text.size(), counter).ec != std::errc()) {
        throw InvalidPosition(std::string(opcode) + " \"" + excerpt(text) + "\" is not a move counter");
    }
    return true;
}

void append_operand(std::string& text, std::string_view opcode, std::string_view operand) {
    const bool holds_text = opcode == "id" || (opcode.size() == 2 && opcode[0] == 'c' && is_digit(opcode[1]));
    if (!holds_text && !operand.empty() && operand.find_first_of(" ;,\"\r\n") == std::string_view::npos) {
        text += operand;
        return;
    }
    text += '"';
    for (const char symbol : operand) {
        if (symbol == '"' || symbol == '\\') text += '\\';
        text += is_line_break(symbol) ? ' ' : symbol;
    }
    text += '"';
}

}  // namespace

const EpdOperation* Epd::find(std::string_view opcode) const {
    const auto found = std::ranges::find(operations, opcode, &EpdOperation::opcode);
    return found == operations.end() ? nullptr : &*found;
}

Epd parse_epd(std::string_view line) {
    const std::string plain = plain_line(line);
    std::string_view rest = from_board(plain);
    if (rest.empty()) rest = plain;  // the FEN reader says what is wrong with it

    Epd epd{parse_fen(take_fen(rest)), read_operations(rest)};
    Setup setup = epd.position.setup();
    const bool has_clock = read_counter_operation(epd, "hmvc", setup.halfmove_clock);
    if (read_counter_operation(epd, "fmvn", setup.fullmove_number) || has_clock) epd.position = Position(setup);
    return epd;
}

std::string to_epd(const Epd& epd) {
    std::string text = to_fen(epd.position);
    for (int counters = 0; counters < 2; ++counters) text.erase(text.rfind(' '));
    // Straight after the fields, an opcode that is a number would be read back as a move counter.
    if (!epd.operations.empty() && is_counter(first_epd_field(epd.operations.front().opcode))) text += ';';
    for (const auto& [opcode, operands] : epd.operations) {
        text.append(" ").append(opcode);
        for (const std::string& operand : operands) append_operand(text += ' ', opcode, operand);
        text += ';';
    }
    return text;
}

std::string written_castling(std::string_view line) {
    const std::string plain = plain_line(line);
    std::string_view rest = from_board(plain);
    Words fields(take_fen(rest));
    fields.next();
    fields.next();
    return std::string(fields.next());
}

bool holds_board(std::string_view line) {
    return !from_board(plain_line(line)).empty();
}

}  // namespace assay
