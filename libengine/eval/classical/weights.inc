// Every weight of the classical evaluation, as {middlegame, endgame}. `assay-lab tune` rewrites this file.
// ASSAY_TERM(family, role, name, rows, columns, meaning, weights...); weights left out are zero.

ASSAY_TERM(material, score, piece_value, 1, 5, "Pawn to queen",
    {  68, 117}, { 323, 364}, { 352, 376}, { 437, 667}, { 992,1179})

ASSAY_TERM(material, score, pawn_square, 8, 4, "By rank, and file from the edge",
    {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0},
    {  -8,   5}, {   2,   2}, { -13,  10}, {  -6,   9},
    { -12,  -5}, {  -3,  -3}, {  -4,  -4}, {  -1,  -5},
    { -13,  -4}, {  -2,   5}, {   3,  -8}, {  14, -18},
    { -10,   9}, {   3,  19}, {   6,   3}, {   7, -12},
    {   9,  26}, {   7,  29}, {   6,  15}, {  27,  11},
    {  38,  16}, {  41,  41}, {  38,  47}, {  22,  39},
    {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0})

ASSAY_TERM(material, score, knight_square, 8, 4, "By rank, and file from the edge",
    { -19, -28}, { -16, -20}, {  -3, -12}, {  -6,  -7},
    { -12, -14}, { -11,  -6}, {   3, -15}, {   3,  -1},
    {  -1,  -3}, {   3,  -2}, {   5,  -7}, {   3,   7},
    {   7,   9}, {   6,   4}, {  11,  15}, {  10,  19},
    {  21,   4}, {  19,   4}, {  25,   2}, {  24,  22},
    {   3,  -5}, {  17,  17}, {  -3,  17}, {  21,  23},
    { -33,  -9}, {  -5,  19}, {  22,   3}, {  -1,  18},
    { -84, -30}, { -58, -12}, { -32,  -4}, { -39,  25})

ASSAY_TERM(material, score, bishop_square, 8, 4, "By rank, and file from the edge",
    {   4,  -4}, {  10,  -2}, { -10,   3}, {   1,   1},
    {  12,  -6}, {   0, -17}, {   6,  -5}, {   2,  -4},
    {   2, -11}, {  28,  -2}, {   5,  -7}, {   6,  10},
    {   7,   0}, {   2,  11}, {   5,  14}, {  12,  14},
    {  -7,  -2}, {  -2,   7}, {   4,  12}, {  14,   9},
    { -11,  -4}, {  -9,  10}, {  12,  -2}, {  -3,   4},
    {  -9,  -4}, { -25,   7}, { -10,   4}, {  17,  -4},
    { -19, -23}, { -10,   5}, { -10,   2}, { -35,  11})

ASSAY_TERM(material, score, rook_square, 8, 4, "By rank, and file from the edge",
    {  -7, -12}, {   1, -21}, {   2, -17}, {   5, -18},
    {  -8, -11}, {   3,  -7}, {  -1, -12}, {   8, -10},
    {  -7,   1}, {  -2,  -4}, { -17,  10}, {  -8,  -2},
    { -14,  13}, { -21,  14}, { -14,  11}, { -15,  11},
    { -12,  11}, {  -7,  10}, {  -2,  12}, {  -2,  10},
    {  -7,  16}, {  17,   7}, {  -4,  18}, {  16,   4},
    {  -1,   7}, {  -8,  11}, {  22,   0}, {  -5,   8},
    {  24,   6}, {  29,  13}, {  15,   9}, {  11,  17})

ASSAY_TERM(material, score, queen_square, 8, 4, "By rank, and file from the edge",
    {   4, -23}, {  -5,  -9}, {   3, -28}, {   5, -19},
    {  -1,  -6}, {  -3,   2}, {   7, -20}, {   0,   4},
    {   4,  -8}, {   9, -10}, {   1,  -2}, {   4,  -9},
    {  -5,  11}, {   1,   9}, {   1,   4}, {   3,   5},
    {   0,   4}, {  -8,  22}, { -13,  24}, {  -5,  34},
    {  -2,  16}, {  -1,   0}, {   1,  14}, {  -2,  24},
    { -10,   8}, { -10,  -4}, {   8, -10}, {   8,  10},
    {   0,  -1}, {   0,  18}, {   8,  -1}, {  -8,   5})

