// Every weight of the classical evaluation, as {middlegame, endgame}. `assay-lab tune` rewrites this file.
// ASSAY_TERM(family, role, name, rows, columns, meaning, weights...); weights left out are zero.

ASSAY_TERM(material, score, piece_value, 1, 5, "Pawn to queen",
    {  74, 116}, { 325, 355}, { 356, 366}, { 451, 638}, { 992,1146})

ASSAY_TERM(material, score, pawn_square, 8, 4, "By rank, and file from the edge",
    {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0},
    {  -8,   1}, {   1,   5}, { -13,  11}, {  -4,   7},
    { -10,  -6}, {   0,   2}, {  -2,  -2}, {   1,  -5},
    { -15,  -5}, {  -4,  11}, {   5,  -1}, {  17, -17},
    { -10,   6}, {  -2,  22}, {   8,   1}, {  12, -10},
    {   3,  19}, {   8,  28}, {  12,   8}, {  27,  10},
    {  31,  20}, {  40,  41}, {  39,  42}, {  20,  27},
    {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0})

ASSAY_TERM(material, score, knight_square, 8, 4, "By rank, and file from the edge",
    { -31, -28}, { -14, -21}, {   3, -11}, { -13,   1},
    {  -6, -14}, {  -9, -11}, {   0, -10}, {   0,   4},
    {   0,  -3}, {  -1,   3}, {   4,   0}, {   1,  11},
    {   3,   7}, {  17,   2}, {  11,  18}, {   9,  18},
    {  16,   2}, {  18,   4}, {  26,   4}, {  26,  18},
    {   4,  -9}, {  23,  11}, {   3,  10}, {  18,  25},
    { -32, -14}, {   0,   6}, {  13,   5}, {   0,  13},
    { -69, -21}, { -54, -16}, { -38,   0}, { -37,  12})

ASSAY_TERM(material, score, bishop_square, 8, 4, "By rank, and file from the edge",
    {  -6,  -2}, {   7,   1}, { -10,   1}, {   6,   3},
    {   8,  -2}, {  -2, -13}, {   6,  -4}, {   4,  -6},
    {   4, -19}, {  32,  -1}, {   3,  -3}, {   8,   8},
    {   2,   3}, {   1,  10}, {   8,   8}, {  16,  13},
    {  -4,  -7}, {   0,   8}, {   5,   9}, {  15,   9},
    { -15,  -7}, {  -5,   3}, {   9,   4}, {   3,  -3},
    {  -6,  -9}, { -15,   8}, { -15,   5}, {  10,  -5},
    { -18, -12}, { -17,  -4}, { -13,  -1}, { -25,  12})

ASSAY_TERM(material, score, rook_square, 8, 4, "By rank, and file from the edge",
    {  -7, -11}, {   0, -19}, {   3, -16}, {   4, -13},
    {  -9,  -7}, {  -2,  -1}, {   0, -11}, {   7,  -9},
    {  -1,  -1}, {   2,  -1}, { -17,  10}, {  -6,  -1},
    { -14,   6}, { -32,  10}, {  -9,   7}, { -12,   3},
    {  -5,   9}, {   6,   5}, {  -1,  12}, {   5,   6},
    {  -2,  13}, {  19,   8}, {  -7,  15}, {   8,   2},
    {  -4,   6}, {  -3,   4}, {  18,  -3}, {   4,  10},
    {  17,   5}, {  19,  11}, {  10,   5}, {  20,  14})

ASSAY_TERM(material, score, queen_square, 8, 4, "By rank, and file from the edge",
    {   7, -24}, {  -1, -15}, {   4, -20}, {   5, -18},
    {   2, -10}, {  -1,   1}, {   5, -19}, {  -1,   6},
    {   2, -13}, {   8,   1}, {  -1,   0}, {   4,   2},
    {  -6,  -1}, {   2,   3}, {  -1,  15}, {   2,   6},
    {  -1,   3}, {  -5,  15}, { -11,  17}, {  -1,  27},
    {   2,   6}, {   1,   5}, {   6,  12}, {   1,  20},
    { -16,   1}, { -13,  -7}, {  -2,  -8}, {   2,  10},
    {   2,  -5}, {   3,  10}, {   1,   5}, {  -6,   5})

