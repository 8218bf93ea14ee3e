#include "openings/variant.hpp"

#include <algorithm>
#include <optional>

namespace assay::runner {
namespace {

std::optional<int> castling_rook_file(const Position& position, Colour colour, bool kingside) {
    for (const Square rook : Squares(position.castling_rooks() & position.pieces(colour))) {
        if ((rook > position.king_square(colour)) == kingside) return file_of(rook);
    }
    return std::nullopt;
}

/// In Chess960 a side that may castle still has its king and that rook opposite the other side's.
bool rights_mirror_each_other(const Position& position) {
    const auto rooks_agree = [&position](bool kingside) {
        const std::optional<int> white = castling_rook_file(position, Colour::white, kingside);
        const std::optional<int> black = castling_rook_file(position, Colour::black, kingside);
        return !white || !black || white == black;
    };
    return file_of(position.king_square(Colour::white)) == file_of(position.king_square(Colour::black)) &&
           rooks_agree(true) && rooks_agree(false);
}

}  // namespace

bool is_shuffled_start(const Position& position) {
    const Position standard;
    const auto is_shuffled = [&](Square square) { return position.piece_on(square) != standard.piece_on(square); };
    const auto is_at_home = [&](Colour colour) {
        return position.pieces(colour) == standard.pieces(colour) &&
               position.pieces(colour, PieceType::pawn) == standard.pieces(colour, PieceType::pawn);
    };
    if (!std::ranges::all_of(both_colours, is_at_home)) return false;
    for (const Square square : Squares(standard.occupied())) {
        if (is_shuffled(square)) return true;
    }
    return false;
}

bool has_stale_castling(const Position& position, std::string_view field, bool may_be_double) {
    const bool names_files = field.find_first_not_of("KQkq") != std::string_view::npos;
    if (!position.has_chess960_castling() || names_files || is_shuffled_start(position)) return false;
    // A letter that stands for no rook in any variant shows that the field was not kept up.
    if (std::ranges::any_of(field, [&position](char letter) {
            return !castling_rook_file(position, letter < 'a' ? Colour::white : Colour::black,
                                       letter == 'K' || letter == 'k');
        })) {
        return true;
    }
    const Bitboard standard_rights = position.without_chess960_castling().castling_rooks();
    const auto castles_as_usual = [&](Colour colour) {
        const Bitboard rights = position.castling_rooks() & position.pieces(colour);
        return rights != 0 && (rights & ~standard_rights) == 0;
    };
    return !may_be_double && std::ranges::any_of(both_colours, castles_as_usual) && !rights_mirror_each_other(position);
}

}  // namespace assay::runner