ASSAY_TERM(material, score, king_square, 8, 4, "By rank, and file from the edge",
    {  11, -39}, {  22, -31}, {   0, -29}, { -23, -22},
    {  19, -24}, {  12, -14}, {  -9, -11}, { -29,  -1},
    {   2, -13}, {   7,  -3}, { -27,   1}, { -34,  11},
    { -26,  -5}, { -10,   6}, { -30,  10}, { -55,  23},
    { -49,   4}, { -11,  11}, { -55,  23}, { -69,  38},
    { -43,   2}, { -26,  29}, { -50,  36}, { -72,  37},
    { -37, -20}, { -14,  25}, { -45,  35}, { -64,  46},
    { -55, -83}, { -16,  27}, { -40,  23}, { -59,  22})

ASSAY_TERM(material, score, bishop_pair, 1, 1, "Bishops on both colours",
    {  10,  74})

ASSAY_TERM(material, score, piece_pair, 1, 2, "Two knights; two rooks",
    {   1,  -3}, { -13, -28})

ASSAY_TERM(material, score, piece_with_pawns, 1, 4, "Knight to queen, for each own pawn above five",
    {   4,   4}, {   4,   0}, {   4,  -3}, {  -4,   1})

ASSAY_TERM(material, score, imbalance, 1, 5, "Rook for a minor; two minors for a rook; queen for two rooks; queen for lesser pieces; minor for pawns",
    {   2,  -2}, {  10,  15}, {   1,  12}, {  -5,  12}, {  18,  38})

ASSAY_TERM(pawns, score, doubled_pawn, 1, 4, "By file from the edge",
    {  -7, -25}, { -10, -18}, {  -4, -12}, {  -9,  -2})

ASSAY_TERM(pawns, score, isolated_pawn, 2, 4, "Opposed or on an open file; by file from the edge",
    {   2,  -9}, {  -1, -11}, {  -7,  -6}, {  -9,  -7},
    {  -7, -10}, { -10, -20}, { -14, -14}, { -15, -16})

ASSAY_TERM(pawns, score, backward_pawn, 1, 2, "Opposed; on an open file",
    {  -3,  -6}, { -17, -10})

ASSAY_TERM(pawns, score, supported_pawn, 1, 8, "By rank",
    {   0,   0}, {   0,   0}, {  10,   9}, {  10,   7}, {  18,  14}, {  31,  52}, {  83,  48}, {   0,   0})

ASSAY_TERM(pawns, score, phalanx_pawn, 1, 8, "Beside another, by rank",
    {   0,   0}, {   2,   0}, {   4,   3}, {   7,   9}, {  21,  18}, {  50,  62}, {  51,  67}, {   0,   0})

ASSAY_TERM(pawns, score, pawn_lever, 1, 8, "Attacks a pawn, by rank",
    {   0,   0}, {   0,   0}, {   0,   0}, {   9,  13}, {   0,  13}, {  23,  38}, {   0,   0}, {   0,   0})

ASSAY_TERM(pawns, score, rammed_pawn, 1, 8, "Head to head with a pawn, by rank",
    {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0}, {  -1,  -2}, { -14, -12}, {   0,   0}, {   0,   0})

ASSAY_TERM(pawns, score, candidate_passer, 1, 8, "On an open file with as many helpers as guards, by rank",
    {   0,   0}, {  -2,   1}, {   3,   8}, {  -1,  20}, {   3,  30}, {   9,  43}, {   0,   0}, {   0,   0})

ASSAY_TERM(pawns, score, hidden_passer, 1, 8, "Held by one pawn that a neighbour can lever away, by rank",
    {   0,   0}, {   0,   0}, {   0,   0}, {   2,   9}, {   9,   9}, {  12,   1}, {   0,   0}, {   0,   0})

ASSAY_TERM(pawns, score, passer, 1, 8, "By rank",
    {   0,   0}, {  -3,   3}, {  -4,   8}, { -21,  32}, {  17,  54}, {  34,  94}, {  90, 149}, {   0,   0})

ASSAY_TERM(pawns, score, passer_file, 1, 4, "By file from the edge",
    {   8,  14}, {   3,  12}, {   0,   6}, {  -5,   4})