ASSAY_TERM(material, score, king_square, 8, 4, "By rank, and file from the edge",
    {  25, -44}, {  24, -28}, {   1, -22}, { -18, -21},
    {  22, -18}, {  13, -10}, {  -5,  -9}, { -27,   4},
    {   0, -13}, {   6,  -2}, { -43,   6}, { -37,  11},
    { -33,  -2}, { -17,  11}, { -42,  17}, { -60,  24},
    { -42,   3}, { -18,  17}, { -55,  20}, { -63,  37},
    { -42,  -1}, { -22,  25}, { -51,  32}, { -62,  34},
    { -36, -19}, { -22,  21}, { -47,  31}, { -62,  44},
    { -45, -58}, { -22,  -2}, { -49,   7}, { -61,  14})

ASSAY_TERM(material, score, bishop_pair, 1, 1, "Bishops on both colours",
    {   9,  77})

ASSAY_TERM(material, score, piece_pair, 1, 2, "Two knights; two rooks",
    {   0,   2}, { -13, -24})

ASSAY_TERM(material, score, piece_with_pawns, 1, 4, "Knight to queen, for each own pawn above five",
    {   4,   2}, {   2,   0}, {   2,  -3}, {  -2,   1})

ASSAY_TERM(material, score, imbalance, 1, 5, "Rook for a minor; two minors for a rook; queen for two rooks; queen for lesser pieces; minor for pawns",
    {  -7,   8}, {  11,  16}, {   6,  16}, { -10,  -2}, {  17,  39})

ASSAY_TERM(pawns, score, doubled_pawn, 1, 4, "By file from the edge",
    { -13, -22}, {  -9, -26}, {  -8, -18}, { -15,  -2})

ASSAY_TERM(pawns, score, isolated_pawn, 2, 4, "Opposed or on an open file; by file from the edge",
    {   2,  -5}, {   2, -16}, {  -2,  -8}, {  -8,  -7},
    {  -6,  -7}, {  -9, -22}, { -14, -16}, { -10, -24})

ASSAY_TERM(pawns, score, backward_pawn, 1, 2, "Opposed; on an open file",
    {  -2, -12}, { -18, -14})

ASSAY_TERM(pawns, score, supported_pawn, 1, 8, "By rank",
    {   0,   0}, {   0,   0}, {   8,  10}, {  10,   9}, {  22,  13}, {  33,  48}, {  67,  54}, {   0,   0})

ASSAY_TERM(pawns, score, phalanx_pawn, 1, 8, "Beside another, by rank",
    {   0,   0}, {   2,   0}, {   3,   1}, {   7,  11}, {  24,  13}, {  48,  70}, {  60,  90}, {   0,   0})

ASSAY_TERM(pawns, score, pawn_lever, 1, 8, "Attacks a pawn, by rank",
    {   0,   0}, {   0,   0}, {   0,   0}, {   7,   6}, {   1,   6}, {  21,  23}, {   0,   0}, {   0,   0})

ASSAY_TERM(pawns, score, rammed_pawn, 1, 8, "Head to head with a pawn, by rank",
    {   0,   0}, {   0,   0}, {   0,   0}, {   0,   0}, {   0,  -1}, {  -7, -10}, {   0,   0}, {   0,   0})

ASSAY_TERM(pawns, score, candidate_passer, 1, 8, "On an open file with as many helpers as guards, by rank",
    {   0,   0}, {  -2,   3}, {   4,   4}, {   0,  12}, {   7,  32}, {  16,  44}, {   0,   0}, {   0,   0})

ASSAY_TERM(pawns, score, hidden_passer, 1, 8, "Held by one pawn that a neighbour can lever away, by rank",
    {   0,   0}, {   0,   0}, {   0,   0}, {   5,  10}, {  11,  20}, {  17,  17}, {   0,   0}, {   0,   0})

ASSAY_TERM(pawns, score, passer, 1, 8, "By rank",
    {   0,   0}, {  -2,   4}, {  -7,  10}, { -17,  27}, {  15,  50}, {  32,  91}, {  80, 139}, {   0,   0})

ASSAY_TERM(pawns, score, passer_file, 1, 4, "By file from the edge",
    {   5,   7}, {  -2,   8}, {   0,   3}, {  -6,   5})

