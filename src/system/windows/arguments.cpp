/// Windows' shells leave `class/*` to the program. This makes MinGW's runtime expand it.
extern "C" {
int _dowildcard = -1;
}
