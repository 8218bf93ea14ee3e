// Every weight of the classical evaluation, as {middlegame, endgame}. `assay-lab tune` rewrites this file.
// ASSAY_TERM(family, role, name, rows, columns, meaning, weights...); weights left out are zero.

ASSAY_TERM(material, score, piece_value, 1, 5, "Pawn to queen",
    {  75, 105}, { 335, 345}, { 350, 360}, { 455, 610}, {1000,1130})

ASSAY_TERM(material, score, pawn_square, 8, 4, "By rank, and file from the edge",
    {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0},
    {  -6,   3}, {  -6,   1}, {  -6,  -1}, {  -6,  -3},
    {  -8,   0}, {  -6,  -2}, {  -2,  -4}, {   0,  -6},
    { -10,   1}, {  -4,  -1}, {   4,  -3}, {  10,  -5},
    {  -6,   8}, {   2,   6}, {   8,   4}, {  16,   2},
    {   4,  21}, {  10,  19}, {  18,  17}, {  24,  15},
    {  20,  33}, {  26,  31}, {  34,  29}, {  40,  27},
    {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0})

ASSAY_TERM(material, score, knight_square, 8, 4, "By rank, and file from the edge",
    { -27, -21}, { -20, -14}, { -13,  -7}, {  -6,   0},
    { -14, -14}, {  -7,  -7}, {   0,   0}, {   7,   7},
    {  -7,  -7}, {   0,   0}, {   7,   7}, {  14,  14},
    {   4,   0}, {  11,   7}, {  18,  14}, {  25,  21},
    {   8,   0}, {  15,   7}, {  22,  14}, {  29,  21},
    {   3,  -7}, {  10,   0}, {  17,   7}, {  24,  14},
    { -14, -14}, {  -7,  -7}, {   0,   0}, {   7,   7},
    { -61, -21}, { -54, -14}, { -47,  -7}, { -40,   0})

ASSAY_TERM(material, score, bishop_square, 8, 4, "By rank, and file from the edge",
    { -10,  -9}, {  -8,  -6}, {  -6,  -3}, {  -4,   0},
    {   0,  -6}, {   2,  -3}, {   4,   0}, {   6,   3},
    {   4,  -3}, {   6,   0}, {   8,   3}, {  10,   6},
    {   4,   0}, {   6,   3}, {   8,   6}, {  10,   9},
    {   4,   0}, {   6,   3}, {   8,   6}, {  10,   9},
    {   2,  -3}, {   4,   0}, {   6,   3}, {   8,   6},
    { -12,  -6}, { -10,  -3}, {  -8,   0}, {  -6,   3},
    { -21,  -9}, { -19,  -6}, { -17,  -3}, { -15,   0})

ASSAY_TERM(material, score, rook_square, 8, 4, "By rank, and file from the edge",
    {  -6,  -6}, {  -2,  -6}, {   2,  -6}, {   6,  -6},
    { -14,  -4}, { -10,  -4}, {  -6,  -4}, {  -2,  -4},
    { -14,  -2}, { -10,  -2}, {  -6,  -2}, {  -2,  -2},
    { -12,   0}, {  -8,   0}, {  -4,   0}, {   0,   0},
    {  -4,   2}, {   0,   2}, {   4,   2}, {   8,   2},
    {   2,   4}, {   6,   4}, {  10,   4}, {  14,   4},
    {   2,   6}, {   6,   6}, {  10,   6}, {  14,   6},
    {   4,   8}, {   8,   8}, {  12,   8}, {  16,   8})

ASSAY_TERM(material, score, queen_square, 8, 4, "By rank, and file from the edge",
    {   2, -25}, {   2, -20}, {   2, -15}, {   2, -10},
    {   5, -17}, {   5, -12}, {   5,  -7}, {   5,  -2},
    {   2,  -9}, {   2,  -4}, {   2,   1}, {   2,   6},
    {   0,  -1}, {   0,   4}, {   0,   9}, {   0,  14},
    {   0,   2}, {   0,   7}, {   0,  12}, {   0,  17},
    {   0,   0}, {   0,   5}, {   0,  10}, {   0,  15},
    {  -8,  -2}, {  -8,   3}, {  -8,   8}, {  -8,  13},
    {   0,  -4}, {   0,   1}, {   0,   6}, {   0,  11})

