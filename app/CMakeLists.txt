qt_add_executable(lightsout WIN32 gui/main.cpp)
target_link_libraries(lightsout PRIVATE lightsout_ui)
target_compile_definitions(lightsout PRIVATE LIGHTSOUT_APP_ID="${app_id}")

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
qt_add_executable(lightsout-cli ${sources})
target_link_libraries(lightsout-cli PRIVATE lightsout_picture)
