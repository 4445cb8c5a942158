# cmake -DFOLDER=web -DFILES=index.html,js/main.js -DOUTPUT=page_files.cpp -P embed_page.cmake
#
# Writes the C++ source that defines page_files(), with each file as a raw string.

string(REPLACE "," ";" files "${FILES}")
foreach(name ${files})
  file(READ "${FOLDER}/${name}" content)
  string(APPEND entries "{\"/${name}\", R\"page_file(${content})page_file\"sv},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"server/page.hpp\"
namespace catmouse::server {
using namespace std::string_view_literals;
constexpr PageFile files[] = {
${entries}};
std::span<const PageFile> page_files() { return files; }
}
")