ASSAY_TERM(material, score, king_square, 8, 4, "By rank, and file from the edge",
    {  22, -40}, {  35, -30}, {   5, -20}, {  -5, -10},
    {  10, -20}, {  23, -10}, {  -7,   0}, { -17,  10},
    { -13, -10}, {   0,   0}, { -30,  10}, { -40,  20},
    { -33,   0}, { -20,  10}, { -50,  20}, { -60,  30},
    { -38,   8}, { -25,  18}, { -55,  28}, { -65,  38},
    { -38,   4}, { -25,  14}, { -55,  24}, { -65,  34},
    { -38,  -6}, { -25,   4}, { -55,  14}, { -65,  24},
    { -38, -30}, { -25, -20}, { -55, -10}, { -65,   0})

ASSAY_TERM(material, score, bishop_pair, 1, 1, "Bishops on both colours",
    {  24,  58})

ASSAY_TERM(material, score, piece_pair, 1, 2, "Two knights; two rooks",
    {   0,  -6}, { -10, -10})

ASSAY_TERM(material, score, piece_with_pawns, 1, 4, "Knight to queen, for each own pawn above five",
    {   2,   6}, {   1,   2}, {  -2,   2}, {   0,   4})

ASSAY_TERM(material, score, imbalance, 1, 5, "Rook for a minor; two minors for a rook; queen for two rooks; queen for lesser pieces; minor for pawns",
    {   0,   0}, {  15,  15}, {   0,   0}, {   0,   0}, {  10,  10})

ASSAY_TERM(pawns, score, doubled_pawn, 1, 4, "By file from the edge",
    {  -8, -26}, {  -4, -18}, {  -6, -14}, {  -8, -10})

ASSAY_TERM(pawns, score, isolated_pawn, 2, 4, "Opposed or on an open file; by file from the edge",
    {  -2,  -7}, {  -4,  -8}, {  -6,  -9}, {  -8, -10},
    {  -9, -11}, { -11, -12}, { -13, -13}, { -15, -14})

ASSAY_TERM(pawns, score, backward_pawn, 1, 2, "Opposed; on an open file",
    {  -3,  -5}, { -13, -12})

ASSAY_TERM(pawns, score, supported_pawn, 1, 8, "By rank",
    {   0,   0}, {   0,   0}, {  12,   9}, {  10,   7}, {  13,  14}, {  28,  32}, {  60,  45}, {   0,   0})

ASSAY_TERM(pawns, score, phalanx_pawn, 1, 8, "Beside another, by rank",
    {   0,   0}, {   2,   0}, {   4,   3}, {   8,   6}, {  16,  18}, {  35,  55}, {  60,  90}, {   0,   0})

ASSAY_TERM(pawns, score, pawn_lever, 1, 8, "Attacks a pawn, by rank",
    {   0,   0}, {   0,   0}, {   0,   0}, {   3,   3}, {   5,   5}, {   8,   8}, {   0,   0}, {   0,   0})

ASSAY_TERM(pawns, score, rammed_pawn, 1, 8, "Head to head with a pawn, by rank",
    {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0}, {   4,   6}, {   8,  12}, {   0,   0}, {   0,   0})

ASSAY_TERM(pawns, score, candidate_passer, 1, 8, "On an open file with as many helpers as guards, by rank",
    {   0,   0}, {   1,   2}, {   4,   7}, {   8,  16}, {  14,  29}, {  22,  45}, {   0,   0}, {   0,   0})

ASSAY_TERM(pawns, score, hidden_passer, 1, 8, "Held by one pawn that a neighbour can lever away, by rank",
    {   0,   0}, {   0,   0}, {   0,   0}, {   7,  14}, {  13,  26}, {  20,  40}, {   0,   0}, {   0,   0})

ASSAY_TERM(pawns, score, passer, 1, 8, "By rank",
    {   0,   0}, {  -4,   6}, {  -6,  10}, {  -4,  24}, {  12,  45}, {  30,  85}, {  70, 130}, {   0,   0})

ASSAY_TERM(pawns, score, passer_file, 1, 4, "By file from the edge",
    {   2,   8}, {   0,   6}, {  -3,  -2}, {  -4,  -7})