ASSAY_TERM(pawns, score, passer_own_king, 5, 8, "By rank from the third, and the king's distance from the square in front",
    {   4,   7}, {   2,  16}, {  11,  -2}, { -11,  -3}, {   1,   0}, {   1,   2}, {   1,  -1}, {  -9, -21},
    {   0,  25}, {   0,  27}, {  -1,  11}, { -20,   7}, {   9, -11}, {   2, -11}, {  -6, -16}, {   1, -12},
    {  -1,  39}, {   3,  46}, {   5,  15}, {  13,   2}, {  -2,  -7}, {  -9, -13}, {  -1, -27}, {  -2, -14},
    {  -1,  55}, {   6,  62}, {  10,  24}, {  10,   6}, {   7, -17}, {  -8, -18}, { -14, -27}, {  -6, -33},
    {   0,  59}, {   5,  63}, {   2,  31}, {   3,   5}, {  -1, -20}, {   4, -35}, {   9, -27}, { -13, -17})

ASSAY_TERM(pawns, score, passer_enemy_king, 5, 8, "By rank from the third, and the king's distance from the square in front",
    {   2, -11}, {  12,  -2}, {  12,  -3}, {   0,   3}, {   1,   3}, { -11,   4}, { -22,   0}, {  12,   4},
    {  -4, -24}, {  -3, -18}, {  -5,  -7}, {  -5,  -1}, {  -2,   6}, {  -8,  15}, {   4,  21}, {   8,  20},
    {   1, -43}, {  13, -41}, {   5, -23}, {  -5,   1}, {   9,   9}, {  -5,  34}, { -10,  43}, {  -4,  45},
    {  -1, -78}, {   2, -69}, {   8, -45}, {   2,   7}, {   8,  42}, { -11,  48}, {  -5,  68}, {   1,  62},
    {  -3, -99}, {  -4, -85}, {   8, -52}, {  -3,   3}, {   8,  43}, {  -6,  84}, {   6,  67}, {   4,  84})

ASSAY_TERM(pawns, score, passer_advance, 4, 8, "Blockaded, next square unsafe, next square safe, whole path safe; by rank",
    {   0,   0}, {   0,   0}, {   0,  -1}, {   1,   0}, {  -2,  -4}, { -11,  -3}, { -14, -48}, {   0,   0},
    {   0,   0}, {   0,   0}, {   0,   0}, {   5,   0}, {  -2,   8}, {  -1,   3}, {   5,   0}, {   0,   0},
    {   0,   0}, {   0,   0}, {   1,   2}, {   0,   3}, {   7,   9}, {  13,  17}, {  15,  45}, {   0,   0},
    {   0,   0}, {   0,   0}, {   1,   4}, { -20,  15}, {   9,  32}, {  19,  65}, {  33, 144}, {   0,   0})

ASSAY_TERM(pawns, score, passer_escorted, 1, 8, "The square in front is defended, by rank",
    {   0,   0}, {   0,   0}, {   1,   1}, {   7,   4}, {  16,   9}, {  31,  18}, {   8,  49}, {   0,   0})

ASSAY_TERM(pawns, score, passer_rook_behind, 1, 2, "Own rook; enemy rook",
    {   2,  10}, { -24, -16})

ASSAY_TERM(pawns, score, passer_unstoppable, 1, 1, "Outruns a king that has no pieces",
    {   0, 203})

ASSAY_TERM(pieces, score, knight_mobility, 1, 9, "By safe squares",
    { -39, -41}, { -27, -41}, { -13, -17}, {  -8,  -2}, {  -1,   2}, {   4,   8}, {   6,  15}, {   8,  15},
    {  10,  22})

ASSAY_TERM(pieces, score, bishop_mobility, 1, 14, "By safe squares",
    { -28, -53}, { -23, -39}, { -13, -20}, {  -7, -11}, {  -5,  -3}, {  -1,   2}, {   3,   9}, {   2,  15},
    {   6,  16}, {   6,  17}, {  10,  18}, {  15,  18}, {  22,  32}, {  22,  25})

ASSAY_TERM(pieces, score, rook_mobility, 1, 15, "By safe squares",
    { -34, -72}, { -20, -46}, { -12, -27}, { -10, -24}, {  -6, -15}, {  -4,   1}, {   0,   5}, {   2,   7},
    {   6,   9}, {   8,  14}, {   1,  24}, {   5,  25}, {  10,  28}, {  16,  32}, {  16,  36})