ASSAY_TERM(pawns, score, passer_own_king, 5, 8, "By rank from the third, and the king's distance from the square in front",
    {  10,  12}, {  -9,  20}, {   9,   1}, {  -7,  -2}, {  -4,   2}, {   5, -10}, {  12, -14}, { -13, -18},
    {   3,  29}, {   2,  31}, {  -2,  13}, { -11,   4}, {   6, -13}, {  -8,  -9}, {  -6, -17}, {  -3, -10},
    {  -7,  48}, {   5,  52}, {  33,  12}, {  14,  -4}, { -11,  -8}, { -20, -12}, {  -3, -28}, {  -2, -14},
    {  -2,  74}, {   0,  86}, {  16,  21}, {  25, -11}, {  -2, -28}, { -15, -22}, { -19, -32}, {   2, -32},
    {   3,  86}, {   5,  79}, {  -1,  43}, {  12,  -4}, {   2, -34}, {  15, -45}, {   4, -35}, { -21, -20})

ASSAY_TERM(pawns, score, passer_enemy_king, 5, 8, "By rank from the third, and the king's distance from the square in front",
    {   5, -16}, {  24,  -5}, {  15,  -2}, {  -2,   0}, {  -3,   1}, { -13,   0}, { -26,  10}, {   9,   5},
    {  -8, -24}, { -13, -16}, {  -7, -11}, {   0,  -4}, {   0,   5}, { -11,  19}, {   4,  25}, {  15,  28},
    {  -2, -37}, {  13, -41}, {  14, -32}, {  -2,  -6}, {   8,  14}, { -14,  40}, {  -6,  43}, {  -5,  49},
    {  -2, -84}, {  -9, -73}, {  22, -55}, {  12,   3}, {  -7,  47}, { -13,  60}, {  -1,  66}, {   4,  72},
    { -14,-104}, {   2,-101}, {  16, -61}, {  -2,   6}, {  17,  43}, { -18,  89}, {   9,  86}, {  11,  98})

ASSAY_TERM(pawns, score, passer_advance, 4, 8, "Blockaded, next square unsafe, next square safe, whole path safe; by rank",
    {   0,   0}, {   0,   0}, {   0,  -1}, {   6,   0}, {   0,  -6}, { -16,  -7}, { -17, -54}, {   0,   0},
    {   0,   0}, {   0,   0}, {   0,   0}, {   5,   0}, {   0,   6}, {   1,   2}, {  15,   1}, {   0,   0},
    {   0,   0}, {   0,   0}, {   1,   2}, {   2,   5}, {   9,  12}, {  21,  16}, {  15,  45}, {   0,   0},
    {   0,   0}, {   0,   0}, {   1,   4}, { -33,  20}, {   4,  38}, {  16,  73}, {  35, 161}, {   0,   0})

ASSAY_TERM(pawns, score, passer_escorted, 1, 8, "The square in front is defended, by rank",
    {   0,   0}, {   0,   0}, {   1,   1}, {   8,   6}, {  20,   2}, {  37,  17}, {  -2,  47}, {   0,   0})

ASSAY_TERM(pawns, score, passer_rook_behind, 1, 2, "Own rook; enemy rook",
    {  -1,   3}, { -34, -17})

ASSAY_TERM(pawns, score, passer_unstoppable, 1, 1, "Outruns a king that has no pieces",
    {  -1, 168})

ASSAY_TERM(pieces, score, knight_mobility, 1, 9, "By safe squares",
    { -41, -42}, { -24, -48}, { -14, -15}, {  -8,  -2}, {  -2,   3}, {   3,  11}, {   5,  18}, {   7,  22},
    {  12,  25})

ASSAY_TERM(pieces, score, bishop_mobility, 1, 14, "By safe squares",
    { -27, -49}, { -24, -36}, { -13, -21}, {  -8, -11}, {  -6,  -2}, {  -1,   4}, {   2,  10}, {   2,  16},
    {   7,  16}, {   6,  21}, {  12,  19}, {  11,  23}, {  15,  28}, {  27,  25})

ASSAY_TERM(pieces, score, rook_mobility, 1, 15, "By safe squares",
    { -45, -76}, { -18, -45}, { -11, -28}, {  -7, -22}, {  -4, -14}, {  -3,   5}, {   1,  10}, {   1,  12},
    {   3,  15}, {   5,  19}, {   1,  27}, {   4,  28}, {   7,  32}, {  14,  32}, {   9,  37})

