# The command line reads pictures too, so this part needs no widgets and no display.
file(GLOB picture_sources CONFIGURE_DEPENDS picture/*.cpp picture/*.h)
qt_add_library(lightsout_picture STATIC ${picture_sources})
target_link_libraries(lightsout_picture PUBLIC lightsout_core Qt6::Gui)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${picture_sources})
qt_add_library(lightsout_ui STATIC ${sources})
target_link_libraries(lightsout_ui PUBLIC lightsout_picture Qt6::Widgets PRIVATE Qt6::Svg)
