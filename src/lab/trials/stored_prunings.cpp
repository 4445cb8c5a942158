// Printed by tools/find_pruning_boards.cpp.

#include "lab/trials/stored.hpp"

namespace catmouse::lab::stored {

const std::string_view unprunable_duels = R"(
// Against a search in which the mouse never returns to a cell
1 5 ....M#. ...C..F
1 4 ..#M.. ...... F..C..
1 3 ..... .#C.. ..... F#M..
// Against a search in which the mouse only moves nearer the food
1 2 .... F..C #.M.
1 4 ..F #.. ... M.C ...
1 3 .#.M F..C .... ....
// Against a search in which the mouse only moves nearer the food, by Manhattan distance
1 3 .M .C .# .F
1 1 ... M#. C#F
1 2 .... .#M. F..C
// Against a search in which the mouse never moves away from the food
1 2 .... .M#. C..F
1 4 ... ... C.M ..# .F.
2 3 .C#F .... M#.. ....
// Against a search in which the mouse never moves away from the food, by Manhattan distance
1 1 CM#F ....
1 1 .M. C#. #F.
1 1 ..M#F C....
// Against a search in which the mouse never moves towards the cat
1 1 MFC
1 1 C. FM
1 2 .CM F..
// Against a search in which the mouse never moves towards the cat, by Manhattan distance
1 1 CFM
1 1 M. FC
2 1 .C .M F.
// Against a search in which the mouse only jumps its full length
1 2 FMC
1 2 CM .F
// Against a search in which the mouse always jumps as far as it can
1 2 CFM
1 2 C M F .
1 2 .. F. MC
// Against a search in which the cat may not stay where it is
1 3 ..F. #.#. M.C.
1 4 .C. ..M ... ..# #F.
1 3 ...F .... #... M.C.
// Against a search in which the cat never goes straight back
1 4 F#... ...#M ....C
1 3 .F#. .... ..#. C.M.
1 4 ..C.. M#... #.... F....
// Against a search in which the cat only closes in on the mouse
1 2 .M .. FC
1 1 M.C .#F ...
2 2 F... ...M ..C.
// Against a search in which the cat only closes in on the mouse, by Manhattan distance
1 3 FC..M
1 2 .M .. FC
1 1 M.. .#F .C.
// Against a search in which the cat never retreats from the mouse
1 3 M... ..CF
1 2 .F. C#. M..
1 4 ..C.. F.#.M
// Against a search in which the cat never retreats from the mouse, by Manhattan distance
1 3 M..CF
1 3 M... ..CF
1 1 .M. .#C .F.
// Against a search in which the cat only moves nearer the food
1 3 .M.# C..F
1 2 F#M ..C ...
1 4 F.#.M ....C
// Against a search in which the cat never moves away from the food
1 3 M . C . F
1 3 M..# .C.F
1 2 ... ..C F#M
// Against a search in which the cat never moves away from the food, by Manhattan distance
2 1 C#F M..
1 1 .M .C .# .F
1 2 .C. M#. #F.
// Against a search in which the cat only moves nearer the mouse or the food
1 4 .C..F .M..#
1 3 ..F. #.#. M.C.
1 3 #...F ..... M.C..
// Against a search in which the cat never moves away from both the mouse and the food
3 1 .... ..#C .#.M F..#
1 4 ....F ...## ..C.. .#..M
1 4 ...F. .#... #..#. ..C.. M.#..
// Against a search in which the cat never moves away from both the mouse and the food, by Manhattan distance
2 1 #C. F#. ... ..M
1 1 .M .. .. .. F. #. C.
1 4 ... ... F#C #.. .M.
// Against a search in which the cat only jumps its full length
2 1 CF M.
3 1 .MC F#.
2 2 .F#. ..MC
// Against a search in which the cat always jumps as far as it can
2 2 C F . . M
2 1 ..M .FC
2 2 M# C. .F ..
)";

const std::string_view unprunable_graphs = R"(
// Against a search in which the mouse never returns to a vertex
0-6 0-7 1-3 1-4 1-6 2-5 2-6 3-4 3-7 5-7
0-4 0-8 1-4 1-6 2-3 2-4 2-5 3-6 3-7 5-8 6-7 6-8 7-8
// Against a search in which the mouse never goes straight back
0-2 1-2 1-4 2-3 3-4
0-5 1-2 1-4 2-3 3-4
// Against a search in which the mouse only moves nearer the hole
0-4 1-2 1-3 2-4 3-4
0-3 1-5 2-3 2-4 3-5 4-5
// Against a search in which the mouse never moves away from the hole
0-3 1-2 1-4 2-3 3-4
0-3 1-4 2-3 2-5 3-4 4-5
// Against a search in which the mouse never moves towards the cat
0-1 0-2 1-3 2-4
0-1 0-2 1-4 2-5 3-6
// Against a search in which the cat never returns to a vertex
0-3 1-3 1-5 2-3 2-4 3-5 4-5
0-5 1-3 1-6 2-4 3-4 4-5 4-6 5-6
// Against a search in which the cat never goes straight back
0-4 1-2 1-3 2-4 3-4
0-2 1-4 1-5 2-3 3-4 3-5
// Against a search in which the cat only closes in on the mouse
0-5 1-3 1-4 2-4 2-5 3-5
0-5 1-2 1-6 2-3 2-4 2-5 3-5 4-6
// Against a search in which the cat never retreats from the mouse
0-4 1-3 1-6 2-4 2-5 3-4 5-6
0-2 1-4 1-7 2-3 3-4 3-5 5-6 6-7
// Against a search in which the cat never moves away from the hole
0-3 1-4 2-3 2-4
0-4 1-2 1-3 1-5 2-5 3-4 4-5
// Against a search in which the cat never moves away from both the mouse and the hole
0-2 1-2 1-4 2-3 2-5 2-6 3-5 4-6
0-2 0-3 1-5 2-4 2-7 3-4 3-6 5-6 5-7
)";

}  // namespace catmouse::lab::stored