ASSAY_TERM(pieces, score, queen_mobility, 1, 28, "By safe squares",
    { -33,-116}, { -16, -77}, { -11, -55}, { -10, -56}, {  -9, -36}, {  -9, -22}, {  -6, -26}, {  -6, -27},
    {  -4, -18}, {  -3, -14}, {  -1,   2}, {   0,   0}, {  -1,   4}, {  -3,  12}, {   1,  15}, {   2,  15},
    {   0,  21}, {   4,  15}, {  -1,  25}, {   3,  26}, {  -2,  33}, {   5,  29}, {  12,  35}, {   7,  33},
    {  13,  37}, {  12,  39}, {  14,  46}, {  17,  49})

ASSAY_TERM(pieces, score, outpost, 2, 2, "Knight or bishop; unsupported or supported by a pawn",
    {   9,  -1}, {  30,   1},
    {   9,  -4}, {  29,   3})

ASSAY_TERM(pieces, score, knight_reaches_outpost, 1, 1, "A supported outpost is one move away",
    {  16,   4})

ASSAY_TERM(pieces, score, minor_behind_pawn, 1, 2, "Knight; bishop",
    {   3,  13}, {   5,   8})

ASSAY_TERM(pieces, score, own_king_distance, 2, 8, "Knight or bishop, by steps",
    {   0,   0}, {   5,  14}, {   4,   9}, {   1,   4}, {  -8,   1}, {  -8,  -5}, { -11,  -5}, { -29,   2},
    {   0,   0}, {   3,   5}, {   3,   2}, {   0,   2}, {   1,   1}, {  -4,   1}, {  -6,   4}, { -14,   9})

ASSAY_TERM(pieces, score, enemy_king_distance, 4, 8, "Knight to queen, by steps",
    {   0,   0}, {   2,   7}, {   4,   0}, {  -4,  11}, {  -1,   7}, {  -4,   5}, {  -7,   2}, {  -7,  -6},
    {   0,   0}, { -11,   1}, {  12,   4}, {   1,   6}, {   0,   7}, {   0,   6}, {   0,   3}, {  -3,  -2},
    {   0,   0}, { -11,   6}, {   1,   5}, {   6,   7}, {   2,   7}, {  -4,   6}, {  -8,  12}, {  -8,  13},
    {   0,   0}, {   6,  12}, {  -5,  26}, {   1,  25}, {   1,  12}, {  -2,   4}, {  -2,  -4}, {  -6, -28})

ASSAY_TERM(pieces, score, bishop_pawns, 1, 2, "For each own pawn on its colour: free; blocked",
    {  -2,  -4}, {  -5,  -8})

ASSAY_TERM(pieces, score, bishop_long_diagonal, 1, 1, "Sees two centre squares past the pawns",
    {  16,  10})

ASSAY_TERM(pieces, score, trapped_bishop, 1, 1, "On a7 or h7, shut in by a pawn",
    { -64, -94})

ASSAY_TERM(pieces, score, blocked_bishop, 1, 1, "At home behind a centre pawn that cannot move",
    { -20, -20})

ASSAY_TERM(pieces, score, rook_file, 1, 3, "Open; half open; behind a blocked pawn",
    {  23,   6}, {  10,   4}, {  -4,  -4})

ASSAY_TERM(pieces, score, doubled_rooks, 1, 1, "Each of two that see each other on a file without an own pawn",
    {   3,  -1})

ASSAY_TERM(pieces, score, rook_on_seventh, 1, 1, "With the king on the eighth or pawns on the seventh",
    {   9,  13})

ASSAY_TERM(pieces, score, trapped_rook, 1, 2, "Shut in by its king: may castle; may not",
    {  -3,  11}, { -21, -27})

ASSAY_TERM(threats, score, tempo, 1, 1, "The side to move",
    {  18,  14})

ASSAY_TERM(threats, score, hanging_piece, 1, 2, "Attacked and undefended: the attacker waits; is to move",
    {  11,  11}, {  -7,  -1})

ASSAY_TERM(threats, score, threat, 6, 5, "Attacker (pawn to king) by victim (pawn to queen), the attacker waiting",
    {   0,   0}, {  53,  27}, {  41,  44}, {  54,  19}, {  42,  21},
    {   1,  18}, {  23,  18}, {  29,  23}, {  57,   1}, {  31,  15},
    {   5,  14}, {  15,  29}, {   7,  24}, {  32,  16}, {  35,  40},
    {   6,  16}, {  17,  23}, {  22,  15}, {   0,   3}, {  49,  16},
    {   1,   4}, {   7,  11}, {   4,  11}, {  13,  -1}, {  -1,  -6},
    {  16,  24}, {   6,  18}, {  17,  10}, {  13,   0}, {   0,   0})

