# cmake -DFOLDER=web -DFILES=index.html,js/main.js -DHEADER=server/page.hpp
#       -DFUNCTION=catmouse::server::page_files -DOUTPUT=page_files.cpp -P Embed.cmake
#
# Writes the C++ source that defines the function, with each file as a raw string.

string(REPLACE "," ";" files "${FILES}")
foreach(name ${files})
  file(READ "${FOLDER}/${name}" content)
  string(APPEND entries "{\"/${name}\", R\"embedded(${content})embedded\"sv},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"${HEADER}\"
using namespace std::string_view_literals;
using Files = decltype(${FUNCTION}());
constexpr Files::value_type files[] = {
${entries}};
Files ${FUNCTION}() { return files; }
")