ASSAY_TERM(pawns, score, passer_own_king, 5, 8, "By rank from the third, and the king's distance from the square in front",
    {   0,   4}, {   0,   2}, {   0,   2}, {   0,   0}, {   0,   0}, {   0,  -2}, {   0,  -2}, {   0,  -2},
    {   0,  21}, {   0,  15}, {   0,   9}, {   0,   3}, {   0,  -3}, {   0,  -9}, {   0,  -9}, {   0,  -9},
    {   0,  38}, {   0,  28}, {   0,  16}, {   0,   6}, {   0,  -6}, {   0, -16}, {   0, -16}, {   0, -16},
    {   0,  52}, {   0,  38}, {   0,  22}, {   0,   8}, {   0,  -8}, {   0, -22}, {   0, -22}, {   0, -22},
    {   0,  56}, {   0,  40}, {   0,  24}, {   0,   8}, {   0,  -8}, {   0, -24}, {   0, -24}, {   0, -24})

ASSAY_TERM(pawns, score, passer_enemy_king, 5, 8, "By rank from the third, and the king's distance from the square in front",
    {   0,  -3}, {   0,  -2}, {   0,  -1}, {   0,   0}, {   0,   1}, {   0,   2}, {   0,   2}, {   0,   2},
    {   0, -24}, {   0, -16}, {   0,  -8}, {   0,   0}, {   0,   8}, {   0,  16}, {   0,  16}, {   0,  16},
    {   0, -51}, {   0, -34}, {   0, -17}, {   0,   0}, {   0,  17}, {   0,  34}, {   0,  34}, {   0,  34},
    {   0, -84}, {   0, -56}, {   0, -28}, {   0,   0}, {   0,  28}, {   0,  56}, {   0,  56}, {   0,  56},
    {   0,-102}, {   0, -68}, {   0, -34}, {   0,   0}, {   0,  34}, {   0,  68}, {   0,  68}, {   0,  68})

ASSAY_TERM(pawns, score, passer_advance, 4, 8, "Blockaded, next square unsafe, next square safe, whole path safe; by rank",
    {   0,   0}, {   0,   0}, {   0,  -1}, {  -1,  -3}, {  -3,  -7}, {  -6, -14}, { -10, -25}, {   0,   0},
    {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0},
    {   0,   0}, {   0,   0}, {   1,   2}, {   2,   6}, {   4,  13}, {   9,  26}, {  15,  45}, {   0,   0},
    {   0,   0}, {   0,   0}, {   1,   4}, {   3,  14}, {   7,  33}, {  14,  64}, {  25, 110}, {   0,   0})

ASSAY_TERM(pawns, score, passer_escorted, 1, 8, "The square in front is defended, by rank",
    {   0,   0}, {   0,   0}, {   1,   1}, {   3,   4}, {   7,  10}, {  14,  20}, {  25,  35}, {   0,   0})

ASSAY_TERM(pawns, score, passer_rook_behind, 1, 2, "Own rook; enemy rook",
    {   8,  18}, {  -6, -22})

ASSAY_TERM(pawns, score, passer_unstoppable, 1, 1, "Outruns a king that has no pieces",
    {   0, 220})

ASSAY_TERM(pieces, score, knight_mobility, 1, 9, "By safe squares",
    { -39, -55}, { -24, -33}, { -14, -19}, {  -6,  -8}, {   0,   0}, {   5,   7}, {   9,  13}, {  13,  18},
    {  16,  23})

ASSAY_TERM(pieces, score, bishop_mobility, 1, 14, "By safe squares",
    { -41, -65}, { -27, -42}, { -17, -27}, { -10, -16}, {  -5,  -7}, {   0,   0}, {   4,   6}, {   8,  12},
    {  11,  17}, {  13,  21}, {  16,  25}, {  18,  29}, {  20,  32}, {  22,  35})

ASSAY_TERM(pieces, score, rook_mobility, 1, 15, "By safe squares",
    { -27, -74}, { -19, -51}, { -13, -35}, {  -9, -23}, {  -5, -14}, {  -2,  -7}, {   0,   0}, {   2,   6},
    {   4,  11}, {   6,  15}, {   7,  20}, {   9,  23}, {  10,  27}, {  11,  30}, {  12,  33})