ASSAY_TERM(threats, score, threat_to_move, 6, 5, "The same with the attacker to move",
    {   0,   0}, {  55,  37}, {  41,  46}, {  78,  28}, {  65,  33},
    {   0,  12}, {  20,  13}, {  34,  29}, {  62,  23}, {  47,  13},
    {   3,   6}, {  14,  31}, {   8,  20}, {  31,  23}, {  58,  53},
    {   2,   8}, {  12,  19}, {  23,   7}, {  -1,  -2}, {  65,  25},
    {  -1,   9}, {   6,  16}, {   5,  19}, {  10,  13}, {   0,  -8},
    {  32,  17}, {  37,  17}, {  25,  18}, {  17,  15}, {   0,   0})

ASSAY_TERM(threats, score, weak_pawn_attack, 1, 2, "An isolated or backward pawn under attack; an undefended pawn",
    {  -2,   5}, {  12,  21})

ASSAY_TERM(threats, score, pawn_push_threat, 1, 1, "A safe push would attack a piece",
    {  13,  15})

ASSAY_TERM(threats, score, queen_harassed, 1, 3, "A safe move would attack the queen: knight; bishop; rook",
    {   8,   6}, {   9,  13}, {  14,  -7})

ASSAY_TERM(threats, score, pin, 1, 5, "Enemy pawn to queen pinned to its king",
    {   9,  -7}, { -19, -19}, {  -6, -15}, {  11, -16}, {  -3,  12})

ASSAY_TERM(threats, score, discovered_check, 1, 1, "A piece that could uncover a check",
    {  69,  41})

ASSAY_TERM(threats, score, restriction, 1, 1, "A square that the enemy attacks but does not hold",
    {   3,   0})

ASSAY_TERM(threats, score, space, 1, 2, "Safe central squares, for every four own pieces: any; behind a pawn",
    {   1,  -1}, {   1,   3})

ASSAY_TERM(king, score, shelter, 5, 7, "By file (d to h, the king being on that side) and the rank of the nearest pawn (0: none)",
    { -11,  -1}, {  -1,   3}, {  -1,  -3}, {  -2,   1}, {  -1,   1}, { -15,  -5}, {  -3,   6},
    { -11,   3}, {   3,   4}, {   4,   4}, {   0,   1}, {   7,   1}, { -12,   2}, {  13,   1},
    { -15,   1}, {  17,  -6}, {   1,   1}, {  -4,   0}, {   1,   1}, {   7,  10}, { -13,  -7},
    { -25,   9}, {  21,  -4}, {  15,  -3}, {  -4,  -1}, {   1,  -6}, {   6,   6}, {  15,  -4},
    { -26,   3}, {  11, -20}, {   4, -10}, {  -2,  -2}, {   3,  -3}, {   0,  11}, {   4,   7})

ASSAY_TERM(king, score, storm, 5, 7, "By file (d to h, the king being on that side) and the rank of the nearest pawn (0: none)",
    {  -4,  -5}, {   8,  11}, { -21, -10}, { -14,  -1}, {   2, -17}, {   5,  -2}, {  -4,  12},
    { -12,   0}, {   8,   5}, { -28,   5}, { -12,  10}, {  -2,  -1}, {   0,   0}, {  -8,   8},
    {  -2,  -5}, {  12,  17}, { -30,  -2}, {   4,   4}, {  -2,   2}, {   9,  -5}, {   3,  -1},
    { -10,  -8}, {  12,   7}, { -18,   9}, { -18,  10}, {  -4,  -1}, {   4,  -9}, {   0,  -8},
    {  -3,  -6}, {  14,   4}, {  -5,  20}, {   0,  13}, {   3,   2}, {   6,   2}, {   3,   3})

ASSAY_TERM(king, score, blocked_storm, 1, 7, "An enemy pawn stopped by the shelter, by its rank",
    {   0,   0}, {   0,   0}, { -35, -18}, {   5, -19}, {   3,  -8}, {   7, -12}, {   1,  -6})

