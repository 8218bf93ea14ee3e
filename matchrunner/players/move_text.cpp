#include "players/move_text.hpp"

#include "notation/coordinates.hpp"
#include "notation/san.hpp"
#include "notation/words.hpp"
#include "platform/transcript.hpp"

namespace assay::runner {
namespace {

bool is_in_coordinates(std::string_view text) {
    return (text.size() == 4 || (text.size() == 5 && piece_type_from_letter(text[4]) != PieceType::none)) &&
           parse_square(text.substr(0, 2)) && parse_square(text.substr(2, 2));
}

/// Takes "12." or "12..." off the front.
std::string_view without_move_number(std::string_view word) {
    const std::size_t dot = word.find_first_not_of("0123456789");
    if (dot == std::string_view::npos || word[dot] != '.') return word;
    return word.substr(std::min(word.find_first_not_of('.', dot), word.size()));
}

}  // namespace

std::variant<Move, FaultKind> read_engine_move(const Position& position, std::string_view text) {
    if (const Move move = parse_coordinates(position, text)) return move;
    // The reader of SAN is forgiving enough to take an illegal b2c3 for a bishop's move.
    if (is_in_coordinates(text) || text == "0000" || text == "(none)") return FaultKind::illegal_move;
    const SanReading reading = parse_san(position, text);
    if (reading) return reading.move;
    return reading.error == SanError::invalid ? FaultKind::unreadable_move : FaultKind::illegal_move;
}

EnginePv read_engine_pv(Position position, std::string_view text) {
    EnginePv pv;
    for (Words words(text); !words.empty();) {
        const std::string_view word = without_move_number(words.next());
        if (word.empty()) continue;
        const auto reading = read_engine_move(position, word);
        if (const auto* fault = std::get_if<FaultKind>(&reading)) {
            if (*fault == FaultKind::illegal_move) pv.illegal = word;
            pv.is_whole = false;
            break;
        }
        pv.moves.push_back(std::get<Move>(reading));
        position.play(pv.moves.back());
    }
    return pv;
}

std::string pv_for_record(const Position& position, std::string_view text) {
    constexpr std::size_t longest = 2000;
    const EnginePv pv = read_engine_pv(position, text.substr(0, longest));
    return pv.is_whole ? to_san(position, pv.moves) : escaped(text, longest);
}

}  // namespace assay::runner