ASSAY_TERM(pieces, score, queen_mobility, 1, 28, "By safe squares",
    { -36,-117}, { -27, -89}, { -22, -70}, { -17, -56}, { -14, -45}, { -11, -36}, {  -9, -28}, {  -7, -21},
    {  -5, -15}, {  -3, -10}, {  -1,  -5}, {   0,   0}, {   1,   4}, {   3,   8}, {   4,  12}, {   5,  15},
    {   6,  19}, {   7,  22}, {   8,  24}, {   8,  27}, {   9,  30}, {  10,  32}, {  11,  35}, {  11,  37},
    {  12,  39}, {  13,  41}, {  13,  43}, {  14,  45})

ASSAY_TERM(pieces, score, outpost, 2, 2, "Knight or bishop; unsupported or supported by a pawn",
    {  10,   2}, {  28,  18},
    {  10,   0}, {  28,   6})

ASSAY_TERM(pieces, score, knight_reaches_outpost, 1, 1, "A supported outpost is one move away",
    {  12,   8})

ASSAY_TERM(pieces, score, minor_behind_pawn, 1, 2, "Knight; bishop",
    {   6,  10}, {   6,   6})

ASSAY_TERM(pieces, score, own_king_distance, 2, 8, "Knight or bishop, by steps",
    {   0,   0}, {   8,   2}, {   4,   1}, {   0,   0}, {  -4,  -1}, {  -8,  -2}, { -12,  -3}, { -16,  -4},
    {   0,   0}, {   6,   0}, {   3,   0}, {   0,   0}, {  -3,   0}, {  -6,   0}, {  -9,   0}, { -12,   0})

ASSAY_TERM(pieces, score, enemy_king_distance, 4, 8, "Knight to queen, by steps",
    {   0,   0}, {   9,   0}, {   6,   0}, {   3,   0}, {   0,   0}, {  -3,   0}, {  -6,   0}, {  -9,   0},
    {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0},
    {   0,   0}, {   9,   0}, {   6,   0}, {   3,   0}, {   0,   0}, {  -3,   0}, {  -6,   0}, {  -9,   0},
    {   0,   0}, {   6,  12}, {   4,   8}, {   2,   4}, {   0,   0}, {  -2,  -4}, {  -4,  -8}, {  -6, -12})

ASSAY_TERM(pieces, score, bishop_pawns, 1, 2, "For each own pawn on its colour: free; blocked",
    {  -2,  -4}, {  -4, -10})

ASSAY_TERM(pieces, score, bishop_long_diagonal, 1, 1, "Sees two centre squares past the pawns",
    {  14,   6})

ASSAY_TERM(pieces, score, trapped_bishop, 1, 1, "On a7 or h7, shut in by a pawn",
    { -70, -90})

ASSAY_TERM(pieces, score, blocked_bishop, 1, 1, "At home behind a centre pawn that cannot move",
    { -20, -10})

ASSAY_TERM(pieces, score, rook_file, 1, 3, "Open; half open; behind a blocked pawn",
    {  28,   8}, {  11,   6}, {  -5,  -5})

ASSAY_TERM(pieces, score, doubled_rooks, 1, 1, "Each of two that see each other on a file without an own pawn",
    {   5,   6})

ASSAY_TERM(pieces, score, rook_on_seventh, 1, 1, "With the king on the eighth or pawns on the seventh",
    {   4,  18})

ASSAY_TERM(pieces, score, trapped_rook, 1, 2, "Shut in by its king: may castle; may not",
    {  -8,  -4}, { -32, -10})

ASSAY_TERM(threats, score, tempo, 1, 1, "The side to move",
    {  16,  12})

ASSAY_TERM(threats, score, hanging_piece, 1, 2, "Attacked and undefended: the attacker waits; is to move",
    {  16,  12}, {  35,  30})

ASSAY_TERM(threats, score, threat, 6, 5, "Attacker (pawn to king) by victim (pawn to queen), the attacker waiting",
    {   0,   0}, {  50,  30}, {  50,  45}, {  60,  25}, {  50,  20},
    {   3,  12}, {   0,   0}, {  24,  28}, {  48,  18}, {  36,  10},
    {   2,  10}, {  18,  26}, {   0,   0}, {  36,  20}, {  44,  40},
    {   0,  14}, {  16,  22}, {  18,  24}, {   0,   0}, {  52,  20},
    {   0,   4}, {   4,   8}, {   2,  14}, {   0,   4}, {   0,   0},
    {  14,  32}, {  10,  20}, {  10,  24}, {   5,  15}, {   0,   0})