ASSAY_TERM(pieces, score, queen_mobility, 1, 28, "By safe squares",
    { -36,-117}, { -19, -84}, { -13, -63}, { -12, -57}, { -10, -39}, {  -8, -29}, {  -7, -27}, {  -8, -26},
    {  -5, -16}, {  -3, -15}, {  -1,  -2}, {   0,   4}, {  -2,   6}, {  -2,   7}, {   0,  15}, {   1,  13},
    {   2,  22}, {   5,  16}, {  -6,  22}, {   8,  21}, {   2,  29}, {  11,  35}, {  14,  37}, {  11,  36},
    {  12,  40}, {  13,  40}, {  13,  43}, {  16,  48})

ASSAY_TERM(pieces, score, outpost, 2, 2, "Knight or bishop; unsupported or supported by a pawn",
    {   8,   4}, {  33,   5},
    {  12,  -3}, {  30,   6})

ASSAY_TERM(pieces, score, knight_reaches_outpost, 1, 1, "A supported outpost is one move away",
    {  17,   5})

ASSAY_TERM(pieces, score, minor_behind_pawn, 1, 2, "Knight; bishop",
    {   3,  12}, {   6,   8})

ASSAY_TERM(pieces, score, own_king_distance, 2, 8, "Knight or bishop, by steps",
    {   0,   0}, {   8,   8}, {   5,   6}, {   1,   4}, { -10,   1}, {  -9,  -6}, { -16,  -3}, { -27,  -6},
    {   0,   0}, {   5,   2}, {   3,  -1}, {   1,   0}, {   1,  -1}, {  -3,  -3}, {  -8,   4}, { -11,   8})

ASSAY_TERM(pieces, score, enemy_king_distance, 4, 8, "Knight to queen, by steps",
    {   0,   0}, {   2,   7}, {   1,  -3}, {  -1,   5}, {   1,   5}, {  -3,   3}, {  -8,   2}, {  -8,  -4},
    {   0,   0}, {  -7,  -2}, {   9,   2}, {   0,   2}, {   0,   5}, {   1,   4}, {   0,   2}, {   0,  -6},
    {   0,   0}, {  -9,   7}, {   7,   2}, {   9,   3}, {   2,   4}, {  -6,   2}, {  -6,   4}, {  -7,   6},
    {   0,   0}, {   6,  12}, {  -2,  20}, {   4,  14}, {   2,   2}, {  -2,  -4}, {  -5,  -7}, {  -9, -22})

ASSAY_TERM(pieces, score, bishop_pawns, 1, 2, "For each own pawn on its colour: free; blocked",
    {  -2,  -4}, {  -6,  -8})

ASSAY_TERM(pieces, score, bishop_long_diagonal, 1, 1, "Sees two centre squares past the pawns",
    {  16,   8})

ASSAY_TERM(pieces, score, trapped_bishop, 1, 1, "On a7 or h7, shut in by a pawn",
    { -70, -95})

ASSAY_TERM(pieces, score, blocked_bishop, 1, 1, "At home behind a centre pawn that cannot move",
    { -20, -17})

ASSAY_TERM(pieces, score, rook_file, 1, 3, "Open; half open; behind a blocked pawn",
    {  24,   6}, {  10,   7}, {  -4,  -4})

ASSAY_TERM(pieces, score, doubled_rooks, 1, 1, "Each of two that see each other on a file without an own pawn",
    {   4,  -2})

ASSAY_TERM(pieces, score, rook_on_seventh, 1, 1, "With the king on the eighth or pawns on the seventh",
    {   8,  14})

ASSAY_TERM(pieces, score, trapped_rook, 1, 2, "Shut in by its king: may castle; may not",
    {  -5,   8}, { -24, -19})

ASSAY_TERM(threats, score, tempo, 1, 1, "The side to move",
    {  20,  13})

ASSAY_TERM(threats, score, hanging_piece, 1, 2, "Attacked and undefended: the attacker waits; is to move",
    {  11,   9}, {  10,  13})

ASSAY_TERM(threats, score, threat, 6, 5, "Attacker (pawn to king) by victim (pawn to queen), the attacker waiting",
    {   0,   0}, {  56,  27}, {  42,  43}, {  57,  20}, {  48,  19},
    {   2,  17}, {  13,   5}, {  28,  26}, {  52,   9}, {  38,  13},
    {   4,  15}, {  15,  23}, {   2,   7}, {  35,  21}, {  41,  38},
    {   5,  16}, {  16,  26}, {  22,  18}, {   0,   2}, {  51,  15},
    {   0,   3}, {   6,  10}, {   3,  13}, {  11,   4}, {   2,  -4},
    {  17,  30}, {   8,  20}, {  11,  15}, {   9,   7}, {   0,   0})

