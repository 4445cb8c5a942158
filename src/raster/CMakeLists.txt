find_package(PNG REQUIRED)

# Apart from render, so that the Python package can draw without libpng.
catmouse_part(raster USES core duel render PRIVATE PNG::PNG)