ASSAY_TERM(threats, score, threat_to_move, 6, 5, "The same with the attacker to move",
    {   0,   0}, {  65,  39}, {  65,  58}, {  78,  32}, {  65,  26},
    {   4,  16}, {   0,   0}, {  31,  36}, {  62,  23}, {  47,  13},
    {   3,  13}, {  23,  34}, {   0,   0}, {  47,  26}, {  57,  52},
    {   0,  18}, {  21,  29}, {  23,  31}, {   0,   0}, {  68,  26},
    {   0,   5}, {   5,  10}, {   3,  18}, {   0,   5}, {   0,   0},
    {  18,  42}, {  13,  26}, {  13,  31}, {   6,  20}, {   0,   0})

ASSAY_TERM(threats, score, weak_pawn_attack, 1, 2, "An isolated or backward pawn under attack; an undefended pawn",
    {   3,   4}, {   5,  16})

ASSAY_TERM(threats, score, pawn_push_threat, 1, 1, "A safe push would attack a piece",
    {  16,  13})

ASSAY_TERM(threats, score, queen_harassed, 1, 3, "A safe move would attack the queen: knight; bishop; rook",
    {   9,   3}, {  12,   8}, {  13,   4})

ASSAY_TERM(threats, score, pin, 1, 5, "Enemy pawn to queen pinned to its king",
    {   3,   3}, {  18,  30}, {  12,  30}, {  25,  40}, {  40,  50})

ASSAY_TERM(threats, score, discovered_check, 1, 1, "A piece that could uncover a check",
    {  35,  30})

ASSAY_TERM(threats, score, restriction, 1, 1, "A square that the enemy attacks but does not hold",
    {   3,   1})

ASSAY_TERM(threats, score, space, 1, 2, "Safe central squares, for every four own pieces: any; behind a pawn",
    {   1,   0}, {   2,   0})

ASSAY_TERM(king, score, shelter, 5, 7, "By file (d to h, the king being on that side) and the rank of the nearest pawn (0: none)",
    {  -7,   0}, {   6,   0}, {   2,   0}, {  -2,   0}, {  -2,   0}, {   0,   0}, {   0,   0},
    {  -7,   0}, {   6,   0}, {   2,   0}, {  -2,   0}, {  -2,   0}, {   0,   0}, {   0,   0},
    { -16,   0}, {  13,   0}, {   5,   0}, {  -4,   0}, {  -4,   0}, {   0,   0}, {   0,   0},
    { -23,   0}, {  18,   0}, {   8,   0}, {  -5,   0}, {  -5,   0}, {   0,   0}, {   0,   0},
    { -18,   0}, {  14,   0}, {   6,   0}, {  -4,   0}, {  -4,   0}, {   0,   0}, {   0,   0})

ASSAY_TERM(king, score, storm, 5, 7, "By file (d to h, the king being on that side) and the rank of the nearest pawn (0: none)",
    {  -2,   0}, {   5,   0}, { -14,   0}, {  -6,   0}, {  -1,   0}, {   2,   0}, {   2,   0},
    {  -3,   0}, {   6,   0}, { -17,   0}, {  -7,   0}, {  -1,   0}, {   2,   0}, {   2,   0},
    {  -5,   0}, {  10,   0}, { -28,   0}, { -12,   0}, {  -2,   0}, {   3,   0}, {   4,   0},
    {  -5,   0}, {  10,   0}, { -28,   0}, { -12,   0}, {  -2,   0}, {   3,   0}, {   4,   0},
    {  -4,   0}, {   9,   0}, { -25,   0}, { -11,   0}, {  -2,   0}, {   3,   0}, {   4,   0})

ASSAY_TERM(king, score, blocked_storm, 1, 7, "An enemy pawn stopped by the shelter, by its rank",
    {   0,   0}, {   0,   0}, { -20, -20}, {   2,  -4}, {   3,   0}, {   3,   0}, {   0,   0})

