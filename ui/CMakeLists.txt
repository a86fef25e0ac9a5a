file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/sound/sound_plugin.cpp)
qt_add_library(lightsout_ui STATIC ${sources})
target_link_libraries(lightsout_ui PUBLIC lightsout_picture Qt6::Widgets PRIVATE Qt6::PrintSupport)
file(RELATIVE_PATH plugins ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/lightsout)
target_compile_definitions(lightsout_ui PRIVATE LIGHTSOUT_PLUGIN_FOLDER="${plugins}")

# Windows has a player of its own. Elsewhere, the game is silent without Qt Multimedia.
if(WIN32)
    target_link_libraries(lightsout_ui PRIVATE winmm)
    # The macros of windows.h must not reach other files.
    set_source_files_properties(sound/sound_output.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
endif()
if(TARGET Qt6::Multimedia)
    add_library(lightsout-sound MODULE sound/sound_plugin.cpp)
    set_target_properties(lightsout-sound PROPERTIES
        PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    target_include_directories(lightsout-sound PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(lightsout-sound PRIVATE Qt6::Multimedia)
endif()
