file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
file(GLOB picture_sources CONFIGURE_DEPENDS picture/*.cpp picture/*.h follow/*.cpp follow/*.h)
list(REMOVE_ITEM sources ${picture_sources})
qt_add_library(lightsout_core STATIC ${sources})
# Qt needs position-independent code, in which only hidden functions can be inlined.
set_target_properties(lightsout_core PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_include_directories(lightsout_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(lightsout_core PUBLIC LIGHTSOUT_VERSION="${PROJECT_VERSION}")
target_link_libraries(lightsout_core PUBLIC Qt6::Core PRIVATE Threads::Threads)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    # Without it, the searches and the reading of pictures take minutes to test.
    target_compile_options(lightsout_core PRIVATE -O1)
endif()

# A library of its own, since these two folders alone need Qt Gui. They need no display.
qt_add_library(lightsout_picture STATIC ${picture_sources})
target_link_libraries(lightsout_picture PUBLIC lightsout_core Qt6::Gui)