ASSAY_TERM(threats, score, threat_to_move, 6, 5, "The same with the attacker to move",
    {   0,   0}, {  61,  38}, {  59,  54}, {  77,  31}, {  62,  25},
    {   1,  13}, {   9,   4}, {  30,  32}, {  62,  23}, {  47,  13},
    {   2,   8}, {  14,  27}, {   2,   8}, {  43,  25}, {  57,  52},
    {   1,   9}, {  11,  23}, {  22,  11}, {  -1,  -1}, {  70,  26},
    {  -1,   8}, {   6,  11}, {   7,  20}, {   8,  16}, {   4,  -6},
    {  26,  26}, {  25,  23}, {  16,  27}, {  10,  19}, {   0,   0})

ASSAY_TERM(threats, score, weak_pawn_attack, 1, 2, "An isolated or backward pawn under attack; an undefended pawn",
    {  -1,   5}, {  12,  20})

ASSAY_TERM(threats, score, pawn_push_threat, 1, 1, "A safe push would attack a piece",
    {  14,  17})

ASSAY_TERM(threats, score, queen_harassed, 1, 3, "A safe move would attack the queen: knight; bishop; rook",
    {   9,  13}, {   7,  11}, {  14,  -6})

ASSAY_TERM(threats, score, pin, 1, 5, "Enemy pawn to queen pinned to its king",
    {   7,  -4}, { -14,  -1}, {  -6,  -2}, {  20,  14}, {  18,  34})

ASSAY_TERM(threats, score, discovered_check, 1, 1, "A piece that could uncover a check",
    {  51,  36})

ASSAY_TERM(threats, score, restriction, 1, 1, "A square that the enemy attacks but does not hold",
    {   3,   0})

ASSAY_TERM(threats, score, space, 1, 2, "Safe central squares, for every four own pieces: any; behind a pawn",
    {   1,  -1}, {   0,   2})

ASSAY_TERM(king, score, shelter, 5, 7, "By file (d to h, the king being on that side) and the rank of the nearest pawn (0: none)",
    {  -7,  -2}, {   0,   1}, {   2,  -6}, {  -2,   5}, {  -2,   0}, {  -8,  -9}, {  -2,   6},
    { -11,   0}, {  -1,  -1}, {   4,   3}, {  -4,   2}, {   5,  -3}, {  -6,  -4}, {   9,  11},
    { -16,   2}, {  15,  -4}, {   0,   2}, {  -7,   0}, {  -3,   4}, {  17,   4}, {  -7,  -9},
    { -24,   9}, {  21,   0}, {  15,  -2}, {  -5,  -1}, {  -2,  -5}, {  -3,   1}, {   6,  -1},
    { -25,   2}, {  15, -16}, {   8,  -7}, {  -4,   3}, {   4,  -3}, {   1,  14}, {   3,  -1})

ASSAY_TERM(king, score, storm, 5, 7, "By file (d to h, the king being on that side) and the rank of the nearest pawn (0: none)",
    {  -1,   0}, {   7,   1}, { -20,  -4}, { -13,   2}, {   3, -12}, {   8,   1}, {  -2,  10},
    { -11,   4}, {   8,   4}, { -31,  11}, { -11,  11}, {  -1,   0}, {   3,   2}, {  -7,   5},
    {  -2,  -5}, {  12,   9}, { -27,  -7}, {   3,   0}, {  -6,   6}, {   8,  -3}, {   1,   4},
    {  -8,  -6}, {  13,   7}, { -18,   2}, { -13,   9}, {  -2,   0}, {  10, -10}, {   5,  -6},
    {  -9,  -5}, {   8,   3}, { -23,  12}, {  -1,  12}, {   0,   2}, {   4,   0}, {   2,  -1})

ASSAY_TERM(king, score, blocked_storm, 1, 7, "An enemy pawn stopped by the shelter, by its rank",
    {   0,   0}, {   0,   0}, { -35, -26}, {   2, -16}, {   4,  -5}, {   7,  -9}, {   3, -11})