ASSAY_TERM(king, score, castling_rights, 1, 2, "One; both",
    {  23, -14}, {  41,  -8})

ASSAY_TERM(king, score, pawnless_flank, 1, 1, "No pawn on the king's flank",
    {   2, -52})

ASSAY_TERM(king, score, king_pawn_distance, 1, 1, "For each step to the nearest own pawn",
    {   2,  -6})

ASSAY_TERM(king, danger, danger_base, 1, 3, "The attacker has too few pieces to count; no queen; a queen",
    {-5000,-5000}, {-171,-136}, { -29,  -7})

ASSAY_TERM(king, danger, danger_attacker, 4, 9, "Knight to queen, by the squares of the king's zone that it attacks",
    { -11,  29}, {  32,  30}, {  38,  26}, {  84,  22}, {  98,  26}, { 112,  30}, { 126,  34}, { 140,  38},
    { 154,  42},
    { -17,  17}, {  26,  12}, {  36,  13}, {  61,  47}, {  82,  27}, { 102,  30}, { 116,  34}, { 130,  38},
    { 144,  42},
    {   0,  17}, {  38,  -9}, {  46,  10}, {  41,   3}, {  65,  14}, {  98,  28}, { 112,  32}, { 126,  36},
    { 140,  40},
    {  12,  33}, {  46,  34}, {  43,  45}, {  57,  51}, {  64,  49}, {  78,  60}, { 105,  64}, { 120,  68},
    { 134,  72})

ASSAY_TERM(king, danger, danger_weak_square, 1, 1, "Attacked in the zone, and defended by king or queen at most",
    {  16,  -9})

ASSAY_TERM(king, danger, danger_safe_check, 1, 4, "Knight to queen",
    {  88,  53}, {  59,  86}, {  90,  88}, {  61, 121})

ASSAY_TERM(king, danger, danger_more_checks, 1, 4, "More than one safe check, knight to queen",
    {  46,   7}, {  39,  14}, {  60,  21}, {  34,  58})

ASSAY_TERM(king, danger, danger_unsafe_check, 1, 1, "Each square",
    {  17,  14})

ASSAY_TERM(king, danger, danger_flank, 1, 3, "Each square of the king's flank: attacked; attacked twice; defended",
    {   7,  -5}, {   4,  -4}, {  -6,   6})

ASSAY_TERM(king, danger, danger_minor_defender, 1, 1, "Zone squares that a knight or a bishop defends",
    {  -5,   0})

ASSAY_TERM(king, danger, danger_shelter, 1, 7, "For each file, by the rank of the nearest own pawn (0: none)",
    {  49,  21}, {  16,  -1}, {  30,  -1}, {  43,  18}, {  55,  32}, {  56,  12}, {   8,   3})

ASSAY_TERM(endgames, score, mop_up, 1, 2, "Ahead with no pawns on the board: enemy king from the centre; kings apart",
    {   0,  36}, {   4, -20})

ASSAY_TERM(endgames, scale, scale_pawns, 1, 5, "By the leader's pawns, up to four",
    { -26, -52}, { -32, -28}, { -13, -14}, { -11,   2}, {  -6,   4})

ASSAY_TERM(endgames, scale, scale_no_pawns, 1, 3, "No pawns and at most a minor ahead: cannot mate; against a minor; against more",
    {-105,-105}, { -80, -50}, { -56, -53})

ASSAY_TERM(endgames, scale, scale_last_pawn, 1, 1, "One pawn, which a minor can be given up for",
    { -22, -34})

ASSAY_TERM(endgames, scale, scale_opposite_bishops, 1, 2, "Alone; with other pieces",
    { -63, -84}, {  12, -24})

ASSAY_TERM(endgames, scale, scale_opposite_passers, 1, 1, "For each of the leader's passers, with opposite bishops",
    {  -8,  13})

ASSAY_TERM(endgames, scale, scale_rook_ending, 1, 3, "A pawn ahead at most: any; KRPKR with the king in front; one flank and no passer",
    {  -7,   1}, { -64, -65}, { -34, -51})

ASSAY_TERM(endgames, scale, scale_one_flank, 1, 1, "All pawns on one side of the board",
    { -26,  -4})

ASSAY_TERM(endgames, scale, scale_pawn_ending, 1, 1, "Only kings and pawns",
    {   0,  64})