ASSAY_TERM(king, score, castling_rights, 1, 2, "One; both",
    {  18,   0}, {  30,   0})

ASSAY_TERM(king, score, pawnless_flank, 1, 1, "No pawn on the king's flank",
    {  -8, -35})

ASSAY_TERM(king, score, king_pawn_distance, 1, 1, "For each step to the nearest own pawn",
    {   0,  -6})

ASSAY_TERM(king, danger, danger_base, 1, 3, "The attacker has too few pieces to count; no queen; a queen",
    {-5000,-5000}, {-260,-140}, { -20, -20})

ASSAY_TERM(king, danger, danger_attacker, 4, 9, "Knight to queen, by the squares of the king's zone that it attacks",
    {   0,   0}, {  56,  14}, {  70,  18}, {  84,  22}, {  98,  26}, { 112,  30}, { 126,  34}, { 140,  38},
    { 154,  42},
    {   0,   0}, {  46,  14}, {  60,  18}, {  74,  22}, {  88,  26}, { 102,  30}, { 116,  34}, { 130,  38},
    { 144,  42},
    {   0,   0}, {  42,  12}, {  56,  16}, {  70,  20}, {  84,  24}, {  98,  28}, { 112,  32}, { 126,  36},
    { 140,  40},
    {   0,   0}, {  36,  44}, {  50,  48}, {  64,  52}, {  78,  56}, {  92,  60}, { 106,  64}, { 120,  68},
    { 134,  72})

ASSAY_TERM(king, danger, danger_weak_square, 1, 1, "Attacked in the zone, and defended by king or queen at most",
    {  38,  16})

ASSAY_TERM(king, danger, danger_safe_check, 1, 4, "Knight to queen",
    { 150,  30}, {  85,  50}, { 140,  40}, {  95,  90})

ASSAY_TERM(king, danger, danger_more_checks, 1, 4, "More than one safe check, knight to queen",
    {  55,  10}, {  35,  10}, {  70,  20}, {  45,  50})

ASSAY_TERM(king, danger, danger_unsafe_check, 1, 1, "Each square",
    {  22,   8})

ASSAY_TERM(king, danger, danger_flank, 1, 3, "Each square of the king's flank: attacked; attacked twice; defended",
    {   5,   0}, {   5,   0}, {  -4,   0})

ASSAY_TERM(king, danger, danger_minor_defender, 1, 1, "Zone squares that a knight or a bishop defends",
    {  -8,  -3})

ASSAY_TERM(king, danger, danger_shelter, 1, 7, "For each file, by the rank of the nearest own pawn (0: none)",
    {  30,  10}, {  -6,   0}, {   4,   0}, {  16,   4}, {  18,   4}, {  18,   4}, {  18,   4})

ASSAY_TERM(endgames, score, mop_up, 1, 2, "Ahead with no pawns on the board: enemy king from the centre; kings apart",
    {   0,  10}, {   0,  -8})

ASSAY_TERM(endgames, scale, scale_pawns, 1, 5, "By the leader's pawns, up to four",
    {   0, -20}, {   0, -26}, {   0, -14}, {   0,  -6}, {   0,  -2})

ASSAY_TERM(endgames, scale, scale_no_pawns, 1, 3, "No pawns and at most a minor ahead: cannot mate; against a minor; against more",
    {-105,-105}, { -85, -88}, { -80, -82})

ASSAY_TERM(endgames, scale, scale_last_pawn, 1, 1, "One pawn, which a minor can be given up for",
    { -25, -30})

ASSAY_TERM(endgames, scale, scale_opposite_bishops, 1, 2, "Alone; with other pieces",
    { -60, -62}, {  -5, -22})

ASSAY_TERM(endgames, scale, scale_opposite_passers, 1, 1, "For each of the leader's passers, with opposite bishops",
    {   4,  10})

ASSAY_TERM(endgames, scale, scale_rook_ending, 1, 3, "A pawn ahead at most: any; KRPKR with the king in front; one flank and no passer",
    { -10, -10}, { -65, -70}, { -30, -34})

ASSAY_TERM(endgames, scale, scale_one_flank, 1, 1, "All pawns on one side of the board",
    {   0, -12})

ASSAY_TERM(endgames, scale, scale_pawn_ending, 1, 1, "Only kings and pawns",
    {   0,  24})
