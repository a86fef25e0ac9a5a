file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
qt_add_library(lightsout_ui STATIC ${sources})
target_link_libraries(lightsout_ui PUBLIC lightsout_core Qt6::Widgets PRIVATE Qt6::Svg)
