# Where to get each library that the system lacks. Nothing is fetched until it is asked for.
#
# The addresses and hashes are those of conda-forge's recipes, and for stb of ConanCenter's.
# Without a network, -DFETCHCONTENT_SOURCE_DIR_CATMOUSE_FMT=folder names an unpacked copy of fmt,
# and likewise for the others.

include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

function(catmouse_pin name hash)
  # A folder that is not there keeps the library's own build from being run.
  FetchContent_Declare(catmouse_${name} URL ${ARGN} URL_HASH SHA256=${hash} SOURCE_SUBDIR none)
endfunction()

catmouse_pin(boost de5e6b0e4913395c6bdfa90537febd9028ea4c0735d2cdb0cd9b45d5f51264f5
             https://archives.boost.io/release/1.91.0/source/boost_1_91_0.tar.bz2)
catmouse_pin(cli11 46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da
             https://github.com/CLIUtils/CLI11/archive/v2.7.2.tar.gz)
catmouse_pin(fmt 8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0
             https://github.com/fmtlib/fmt/archive/12.2.0.tar.gz)
catmouse_pin(highway e72241ac9524bb653ae52ced768b508045d4438726a303f10181a38f764a453c
             https://github.com/google/highway/archive/refs/tags/1.4.0.tar.gz)
catmouse_pin(json 4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187
             https://github.com/nlohmann/json/archive/v3.12.0.tar.gz)
catmouse_pin(robin_map 7930dbf9634acfc02686d87f615c0f4f33135948130b8922331c16d90a03250c
             https://github.com/Tessil/robin-map/archive/v1.4.0.tar.gz)
catmouse_pin(stb b7f476902bbef1b30f8ecc2d9d95c459c32302c8b559d09b589b5955463b7af8
             https://github.com/nothings/stb/archive/013ac3beddff3dbffafd5177e7972067cd2b5083.zip)
catmouse_pin(utf8cpp 0902218f606e942ccc10724df8a988fc993c12da4b3adeace28a7f0211970e08
             https://github.com/nemtrif/utfcpp/archive/v4.09.tar.gz)
catmouse_pin(zlib bb329a0a2cd0274d05519d61c667c062e06990d72e125ee2dfa8de64f0119d16
             https://gnupg.org/ftp/gcrypt/zlib/zlib-1.3.2.tar.gz
             http://zlib.net/zlib-1.3.2.tar.gz)

# Downloads and unpacks a library, and sets the variable to its folder.
function(catmouse_download name variable)
  message(STATUS "Taking ${name} from its pinned archive")
  FetchContent_MakeAvailable(catmouse_${name})
  set(${variable} "${catmouse_${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()
