// Printed by tools/find_trial_duels.cpp.

#include "lab/trials/stored.hpp"

namespace catmouse::lab::stored {

const std::string_view deciding_duels = R"(
// Against the belief that the cat may not stay where it is
1 4 .. CM .. .. F#
1 4 .C..F M...#
1 4 .M C. .. .. F#
1 4 F# .. .. CM ..
// Against the belief that neither player may stay where it is
1 4 .. CM .. .. F#
1 4 F# .. .. CM ..
1 4 F..C. #..M.
1 3 .F.#. .#... .C..M
// Against the belief that the mouse may not jump over the cat
1 2 F C M
1 2 FCM
1 2 M C F
1 2 MCF
// Against the belief that a jump may cross a wall
1 2 CF#M
1 3 F # C M
1 3 F#CM
1 3 FC#M
// Against the belief that the mouse may jump across a wall
1 3 F # C M
1 3 F#CM
1 3 FC#M
1 2 .#M F.C
// Against the belief that the cat may jump across a wall
2 1 .C M# .F
2 1 .M. F#C
2 1 F#C .M.
2 2 .F .# MC
// Against the belief that the mouse wins on the food even if the cat got there first
1 1 .F MC
1 1 .M FC
1 1 CF M.
1 1 CM F.
// Against the belief that the cat may not land on the food
1 1 .M FC
1 1 CF M.
1 1 CM F.
1 1 FC .M
// Against the belief that the two only race for the food, and the cat never catches the mouse
1 2 F.CM
1 2 MC.F
1 1 .C F. #M
1 1 .C M. #F
// Against the belief that the cat moves first, and so wins a tied race
1 1 C M F
1 1 CMF
1 1 MFC
1 2 FCM
// Against the belief that the mouse wins a game that never ends
1 1 F # C # M
1 1 M#F#C
1 1 #C# M#F
1 1 #M F# #C
// Against the belief that the cat's and the mouse's jumps are swapped
1 2 FCM
1 2 M C F
1 2 MCF
2 1 MCF
// Against the belief that the longest jump is one cell too short
1 1 C M F
1 1 CFM
1 1 CMF
1 1 FMC
// Against the belief that a jump must have its full length
1 2 C F M
1 2 CMF
1 2 F M C
1 2 FMC
)";

const std::string_view long_duels = R"(
1 1 C#F M..
1 1 ...M F#.C
1 1 .F# .#C ..M
1 1 ...#C F#..M
1 1 C#...# M..#.F
1 1 .F#C .#.M ....
1 1 M..#... C#...#F
1 1 C#... M#.#. ...#F
1 1 CM#...#F #...#...
1 1 ...F ..## .#MC ....
1 1 ...#CM .#..#. .F#...
1 1 ..... .###. .#C#. .F#M.
1 1 ...#CM. .#..##. .F#....
1 1 ..MC#... .###..#. .....#F.
1 1 #..... ..##.. .#F.#. MC#...
1 1 ...#C .#..# .F#.. ##.#. M....
1 1 .MC#... .##..#. .#..##. ...#F..
1 1 ...#M. .#..#. ..#... #..### C#...F
1 1 ..F#.... ..#..##. .#..#C#. ...#.M..
1 1 ...#..F .#...## ..###CM .#...#. ...#...
1 1 ...... ..#.#. .#C#.. ..#..# #.#.#F M.#...
1 1 ....#... ..#...#. .#C###M. .##...## ....#..F
1 1 ...#..M F#.#.#C #..#..# ..#.#.. .#...#. ...#...
1 1 #.....#C ..###..# .#...#.. .#.#.M#. .#..##.. .F#....#
1 1 M...... C###.#. #...#.. ..#.#.# .##.#.. ..#..#. ..F#...
1 1 #.....#C ..###..# .#...#.. .#.#..#. .#..#M#. .##.##.. .F#....#
1 1 ....#F.. .##..#.. ...#..#. ##..#... .##..### ...#.... .#..###. MC#.....
1 2 #..F#... ...#..#. .##..#.. .#..#..# ...#..#M ..#..#.. .#..#..# .#....#C
1 8 #.F#...# ..#..#.. .#..#..# ...#..#M ###..#.. ##..#..# ...#..#C ##...##.
2 2 C#...#.. #..#..## ..###..# .#...#.. .#.#..#. .#..#F#. ..#..#.. #.M#...#
2 3 ##....#C .##.#..# #.#..#.. ...#..#F .#..#..# ..#..#.. #..#..#. .#.M#...
3 4 C#.M#... #..#..#. ..#..#.. .#..#..# ...#..#F .##..#.. .##.#..# ##....##
8 8 .....#C# ##.#..#. .#..#..# ..#..#.. ...#..#F .#..#..# ..#..#.# #.M#...#
1 1 .....#CM .###..#. ....#... ###..##. ...#...# .#F###.. .##...#. ....#...
)";

}  // namespace catmouse::lab::stored