ASSAY_TERM(king, score, castling_rights, 1, 2, "One; both",
    {  25,  -9}, {  43,  -2})

ASSAY_TERM(king, score, pawnless_flank, 1, 1, "No pawn on the king's flank",
    { -14, -46})

ASSAY_TERM(king, score, king_pawn_distance, 1, 1, "For each step to the nearest own pawn",
    {   1,  -6})

ASSAY_TERM(king, danger, danger_base, 1, 3, "The attacker has too few pieces to count; no queen; a queen",
    {-5000,-5000}, {-224,-137}, { -26, -16})

ASSAY_TERM(king, danger, danger_attacker, 4, 9, "Knight to queen, by the squares of the king's zone that it attacks",
    { -11,  22}, {  43,  18}, {  45,  15}, {  84,  22}, {  98,  26}, { 112,  30}, { 126,  34}, { 140,  38},
    { 154,  42},
    { -16,   1}, {  35,  19}, {  43,  21}, {  70,  32}, {  86,  26}, { 102,  30}, { 116,  34}, { 130,  38},
    { 144,  42},
    {   5,  13}, {  53,   1}, {  55,  13}, {  59,   7}, {  75,  21}, {  98,  28}, { 112,  32}, { 126,  36},
    { 140,  40},
    {   6,  15}, {  43,  37}, {  39,  48}, {  57,  50}, {  78,  55}, {  86,  59}, { 106,  64}, { 120,  68},
    { 134,  72})

ASSAY_TERM(king, danger, danger_weak_square, 1, 1, "Attacked in the zone, and defended by king or queen at most",
    {  20,   3})

ASSAY_TERM(king, danger, danger_safe_check, 1, 4, "Knight to queen",
    { 109,  40}, {  63,  68}, { 116,  62}, {  67, 106})

ASSAY_TERM(king, danger, danger_more_checks, 1, 4, "More than one safe check, knight to queen",
    {  49,   9}, {  38,  11}, {  64,  20}, {  44,  58})

ASSAY_TERM(king, danger, danger_unsafe_check, 1, 1, "Each square",
    {  16,  14})

ASSAY_TERM(king, danger, danger_flank, 1, 3, "Each square of the king's flank: attacked; attacked twice; defended",
    {   6,   0}, {   4,  -3}, {  -4,   4})

ASSAY_TERM(king, danger, danger_minor_defender, 1, 1, "Zone squares that a knight or a bishop defends",
    {  -7,   5})

ASSAY_TERM(king, danger, danger_shelter, 1, 7, "For each file, by the rank of the nearest own pawn (0: none)",
    {  34,  16}, {   2, -10}, {  14,  -1}, {  27,  20}, {  35,  19}, {  26,   1}, {  12,   5})

ASSAY_TERM(endgames, score, mop_up, 1, 2, "Ahead with no pawns on the board: enemy king from the centre; kings apart",
    {   2,  27}, {   1, -12})

ASSAY_TERM(endgames, scale, scale_pawns, 1, 5, "By the leader's pawns, up to four",
    { -15, -44}, { -15, -27}, {  -9, -12}, {  -9,   2}, {  -2,   5})

ASSAY_TERM(endgames, scale, scale_no_pawns, 1, 3, "No pawns and at most a minor ahead: cannot mate; against a minor; against more",
    {-105,-105}, { -81, -60}, { -75, -58})

ASSAY_TERM(endgames, scale, scale_last_pawn, 1, 1, "One pawn, which a minor can be given up for",
    { -30, -32})

ASSAY_TERM(endgames, scale, scale_opposite_bishops, 1, 2, "Alone; with other pieces",
    { -62, -78}, {  18, -28})

ASSAY_TERM(endgames, scale, scale_opposite_passers, 1, 1, "For each of the leader's passers, with opposite bishops",
    {  -8,  11})

ASSAY_TERM(endgames, scale, scale_rook_ending, 1, 3, "A pawn ahead at most: any; KRPKR with the king in front; one flank and no passer",
    {  -8,  -1}, { -65, -70}, { -33, -47})

ASSAY_TERM(endgames, scale, scale_one_flank, 1, 1, "All pawns on one side of the board",
    { -23,  -6})

ASSAY_TERM(endgames, scale, scale_pawn_ending, 1, 1, "Only kings and pawns",
    {   0,  60})
