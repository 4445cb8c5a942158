# Compiler settings for everything below this project's directory.

if(MSVC)
  message(FATAL_ERROR "catmouse needs GCC or Clang, not Microsoft's compiler. On Windows, install "
                      "the wheel or the program that scripts/release makes: see docs/install.md.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT DEFINED CMAKE_UNITY_BUILD)
  # A folder compiled at once reads the libraries' headers once, which is most of the work.
  set(CMAKE_UNITY_BUILD ON)
endif()

# Designated initialisers leave fields out on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports overlapping copies inside std::string's operator+ that cannot happen.
  add_compile_options(-Wno-restrict)
endif()
if(CMAKE_UNITY_BUILD)
  # Joining files puts each one's private names in the scope of the others, as a header would.
  add_compile_options(-Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
if(CATMOUSE_WERROR)
  add_compile_options(-Werror)
endif()

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -msimd128 -mbulk-memory)
  add_link_options(-fwasm-exceptions -msimd128)
elseif(MINGW)
  # GCC keeps AVX vectors on a stack that Windows aligns to only 16 bytes.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-muse-unaligned-vector-move>)
  # A batch of files has more sections than a plain object file can hold.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  # Windows has none of the compiler's own libraries.
  add_link_options(-static)
endif()

if(CATMOUSE_SANITIZERS)
  add_compile_options(-fsanitize=${CATMOUSE_SANITIZERS} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${CATMOUSE_SANITIZERS})
endif()

find_program(CATMOUSE_CCACHE ccache)
if(PROJECT_IS_TOP_LEVEL AND CATMOUSE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Relative paths let every checkout share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${CATMOUSE_CCACHE}")
endif()
