# `./run icons` renders the SVG files, so that the game needs no reader for them.
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.png)
qt_add_library(lightsout_resources STATIC)
qt_add_resources(lightsout_resources resources PREFIX / FILES ${icons} theme.qss)
target_link_libraries(lightsout_ui PUBLIC lightsout_resources)

qt_add_library(lightsout_levels STATIC)
qt_add_resources(lightsout_levels levels PREFIX / FILES levels.json)
target_link_libraries(lightsout_core PUBLIC lightsout_levels)
