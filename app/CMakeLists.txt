qt_add_executable(lightsout WIN32 gui/main.cpp)
target_link_libraries(lightsout PRIVATE lightsout_ui)

qt_add_executable(lightsout-cli
    cli/anneal.cpp
    cli/arguments.cpp cli/arguments.h
    cli/commands.h
    cli/console.cpp cli/console.h
    cli/convert.cpp
    cli/generate.cpp
    cli/info.cpp
    cli/input.cpp cli/input.h
    cli/main.cpp
    cli/solve.cpp
)
target_link_libraries(lightsout-cli PRIVATE lightsout_core)
