/// Comes after a C++ solution, whose macros may have changed any common word, even `int`.

#include "prelude.hpp"

#undef main

signed main() {
#ifdef CATMOUSE_canMouseWin
  return catmouse_driver::drive("canMouseWin(vector<string>&, int, int)",
                                CATMOUSE_METHOD(canMouseWin), CATMOUSE_METHOD(can_mouse_win),
                                CATMOUSE_FUNCTION(canMouseWin), CATMOUSE_FUNCTION(can_mouse_win));
#else
  return catmouse_driver::drive("catMouseGame(vector<vector<int>>&)", CATMOUSE_METHOD(catMouseGame),
                                CATMOUSE_METHOD(cat_mouse_game), CATMOUSE_FUNCTION(catMouseGame),
                                CATMOUSE_FUNCTION(cat_mouse_game));
#endif
}
